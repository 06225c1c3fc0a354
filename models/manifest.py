"""The list of sizes and hashes that makes a folder an installed model, and checks against it."""

import hashlib
import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from models.catalogue import Entry, File

NAME = "manifest.json"
BLOCK = 1 << 20
_ALWAYS_HASHED = 4 * BLOCK
_PLAIN_NAME = re.compile(r"\w[\w.-]*", re.ASCII)


class State(StrEnum):
    READY = "ready"
    DAMAGED = "damaged"
    OUTDATED = "outdated"
    MISSING = "missing"


@dataclass(frozen=True)
class Manifest:
    recipe: str
    files: tuple[File, ...]

    def write(self, folder: Path) -> None:
        with (folder / NAME).open("w", encoding="utf-8") as file:
            json.dump(asdict(self), file, indent=2)
            file.flush()
            os.fsync(file.fileno())


def sha256(path: Path, on_block: Callable[[int], None] = lambda _: None) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            digest.update(block)
            on_block(len(block))
    return digest.hexdigest()


def read(folder: Path) -> Manifest | None:
    """None unless it is sound. A pack comes from outside, so its names must stay in the folder."""
    try:
        data = json.loads((folder / NAME).read_bytes())
        files = tuple(File(f["path"], int(f["size"]), str(f["sha256"])) for f in data["files"])
        if files and all(_PLAIN_NAME.fullmatch(file.path) for file in files):
            return Manifest(data["recipe"], files)
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return None


def state(entry: Entry, folder: Path, *, thorough: bool = False) -> State:
    """Takes milliseconds: a large file is hashed only if `thorough` or changed since its check."""
    if not os.path.isdir(folder):
        return State.MISSING
    manifest = read(folder)
    if not manifest:
        return State.DAMAGED
    if manifest.recipe != entry.recipe:
        return State.OUTDATED
    try:
        # A copy that we cannot stamp would be hashed again at every start.
        ours = os.access(folder / NAME, os.W_OK)
        checked, changed = (folder / NAME).stat().st_mtime_ns, False
        for file in manifest.files:
            status = (folder / file.path).stat()
            newer = ours and status.st_mtime_ns > checked
            changed |= newer
            suspect = thorough or newer or file.size < _ALWAYS_HASHED
            if status.st_size != file.size or suspect and sha256(folder / file.path) != file.sha256:
                if ours:
                    # So that the quick check looks closely too, from now on.
                    os.utime(folder / NAME, (0, 0))
                return State.DAMAGED
    except OSError:
        return State.DAMAGED
    if changed:
        with suppress(OSError):
            os.utime(folder / NAME)
    return State.READY
