"""Erases the unconfirmed speech that schema version 1 kept after a lesson's review."""

from typing import TYPE_CHECKING, Any

import msgspec

from engine.lines import Correction
from engine.memory.transcripts import redact_transcript
from engine.memory.unconfirmed import contains_phrase

if TYPE_CHECKING:
    from engine.memory.database import Database

Row = dict[str, Any]


def erase_legacy_speech(database: "Database") -> None:
    """Must run exactly once on version 1 data: it takes an error's span as all that was confirmed.

    A spoken lesson's text is kept only where a typed or confirmed record supports it.
    """
    _crop_confirmed_corrections(database)
    erased_facts: set[tuple[str, str, str]] = set()
    for lesson in database.records(Row, "SELECT * FROM lessons ORDER BY number"):
        if _has_speech(database, lesson):
            attested = _fetch_attested_texts(database, lesson["id"])
            _erase_quotes(database, lesson, attested)
            if lesson["finished"]:
                redact_transcript(database, lesson["id"])
            # A fact under a goal's id is the learner's answer. The scene drew the others.
            goal_ids = {goal["id"] for goal in (lesson["evidence"] or {}).get("goals", ())}
            erased_facts |= {
                (lesson["journey"], key, value)
                for key, value in lesson["facts"].items()
                if key in goal_ids and not contains_phrase(attested, value)
            }
        # Later lessons of a journey inherited the earlier lessons' facts.
        facts = {
            key: value
            for key, value in lesson["facts"].items()
            if (lesson["journey"], key, value) not in erased_facts
        }
        if facts != lesson["facts"]:
            database.run("UPDATE lessons SET facts = ? WHERE id = ?", facts, lesson["id"])


def _crop_confirmed_corrections(database: "Database") -> None:
    for row in database.records(Row, "SELECT id, fix FROM corrections WHERE origin = 'confirmed'"):
        from engine.correction.excerpt import crop_correction

        fix = msgspec.convert(row["fix"], Correction)
        cropped = crop_correction(fix, fix.start, fix.end)
        if cropped != fix:
            database.run("UPDATE corrections SET fix = ? WHERE id = ?", cropped, row["id"])
            database.run(
                "UPDATE words SET entry = json_set(entry, '$.sentence', '')"
                " WHERE json_extract(entry, '$.sentence') IN (?, ?)",
                *(fix.text, fix.model_sentence),
            )


def _has_speech(database: "Database", lesson: Row) -> bool:
    query = "SELECT 1 FROM turns WHERE lesson = ? AND json_extract(line, '$.origin') = 'heard'"
    evidence = lesson["evidence"]
    return bool((evidence and evidence["spoken_words"]) or database.value(query, lesson["id"]))


def _fetch_attested_texts(database: "Database", lesson_id: str) -> list[str]:
    rows = database.rows(
        "SELECT quote FROM checks WHERE lesson = ?1"
        " UNION SELECT json_extract(fix, '$.text') FROM corrections WHERE lesson = ?1"
        " UNION SELECT json_extract(line, '$.text') FROM turns"
        " WHERE lesson = ?1 AND json_extract(line, '$.origin') = 'typed'",
        lesson_id,
    )
    return [text for (text,) in rows]


def _erase_quotes(database: "Database", lesson: Row, attested: list[str]) -> None:
    suggestion, evidence = lesson["suggestion"], lesson["evidence"]
    whole_line_check = "SELECT 1 FROM checks WHERE lesson = ? AND turn = ? AND whole"
    if suggestion and not database.value(whole_line_check, lesson["id"], suggestion["turn"]):
        query = "UPDATE lessons SET suggestion = ? WHERE id = ?"
        database.run(query, suggestion | {"quote": ""}, lesson["id"])
    if evidence and not contains_phrase(attested, evidence["good_word"]):
        query = "UPDATE lessons SET evidence = ? WHERE id = ?"
        database.run(query, evidence | {"good_word": ""}, lesson["id"])
