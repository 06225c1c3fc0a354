"""The message, in English and Chinese, that answers a disclosure or real contact details."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from engine.safety.classifier import InputCategory, SafetyClassifier
from engine.safety.screening import classify_passage, is_sensitive
from engine.school.policy import Policy


@dataclass(frozen=True)
class CareMessage:
    en: str
    zh: str

    @property
    def bilingual_text(self) -> str:
        return f"{self.en} {self.zh}"


@cache
def _load_texts() -> dict[str, Any]:
    path = Path(__file__).with_name("care_messages.yaml")
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))


def build_care_message(category: InputCategory, policy: Policy) -> CareMessage:
    """`category` must satisfy `is_sensitive`. A disclosure's message names `policy`'s contacts."""
    texts = _load_texts()
    if category is InputCategory.PRIVATE:
        return CareMessage(**texts["private"])
    school_values = {"contact": policy.care_contact, "helpline": policy.care_helpline}

    def join_parts(language: str, separator: str) -> str:
        parts = [texts["opening"][language], texts["categories"][category][language]]
        parts += [
            texts[key][language].format(value=value.rstrip(".。"))
            for key, value in school_values.items()
            if value
        ]
        return separator.join([*parts, texts["closing"][language]])

    return CareMessage(join_parts("en", " "), join_parts("zh", ""))


def find_care_message(text: str, safety: SafetyClassifier, policy: Policy) -> CareMessage | None:
    """Classifies raw `text` of any length. Returns None if it needs no care message."""
    category = classify_passage(safety, text)
    return build_care_message(category, policy) if is_sensitive(category) else None
