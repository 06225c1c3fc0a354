"""The MSI under Wine, in a copy of the prefix that `scripts/package --windows` made."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.settings import Settings
from installer import packages
from installer.project import BUILD, DIST, VERSION, WINE, run
from models.manifest import sha256
from models.scheduler import threads


def objects(output: str) -> list[Any]:
    """Wine's own messages come mixed with the JSON Lines."""
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def try_msi(folder: Path, tier: str) -> dict[str, object]:
    prefix, stick = folder / "wine", folder / "wine/drive_c/U 盘"
    shutil.rmtree(prefix, ignore_errors=True)
    shutil.copytree(BUILD / "windows/wine", prefix, symlinks=True)
    pack = ("models", "pack", stick / "greenroom-models", "--tier", tier)
    run(DIST / "greenroom/greenroom", *pack)
    shutil.copy(DIST / f"greenroom-{VERSION}-x64.msi", stick / "first.msi")
    shutil.move(packages.msi(DIST / "windows/greenroom", "99.0.0"), stick / "next.msi")
    env = {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        # Intel's OpenMP asks about processors through a call that Wine 8 lacks.
        "KMP_AFFINITY": "disabled",
        "GREENROOM_THREADS": str(threads()),
        "GREENROOM_HOME": "C:\\学生 data",
    }
    home, app = prefix / "drive_c/学生 data", prefix / "drive_c/Program Files/Greenroom"
    Settings(tier=tier).save(home)

    def wine(*command: object, typed: str = "") -> str:
        words = [*WINE, *map(str, command)]
        done = subprocess.run(words, input=typed, env=env, stdout=subprocess.PIPE, encoding="utf-8")
        print(done.stdout, file=sys.stderr)
        done.check_returncode()
        return done.stdout

    def listed() -> str:
        return wine("uninstaller", "--list")

    def kept() -> dict[Path, str]:
        files = [*home.rglob("*"), app / "policy.yaml"]
        return {path: sha256(path) for path in files if path.is_file()}

    install = ("msiexec", "/i", "C:\\U 盘\\first.msi", "/qn")
    with suppress(subprocess.CalledProcessError):
        wine(*install, "MODELS=C:\\nowhere")
    figures: dict[str, object] = {"missing_pack_fails": "Greenroom" not in listed()}
    wine(*install)
    (app / "policy.yaml").write_text("no_downloads: true\n")
    figures["doctor"] = wine(app / "greenroom.exe", "doctor").splitlines()[-1]
    chat = ("chat", "hotel_checkin", "--learner", "美", "--json")
    events = objects(wine(app / "greenroom.exe", *chat, typed="I want booking a room.\n"))
    figures["events"] = sorted({event["event"] for event in events})
    before = kept()
    shutil.copytree(stick / "greenroom-models", prefix / "drive_c/pack", copy_function=os.link)
    wine("msiexec", "/i", "C:\\U 盘\\next.msi", "/qn", "MODELS=C:\\pack")
    exported = objects(wine(app / "greenroom.exe", "export", "--learner", "美"))[0]
    figures["lessons_after_upgrade"] = len(exported["lessons"])
    figures["installed_after_upgrade"] = listed().count("Greenroom")
    wine("msiexec", "/x", "C:\\U 盘\\next.msi", "/qn")
    figures["uninstall_keeps_data_and_policy"] = kept() == before
    figures["files_left"] = [path.name for path in app.rglob("*") if path.is_file()]
    shutil.rmtree(app.with_name("greenroom-models"))
    shutil.unpack_archive(next(DIST.glob("greenroom-*-windows-*.zip")), stick)
    figures["zip_doctor"] = wine(stick / "greenroom/greenroom.exe", "doctor").splitlines()[-1]
    return figures
