"""The licence notices of everything that the app carries, with the offer of source code."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from installer.project import HERE, PROJECT, ROOT, VERSION

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Nothing that these depend on is shipped.
DATA_ONLY = {"faster-whisper", "lemminflect"}


def write(target: Path, binaries: Iterable[str]) -> None:
    """`binaries` are the files that the app's libraries were copied from."""
    parts = [("GNU General Public License", _text(ROOT / "LICENSE"))]
    parts += [(path.name, _text(path)) for path in sorted((HERE / "licences").iterdir())]
    for package in ("desktop", "engine", "models", "scenes"):
        own = (path for path in (ROOT / package).rglob("*.txt") if LICENCE_FILE.search(path.name))
        parts += [(path.relative_to(ROOT).as_posix(), _text(path)) for path in own]
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        parts += [("Python", _text(path)) for path in Path(folder).glob("LICENSE*.txt")]
    for name, found in sorted(_dependencies(PROJECT["dependencies"], {}).items()):
        about = found.metadata.json
        classifiers = (line for line in about.get("classifier", ()) if line.startswith("License"))
        stated = about.get("license_expression") or about.get("license") or "\n".join(classifiers)
        texts = [
            _text(Path(str(file.locate())))
            for file in found.files or ()
            if LICENCE_FILE.search(file.name) and not file.suffix.startswith(".py")
        ]
        parts.append((f"{name} {found.version}", "\n\n".join([str(stated), *dict.fromkeys(texts)])))
    parts += _system_libraries(binaries)
    rule = "=" * 100
    body = "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in parts)
    opening = _text(HERE / "notices.txt").format(version=VERSION)
    target.write_text(opening + body, encoding="utf-8")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _dependencies(lines: Iterable[str], seen: dict[str, Distribution]) -> dict[str, Distribution]:
    for wanted in map(Requirement, lines):
        if wanted.marker and not wanted.marker.evaluate({"extra": ""}):
            continue
        found = distribution(wanted.name)
        if (name := found.name.lower()) not in seen:
            seen[name] = found
            _dependencies(() if name in DATA_ONLY else found.requires or (), seen)
    return seen


def _system_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, str]]:
    if sys.platform != "linux" or not shutil.which("dpkg-query"):
        return
    names = [f"*/{Path(path).name}" for path in binaries if path.startswith(("/lib", "/usr/lib"))]
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
    for package in sorted({line.split(":")[0] for line in owners.stdout.splitlines()}):
        if (path := Path("/usr/share/doc", package, "copyright")).exists():
            yield f"{package} (Debian package)", _text(path)
