"""What the policy file may hold. It is imported only on a computer that has one."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from scenes.schema import Id

MAX_CARE_TEXT_CHARACTERS = 120


def _absolute(path: Path) -> Path:
    if not str(path).isprintable():
        raise ValueError("write the path without quotes")
    if not path.is_absolute() or re.search(r"%\w+%|[/\\]\$[A-Za-z{]", str(path)):
        raise ValueError("give the whole path, from the drive or the root, without variables")
    return path


def _tier(name: str) -> str:
    from models.catalogue import catalogue

    if name.lower() not in {*catalogue().tiers, *catalogue().retired_tiers}:
        raise ValueError(f"there is no tier called {name}; use light or standard")
    return name.lower()


def _address(address: str) -> str:
    from models.server import check_address

    return check_address(address)


def _hashed(pin: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}-[0-9a-f]{64}", pin):
        raise ValueError("paste the line that `greenroom class pin --for-policy` prints")
    return pin


def _names(value: object) -> object:
    return re.findall(r"[^\s,;，；、]+", value) if isinstance(value, str) else value


def _key(key: str) -> str:
    if not re.fullmatch("[!-~]+", key):
        raise ValueError("a key has only English letters, digits and marks, and no spaces")
    return key


def _validate_care_text(text: str) -> str:
    text = " ".join(text.split())
    if not 1 <= len(text) <= MAX_CARE_TEXT_CHARACTERS or not text.isprintable():
        raise ValueError(f"write 1 to {MAX_CARE_TEXT_CHARACTERS} printable characters")
    return text


CareText = Annotated[str, AfterValidator(_validate_care_text)]
SceneIds = Annotated[tuple[Id, ...], Field(min_length=1), BeforeValidator(_names)]


class PolicyFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    guest_only: bool = False
    voice_off: bool = False
    push_to_talk_only: bool = False
    data_folder: Annotated[Path, AfterValidator(_absolute)] | None = None
    days_to_keep: int | None = Field(default=None, ge=1, le=36_500)
    model_tier: Annotated[str, AfterValidator(_tier)] | None = None
    allowed_scenes: SceneIds | None = None
    no_downloads: bool = False
    server: Annotated[str, AfterValidator(_address)] | None = None
    server_key: Annotated[str, AfterValidator(_key)] | None = None
    teacher_pin: Annotated[str, AfterValidator(_hashed)] | None = None
    care_contact: CareText | None = None
    care_helpline: CareText | None = None
