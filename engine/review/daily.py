"""The short daily review: the words and past errors that are due."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from engine.lines import Line, Origin
from engine.memory.profile import Profile
from engine.memory.records import SavedCorrection, SavedWord
from scenes.cards import Cards

if TYPE_CHECKING:
    from engine.practice import Marked, Practice

MOST_CARDS, MOST_ERRORS = 10, 5


@dataclass(frozen=True)
class WordCard:
    word: SavedWord


@dataclass(frozen=True)
class ErrorCard:
    saved: SavedCorrection
    practice: "Practice"


def _due(profile: Profile) -> tuple[list[SavedCorrection], list[SavedWord]]:
    errors = profile.due_corrections(MOST_ERRORS)
    return errors, profile.due_words(MOST_CARDS - len(errors))


def due_count(profile: Profile) -> int:
    errors, words = _due(profile)
    return len(errors) + len(words)


def due(profile: Profile, cards: Cards) -> list[WordCard | ErrorCard]:
    """Words and errors by turns, the longest overdue first."""
    from engine.practice import Practice

    errors, words = _due(profile)
    pairs = zip_longest(
        map(WordCard, words), (ErrorCard(e, Practice.single(e.fix, cards)) for e in errors)
    )
    return [card for card in chain.from_iterable(pairs) if card]


def answer(profile: Profile, card: ErrorCard, line: Line) -> "Marked":
    """Marks an attempt and reschedules the error. A line that was only heard is never failed."""
    marked = card.practice.answer(line.text)
    if marked.result == "wrong" and line.origin == Origin.HEARD:
        return marked._replace(result="unclear")
    if marked.result != "unclear":
        profile.grade_correction(card.saved.id, "good" if marked.result == "right" else "again")
    return marked
