"""Reads a file that someone brought, up to a limit. docs/limits.md lists the limits."""

import math
import unicodedata
from pathlib import Path
from typing import BinaryIO

from scenes.errors import ContentError

MAX_DOCUMENT_BYTES = 256_000
# What Notepad and Excel write on English and Chinese Windows, the likeliest first.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252", "cp950"]


def printable(text: str) -> str:
    """One line, without the characters that steer a terminal or spoil a spreadsheet."""
    spaced = " ".join(text.split())
    if not spaced.isprintable():
        # Rare characters in Chinese names are often private-use ones, and must stay.
        kept = (c for c in spaced if c.isprintable() or unicodedata.category(c) == "Co")
        spaced = "".join(kept).strip()
    return unicodedata.normalize("NFC", spaced)


def size_text(count: int) -> str:
    return f"{count // 10**6} MB" if count >= 10**6 else f"{count // 1000} kB"


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise ContentError(f"{name} is larger than the limit of {size_text(limit)}.")
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    if path.is_dir():
        raise ContentError(f"{path} is a folder. Choose a file.")
    try:
        with path.open("rb") as file:
            return read_stream(file, path.name, limit)
    except FileNotFoundError:
        raise ContentError(f"There is no file {path}.") from None
    except OSError as error:
        raise ContentError(f"{path} cannot be read: {error.strerror}.") from None


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # One large sample: small ones can miss the few Chinese words of an English file.
    matches = from_bytes(data, 1, MAX_DOCUMENT_BYTES, threshold=math.inf, cp_isolation=ENCODINGS)
    # Bytes are hardly ever valid UTF-8 by chance, whatever a short sample's statistics say.
    match = min(
        matches,
        key=lambda m: (m.encoding != "utf_8", m.chaos, ENCODINGS.index(m.encoding)),
        default=None,
    )
    if match is None or "\0" in str(match):
        raise ContentError(f"{name} is not a text file. Save it as UTF-8 text.")
    return str(match).removeprefix("\ufeff")


def read_text(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    return decode(read_bytes(path, limit), path.name)
