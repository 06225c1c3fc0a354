"""Keeps what a language model made of a prompt's fixed opening, which takes seconds to read."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

KEPT = 6
"""Files. Older ones are of other models, or of prompts that have since changed."""


class Openings:
    """Only ever a saving: whatever cannot be read or written here is worked out again."""

    def __init__(self, folder: Path, maker: str) -> None:
        """`maker` names all that a state depends on besides its tokens."""
        self._folder, self._maker = folder, maker

    def load(self, tokens: list[int]) -> bytes | None:
        with suppress(OSError), self._path(tokens).open("rb") as file:
            check, state = file.read(4), file.read()
            return state if state and check == _check(state) else None
        return None

    def save(self, tokens: list[int], state: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(tokens).write_bytes(_check(state) + state)
            for old in sorted(self._folder.iterdir(), key=lambda one: one.stat().st_mtime)[:-KEPT]:
                old.unlink()

    def _path(self, tokens: list[int]) -> Path:
        return self._folder / hashlib.sha256(f"{self._maker} {tokens}".encode()).hexdigest()


def _check(state: bytes) -> bytes:
    return zlib.crc32(state).to_bytes(4)
