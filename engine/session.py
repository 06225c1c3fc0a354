"""Runs a lesson on two threads, so that nothing waits for a model.

The talk thread owns the lesson: only it changes state or writes to the profile. The coach thread
reads committed turns and hands its findings back, so it may finish a turn late.
"""

import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from engine.coach.dispatch import Call
from engine.coach.loop import Calls, Coach, Marking, Task
from engine.errors import PLAIN_ERRORS
from engine.events import Clause, Drill, Event, Notice, Retracted, Said
from engine.lesson import Lesson
from engine.lines import Line
from engine.turn_pipeline import PreparedTurn
from engine.worker import Worker
from models.scheduler import Cancel, Cancelled, Priority, job

OnEvent = Callable[[Event], None]


@dataclass
class _Attempt:
    """A reply in the making. Its events are held back until the learner's turn is really over."""

    line: Line
    on_clause: Callable[[str], None] | None = None
    cancel: Cancel = field(default_factory=Cancel)
    held: list[Event] = field(default_factory=list)
    adopted: bool = False
    muted: bool = False
    said: Said | None = None
    prepared: PreparedTurn | None = None
    error: Exception | None = None


class Session:
    def __init__(
        self,
        lesson: Lesson,
        coach: Callable[[], Coach],
        on_event: OnEvent,
        opening: Iterable[Event],
    ) -> None:
        self.lesson, self._coach, self._on_event = lesson, coach, on_event
        self.id, self.scene, self.level = lesson.id, lesson.scene, lesson.state.level
        self.mode = lesson.feedback.mode
        self._lock = threading.RLock()
        self._attempt: _Attempt | None = None
        self._last_said: Said | None = None
        self._closed = self._ending = self._is_after_care = False
        self._draft, self._uncommitted_count = "", 0
        self._talk = Worker("talk", self._prefill)
        self._coaching = Worker("coach", self._use_idle_time)
        self._do(lambda: opening)
        self._coaching.submit(lambda _: None)

    def prepare(self, line: Line, on_clause: Callable[[str], None] | None = None) -> None:
        """Begins the reply during the learner's pause. It leaves no trace unless it is adopted."""
        with self._lock:
            self.abandon()
            attempt = self._attempt = _Attempt(line, on_clause)
            self._talk.submit(lambda _: self._work_on(attempt))

    def update_draft(self, text: str) -> None:
        """Gives the line being typed, which the local model reads ahead. It is never stored."""
        self._draft = text
        self._talk.submit(lambda _: None)

    def abandon(self) -> None:
        with self._lock:
            if self._attempt and not self._attempt.adopted:
                self._attempt.cancel()
                self._attempt = None

    def say(self, line: Line) -> None:
        with self._lock:
            attempt, self._draft = self._attempt, ""
            if not attempt or attempt.adopted or _words(attempt.line) != _words(line):
                self.prepare(line)
                attempt = self._attempt
                assert attempt
            attempt.line, attempt.adopted = line, True
            for event in attempt.held:
                self._show(attempt, event)
            self._uncommitted_count += 1
            self._talk.submit(lambda _: self._commit_submitted(attempt))

    def interrupt(self, played: str) -> None:
        with self._lock:
            if self._attempt and self._attempt.adopted:
                self._attempt.muted = True
            self._redirect(lambda: self.lesson.cut_short(played))

    def edit(self, text: str) -> None:
        """Takes the last heard line again, as the learner has mended it."""

        line = self._last_said.line if self._last_said else None

        def retake() -> Iterable[Event]:
            with self._lock:
                self._uncommitted_count -= 1
            if (yield from self.lesson.undo_heard(line, text)) and line:
                attempt = self._attempt = _Attempt(replace(line, text=text), adopted=True)
                self._work_on(attempt)
                self._commit(attempt)

        with self._lock:
            self._uncommitted_count += 1
            self._redirect(retake)

    def hint(self) -> None:
        self._do(self.lesson.hint)

    def again(self, slowly: bool = False) -> None:
        self._do(lambda: self.lesson.again(slowly))

    def skip(self) -> None:
        self._redirect(self.lesson.skip)

    def try_again(self, correction_id: int) -> None:
        self._redirect(lambda: self.lesson.try_again(correction_id))

    def answer(self, question_id: int, answer: Literal["yes", "no", "unsure"]) -> None:
        self._do(lambda: self._run_then_drill(self.lesson.answer(question_id, answer == "yes")))

    def dispute(self, correction_id: int) -> None:
        self._redirect(lambda: self.lesson.dispute(correction_id))

    def end(self) -> None:
        def begin() -> Iterable[Event]:
            if not self._ending and not self.lesson.is_over:
                self._ending = True
                yield from self.lesson.begin_closing()
                self._coaching.submit(self._close_lesson)

        self._redirect(begin)

    def wait(self) -> None:
        """Blocks until all that was asked for is done, and the next prompt has been prefilled."""
        while self._talk.wait() | self._coaching.wait() | self._talk.wait(upkeep=True):
            pass

    def close(self) -> None:
        """Stops at once. A lesson that was not ended can be resumed."""
        with self._lock:
            if self._closed:
                return
            self._closed = True
            if self._attempt:
                self._attempt.cancel()
        for worker in (self._talk, self._coaching):
            worker.stop()
        for worker in (self._talk, self._coaching):
            worker.join()

    def _redirect(self, action: Callable[[], Iterable[Event]]) -> None:
        """For what changes the state that a prepared reply rests on."""
        with self._lock:
            self.abandon()
            self._do(action)

    def _do(self, action: Callable[[], Iterable[Event]]) -> None:
        def task(cancel: Cancel) -> None:
            try:
                with job(Priority.ACTOR, cancel):
                    for event in action():
                        self._emit(event)
            except PLAIN_ERRORS as error:
                self._emit(self.lesson.problem(error))

        self._talk.submit(task)

    def _emit(self, event: Event) -> None:
        with self._lock:
            if isinstance(event, Said):
                self._last_said, self._is_after_care = event, False
            if isinstance(event, Notice) and event.kind == "care":
                self._is_after_care = True
            if isinstance(event, Drill):
                # What the learner is saying may now be the drill's answer.
                self.abandon()
            if not self._closed:
                self._on_event(event)

    def _work_on(self, attempt: _Attempt) -> None:
        def events() -> Iterable[Event]:
            attempt.prepared = yield from self.lesson.prepare(attempt.line)

        if attempt.cancel.requested:
            return
        try:
            with job(Priority.ACTOR, attempt.cancel):
                for event in events():
                    with self._lock:
                        if attempt.adopted:
                            self._show(attempt, event)
                        elif not attempt.cancel.requested:
                            attempt.held.append(event)
                            if attempt.on_clause and isinstance(event, Clause):
                                attempt.on_clause(event.text)
        except Cancelled:
            raise
        except Exception as error:
            # Even after a bug, the learner gets their line back.
            attempt.error = error

    def _show(self, attempt: _Attempt, event: Event) -> None:
        if isinstance(event, Said):
            event = attempt.said = replace(event, line=replace(attempt.line, text=event.line.text))
        if not (attempt.muted and isinstance(event, Clause)):
            self._emit(event)

    def _commit_submitted(self, attempt: _Attempt) -> None:
        with self._lock:
            self._uncommitted_count -= 1
        self._commit(attempt)

    def _commit(self, attempt: _Attempt) -> None:
        try:
            if attempt.error:
                raise attempt.error
            if attempt.prepared and attempt.said:
                for event in self.lesson.commit(attempt.prepared, attempt.said.line):
                    self._emit(event)
        except Exception as error:
            if attempt.said and attempt.said.turn > self.lesson.state.turn:
                self._emit(Retracted(self.id, attempt.said.turn))
            self._emit(self.lesson.problem(error, line_lost=True))
            if not isinstance(error, PLAIN_ERRORS):
                raise
        while task := self.lesson.feedback.next_task():
            self._coaching.submit(self._marking(task, Priority.COACH))

    def _marking(self, task: Task, priority: Priority) -> Callable[[Cancel], None]:
        def mark(cancel: Cancel) -> None:
            try:
                with job(priority, cancel):
                    for finding in self._coach().mark(task):
                        self._do(partial(self._note, finding))
            except PLAIN_ERRORS as error:
                self._emit(self.lesson.problem(error))

        return mark

    def _note(self, finding: Marking | Calls) -> Iterable[Event]:
        return self._run_then_drill(self.lesson.note(finding))

    def _run_then_drill(self, events: Generator[Event, None, bool]) -> Iterable[Event]:
        """A due drill waits for a later turn while a line is under way, which would cancel it.

        The check and the start share the lock, so that no line is submitted between them.
        """
        if (yield from events):
            with self._lock:
                is_speculating = self._attempt and not self._attempt.adopted
                has_pending_line = self._uncommitted_count or is_speculating or self._draft.strip()
                if not (has_pending_line or self._is_after_care):
                    for event in self.lesson.start_due_drill():
                        self._emit(event)

    def _reread(self, priority: Priority, cancel: Cancel) -> None:
        """The review's second reading. Most of it is done while the learner is thinking."""
        unread = self.lesson.feedback.unread
        while unread:
            task = unread.popleft()
            try:
                self._marking(task, priority)(cancel)
            except Cancelled:
                unread.appendleft(task)
                raise

    def _close_lesson(self, cancel: Cancel) -> None:
        calls: list[Call] = []

        def finish() -> Iterable[Event]:
            self._ending = False
            yield from self.lesson.finish(calls)

        try:
            self._talk.wait()
            self._reread(Priority.COACH, cancel)
            self._talk.wait()
            if self.lesson.state.turn:
                with job(Priority.COACH, cancel):
                    calls += self._coach().close(self.lesson.profile, self.id, self.scene)
        except PLAIN_ERRORS as error:
            self._emit(self.lesson.problem(error))
        finally:
            self._do(finish)

    def _prefill(self, cancel: Cancel) -> None:
        # The first turn cannot be answered until the scene has been read, so that is not upkeep.
        priority = Priority.COACH if self.lesson.is_warm else Priority.ACTOR
        # Reading ahead would overwrite the prompt of a reply that is waiting to be adopted.
        if not (self._attempt and not self._attempt.adopted):
            with _later(), job(priority, cancel):
                self.lesson.prefill(self._draft)

    def _use_idle_time(self, cancel: Cancel) -> None:
        if not self.lesson.is_over:
            with _later(), job(Priority.UPKEEP, cancel):
                self._coach().prime()
                self._reread(Priority.UPKEEP, cancel)


def _later() -> suppress:
    """What fails in upkeep fails again in the next turn, and is reported there."""
    return suppress(*PLAIN_ERRORS)


def _words(line: Line) -> tuple[str, str, bool]:
    return line.text, line.origin, line.foreign
