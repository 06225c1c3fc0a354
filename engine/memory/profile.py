"""One learner, or a guest: their choices, their standing, and what a lesson starts from."""

import sqlite3
from contextlib import suppress
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import Self

from engine.errors import TutorError
from engine.memory import standing
from engine.memory.database import Clock, DamagedFile, Database
from engine.memory.pins import hash_pin
from engine.memory.records import (
    AgeBand,
    Briefing,
    Evidence,
    Learner,
    Lesson,
    Mode,
    Suggestion,
    Tally,
)
from engine.memory.standing import RECENT_LESSONS, Standing, WeakPoint
from engine.memory.transcripts import redact_transcript
from engine.memory.unconfirmed import find_first_heard_turn, redact_debug_log
from engine.memory.wordbook import WordBook
from engine.words.tokens import english_words
from scenes.levels import Level


class Profile(WordBook):
    """Safe to call from several threads. `Profiles` makes them; close one when it is left."""

    def __init__(self, database: Database, clock: Clock) -> None:
        super().__init__(database, clock)
        self.claim: sqlite3.Connection | None = None
        """Keeps other windows out while it is open."""
        self._remembered: tuple[object, Standing, list[WeakPoint]] | None = None
        self.screener.on_erased = self._delete_debug_log

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.claim:
            # It is tried again at the next opening.
            with suppress(TutorError):
                self.drop_if_empty()
            self.screener.vacuum_if_needed()
        self.database.close()
        if self.claim:
            self.claim.close()
            self.claim = None

    @property
    def learner(self) -> Learner:
        found = self.database.records(Learner, "SELECT * FROM learner")
        if len(found) != 1:
            raise DamagedFile(self.database.path)
        return found[0]

    @property
    def id(self) -> str:
        """Random, and the same on every computer that the learner is imported to."""
        return self.learner.id

    @property
    def name(self) -> str:
        """Empty for a guest."""
        return self.learner.name

    @property
    def is_guest(self) -> bool:
        return self.database.path is None

    @property
    def age_band(self) -> AgeBand:
        return self.learner.age_band

    @property
    def mode(self) -> Mode:
        return self.learner.mode

    @property
    def keep_transcripts(self) -> bool:
        return self.learner.keep_transcripts

    @property
    def has_pin(self) -> bool:
        return bool(self.learner.pin)

    @property
    def level(self) -> Level:
        return self.standing().level

    def change(
        self,
        *,
        level: Level | None = None,
        age_band: AgeBand | None = None,
        mode: Mode | None = None,
        keep_transcripts: bool | None = None,
        pin: str | None = None,
    ) -> None:
        """An empty `pin` removes the PIN. Turning transcripts off discards those kept so far."""
        changes = {
            "chosen_level": level and Level(level),
            "age_band": age_band and AgeBand(age_band),
            "mode": mode and Mode(mode),
            "keep_transcripts": keep_transcripts,
            "pin": pin and hash_pin(pin),
        }
        discarded = 0
        with self.database.transaction() as database:
            if level:
                query = "SELECT coalesce(max(number), 0) FROM lessons WHERE finished NOTNULL"
                changes["chosen_after"] = database.value(query)
                database.run("UPDATE learner SET baseline = NULL")
            for column, value in changes.items():
                if value is not None:
                    database.run(f"UPDATE learner SET {column} = ?", value)
            if keep_transcripts is False:
                finished = "SELECT id FROM lessons WHERE finished NOTNULL"
                discarded = database.run(f"DELETE FROM turns WHERE lesson IN ({finished})")
        if discarded:
            self.database.scrub()

    def note(self, key: str) -> str:
        """Text that another part of the app keeps with the learner, such as an assignment."""
        return str(self.database.value("SELECT text FROM notes WHERE key = ?", key) or "")

    def set_note(self, key: str, text: str) -> None:
        self.database.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, text)

    def _derived(self) -> tuple[Standing, list[WeakPoint]]:
        """Every page asks for these, so they are worked out again only when a lesson changes."""
        with self.database.transaction(write=False) as database:
            learner = self.learner
            query = (
                "SELECT id, finished, tally FROM lessons WHERE finished NOTNULL OR tally != '{}'"
                " ORDER BY number DESC LIMIT ?"
            )
            basis = learner, database.rows(query, RECENT_LESSONS)
            if self._remembered is None or self._remembered[0] != basis:
                initial = learner.baseline or standing.create_level_state(learner.chosen_level)
                levels = self.levels()
                latest = levels[-1][1] if levels else standing.get_standing(initial)
                self._remembered = basis, latest, standing.weak_points(self._tallies())
            return self._remembered[1:]

    def levels(self) -> list[tuple[Lesson, Standing]]:
        """Each recent lesson since the level was chosen, oldest first, with the standing then."""
        learner, recent = self.learner, reversed(self.lessons(RECENT_LESSONS))
        lessons = [lesson for lesson in recent if lesson.number > learner.chosen_after]
        history = standing.level_history(learner.chosen_level, lessons, learner.baseline)
        return list(zip(lessons, history, strict=True))

    def standing(self) -> Standing:
        return self._derived()[0]

    def _tallies(self) -> list[Tally]:
        query = "SELECT * FROM lessons WHERE tally != '{}' ORDER BY number DESC LIMIT ?"
        return [lesson.tally for lesson in self.database.records(Lesson, query, RECENT_LESSONS)][
            ::-1
        ]

    def weak_points(self) -> list[WeakPoint]:
        return list(self._derived()[1])

    def strengths(self) -> list[str]:
        return standing.strengths(self._tallies())

    def briefing(self, journey: str = "") -> Briefing:
        with self.database.transaction(write=False) as database:
            last = "SELECT * FROM lessons WHERE finished NOTNULL ORDER BY number DESC LIMIT 1"
            due = [saved.fix.kind for saved in self.due_corrections(10)]
            return Briefing(
                level=self.level,
                weak_points=tuple(point.kind for point in self.weak_points()),
                recent_words=tuple(word.entry.text for word in self.words(5)),
                due_words=tuple(word.entry.text for word in self.due_words(10)),
                due_kinds=tuple(kind for kind in dict.fromkeys(due) if kind != "other"),
                last_lesson=next((one.evidence for one in database.records(Lesson, last)), None),
                facts=self.journey_facts(journey),
            )

    def suggest_level(self, lesson: str, level: Level, quote: str) -> str | None:
        """Keeps the model's suggestion for the teacher, or returns why it is set aside."""
        from engine.review.assessment import assess

        quoted = " ".join(english_words(quote))
        matches = [
            (turn, words)
            for turn, text in self.get_attested_texts(lesson)
            if f" {quoted} " in f" {(words := ' '.join(english_words(text)))} "
        ]
        if not quoted or not matches:
            return "The quote must be exact words that the learner typed or confirmed."
        measured = assess(turn.line.text for turn in self.turns(lesson) if turn.line).level
        if abs(level.rank - measured.rank) > 1:
            return f"Too far from the evidence, which shows about {measured}."
        turn_number, line_words = matches[0]
        ellipsis = "" if line_words.endswith(quoted) else "…"
        suggestion = Suggestion(level, " ".join(quote.split()) + ellipsis, turn_number)
        self.database.run("UPDATE lessons SET suggestion = ? WHERE id = ?", suggestion, lesson)
        return None

    def finish_lesson(self, lesson: str, evidence: Evidence, summary: str) -> None:
        """Closes a lesson. Its transcript goes in the same transaction, unless it is to be kept."""
        with self.database.transaction() as database:
            database.run(
                "UPDATE lessons SET finished = updated, evidence = ?, summary = ? WHERE id = ?",
                *(evidence, summary, lesson),
            )
            if find_first_heard_turn(self.turns(lesson)) is not None:
                self.erase_unconfirmed_examples(lesson)
                self._redact_debug_log(lesson, evidence)
            database.run("UPDATE turns SET state = '' WHERE lesson = ?", lesson)
            if self.keep_transcripts:
                redact_transcript(database, lesson)
            else:
                database.run("DELETE FROM turns WHERE lesson = ?", lesson)

    def debug_log(self, lesson: str) -> Path | None:
        """Where a lesson's debug log belongs, so that it is forgotten too. None for a guest."""
        path = self.database.path
        return path and path.with_name(f"debug-{lesson}.jsonl")

    def _delete_debug_log(self, lesson: str) -> None:
        """A reader holds no claim, and must change no file."""
        if self.claim and (path := self.debug_log(lesson)):
            path.unlink(missing_ok=True)

    def _redact_debug_log(self, lesson: str, evidence: Evidence) -> None:
        path = self.debug_log(lesson)
        if path and path.exists():
            try:
                redact_debug_log(path, {*Level, *(goal.id for goal in evidence.goals)})
            except TutorError:
                # The disk has no room for the redacted copy.
                path.unlink()

    def redact_spoken_debug_logs(self) -> None:
        """Covers the logs that an earlier version left beside finished, spoken lessons."""
        if self.database.path:
            for path in list(self.database.path.parent.glob("debug-*.jsonl")):
                lesson = path.stem.removeprefix("debug-")
                evidence = self.lesson(lesson).evidence if self.has_lesson(lesson) else None
                if evidence and evidence.spoken_words:
                    self._redact_debug_log(lesson, evidence)

    def forget_lesson(self, lesson: str) -> None:
        """Erases a lesson, with its corrections and words and its part in the level."""
        self._delete_lessons([self.lesson(lesson).id])
        self.database.scrub()

    def get_last_activity(self) -> datetime | None:
        """The latest time, not in the future, at which a lesson or a word was saved."""
        latest = self.database.value(
            "SELECT max(time) FROM (SELECT updated AS time FROM lessons"
            " UNION ALL SELECT saved FROM words) WHERE time <= ?",
            self.now(),
        )
        return datetime.fromisoformat(latest) if latest else None

    def forget_before(self, cutoff: datetime) -> None:
        """Erases the lessons and words older than `cutoff`. The level does not move."""
        with self.database.transaction() as database:
            expired = self._find_expired_lessons(cutoff)
            if counted := [lesson for lesson, _ in self.levels() if lesson.id in expired]:
                learner = self.learner
                initial = learner.baseline or standing.create_level_state(learner.chosen_level)
                baseline = reduce(standing.advance_level_state, counted, initial)
                database.run("UPDATE learner SET baseline = ?", baseline)
            word_count = database.run("DELETE FROM words WHERE saved < ?", cutoff)
            self._delete_lessons(expired)
        if expired or word_count:
            self.database.scrub()

    def _find_expired_lessons(self, cutoff: datetime) -> list[str]:
        """Lessons expire in the order in which they were taken, whatever the clock said then.

        So one dated too early waits for its predecessors, and one dated in the future goes with
        its first expired successor.
        """
        rows = self.database.rows(
            "SELECT id FROM lessons WHERE number <= ("
            " SELECT max(number) FROM lessons AS old WHERE updated < ?1 AND NOT EXISTS ("
            "  SELECT 1 FROM lessons WHERE number < old.number AND updated BETWEEN ?1 AND ?2))",
            *(cutoff, self.now()),
        )
        return [lesson for (lesson,) in rows]

    def _delete_lessons(self, lessons: list[str]) -> None:
        query = "DELETE FROM lessons WHERE id IN (SELECT value FROM json_each(?))"
        self.database.run(query, lessons)
        for lesson in lessons:
            if log := self.debug_log(lesson):
                log.unlink(missing_ok=True)
