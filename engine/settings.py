"""Choices that belong to this computer account rather than to a learner."""

import json
import logging
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec

from engine.errors import TutorError
from engine.files import private_folder, write_private
from scenes.errors import ContentError
from scenes.text import MAX_DOCUMENT_BYTES, printable, read_bytes

FILE_NAME = "settings.json"
_logger = logging.getLogger(__name__)


class Settings(msgspec.Struct, frozen=True, omit_defaults=True):
    """Read before the window's first paint, which importing pydantic would delay by half."""

    tier: str | None = None
    language_model: Path | None = None
    """A GGUF file or a model folder that replaces the tier's."""
    recogniser: Path | None = None
    mirror: str | None = None
    server: str | None = None
    language: Literal["system", "en", "zh"] = "system"
    theme: Literal["system", "light", "dark"] = "system"
    text_scale: Annotated[float, msgspec.Meta(ge=0.8, le=2.0)] = 1.0
    speak: bool = True
    hands_free: bool = False
    pause_seconds: Annotated[float, msgspec.Meta(ge=0.5, le=5.0)] | None = None
    """None lets the pause follow the level."""
    hide_text: bool = False
    microphone: str | None = None
    loudspeaker: str | None = None
    debug_log: bool = False

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    @classmethod
    def load(cls, home: Path) -> Self:
        """An unknown key, which may be a newer version's, is ignored with a warning."""
        path = home / FILE_NAME
        try:
            data = _read_json(path)
            settings = msgspec.convert(data, cls, dec_hook=lambda kind, value: kind(value))
        except (ValueError, RecursionError) as error:
            raise TutorError(
                f"{path} is damaged ({error}). "
                "Mend it, or delete it to return to the default settings."
            ) from None
        if unknown := _select_unknown_entries(data):
            _logger.warning("%s: ignoring unknown keys: %s", path, printable(", ".join(unknown)))
        return settings

    def save(self, home: Path) -> None:
        """Keeps the unknown keys of the existing file."""
        try:
            unknown = _select_unknown_entries(_read_json(home / FILE_NAME))
        except (ValueError, RecursionError, ContentError):
            unknown = {}
        data = msgspec.json.encode(unknown | msgspec.to_builtins(self, enc_hook=str))
        write_private(private_folder(home) / FILE_NAME, msgspec.json.format(data))


def _read_json(path: Path) -> object:
    return json.loads(read_bytes(path, MAX_DOCUMENT_BYTES)) if path.exists() else {}


def _select_unknown_entries(data: object) -> dict[str, Any]:
    entries = data if isinstance(data, dict) else {}
    return {key: value for key, value in entries.items() if key not in Settings.__struct_fields__}
