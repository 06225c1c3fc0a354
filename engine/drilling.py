"""The practice stage of a lesson: which drill is open, and what its answer does to the record."""

from collections.abc import Iterator, Sequence

from engine.dialogue.state import DialogueState
from engine.events import Drill, DrillMarked, Event
from engine.lines import Line, Origin
from engine.memory.profile import Profile
from engine.memory.records import SavedCorrection
from engine.practice import Practice
from scenes.cards import Cards
from scenes.schema import Scene


class Drilling:
    def __init__(self, profile: Profile, lesson: str, scene: Scene, cards: Cards) -> None:
        self._profile, self._lesson, self._scene, self._cards = profile, lesson, scene, cards
        self._open: tuple[Practice, SavedCorrection] | None = None

    @property
    def is_active(self) -> bool:
        return self._open is not None

    def start(self, errors: Sequence[SavedCorrection], state: DialogueState) -> Drill:
        *earlier, latest = errors
        fixes = [saved.fix for saved in earlier]
        practice = Practice.start(
            latest.fix, self._cards, fixes, self._scene, state.level, state.seed
        )
        return self._ask(practice, latest, state.turn)

    def try_again(self, saved: SavedCorrection, turn: int) -> Drill:
        return self._ask(Practice.single(saved.fix, self._cards), saved, turn)

    def takes(self, text: str) -> bool:
        """False when no drill is open, or the learner has simply gone on with the scene."""
        return self._open is not None and self._open[0].is_attempt(text)

    def answer(self, line: Line, turn: int) -> Iterator[Event]:
        if self._open is None:
            return
        practice, saved = self._open
        marked = practice.answer(line.text)
        # Only the learner's confirmation could show that a heard answer was really wrong.
        doubtful = marked.result == "wrong" and line.origin is Origin.HEARD
        result = "unclear" if doubtful else marked.result
        if result != "unclear":
            passed = result == "right"
            self._profile.record_drill(self._lesson, saved.fix.kind, passed, line.origin, saved.id)
        self._open = None
        yield DrillMarked(self._lesson, turn, result, marked.answer)
        if marked.next:
            yield self._ask(marked.next, saved, turn)

    def stop(self) -> None:
        self._open = None

    def _ask(self, practice: Practice, saved: SavedCorrection, turn: int) -> Drill:
        self._open = practice, saved
        return Drill(self._lesson, turn, practice.text, practice.number, practice.total)
