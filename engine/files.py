"""Writes files whole or not at all, readable by this account alone."""

import os
import secrets
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.errors import TutorError

TEMPORARY_PREFIX = ".writing-"
STALE_AFTER_SECONDS = 60


def private_folder(path: Path) -> Path:
    """Makes the folder. Unlike `mkdir`, it makes its missing parents private too."""
    if not path.parent.exists() and path.parent != path:
        private_folder(path.parent)
    try:
        path.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise TutorError(f"The folder {path} cannot be made: {error.strerror}.") from None
    return path


def write_private(path: Path, data: bytes) -> None:
    """It makes no folder: one that is missing may be a USB stick that is not there."""
    if not path.parent.is_dir():
        raise TutorError(f"There is no folder {path.parent}. Is the USB stick plugged in?")
    # The prefix names the target, so a retry removes only what its own killed attempt left.
    prefix = f"{TEMPORARY_PREFIX}{zlib.crc32(os.fsencode(path.name)):08x}-"
    temporary = path.with_name(prefix + secrets.token_hex(8))
    remove_stale_files(path.parent.glob(f"{prefix}*"))
    try:
        # `tempfile.mkstemp` retries for hours in a read-only directory on Windows.
        file = open(temporary, "xb", opener=partial(os.open, mode=0o600))  # noqa: SIM115
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError(f"{path} cannot be saved: {error.strerror}.") from None


def remove_stale_files(paths: Iterable[Path]) -> None:
    """Removes those of `paths` that are too old for a live process to be writing them."""
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                if abs(time.time() - path.stat().st_mtime) > STALE_AFTER_SECONDS:
                    path.unlink()
