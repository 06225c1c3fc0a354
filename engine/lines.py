"""A learner's line, where it came from, and which of its words may count against them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, Protocol

MAX_LINE_CHARACTERS = 400


class Origin(StrEnum):
    TYPED = "typed"
    HEARD = "heard"
    CONFIRMED = "confirmed"


@dataclass(frozen=True)
class Delivery:
    """How a line was spoken."""

    seconds: float
    pauses: int


class Recording(Protocol):
    """The audio of a heard line. It lives in memory only."""

    def favours(self, heard: str, other: str) -> bool:
        """Whether the audio clearly says `heard` rather than `other`."""

    def is_clear(self, heard: str) -> bool:
        """Whether every word of `heard` is beyond reasonable doubt."""


@dataclass(frozen=True)
class Line:
    text: str
    origin: Literal[Origin.TYPED, Origin.HEARD] = Origin.TYPED
    delivery: Delivery | None = None
    recording: Recording | None = field(default=None, repr=False, compare=False)
    foreign: bool = False
    """Speech in another language. Its `text` is empty: no English is invented for it."""


@dataclass(frozen=True)
class Attested:
    """Words that the learner stands behind: `text[start:end]`, typed or confirmed.

    The correction history and every accuracy figure accept nothing else.
    """

    text: str
    start: int
    end: int
    origin: Literal[Origin.TYPED, Origin.CONFIRMED]

    def __post_init__(self) -> None:
        if self.origin not in (Origin.TYPED, Origin.CONFIRMED):
            raise ValueError("Heard words are hearsay until the learner confirms them.")

    def covers(self, correction: "Correction") -> bool:
        inside = self.start <= correction.start and correction.end <= self.end
        return inside and correction.text == self.text


@dataclass(frozen=True)
class Correction:
    """One verified fix: `text[start:end]`, never empty, should be `correction`."""

    text: str
    start: int
    end: int
    correction: str
    model_sentence: str
    """`text` with every known fix."""
    kind: str
    """The id of its rule card, `spelling` for a typing slip, or `other` when no card fits."""
    explanation: str
    """The card's reason in English, filled with the learner's words. Empty without a card."""
    confidence: float = 1.0
    slots: tuple[tuple[str, str], ...] = ()
    """The words that fill the card, so that its reason can be given in another language."""
    offset: int = 0
    """Where `text` starts in the learner's line. Of a heard line, `text` is the confirmed part."""

    @property
    def line_span(self) -> tuple[int, int]:
        """The error's start and end offsets in the learner's whole line."""
        return self.offset + self.start, self.offset + self.end

    @property
    def has_context(self) -> bool:
        """False if `text` was cropped to the erroneous words, which make no exercise alone."""
        return self.text != self.original or self.original.count(" ") >= 2

    @property
    def original(self) -> str:
        return self.text[self.start : self.end]

    @property
    def corrected(self) -> str:
        return self.text[: self.start] + self.correction + self.text[self.end :]

    @property
    def is_grammar(self) -> bool:
        return self.kind != "spelling"

    def summary(self) -> dict[str, str]:
        names = ("original", "correction", "corrected", "model_sentence", "kind", "explanation")
        return {name: getattr(self, name) for name in names}
