"""Splits streamed text into sentences."""

import re
from collections.abc import Iterable, Iterator

from engine.nlp.text import normalize_punctuation

_SENTENCE_END = re.compile(r"[.!?]\"?(?= )|(?<=[A-Za-z]{2})\.$|[!?]$|[.!?]\"$")
_ABBREVIATION = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|[ap]\.m|[A-Z])\.$")


def split_sentence_stream(text: str, pieces: Iterable[str]) -> Iterator[str]:
    """Yields each sentence of `text` and `pieces` as soon as it ends. A fragment is dropped."""
    for piece in pieces:
        text += re.sub(r" ?[—–] ?", ", ", normalize_punctuation(piece))
        for end in _SENTENCE_END.finditer(text):
            sentence = " ".join(text[: end.end()].split())
            if not _ABBREVIATION.search(sentence) and sentence.count('"') % 2 == 0:
                yield sentence[0].upper() + sentence[1:]
                text = text[end.end() :]
                break
    if (text := text.strip()).endswith("."):
        yield text[0].upper() + text[1:]
