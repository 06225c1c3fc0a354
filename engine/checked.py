"""Types for the JSON files that travel between computers. Anyone may have made such a file.

msgspec checks as it parses and stops at the first fault, so a hostile file takes little memory.
"""

import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from engine.errors import TutorError
from scenes.text import printable, read_text

VERSION = 1
Id = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_]{0,47}\Z")]
Count = Annotated[int, Meta(ge=0, le=10_000_000)]
Moment = Annotated[datetime, Meta(tz=True)]
Whole = TypeVar("Whole")


class Checked(msgspec.Struct):
    def __post_init__(self) -> None:
        for value in msgspec.structs.astuple(self):
            if isinstance(value, datetime) and not 1970 <= value.year < 2500:
                raise ValueError(f"the year {value.year} cannot be right")

    def plain(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))


class _Header(msgspec.Struct):
    format: str = ""
    version: int = VERSION


def read_checked(
    path: Path,
    limit: int,
    kind: type[Whole],
    mark: str,
    other: TutorError,
    later_versions: Mapping[int, type[Whole]] | None = None,
) -> Whole:
    """The file's `format` must be `mark`. If it is not, `other` is raised.

    `kind` decodes version 1, and `later_versions` maps each other supported version to its type.
    """
    types_by_version = {VERSION: kind, **(later_versions or {})}
    text, name = read_text(path, limit), printable(path.name)
    try:
        header = msgspec.json.decode(text, type=_Header) if f'"{mark}"' in text else _Header()
        if header.format != mark:
            raise other
        if header.version > max(types_by_version):
            raise TutorError(f"{name} was made by a newer Greenroom. Update Greenroom to open it.")
        return msgspec.json.decode(text, type=types_by_version.get(header.version, kind))
    except (msgspec.DecodeError, RecursionError) as error:
        cause = re.sub("Expected `str` matching regex '.*'", "Unexpected characters", str(error))
        raise TutorError(f"{name} is damaged or incomplete: {printable(cause[:200])}.") from None
