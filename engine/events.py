"""All that a lesson tells the window, the command line, the benchmarks and the tests."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal

from engine.lines import Correction, Line

if TYPE_CHECKING:
    from engine.review.report import Review

ReplySource = Literal["model", "written"]


class Stage(StrEnum):
    OPENING = "opening"
    DIALOGUE = "dialogue"
    PRACTICE = "practice"
    CLOSING = "closing"


@dataclass(frozen=True)
class Event:
    lesson: str
    turn: int
    """0 is the opening; the learner's first line and its reply are turn 1."""


@dataclass(frozen=True)
class Said(Event):
    """The learner's line was taken, as a turn or as the answer to a drill."""

    line: Line


@dataclass(frozen=True)
class Clause(Event):
    """The next checked piece of the reply, ready to be shown and spoken."""

    text: str


@dataclass(frozen=True)
class Reply(Event):
    """The whole reply, after its last clause."""

    text: str
    slowly: bool = False
    replayed: bool = False
    """It was said before the lesson was resumed: show it, and don't speak it."""
    source: ReplySource = "written"
    """`model` only if the model wrote every sentence."""


@dataclass(frozen=True)
class Retracted(Event):
    """This turn is undone, with its reply, goals, branches, questions and corrections."""


@dataclass(frozen=True)
class GoalMet(Event):
    id: str


@dataclass(frozen=True)
class BranchTaken(Event):
    id: str


@dataclass(frozen=True)
class StageChanged(Event):
    name: Stage


@dataclass(frozen=True)
class Corrected(Event):
    id: int
    """Its id in the learner's history, for `dispute` and `try_again`."""
    correction: Correction


@dataclass(frozen=True)
class Confirm(Event):
    """The gate asks "Did you say …?" about `line.text[start:end]`. It shows no fix."""

    id: int
    line: Line
    start: int
    end: int


@dataclass(frozen=True)
class Drill(Event):
    """The next line is taken as the answer to this."""

    text: str
    number: int
    total: int


@dataclass(frozen=True)
class DrillMarked(Event):
    result: Literal["right", "wrong", "unclear"]
    answer: str


@dataclass(frozen=True)
class Hinted(Event):
    text: str
    translation: str = ""


@dataclass(frozen=True)
class ToolUsed(Event):
    name: str
    arguments: dict[str, Any]
    result: dict[str, Any]


@dataclass(frozen=True)
class Notice(Event):
    """The tutor speaks for itself, outside the role-play."""

    text: str
    translation: str = ""
    kind: Literal["info", "care", "error"] = "info"


@dataclass(frozen=True)
class SceneDone(Event):
    """The character has said goodbye. The learner may talk on, or end the lesson."""


@dataclass(frozen=True)
class Reviewed(Event):
    """The lesson is over. It comes again, updated, after each answer to the review's questions."""

    review: "Review | None"
    """None if the learner said nothing."""
