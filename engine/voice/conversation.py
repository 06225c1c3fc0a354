"""Joins the microphone, the speaker and a lesson. The window drives this and nothing below it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Protocol, TypeVar

from engine.events import Drill, DrillMarked, Event, Hinted, Notice, Reply, Reviewed, Said
from engine.lines import Line, Origin
from engine.voice.activity import Take, decibels, frames_in
from engine.voice.audio import Loudspeaker, Microphone, describe
from engine.voice.ear import Ear
from engine.voice.hearing import hear
from engine.voice.speaker import Speaker
from engine.voice.states import State, Trouble
from engine.voice.turns import PAUSES, Attempt, Partner, Turns
from engine.voice.voice import Voice
from models.scheduler import Cancelled, Priority, job
from models.speech import Samples
from scenes.levels import Level
from scenes.schema import Scene

T = TypeVar("T")
SILENCE_NOTICED = frames_in(15)
RECORDING_WAIT, RECORDING_PAUSE, LONGEST_RECORDING = frames_in(6), frames_in(1.3), frames_in(20)


class Lesson(Partner, Protocol):
    @property
    def scene(self) -> Scene: ...
    @property
    def level(self) -> Level: ...


class Conversation:
    """No method blocks but `close`. The callbacks come from other threads."""

    def __init__(
        self,
        voice: Voice,
        microphone: Microphone,
        loudspeaker: Loudspeaker | None,
        on_state: Callable[[State], object] = lambda _: None,
        on_level: Callable[[float], object] = lambda _: None,
        on_trouble: Callable[[Trouble, str], object] = lambda *_: None,
    ) -> None:
        self._voice = voice
        self._on_state, self._on_level, self._on_trouble = on_state, on_level, on_trouble
        self._ear = Ear(voice, microphone, loudspeaker, self._on_frame, self._on_failure)
        self.speaker = Speaker(
            voice,
            loudspeaker,
            on_error=partial(on_trouble, Trouble.CANNOT_SPEAK),
            on_change=lambda: self._later(lambda: None),
        )
        self._worker = ThreadPoolExecutor(1, "recognition")
        self.speaks = True
        self.state = State.IDLE
        self._turns: Turns | None = None
        self._level = Level.A2
        self._hands_free, self._pause = False, 0.0
        self._recording: tuple[Take, Callable[[Take | None], object]] | None = None
        self._awaits_reply = False
        self._zeros = 0

    def attach(self, lesson: Lesson) -> None:
        def begin() -> None:
            self._leave()
            self._turns = Turns(lesson, self.speaker, self._recognise, self._on_end)
            self._level = lesson.level

        self.speaker.cast(lesson.scene.character, lesson.level)
        self._later(begin)

    def detach(self) -> None:
        self.speaker.forget()
        self._later(self._leave)
        self._later(lambda: self._worker.submit(self._voice.clear))

    def configure(self, hands_free: bool, pause: float | None = None) -> None:
        """`pause` None follows the level."""

        def change() -> None:
            self._hands_free, self._pause = hands_free, pause or 0.0

        self._later(change)

    def reopen(self) -> None:
        """After another microphone was chosen."""
        self._later(self._ear.shut)

    def on_event(self, event: Event) -> None:
        if self.speaks and not isinstance(event, Reviewed):
            self.speaker.on_event(event)
        if isinstance(event, Said | Reply | Notice | Drill | DrillMarked | Hinted | Reviewed):
            self._later(partial(self._follow, event))

    def press(self) -> None:
        self._later(self._press)

    def release(self) -> None:
        """The talk key is let go, or Done is pressed."""
        self._later(self._release)

    def record(self, on_take: Callable[[Take | None], object]) -> None:
        """Records one utterance that is no part of the lesson. None if that cannot be done."""

        def begin() -> None:
            self._end_recording(keep=False)
            if self._turns:
                self._turns.drop()
            self._recording = Take(), on_take

        self.speaker.stop()
        self._later(begin)

    def cancel_recording(self) -> None:
        self._later(partial(self._end_recording, keep=False))

    def work(self, task: Callable[[], T], on_done: Callable[[T | None], object]) -> None:
        """Runs a task of the recogniser's. `on_done` is given None if it fails."""

        def run() -> None:
            result = None
            try:
                result = task()
            except Cancelled:
                pass
            except Exception as error:  # The lesson goes on by typing.
                self._later(partial(self._on_failure, Trouble.CANNOT_HEAR, describe(error)))
            on_done(result)

        self._worker.submit(run)

    def close(self) -> None:
        self.speaker.forget()
        self._later(self._leave)
        self._ear.close()
        self._worker.shutdown(cancel_futures=True)
        self.speaker.close()

    def _later(self, action: Callable[[], object]) -> None:
        def act() -> None:
            action()
            self._settle()

        self._ear.post(act)

    def _leave(self) -> None:
        if self._turns:
            self._turns.drop()
        self._turns, self._awaits_reply = None, False

    def _follow(self, event: Event) -> None:
        self._awaits_reply = isinstance(event, Said)
        if isinstance(event, Reviewed):
            self._leave()
        elif isinstance(event, Said) and event.line.origin == Origin.TYPED and self._turns:
            self._turns.drop()

    def _press(self) -> None:
        if self._turns and not self._recording:
            self._turns.press()

    def _release(self) -> None:
        if self._recording:
            self._end_recording()
        elif self._turns and self._ear.flowing:
            self._turns.release()
        elif self._turns:
            self._turns.finish()

    def _settle(self) -> None:
        """Has the microphone open exactly while it is wanted, and reports the state."""
        turns = self._turns
        if turns:
            if turns.hands_free and not self._hands_free:
                turns.drop()
            turns.hands_free, turns.pause = self._hands_free, self._pause or PAUSES[self._level]
        wanted = bool(self._recording or (turns and turns.wants_audio))
        if wanted and not self._ear.is_open:
            self._zeros = 0
            self._report(State.STARTING)
            self.work(self._voice.recogniser, lambda _: None)
        if wanted:
            self._ear.open(cancel_echo=bool(turns and turns.hands_free))
        elif self._ear.is_open:
            self._ear.shut()
        listening = State.LISTENING if self._ear.flowing else State.STARTING
        if self._recording or (turns and turns.in_turn):
            self._report(listening)
        elif self.speaker.speaking:
            self._report(State.SPEAKING)
        elif self._awaits_reply or (turns and turns.thinking):
            self._report(State.THINKING)
        else:
            self._report(listening if wanted else State.IDLE)

    def _report(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self._on_state(state)

    def _on_frame(self, frame: Samples, chance: float) -> None:
        self._on_level(decibels(frame))
        self._zeros += not self._ear.has_signal
        if self._zeros == SILENCE_NOTICED and not self._ear.has_signal:
            self._on_trouble(Trouble.MICROPHONE_SILENT, "")
        if self._recording:
            take = self._recording[0]
            take.add(frame, chance)
            runs = take.runs()
            end = runs[-1][1] + RECORDING_PAUSE if runs else RECORDING_WAIT
            if len(take) >= min(end, LONGEST_RECORDING):
                self._end_recording()
        elif self._turns:
            self._turns.feed(frame, chance)
        self._settle()

    def _end_recording(self, keep: bool = True) -> None:
        if self._recording:
            (take, on_take), self._recording = self._recording, None
            if keep and not take.runs():
                self._heard_nothing()
                keep = False
            on_take(take if keep else None)

    def _recognise(self, attempt: Attempt) -> None:
        def task() -> Line | None:
            recogniser = self._voice.recogniser()
            with job(Priority.RECOGNITION, attempt.cancel):
                return hear(recogniser, attempt.frames, attempt.runs, attempt.known)

        def done(line: Line | None) -> None:
            if self._turns:
                self._turns.recognised(attempt, line)

        self.work(task, lambda line: self._later(partial(done, line)))

    def _on_end(self, line: Line | None, by_key: bool) -> None:
        if line:
            self._awaits_reply = True
        elif by_key:
            self._heard_nothing()

    def _heard_nothing(self) -> None:
        silent = self._ear.flowing and not self._ear.has_signal
        self._on_trouble(Trouble.MICROPHONE_SILENT if silent else Trouble.NOTHING_HEARD, "")

    def _on_failure(self, trouble: Trouble, detail: str) -> None:
        self._hands_free = False
        self._on_trouble(trouble, detail)
        self._end_recording(keep=False)
        if turns := self._turns:
            turns.hands_free = False
            if trouble == Trouble.MICROPHONE_LOST:
                turns.finish()
            else:
                turns.drop()
        self._settle()
