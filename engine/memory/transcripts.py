"""Cuts a kept transcript down to the words that the learner typed or confirmed."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from engine.lines import Origin
from engine.memory.records import Turn
from engine.memory.unconfirmed import PLACEHOLDER, find_first_heard_turn

if TYPE_CHECKING:
    from engine.memory.database import Database

_TOKEN = re.compile(r"\w+")


def redact_transcript(database: "Database", lesson_id: str) -> None:
    """Masks unconfirmed words in the heard lines, and in the replies that repeat them.

    Must run exactly once on a lesson: the confirmed spans are offsets into the whole lines.
    """
    from engine.correction import lexicon

    turns = database.records(Turn, "SELECT * FROM turns WHERE lesson = ? ORDER BY turn", lesson_id)
    if find_first_heard_turn(turns) is None:
        return
    known_words, unconfirmed_words = set(lexicon.CLOSED - lexicon.NUMBERS), set[str]()

    def mask_word(match: re.Match[str]) -> str:
        word = match[0].lower()
        is_echo = word not in known_words and any(
            word == other or lexicon.related(word, other) for other in unconfirmed_words
        )
        return PLACEHOLDER if is_echo else match[0]

    for turn in turns:
        if line := turn.line:
            kept_text = line.text
            if line.origin == Origin.HEARD:
                kept_text = store_confirmed_words(database, lesson_id, turn.turn, line.text)
            known_words |= _split_tokens(kept_text)
            unconfirmed_words |= _split_tokens(line.text) - known_words
        reply = _TOKEN.sub(mask_word, turn.reply)
        known_words |= _split_tokens(reply)
        if reply != turn.reply:
            query = "UPDATE turns SET reply = ? WHERE lesson = ? AND turn = ?"
            database.run(query, reply, lesson_id, turn.turn)


def store_confirmed_words(database: "Database", lesson_id: str, turn: int, heard_text: str) -> str:
    """Replaces the turn's stored line with the confirmed parts of `heard_text`, and returns it."""
    spans = database.rows(
        "SELECT start, end FROM checks WHERE lesson = ?1 AND turn = ?2"
        " UNION SELECT start, start + length(text) FROM ("
        "  SELECT coalesce(json_extract(fix, '$.offset'), 0) AS start,"
        "  json_extract(fix, '$.text') AS text FROM corrections WHERE lesson = ?1 AND turn = ?2)",
        *(lesson_id, turn),
    )
    text = _mask_outside_spans(heard_text, [(start, end) for start, end in spans])
    query = "UPDATE turns SET line = json_set(line, '$.text', ?) WHERE lesson = ? AND turn = ?"
    database.run(query, text, lesson_id, turn)
    return text


def _mask_outside_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Each run of words outside `spans` becomes one `PLACEHOLDER`."""
    kept_indices = {index for start, end in spans for index in range(start, end)}
    parts = []
    for is_kept, run in groupby(enumerate(text), lambda item: item[0] in kept_indices):
        part = "".join(character for _, character in run)
        parts.append(part if is_kept or not _TOKEN.search(part) else f" {PLACEHOLDER} ")
    return " ".join("".join(parts).split())


def _split_tokens(text: str) -> set[str]:
    return set(_TOKEN.findall(text.lower()))
