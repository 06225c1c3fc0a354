"""Splits text into English words, the same way for every count."""

import re

WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏ]+(?:['’][A-Za-z]+)*|\d+(?:[.,:]\d+)*")


def english_words(text: str) -> list[str]:
    """Lower-case words and numbers. A contraction is one word; other scripts are left out."""
    return [word.lower().replace("’", "'") for word in WORD.findall(text)]
