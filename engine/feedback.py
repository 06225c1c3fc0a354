"""What becomes of the coach's findings: the history, the gate's questions, and practice."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace

from engine.coach.dispatch import Call
from engine.coach.loop import Calls, Marking, Task
from engine.correction.usage import correct_uses
from engine.events import Confirm, Corrected, Event, ToolUsed
from engine.gate import Gate, Question
from engine.lines import Attested, Correction, Line, Origin
from engine.memory.profile import Profile
from engine.memory.records import Mode, SavedCorrection
from scenes.levels import Level

UNREAD_LIMIT = 40
"""Lines kept for the second reading. A heard one holds its recording."""


class Feedback:
    def __init__(self, profile: Profile, lesson: str, mode: Mode, level: Level) -> None:
        self.mode = mode
        self.unread: deque[Task] = deque(maxlen=UNREAD_LIMIT)
        self._profile, self._lesson, self._level = profile, lesson, level
        self._gate = Gate()
        self._tasks: deque[Task] = deque()
        self._retracted: set[tuple[int, str]] = set()
        self._raised: dict[int, list[Correction]] = {}
        """By turn, the errors of heard lines that have reached the gate."""
        self._held_calls: dict[int, tuple[Call, ...]] = {}
        """Calls name the fix, so they are shown only when the correction may be."""
        self._disclosed: set[int] = set()
        self._practised: set[str] = set()

    def submit(self, turn: int, line: Line, asked: str, *, first_reading: bool = True) -> None:
        task = Task(turn, line, asked, self._level, self._profile.lesson(self._lesson).tally.errors)
        self._retracted.discard((turn, line.text))
        if first_reading:
            self._tasks.append(task)
        self.unread.append(replace(task, second_reading=True))

    def next_task(self) -> Task | None:
        return self._tasks.popleft() if self._tasks else None

    def retract(self, turn: int, line: Line) -> None:
        self._retracted.add((turn, line.text))
        self._gate.retract(turn)
        self._raised.pop(turn, None)
        self._held_calls.pop(turn, None)
        self._disclosed.discard(turn)

    def note(self, finding: Marking | Calls) -> Iterator[Event]:
        task = finding.task
        if (task.turn, task.line.text) in self._retracted:
            return
        at_once = self.mode is Mode.COACH and not task.second_reading
        if isinstance(finding, Calls):
            self._held_calls[task.turn] = finding.calls
            yield from self._disclose(task.turn) if task.turn in self._disclosed else ()
        elif task.line.origin is Origin.TYPED:
            yield from self._store_typed(finding, at_once)
        elif self._gate.trusts(task.turn):
            yield from self._hold_heard(finding, at_once)

    def _store_typed(self, marking: Marking, at_once: bool) -> Iterator[Event]:
        turn, text = marking.task.turn, marking.task.line.text
        words = Attested(text, 0, len(text), Origin.TYPED)
        with self._profile.database.transaction():
            ids = [
                self._profile.add_correction(self._lesson, turn, words, fix, at_once and not at)
                for at, fix in enumerate(marking.corrections)
            ]
            doubted = not marking.is_clean
            uses = () if doubted else correct_uses(text)
            self._profile.record_check(self._lesson, turn, words, uses, doubted=doubted)
        if at_once:
            yield from self._disclose(turn)
            if ids and ids[0] is not None:
                yield Corrected(self._lesson, turn, ids[0], marking.corrections[0])

    def _hold_heard(self, marking: Marking, at_once: bool) -> Iterator[Event]:
        turn, line = marking.task.turn, marking.task.line
        if marking.is_clean:
            self._gate.hold_clean(turn, line, {one.kind for one in self._profile.weak_points()})
        raised, unconfirmed = self._raised.setdefault(turn, []), []
        for fix in marking.corrections:
            if any(fix.start < other.end and other.start < fix.end for other in raised):
                continue
            raised.append(fix)
            if words := self._gate.find_confirmed_span(turn, fix):
                self._profile.add_correction(self._lesson, turn, words, fix, False)
            else:
                unconfirmed.append(fix)
        questions = self._gate.hold_errors(turn, line, unconfirmed)
        if at_once and questions:
            yield self._confirm(self._gate.ask(questions[0]))

    def answer(self, question_id: int, yes: bool) -> Iterator[Event]:
        answered = self._gate.answer(question_id, yes)
        if answered is None or answered[1] is None:
            return
        question, words = answered[0], answered[1]
        turn = question.turn
        if not question.corrections:
            self._profile.record_check(self._lesson, turn, words, correct_uses(words.text))
            return
        with self._profile.database.transaction():
            ids = [
                self._profile.add_correction(self._lesson, turn, words, fix, index == 0)
                for index, fix in enumerate(question.corrections)
            ]
        # The stored correction is cropped to the confirmed words.
        if ids[0] is not None and (saved := self._profile.correction(ids[0])):
            yield from self._disclose(turn)
            yield Corrected(self._lesson, turn, saved.id, saved.fix)

    def held_back(self) -> Iterator[Event]:
        """In Immersion, all that Coach mode would have shown along the way."""
        if self.mode is Mode.IMMERSION:
            for saved in self._profile.corrections(self._lesson):
                yield from self._disclose(saved.turn)
                yield Corrected(self._lesson, saved.turn, saved.id, saved.fix)

    def questions_for_review(self) -> Iterator[Event]:
        return map(self._confirm, self._gate.ask_at_review())

    def due_for_practice(self) -> list[SavedCorrection]:
        """The shown errors of a kind that has now come up in two lines. A kind is given once."""
        if self.mode is not Mode.COACH:
            return []
        errors = self._profile.corrections(self._lesson)
        lines = Counter(kind for kind, _ in {(saved.fix.kind, saved.turn) for saved in errors})
        for latest in reversed(errors):
            kind = latest.fix.kind
            if (
                latest.shown
                and lines[kind] > 1
                and kind not in {*self._practised, "spelling", "other"}
            ):
                self._practised.add(kind)
                return [*(one for one in errors if one.fix.kind == kind and one != latest), latest]
        return []

    def calls(self, turn: int, calls: tuple[Call, ...]) -> Iterator[Event]:
        for call in calls:
            yield ToolUsed(self._lesson, turn, call.name, dict(call.arguments), call.result)

    def _disclose(self, turn: int) -> Iterator[Event]:
        self._disclosed.add(turn)
        return self.calls(turn, self._held_calls.pop(turn, ()))

    def _confirm(self, question: Question) -> Confirm:
        return Confirm(
            self._lesson, question.turn, question.id, question.line, question.start, question.end
        )
