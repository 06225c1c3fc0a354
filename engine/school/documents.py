"""The two files that travel between teacher and pupil. Whoever made one, it is only data."""

import hashlib
import re
import unicodedata
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, ClassVar, Self, TypeVar

import msgspec
from msgspec import Meta

from engine.checked import VERSION, Checked, Count, Id, Moment, read_checked
from engine.errors import TutorError
from engine.files import write_private
from engine.school.encryption import format_fingerprint
from scenes.levels import Level
from scenes.text import MAX_DOCUMENT_BYTES, printable, size_text

ENCRYPTED_VERSION = 2
"""The format version that adds the assignment's public key and the report's encryption."""
MAX_FILE_BYTES = 4_000_000
MAX_PUPILS = 500
MAX_SCENES = 30
MAX_LESSONS = 200
MAX_CORRECTIONS = 200
LONGEST_NAME = 100
LONGEST_TEXT = 1000

Key = Annotated[str, Meta(pattern=r"\A[0-9a-f-]{1,64}\Z")]
PublicKeyHex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Name = Annotated[str, Meta(max_length=4 * LONGEST_NAME)]
Words = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Source = Annotated[str, Meta(max_length=MAX_DOCUMENT_BYTES)]
Decoded = TypeVar("Decoded")


class Record(Checked, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.__struct_fields__:
            if type(value := getattr(self, name)) is str:
                # Normalising can lengthen a text, which would then not be read back.
                setattr(self, name, printable(value)[: len(value)])


class Assignment(Record, kw_only=True):
    id: Key
    class_id: Key
    class_name: Name
    title: Name
    note: Words = ""
    scenes: Annotated[list[Id], Meta(min_length=1, max_length=MAX_SCENES)]
    set_at: Moment
    due: date | None = None


class Seat(Record):
    """A row of the class list, as pupils see it."""

    id: Key
    label: Name
    lock: Key | None
    """The digest of this pupil's reset code. A profile stores it only with the pupil's consent."""


def lock_for(code: str) -> str:
    """A code has 60 random bits, so it needs no slow hash."""
    typed = re.sub(r"[^0-9A-Z]", "", unicodedata.normalize("NFKC", code).upper())
    return hashlib.sha256(typed.encode()).hexdigest()


class HandedCorrection(Record):
    key: Key
    kind: Id
    text: Words
    original: Words
    correction: Words
    corrected: Words


class HandedLesson(Record):
    id: Key
    scene: Id
    started: Moment
    seconds: Count
    lines: Count
    goals_met: Count
    goals: Count
    finished: bool
    corrections: Annotated[list[HandedCorrection], Meta(max_length=MAX_CORRECTIONS)]

    @property
    def counts(self) -> bool:
        """Pressing End after the first line does not do a scene."""
        return self.finished and self.goals_met > 0 and 2 * self.goals_met >= self.goals


class Document(Record):
    SUFFIX: ClassVar[str]
    FORMAT: ClassVar[str]
    OTHER: ClassVar[str]
    """The error for a file of another kind."""

    @classmethod
    def _read_version(cls, path: Path, version_2_type: type[Decoded]) -> Self | Decoded:
        format_error = TutorError(cls.OTHER.format(name=printable(path.name)))
        types: dict[int, type[Self | Decoded]] = {ENCRYPTED_VERSION: version_2_type}
        return read_checked(path, MAX_FILE_BYTES, cls, cls.FORMAT, format_error, types)

    def write(self, target: Path, stem: str) -> Path:
        """`target` is a file with `SUFFIX`, or a folder in which the file is named after `stem`."""
        is_file = target.suffix.lower() == self.SUFFIX and not target.is_dir()
        path = target if is_file else target / self.file_name(stem)
        data = msgspec.json.format(msgspec.json.encode(self), indent=1)
        if len(data) > MAX_FILE_BYTES:
            raise TutorError(f"The file would pass the limit of {size_text(MAX_FILE_BYTES)}.")
        write_private(path, data)
        # Another account must read it. A USB stick may have no permissions to set.
        with suppress(OSError):
            path.chmod(0o644)
        return path

    @classmethod
    def file_name(cls, stem: str) -> str:
        from pathvalidate import sanitize_filename

        return (sanitize_filename(stem, max_len=200).lstrip(". ") or "Greenroom") + cls.SUFFIX


class AssignmentFile(Document, kw_only=True):
    SUFFIX, FORMAT = ".assignment", "greenroom assignment"
    OTHER = "{name} is not an assignment from Greenroom."

    format: str = FORMAT
    version: int = ENCRYPTED_VERSION
    assignment: Assignment
    public_key: PublicKeyHex | None = None
    """Reports are encrypted to it. None in a version 1 file."""
    seats: Annotated[list[Seat], Meta(min_length=1, max_length=MAX_PUPILS)]
    scenes: Annotated[list[Source], Meta(max_length=MAX_SCENES)] = []
    cards: Annotated[list[Source], Meta(max_length=200)] = []
    struck: Annotated[list[Key], Meta(max_length=20_000)] = []

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls._read_version(path, cls)

    @property
    def key_fingerprint(self) -> str | None:
        return self.public_key and format_fingerprint(self.public_key)

    @property
    def stem(self) -> str:
        return f"{self.assignment.class_name} - {self.assignment.title}"


class Report(Document, kw_only=True):
    """A version 1 report file, and the plaintext of an `EncryptedReport`."""

    SUFFIX, FORMAT = ".report", "greenroom report"
    OTHER = "{name} is not a pupil's report from Greenroom."

    format: str = FORMAT
    version: int = VERSION
    class_id: Key
    assignment: Key
    pupil: Key
    label: Name
    profile: Key
    profile_name: Name
    level: Level
    suggested_level: Level | None = None
    made: Moment
    lessons: Annotated[list[HandedLesson], Meta(max_length=MAX_LESSONS)]

    @classmethod
    def read(cls, path: Path) -> "Report | EncryptedReport":
        return cls._read_version(path, EncryptedReport)

    @property
    def stem(self) -> str:
        # The ids keep two pupils of one name, or two laptops, from overwriting each other.
        return f"{self.label[:50]} {self.assignment[:4]}-{self.profile[:6]}"


class EncryptedReport(Document, kw_only=True):
    """A version 2 report file. `class_id` and `public_key` identify the key that decrypts it."""

    SUFFIX = Report.SUFFIX

    format: str = Report.FORMAT
    version: int = ENCRYPTED_VERSION
    class_id: Key
    public_key: PublicKeyHex
    ciphertext: bytes
