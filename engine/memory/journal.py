"""Lessons and their turns: written as they happen, so that a lesson cut off can go on."""

import uuid
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from itertools import count

from engine.errors import TutorError
from engine.lines import Line, Origin
from engine.memory.database import Clock, Database
from engine.memory.records import Check, Lesson, Tally, Turn, Unfinished
from engine.memory.screening import NO_LESSON, StoredTextScreener

RESUME_WITHIN = timedelta(hours=1)
LONGEST_TURN_SECONDS = 120
SENTENCE_WORDS = 3
# The tables whose rows belong to one turn.
_OF_A_TURN = ("corrections", "checks", "disputes", "words")
# Never its recording.
_OF_A_LINE = ("text", "origin", "delivery", "foreign")
_BEGUN = "(finished IS NOT NULL OR EXISTS (SELECT 1 FROM turns WHERE lesson = id AND line NOTNULL))"


class Journal:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.now = clock
        self.screener = StoredTextScreener(database)

    def begin_lesson(self, scene_id: str, journey: str = "") -> str:
        lesson, moment = uuid.uuid4().hex[:12], self.now()
        self.database.insert(
            "lessons", id=lesson, scene=scene_id, journey=journey, started=moment, updated=moment
        )
        return lesson

    def save_turn(
        self,
        lesson: str,
        turn: int,
        line: Line | None,
        reply: str,
        goals: Iterable[str] = (),
        state: str = "",
    ) -> None:
        """Saves or replaces a turn. If its words change, all that rested on them goes."""
        with self.database.transaction() as database:
            record = self.lesson(lesson)
            if record.finished:
                raise TutorError("This lesson is over. Start a new one.")
            before = self._line(lesson, turn)
            if before and (not line or (before.text, before.origin) != (line.text, line.origin)):
                self._retract(lesson, turn)
            database.run(
                "INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?)",
                lesson,
                turn,
                line and {name: getattr(line, name) for name in _OF_A_LINE},
                reply,
                sorted(goals),
                state,
            )
            moment = self.now()
            spent = min(max((moment - record.updated).total_seconds(), 0), LONGEST_TURN_SECONDS)
            database.run(
                "UPDATE lessons SET updated = ?, seconds = seconds + ? WHERE id = ?",
                *(moment, int(spent), lesson),
            )

    def retract_turn(self, lesson: str, turn: int) -> None:
        """Undoes a turn, with its corrections, checks, words and level suggestion."""
        with self.database.transaction():
            self._retract(lesson, turn)

    def _retract(self, lesson: str, turn: int) -> None:
        for table in ("turns", *_OF_A_TURN):
            self.database.run(f"DELETE FROM {table} WHERE lesson = ? AND turn = ?", lesson, turn)
        self.database.run(
            "UPDATE lessons SET suggestion = NULL"
            " WHERE id = ? AND json_extract(suggestion, '$.turn') = ?",
            *(lesson, turn),
        )
        self.recount(lesson)

    def _line(self, lesson: str, turn: int) -> Line | None:
        query = "SELECT * FROM turns WHERE lesson = ? AND turn = ?"
        return next((t.line for t in self.database.records(Turn, query, lesson, turn)), None)

    def turns(self, lesson: str) -> tuple[Turn, ...]:
        """The transcript. It is empty after the review, unless the learner keeps transcripts."""
        self.screener.screen_lessons([lesson])
        query = "SELECT * FROM turns WHERE lesson = ? ORDER BY turn"
        return tuple(self.database.records(Turn, query, lesson))

    def lesson(self, lesson: str) -> Lesson:
        self.screener.screen_lessons([lesson])
        found = self.database.records(Lesson, "SELECT * FROM lessons WHERE id = ?", lesson)
        if not found:
            raise TutorError(f"This learner has no lesson {lesson}.")
        return found[0]

    def has_lesson(self, lesson: str) -> bool:
        return bool(self.database.value("SELECT 1 FROM lessons WHERE id = ?", lesson))

    def lessons(self, limit: int = -1) -> list[Lesson]:
        """Newest first, finished or not."""
        query = f"SELECT * FROM lessons WHERE {_BEGUN} ORDER BY number DESC LIMIT ?"
        return self.database.records(Lesson, query, limit)

    def lesson_count(self) -> int:
        return int(self.database.value("SELECT count(*) FROM lessons WHERE finished NOTNULL"))

    def unfinished(self) -> Unfinished | None:
        """The latest lesson that has a learner's line and no review."""
        query = f"SELECT * FROM lessons WHERE finished ISNULL AND {_BEGUN} ORDER BY number DESC"
        for lesson in self.database.records(Lesson, query):
            stale = self.now() - lesson.updated > RESUME_WITHIN
            return Unfinished(lesson, self.turns(lesson.id), stale)
        return None

    def last_played(self, scene_id: str) -> datetime | None:
        finished = self.database.value(
            "SELECT finished FROM lessons WHERE scene = ? AND finished NOTNULL"
            " ORDER BY number DESC LIMIT 1",
            scene_id,
        )
        return datetime.fromisoformat(finished) if finished else None

    def streak(self) -> int:
        """Days in a row with a lesson, up to today or yesterday, in this computer's time zone."""
        today = self.now().astimezone().date()
        query = "SELECT DISTINCT date(finished, 'localtime') FROM lessons WHERE finished NOTNULL"
        played = {day for (day,) in self.database.rows(query)}
        first = today if str(today) in played else today - timedelta(days=1)
        return next(days for days in count() if str(first - timedelta(days)) not in played)

    def seconds_between(self, start: datetime, end: datetime) -> tuple[float, float]:
        """The time spent in lessons, and how much of it the learner was speaking."""
        ((seconds, spoken),) = self.database.rows(
            "SELECT total(seconds), total(json_extract(evidence, '$.spoken_seconds'))"
            " FROM lessons WHERE finished >= ? AND finished < ?",
            *(start, end),
        )
        return seconds, spoken

    def journey_scenes(self, journey: str) -> list[str]:
        """The scenes finished along a journey, the latest last."""
        query = (
            "SELECT scene FROM lessons WHERE journey = ? AND finished NOTNULL"
            " GROUP BY scene ORDER BY max(number)"
        )
        return [row["scene"] for row in self.database.rows(query, journey)]

    def journey_facts(self, journey: str) -> dict[str, str]:
        query = "SELECT * FROM lessons WHERE journey = ? ORDER BY number DESC LIMIT 12"
        facts: dict[str, str] = {}
        lessons = self.database.records(Lesson, query, journey) if journey else []
        if self.screener.screen_lessons(lesson.id for lesson in lessons):
            return self.journey_facts(journey)
        for lesson in lessons:
            facts = lesson.facts | facts
        return facts

    def carry_facts(self, lesson: str, facts: Mapping[str, str]) -> None:
        """Keeps facts for the journey's next scene. Outside a journey nothing is kept."""
        query = "UPDATE lessons SET facts = ? WHERE id = ? AND journey != ''"
        self.database.run(query, dict(facts), lesson)

    def drop_if_empty(self, lesson: str | None = None) -> None:
        """A lesson in which the learner said nothing leaves no record but the words picked."""
        query = f"SELECT id FROM lessons WHERE finished ISNULL AND NOT {_BEGUN}"
        for (empty,) in self.database.rows(query):
            if lesson in (None, empty):
                with self.database.transaction() as database:
                    database.run(
                        "UPDATE OR REPLACE unscreened SET lesson = ? WHERE lesson = ?",
                        *(NO_LESSON, empty),
                    )
                    database.run("UPDATE words SET lesson = NULL WHERE lesson = ?", empty)
                    database.run("DELETE FROM lessons WHERE id = ?", empty)

    def recount(self, lesson: str) -> None:
        """Counts the lesson's tally from its rows, so that nothing removed lingers in it."""
        rows = self.database.rows
        errors = rows(
            "SELECT turn, kind FROM corrections WHERE lesson = ? AND kind != 'spelling'", lesson
        )
        wrong = {(turn, kind) for turn, kind in errors}
        wrong_turns = {turn for turn, _ in wrong}
        checks = self.database.records(Check, "SELECT * FROM checks WHERE lesson = ?", lesson)
        lines = [check for check in checks if check.whole and check.words >= SENTENCE_WORDS]
        clean = [check for check in lines if check.turn not in wrong_turns]
        used = {(check.turn, kind) for check in checks for kind in check.kinds}
        drills = "SELECT kind, sum(2 * passed - 1) FROM drills WHERE lesson = ? GROUP BY kind"
        tally = Tally(
            checked_words=sum(check.words for check in checks),
            line_words=sum(check.words for check in lines),
            clean_words=sum(check.words for check in clean),
            confirmed_words=sum(check.words for check in clean if check.origin == Origin.CONFIRMED),
            errors=dict(Counter(sorted(kind for _, kind in errors))),
            correct=dict(Counter(sorted(kind for _, kind in used - wrong))),
            drilled={kind: net for kind, net in rows(drills, lesson)},  # noqa: C416
        )
        self.database.run("UPDATE lessons SET tally = ? WHERE id = ?", tally, lesson)
