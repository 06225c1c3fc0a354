"""What a profile holds. A record's fields are the columns that it is read from."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from itertools import zip_longest
from typing import Any, Literal, Self

from engine.lines import Correction, Delivery, Line, Origin
from scenes.levels import Level

CONFIRMED_WEIGHT = 2.5

Reason = Literal["level", "mistake", "picked"]


class AgeBand(StrEnum):
    CHILD = "child"
    TEEN = "teen"
    ADULT = "adult"


class Mode(StrEnum):
    COACH = "coach"
    IMMERSION = "immersion"


@dataclass(frozen=True)
class Text:
    en: str
    zh: str = ""

    def text(self, language: str) -> str:
        return self.zh if language.startswith("zh") and self.zh else self.en


@dataclass(frozen=True)
class LevelState:
    """The state of the running average from which the level is read."""

    level: Level
    value: float
    """On the scale of `Level.rank`."""
    total_weight: float
    last_lesson_value: float


@dataclass(frozen=True)
class Learner:
    id: str
    name: str
    pin: str = field(repr=False)
    age_band: AgeBand
    mode: Mode
    keep_transcripts: bool
    chosen_level: Level
    chosen_after: int
    """The number of the last lesson before the level was chosen. Only later ones move it."""
    baseline: LevelState | None = None
    """The state after the lessons that have expired since the level was chosen."""


@dataclass(frozen=True)
class Turn:
    turn: int
    line: Line | None
    """None for the opening."""
    reply: str
    goals: tuple[str, ...]
    state: str

    @classmethod
    def read(cls, row: dict[str, Any]) -> Self:
        """msgspec cannot make a `Line`, whose origin is only a part of an enumeration."""
        if line := row["line"]:
            delivery = line["delivery"] and Delivery(**line["delivery"])
            line = Line(**line | {"origin": Origin(line["origin"]), "delivery": delivery})
        return cls(row["turn"], line, row["reply"], tuple(row["goals"]), row["state"])


@dataclass(frozen=True)
class GoalResult:
    id: str
    title: Text
    met: bool


@dataclass(frozen=True)
class Evidence:
    """What was measured on a lesson's transcript, kept so that the transcript need not be.

    Heard lines count here: it holds range, fluency and goals, and nothing about accuracy.
    """

    title: Text
    scene_levels: tuple[Level, Level]
    goals: tuple[GoalResult, ...]
    lines: int
    sentences: int
    """Different lines of three English words or more."""
    words: int
    different_words: int
    range: float
    """The level that the language used shows, on the scale of `Level.rank`."""
    good_word: str
    """A typed or confirmed word or expression to praise, if there was one."""
    spoken_words: int
    spoken_seconds: float
    pauses: int

    @property
    def goals_met(self) -> int:
        return sum(goal.met for goal in self.goals)


@dataclass(frozen=True)
class Tally:
    """A lesson's accuracy, counted afresh from its typed and confirmed words at every change."""

    checked_words: int = 0
    line_words: int = 0
    """The checked words that were in whole lines, not in a span confirmed for its error."""
    clean_words: int = 0
    """The words of whole sentences in which no error was found."""
    confirmed_words: int = 0
    """The clean words that were spoken, and then confirmed."""
    errors: dict[str, int] = field(default_factory=dict)
    correct: dict[str, int] = field(default_factory=dict)
    drilled: dict[str, int] = field(default_factory=dict)
    """Drills passed less drills failed, by kind."""

    @property
    def error_count(self) -> int:
        return sum(self.errors.values())

    @property
    def unasked_words(self) -> float:
        """The gate asks about most errors but only a few clean lines, so each stands for more.

        The factor is fixed: no count of heard words enters a figure for accuracy.
        """
        return (CONFIRMED_WEIGHT - 1) * self.confirmed_words

    @property
    def judged_words(self) -> float:
        """What an error rate is out of."""
        return self.checked_words + self.unasked_words

    @property
    def is_fair(self) -> bool:
        """Whether there is enough to judge accuracy, and not from errors alone."""
        return self.line_words >= 12


@dataclass(frozen=True)
class Suggestion:
    """The model's guess at the level. It is shown to the teacher, and moves nothing."""

    level: Level
    quote: str
    """Typed or confirmed words. Empty if an earlier version had quoted unconfirmed speech."""
    turn: int


@dataclass(frozen=True)
class Lesson:
    id: str
    number: int
    scene: str
    journey: str
    started: datetime
    updated: datetime
    finished: datetime | None
    seconds: float
    """Time spent on it, without long breaks."""
    summary: str
    facts: dict[str, str]
    suggestion: Suggestion | None
    evidence: Evidence | None
    """None until it is finished."""
    tally: Tally


@dataclass(frozen=True)
class Unfinished:
    lesson: Lesson
    turns: tuple[Turn, ...]
    stale: bool
    """Its last turn is over an hour old: close it with its review, and start a new one."""

    @property
    def goals(self) -> set[str]:
        return {goal for turn in self.turns for goal in turn.goals}


@dataclass(frozen=True)
class Card:
    """FSRS's memory of a word or an error."""

    stability: float
    """In days."""
    difficulty: float
    reviewed: datetime


@dataclass(frozen=True)
class SavedCorrection:
    id: int
    lesson: str
    turn: int
    fix: Correction
    origin: Origin
    shown: bool
    saved: datetime
    card: Card | None

    @property
    def key(self) -> str:
        """Names it on every computer, unlike `id`."""
        return f"{self.lesson}-{self.turn}-{self.fix.line_span[0]}"


@dataclass(frozen=True)
class Check:
    """Typed or confirmed words that were searched for errors."""

    turn: int
    start: int
    end: int
    origin: Origin
    words: int
    whole: bool
    doubted: bool
    kinds: tuple[str, ...]
    """The kinds that they use correctly."""


@dataclass(frozen=True)
class Quote:
    """A whole typed or confirmed line in which no error was found."""

    turn: int
    text: str
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """A word or an expression as the word book shows it."""

    text: str
    meaning: str = ""
    """One sense per line, the most probable first."""
    zh: str = ""
    """The Chinese of each line of `meaning`, one per line; may be empty."""
    sentence: str = ""
    forms: tuple[str, ...] = ()
    """Only irregular ones: went, gone."""
    level: Level | None = None
    example: str = ""
    """The dictionary's example of the first sense. `sentence` is where the learner met the word."""

    def list_senses(self) -> list[tuple[str, str]]:
        """Returns (definition, Chinese) for each line of `meaning`."""
        return list(zip_longest(self.meaning.split("\n"), self.zh.split("\n"), fillvalue=""))

    def list_sentences(self) -> list[str]:
        """Returns `sentence` and `example`, without blanks or duplicates."""
        return [text for text in dict.fromkeys((self.sentence, self.example)) if text]


@dataclass(frozen=True)
class SavedWord:
    id: int
    entry: Entry
    reason: Reason
    lesson: str | None
    saved: datetime
    due: datetime
    card: Card | None
    learned: datetime | None


@dataclass(frozen=True)
class Briefing:
    """What a lesson starts from."""

    level: Level
    weak_points: tuple[str, ...]
    """Kinds of error, worst first."""
    recent_words: tuple[str, ...]
    due_words: tuple[str, ...]
    due_kinds: tuple[str, ...]
    last_lesson: Evidence | None
    facts: dict[str, str]
    """What was settled earlier in the journey, by goal id."""
