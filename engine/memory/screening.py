"""Erases disclosures and contact details from lessons that no classifier has checked.

The table `unscreened` lists such lessons: those stored by schema version 1, and imported ones.
The repositories screen a lesson before they return any of its text, so the cost of a read is
bounded by what it returns. Counts, tallies, drills and schedules are left as they are.
"""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from engine.errors import TutorError
from engine.lines import Correction
from engine.memory.unconfirmed import PLACEHOLDER, contains_phrase

if TYPE_CHECKING:
    from engine.memory.database import Database

NO_LESSON = ""
"""Stands, in `unscreened`, for the saved words that belong to no lesson."""
OPEN_TIME_BUDGET_SECONDS = 2.0
MIN_CLASSIFIED_FACT_WORDS = 3

Row = dict[str, Any]


class StoredTextScreener:
    """`on_erased` is called with the id of each lesson from which text was erased."""

    def __init__(self, database: "Database") -> None:
        self._database = database
        self.on_erased: Callable[[str], object] = lambda _: None
        self._needs_vacuum = threading.Event()

    def mark_all_pending(self) -> None:
        self._database.run(
            "INSERT OR IGNORE INTO unscreened SELECT id FROM lessons"
            " UNION SELECT ? FROM words WHERE lesson ISNULL",
            NO_LESSON,
        )

    def get_pending_ids(self) -> list[str]:
        """The unscreened lessons, newest first."""
        query = (
            "SELECT lesson FROM unscreened LEFT JOIN lessons ON id = lesson ORDER BY number DESC"
        )
        return [lesson_id for (lesson_id,) in self._database.rows(query)]

    def screen_lessons(self, lesson_ids: Iterable[str | None]) -> bool:
        """Screens the pending ones of `lesson_ids`. Returns whether any text was erased."""
        rows = self._database.rows(
            "SELECT lesson FROM unscreened WHERE lesson IN (SELECT value FROM json_each(?))",
            list({lesson_id or NO_LESSON for lesson_id in lesson_ids}),
        )
        return sum(self._screen_lesson(lesson_id) for (lesson_id,) in rows) > 0

    def screen_pending(self, time_budget_seconds: float = float("inf")) -> None:
        """Starts no further lesson once `time_budget_seconds` have passed."""
        deadline = time.monotonic() + time_budget_seconds
        for lesson_id in self.get_pending_ids():
            if time.monotonic() >= deadline:
                break
            self._screen_lesson(lesson_id)

    def vacuum_if_needed(self) -> None:
        """Must be called outside a transaction."""
        if self._needs_vacuum.is_set():
            self._needs_vacuum.clear()
            # `secure_delete` has overwritten the text already, so a full disk need not fail here.
            with suppress(TutorError):
                self._database.scrub()

    def _screen_lesson(self, lesson_id: str) -> bool:
        from engine.safety.screening import find_sensitive_texts

        # The classifier runs outside the transaction, so that other threads can read meanwhile.
        texts = self._fetch_texts(lesson_id)
        sensitive = find_sensitive_texts(text for _, text in texts)
        turns = sorted({turn for turn, text in texts if text in sensitive and turn is not None})
        with self._database.transaction() as database:
            if sensitive:
                sensitive |= {text for turn, text in texts if turn in turns}
                self._erase_turns(lesson_id, turns)
                self._erase_excerpts(lesson_id, turns, sensitive)
            database.run("DELETE FROM unscreened WHERE lesson = ?", lesson_id)
        if sensitive:
            self._needs_vacuum.set()
            self.on_erased(lesson_id)
        return bool(sensitive)

    def _fetch_texts(self, lesson_id: str) -> list[tuple[int | None, str]]:
        """Each stored text, with the number of the turn if the text is that turn's utterance."""
        rows = self._database.rows(
            "SELECT turn, json_extract(line, '$.text') FROM turns WHERE lesson = ?1"
            " UNION SELECT turn, quote FROM checks WHERE lesson = ?1"
            " UNION SELECT turn, json_extract(fix, '$.text') FROM corrections WHERE lesson = ?1"
            " UNION SELECT json_extract(suggestion, '$.turn'), json_extract(suggestion, '$.quote')"
            "  FROM lessons WHERE id = ?1"
            " UNION SELECT NULL, json_extract(entry, '$.sentence') FROM words"
            "  WHERE lesson IS nullif(?1, '')"
            " UNION SELECT NULL, value FROM lessons, json_each(facts)"
            "  WHERE lessons.id = ?1 AND length(value) - length(replace(value, ' ', '')) >= ?2",
            *(lesson_id, MIN_CLASSIFIED_FACT_WORDS - 1),
        )
        return [(turn, text) for turn, text in rows if text]

    def _erase_turns(self, lesson_id: str, turns: list[int]) -> None:
        database = self._database
        for turn in turns:
            condition, values = "WHERE lesson = ? AND turn = ?", (lesson_id, turn)
            blank_turn = "line = json_set(line, '$.text', ''), reply = ''"
            database.run(f"UPDATE turns SET {blank_turn} {condition}", *values)
            # Every later dialogue state holds the utterance in its history.
            database.run("UPDATE turns SET state = '' WHERE lesson = ? AND turn >= ?", *values)
            database.run(f"UPDATE checks SET quote = '' {condition}", *values)
            for row in database.records(Row, f"SELECT * FROM corrections {condition}", *values):
                fix = row["fix"]
                self._erase_example(fix["model_sentence"])
                # The row stays, without text, because tallies and drills are counted from it.
                offset = fix.get("offset", 0) + fix["start"]
                blank = Correction(PLACEHOLDER, 0, 1, "", "", fix["kind"], "", offset=offset)
                query = "UPDATE corrections SET fix = ?, due = NULL WHERE id = ?"
                database.run(query, blank, row["id"])

    def _erase_excerpts(self, lesson_id: str, turns: list[int], sensitive: set[str]) -> None:
        """Erases the examples, quote, praised word and facts that came from `sensitive`."""
        database = self._database
        for text in sensitive:
            self._erase_example(text)
        for row in database.records(Row, "SELECT * FROM lessons WHERE id = ?", lesson_id):
            suggestion, evidence = row["suggestion"], row["evidence"]
            if suggestion and suggestion["turn"] in turns:
                suggestion["quote"] = ""
            if evidence and contains_phrase(sensitive, evidence["good_word"]):
                evidence["good_word"] = ""
            facts = {
                key: value
                for key, value in row["facts"].items()
                if not contains_phrase(sensitive, value)
            }
            database.run(
                "UPDATE lessons SET suggestion = ?, evidence = ?, facts = ? WHERE id = ?",
                *(suggestion, evidence, facts, lesson_id),
            )

    def _erase_example(self, sentence: str) -> None:
        self._database.run(
            "UPDATE words SET entry = json_set(entry, '$.sentence', '')"
            " WHERE json_extract(entry, '$.sentence') = ?",
            sentence,
        )
