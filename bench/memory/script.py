"""Scripted lessons. The script stands in for the corrector; the gate and the review are real."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from engine.correction.edits import edits
from engine.correction.kinds import NO_ERROR, classify, make_correction
from engine.correction.usage import correct_uses
from engine.gate import CLEAN_WORDS, Gate
from engine.lines import Attested, Correction, Delivery, Line, Origin
from engine.memory import Profile
from engine.review.report import Review, finish
from scenes.cards import Cards
from scenes.shelf import Shelf

Scripted = str | tuple[str, str]
"""A correct line, or a line and its correction."""


@dataclass
class Calendar:
    """A clock that moves only when it is told to."""

    moment: datetime = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.moment

    def wait(self, **time: float) -> None:
        self.moment += timedelta(**time)


@dataclass
class Classroom:
    shelf: Shelf = field(default_factory=Shelf)
    cards: Cards = field(default_factory=Cards)

    def fixes(self, text: str, corrected: str) -> list[Correction]:
        findings = [(edit, classify(edit, self.cards, "")) for edit in edits(text, corrected)]
        return [
            make_correction(edit, finding, self.cards, corrected, 0.9)
            for edit, finding in findings
            if finding.kind != NO_ERROR
        ]

    def talk(
        self, profile: Profile, lesson: str, lines: Iterable[Scripted], gate: Gate | None = None
    ) -> None:
        """Types the lines, or, with a gate, speaks them and leaves their errors waiting there."""
        for turn, scripted in enumerate(lines, 1):
            text, corrected = (scripted, scripted) if isinstance(scripted, str) else scripted
            fixes, size = self.fixes(text, corrected), len(text.split())
            line = Line(text, Origin.HEARD, Delivery(size * 0.6, size // 8)) if gate else Line(text)
            profile.save_turn(lesson, turn, line, "I see.")
            if gate and fixes:
                gate.hold_errors(turn, line, fixes)
            elif gate and size in CLEAN_WORDS:
                gate.hold_clean(turn, line, {point.kind for point in profile.weak_points()})
            elif not gate:
                typed = Attested(text, 0, len(text), Origin.TYPED)
                for fix in fixes:
                    profile.add_correction(lesson, turn, typed, fix, True)
                profile.record_check(lesson, turn, typed, () if fixes else correct_uses(text))

    def close(self, profile: Profile, lesson: str) -> Review:
        scene = self.shelf.scene(profile.lesson(lesson).scene)
        goals = [goal.id for goal in scene.goals]
        review = finish(profile, lesson, scene, goals, self.shelf, self.cards)
        assert review
        return review

    def lesson(
        self,
        profile: Profile,
        lines: Iterable[Scripted],
        scene: str = "hotel_checkin",
        *,
        spoken: bool = False,
        confirms: bool = True,
    ) -> Review:
        """A whole lesson. A speaker answers the review's questions after it was first shown."""
        lesson, gate = profile.begin_lesson(scene), Gate()
        self.talk(profile, lesson, lines, gate if spoken else None)
        review, questions = self.close(profile, lesson), gate.ask_at_review()
        for question in questions:
            _, words = gate.answer(question.id, confirms) or (None, None)
            if words and question.corrections:
                for fix in question.corrections:
                    profile.add_correction(lesson, question.turn, words, fix, True)
            elif words:
                profile.record_check(lesson, question.turn, words, correct_uses(words.text))
        return self.close(profile, lesson) if questions else review


EVERYDAY: tuple[str, ...] = (
    "Hello, I have a reservation for tonight.",
    "My name is Wang Fang.",
    "I want to stay for three nights.",
    "Can I have a quiet room, please?",
    "I will pay by card.",
    "What time does breakfast start?",
)
MISTAKES: dict[str, tuple[tuple[str, str], ...]] = {
    "past_tense": (
        ("Yesterday I visit my aunt.", "Yesterday I visited my aunt."),
        ("Last week we walk to the beach.", "Last week we walked to the beach."),
        ("I arrive two days ago.", "I arrived two days ago."),
    ),
    "third_person": (
        ("My sister like green tea.", "My sister likes green tea."),
        ("He work in a bank.", "He works in a bank."),
        ("She live near the sea.", "She lives near the sea."),
    ),
    "plural": (
        ("I have two suitcase here.", "I have two suitcases here."),
        ("We need three ticket today.", "We need three tickets today."),
        ("There are four apple left.", "There are four apples left."),
    ),
    "comparative": (
        ("This one is more cheap than that.", "This one is cheaper than that."),
        ("The train is more fast than the bus.", "The train is faster than the bus."),
        ("My bag is more small than yours.", "My bag is smaller than yours."),
    ),
    "present_perfect": (
        ("I live here since last year.", "I have lived here since last year."),
        ("We know him since May.", "We have known him since May."),
        ("They work here since Monday.", "They have worked here since Monday."),
    ),
}
