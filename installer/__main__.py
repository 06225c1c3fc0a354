"""Builds the app and its installers into dist/."""

import argparse
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path

from installer import packages
from installer.project import BUILD, DIST, ROOT, SOURCE, VERSION, WINE, run, say

LIMIT = 600e6
STEPS = {
    "linux": ["app", "deb", "portable"],
    "win32": ["app", "portable"],
    "darwin": ["app", "dmg"],
}
WRAPPERS: dict[str, Callable[[Path], Path]] = {
    "deb": packages.deb,
    "portable": packages.portable,
    "msi": packages.msi,
    "dmg": packages.disk_image,
}


def freeze(app: Path, *, wine: bool) -> None:
    from installer import icons, llama

    stage = BUILD / ("windows" if wine else "stage")
    llama.libraries(stage / "llama", mingw=wine)
    icons.write(stage)
    _pack_source(stage / SOURCE)
    say(f"Freezing {app}")
    python = [*WINE, stage / "python/python.exe"] if wine else [sys.executable]
    where = ("--workpath", stage, "--distpath", app.parent)
    run(
        *python,
        "-m",
        "PyInstaller",
        "-y",
        "--log-level=WARN",
        *where,
        ROOT / "build.spec",
        input=b"",
    )
    if packages.size(app) > LIMIT:
        raise SystemExit(f"{app} is over {LIMIT / 1e6:.0f} MB.")
    if sys.platform != "darwin":
        for name in ("NOTICES.txt", SOURCE):
            shutil.move(app / "_internal" / name, app)
    command = app / ("Contents/MacOS/greenroom" if sys.platform == "darwin" else "greenroom")
    run(
        *([*WINE, f"{command}.exe"] if wine else [command]),
        "--help",
        input=b"",
        stdout=subprocess.DEVNULL,
    )


def _pack_source(target: Path) -> None:
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    with tarfile.open(target, "w:gz") as archive:
        for name in filter(None, names.split("\0")):
            archive.add(ROOT / name, f"greenroom-{VERSION}/{name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/package", description=__doc__)
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="STEP",
        help=f"app, {', '.join(WRAPPERS)} (default: this system's)",
    )
    parser.add_argument(
        "--windows",
        action="store_true",
        help="on Linux: work on dist/windows/greenroom, and freeze it under Wine",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - {"app", *WRAPPERS}:
        parser.error(f"there is no step {unknown.pop()}")
    app = DIST / ("Greenroom.app" if sys.platform == "darwin" else "greenroom")
    steps = STEPS[sys.platform]
    if arguments.windows:
        app, steps = DIST / "windows/greenroom", ["app", "msi", "portable"]
    for step in arguments.steps or steps:
        if step == "app":
            freeze(app, wine=arguments.windows)
            print(f"{app}  {packages.size(app) / 1e6:.0f} MB")
        else:
            made = WRAPPERS[step](app)
            print(f"{made}  {made.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
