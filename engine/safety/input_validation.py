"""Normalises a learner's input, and rejects what cannot be a turn whatever it means."""

import re
import unicodedata
from enum import Enum, auto

from engine.correction import lexicon
from engine.lines import MAX_LINE_CHARACTERS
from engine.nlp.text import has_non_latin_script, split_words

MAX_INSPECTED_CHARACTERS = 10 * MAX_LINE_CHARACTERS
"""How much of an overlong input is still classified for safeguarding."""


class InputError(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    FOREIGN = auto()


def normalize_input(text: str) -> str:
    """Returns one NFKC line without control or format characters."""
    text = unicodedata.normalize("NFKC", " ".join(text[:MAX_INSPECTED_CHARACTERS].split()))
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def validate_input(text: str) -> InputError | None:
    """`text` is the result of `normalize_input`."""
    if len(text) > MAX_LINE_CHARACTERS:
        return InputError.TOO_LONG
    if not split_words(text) and text != "?":
        return InputError.EMPTY
    return InputError.FOREIGN if _is_foreign(text) else None


def _is_foreign(text: str) -> bool:
    """ "My name is 李明" is English. So is a sequence of capitalised names."""
    latin = re.findall(r"[A-Za-zÀ-ɏ]+(?:['’][a-z]+)?", text)
    english = [word for word in latin if re.search("['’]", word) or lexicon.is_known(word.lower())]
    if has_non_latin_script(text):
        return len(english) < 2
    unknown = [word for word in latin[1:] if word.islower() and word not in english]
    return len(unknown) >= 3 and len(unknown) > len(english)
