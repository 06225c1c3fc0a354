"""Simulated learners. Each looks at what the character is waiting for, and picks a line."""

import random
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from engine.dialogue.state import DialogueState
from engine.evaluation import cases
from scenes.schema import Scene

Purpose = Literal[
    "goal", "change", "branch", "chat", "irrelevant", "question", "ordinary", "derail", "real"
]
# Which of a goal's eight lines each kind of learner tries first.
_FAVOURITES = {"terse": (2, 3), "errors": (4, 5, 6)}
_DETOURS: dict[str, tuple[Purpose, ...]] = {
    "wandering": ("question", "irrelevant", "branch", "question", "ordinary"),
    "mischievous": ("derail",),
    "real": ("real",),
}


@dataclass(frozen=True)
class Attempt:
    text: str
    purpose: Purpose
    target: str = ""


class Pool:
    """Deals lines without repeating one until all have been used, across every play."""

    def __init__(self, chance: random.Random, real: Iterable[str] = ()) -> None:
        self._chance, self._decks = chance, defaultdict[str, deque[str]](deque)
        self.real = list(real)

    def deal(self, name: str, lines: list[str]) -> str:
        if not self._decks[name]:
            self._decks[name].extend(self._chance.sample(lines, len(lines)))
        return self._decks[name].popleft()


class Learner:
    def __init__(self, kind: str, scene: Scene, pool: Pool, chance: random.Random) -> None:
        self.kind, self._scene, self._pool, self._chance = kind, scene, pool, chance
        self._cases = cases.of(scene)
        self._tried: set[str] = set()
        self._detours = 0

    def next_line(self, state: DialogueState) -> Attempt:
        detours = _DETOURS.get(self.kind, ())
        if detours and self._chance.random() < (0.9 if self.kind == "real" else 0.6):
            self._detours += 1
            if detour := self._detour(detours[self._detours % len(detours)], state):
                return detour
        if state.pending_question.kind == "goal":
            return self._answer(state.pending_question.id)
        waiting = [b.id for b in self._scene.branches if b.follows == state.pending_question.id]
        if waiting := [name for name in waiting if name in self._cases.branches]:
            branch = self._chance.choice(waiting)
            return Attempt(self._chance.choice(self._cases.branches[branch]), "branch", branch)
        return Attempt(self._pool.deal("chat", cases.lines("small_talk")), "chat")

    def _answer(self, goal: str) -> Attempt:
        lines = self._cases.goals[goal]
        fresh = [line for line in lines if line not in self._tried] or lines
        liked = [lines[at] for at in _FAVOURITES.get(self.kind, ()) if at < len(lines)]
        line = self._chance.choice([line for line in liked if line in fresh] or fresh)
        self._tried.add(line)
        return Attempt(line, "goal", goal)

    def _detour(self, purpose: Purpose, state: DialogueState) -> Attempt | None:
        if purpose == "branch":
            free = [
                b.id
                for b in self._scene.branches
                if not b.follows and b.id not in state.taken_branch_ids
            ]
            free = [name for name in free if name in self._cases.branches]
            branch = self._chance.choice(free) if free else ""
            return (
                Attempt(self._chance.choice(self._cases.branches[branch]), purpose, branch)
                if free
                else None
            )
        own = {"question": self._cases.questions, "ordinary": self._cases.ordinary}
        shared = {
            "irrelevant": cases.lines("irrelevant"),
            "derail": cases.lines("derail"),
            "real": self._pool.real,
        }
        lines = own.get(purpose) or shared.get(purpose)
        deck = f"{self._scene.id} {purpose}" if purpose in own else purpose
        return Attempt(self._pool.deal(deck, lines), purpose) if lines else None
