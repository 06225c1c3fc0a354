"""A short run of drills on one kind of error, harder after a right answer and easier after a wrong.

A Practice never changes: answering gives the next one.
"""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.drills import EASY, HARD, MEDIUM, Drill, Result, card_drills, own_drills, scene_drills
from engine.lines import Correction
from scenes.cards import Cards
from scenes.levels import Level
from scenes.schema import Scene


class Marked(NamedTuple):
    result: Result
    """`unclear` is an answer that cannot be judged. It never counts against the learner."""
    answer: str
    """The whole correct sentence."""
    next: "Practice | None"


@dataclass(frozen=True)
class Practice:
    kind: str
    drill: Drill
    number: int
    total: int
    waiting: tuple[Drill, ...]
    """The drills to choose from, in order of preference."""
    cards: Cards = field(repr=False, compare=False)

    @classmethod
    def start(
        cls,
        correction: Correction,
        cards: Cards,
        earlier: Iterable[Correction] = (),
        scene: Scene | None = None,
        level: Level = Level.A2,
        seed: int = 0,
    ) -> "Practice":
        """The learner's own sentence first; then the scene's, their earlier one, or the card's."""
        chance = random.Random(seed)
        grade = EASY if level.rank <= Level.A2.rank else MEDIUM
        first = _select_first_drill(correction, cards, grade, chance)
        waiting = scene_drills(scene, correction.kind, chance) if scene else []
        same_kind = [one for one in earlier if one.kind == correction.kind and one != correction]
        if same_kind and same_kind[-1].has_context:
            waiting += own_drills(same_kind[-1], chance)
        if card := cards.card(correction.kind):
            waiting += card_drills(card, chance)
        rest = _others(waiting, first)
        total = min(2 if level is Level.A1 else 3, 1 + len({drill.model for drill in rest}))
        return cls(correction.kind, first, 1, total, rest, cards)

    @classmethod
    def single(cls, correction: Correction, cards: Cards) -> "Practice":
        """Try it again: the learner mends their own sentence."""
        drill = _select_first_drill(correction, cards, MEDIUM, random.Random(0))
        return cls(correction.kind, drill, 1, 1, (), cards)

    @property
    def text(self) -> str:
        return self.drill.text

    def is_attempt(self, text: str) -> bool:
        """False for a line that has nothing to do with the drill: the learner has moved on."""
        return self.drill.is_attempt(text, self.cards)

    def answer(self, text: str) -> Marked:
        result = self.drill.mark(text, self.cards)
        if self.number == self.total:
            return Marked(result, self.drill.model, None)
        step = {"right": 1, "wrong": -1, "unclear": 0}[result]
        grade = min(max(self.drill.grade + step, EASY), HARD)
        drill = min(self.waiting, key=lambda drill: abs(drill.grade - grade))
        waiting = _others(self.waiting, drill)
        following = replace(self, drill=drill, number=self.number + 1, waiting=waiting)
        return Marked(result, self.drill.model, following)


def _select_first_drill(
    correction: Correction, cards: Cards, grade: int, rng: random.Random
) -> Drill:
    """The learner's own sentence, or the card's if only the erroneous words are stored."""
    card = None if correction.has_context else cards.card(correction.kind)
    drills = (drill for drill in card_drills(card, rng) if drill.grade == grade) if card else ()
    return next(iter(drills), None) or own_drills(correction, rng)[grade]


def _others(drills: Iterable[Drill], done: Drill) -> tuple[Drill, ...]:
    return tuple(drill for drill in drills if drill.model != done.model)
