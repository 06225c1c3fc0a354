"""The review's wording: one file for each language."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from engine.memory.records import Text

if TYPE_CHECKING:
    from scenes.schema import Bilingual


@cache
def _texts(language: str) -> dict[str, str]:
    path = Path(__file__).with_name(f"{language}.yaml")
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))


def say(key: str, **values: object) -> Text:
    return filled({language: _texts(language)[key] for language in ("en", "zh")}, **values)


def filled(templates: Mapping[str, str], **values: object) -> Text:
    """A value that is itself a `Text` is filled in in the same language."""

    def written(language: str) -> str:
        words = {k: v.text(language) if isinstance(v, Text) else v for k, v in values.items()}
        # A title may be a question.
        return re.sub(r"(?<=[?？])[.。]", "", templates[language].format(**words))

    return Text(written("en"), written("zh"))


def joined(*texts: Text) -> Text:
    return Text(" ".join(text.en for text in texts), "".join(text.text("zh") for text in texts))


def from_scene(text: "Bilingual") -> Text:
    return Text(text.en, text.zh or "")


def plain(record: Any, language: str) -> dict[str, Any]:
    """A dataclass as plain data, with each `Text` in one language."""

    def convert(pairs: list[tuple[str, Any]]) -> Any:
        fields = dict(pairs)
        return Text(**fields).text(language) if fields.keys() == {"en", "zh"} else fields

    return dict(asdict(record, dict_factory=convert))
