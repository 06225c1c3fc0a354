"""Tells unconfirmed speech apart from the text that a profile may keep after a review."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from engine.files import write_private
from engine.lines import Origin
from engine.memory.records import Turn
from engine.words.tokens import english_words

PLACEHOLDER = "…"
"""Stands for words that were erased from stored text."""


def find_first_heard_turn(turns: Iterable[Turn]) -> int | None:
    """Replies and dialogue states from this turn number on may repeat unconfirmed words."""
    heard = (turn.turn for turn in turns if turn.line and turn.line.origin == Origin.HEARD)
    return min(heard, default=None)


def contains_phrase(texts: Iterable[str], phrase: str) -> bool:
    """Whether one of `texts` contains `phrase` as whole words, ignoring case and spacing."""
    pattern = r"\s+".join(map(re.escape, phrase.split()))
    bounded = re.compile(rf"(?<![a-z0-9]){pattern}(?![a-z0-9])", re.IGNORECASE)
    return bool(pattern) and any(bounded.search(text) for text in texts)


def repeats_unconfirmed_speech(text: str, turns: Sequence[Turn], attested: Collection[str]) -> bool:
    """Whether `text` is part of a heard line, or part of a reply that echoes one.

    `attested` holds the lesson's typed and confirmed texts.
    """
    from engine.correction import lexicon

    if contains_phrase(attested, text):
        return False
    known_words = {word for line in attested for word in english_words(line)}
    known_words |= lexicon.CLOSED - lexicon.NUMBERS
    heard_words: set[str] = set()
    text_words = set(english_words(text))
    for turn in turns:
        if turn.line and turn.line.origin == Origin.HEARD:
            if contains_phrase([turn.line.text], text):
                return True
            heard_words |= set(english_words(turn.line.text)) - known_words
        if contains_phrase([turn.reply], text) and any(
            lexicon.related(word, other) for word in text_words for other in heard_words
        ):
            return True
        known_words |= set(english_words(turn.reply)) - heard_words
    return False


def redact_debug_log(path: Path, identifiers: Collection[str]) -> None:
    """Replaces each string value that is not in `identifiers` with null, in a JSON Lines file."""

    def redact_value(value: object) -> object:
        if isinstance(value, dict):
            return {key: redact_value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [redact_value(item) for item in value]
        return None if isinstance(value, str) and value not in identifiers else value

    original, records = path.read_bytes(), []
    for line in original.splitlines():
        try:
            records.append(json.dumps(redact_value(json.loads(line))) + "\n")
        except ValueError:
            continue  # A crash truncated this record.
    if (redacted := "".join(records).encode()) != original:
        write_private(path, redacted)
