"""Model packs: plain folders of installed models, which travel on a USB stick or a share."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from models import manifest
from models.catalogue import Entry, File, catalogue
from models.errors import ModelError
from models.install import Installer
from models.manifest import Manifest, State
from models.progress import Meter, OnProgress
from models.scheduler import Cancel

_DEPTH = 6
_MOST_FOLDERS = 2000
Step = Callable[[Installer], None]


def write_pack(
    installed: Mapping[Entry, Path], target: Path, on_progress: OnProgress | None = None
) -> None:
    steps = {entry: partial(_copy_installed, entry, folder) for entry, folder in installed.items()}
    _run(steps, target, on_progress, None)
    credits = (
        f"{entry.title}\n  Licence: {entry.licence}\n"
        f"  From: https://huggingface.co/{entry.sources[-1].repo}\n"
        for entry in catalogue().entries.values()
        if (target / entry.id).is_dir()
    )
    (target / "README.txt").write_text(
        "Models for Greenroom. Install them with: greenroom models import THIS-FOLDER\n\n"
        + "\n".join(credits),
        encoding="utf-8",
    )


def import_folder(
    origin: Path, target: Path, on_progress: OnProgress | None, cancel: Cancel | None
) -> list[Entry]:
    if not origin.is_dir():
        raise ModelError(f"{origin} is not a folder. Name the folder that holds the models.")
    folders = list(_folders(origin.resolve()))
    steps = {e: step for e in catalogue().entries.values() if (step := _step(e, folders))}
    if not steps:
        raise ModelError(
            f"{origin} holds no model that Greenroom knows. "
            "Make a pack on another computer with `greenroom models pack FOLDER`."
        )
    _run(steps, target, on_progress, cancel)
    return list(steps)


def share(folder: Path) -> None:
    """Lets every account read the models, whatever the administrator's umask."""
    with suppress(OSError):
        for path in (folder, *folder.glob("[!.]*"), *folder.glob("[!.]*/*")):
            path.chmod(0o755 if path.is_dir() else 0o644)


def _run(
    steps: Mapping[Entry, Step], target: Path, on_progress: OnProgress | None, cancel: Cancel | None
) -> None:
    """One bad model does not keep the others out."""
    needed = [e for e in steps if manifest.state(e, target / e.id, thorough=True) != State.READY]
    installer, faults = Installer(target, Meter(needed, on_progress, cancel)), []
    for entry in needed:
        try:
            steps[entry](installer)
        except ModelError as error:
            faults.append(str(error))
    if faults:
        raise ModelError("\n".join(faults))


def _folders(origin: Path) -> Iterator[Path]:
    """Nearest first, and bounded, since someone will choose a whole drive."""
    queue = [origin]
    for folder in queue:
        yield folder
        if len(folder.parts) - len(origin.parts) < _DEPTH:
            _, names, _ = next(os.walk(folder), ("", [], []))
            inner = [folder / name for name in sorted(names) if not name.startswith(".")]
            queue += inner[: _MOST_FOLDERS - len(queue)]


def _step(entry: Entry, folders: list[Path]) -> Step | None:
    for folder in folders:
        if folder.name == entry.id and os.path.isfile(folder / manifest.NAME):
            return partial(_copy_installed, entry, folder)
    for source in entry.sources:
        for folder in folders:
            if source.convert and all(_is_there(folder / f.path, f) for f in source.files):
                return lambda installer: installer.convert(entry, source, folder)  # noqa: B023
            # As the publisher lays them out, or side by side as a browser saves them.
            for files in source.files, [File(f.name, f.size, f.sha256) for f in source.files]:
                if not source.convert and all(_is_there(folder / f.path, f) for f in files):
                    listed = Manifest(entry.recipe, tuple(files))
                    return lambda installer: installer.copy(entry, folder, listed)  # noqa: B023
    return None


def _is_there(path: Path, file: File) -> bool:
    if not os.path.isfile(path):
        return False
    slack = 0 if file.sha256 else max(file.size // 200, 10**5)
    return abs(path.stat().st_size - file.size) <= slack


def _copy_installed(entry: Entry, folder: Path, installer: Installer) -> None:
    listed = manifest.read(folder)
    if not listed:
        raise ModelError(f"{folder / manifest.NAME} is damaged. Copy the pack again.")
    if listed.recipe != entry.recipe:
        raise ModelError(f"{folder} was made by another version of Greenroom. Make a new pack.")
    installer.copy(entry, folder, listed)
