"""The one bridge between the window and the conversation's threads."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from desktop.window.bridge import on_window_thread
from desktop.window.language import tr
from desktop.window.messages import explain, problems
from engine.events import Drill, Event, Reply, Reviewed
from engine.lines import Line
from engine.settings import Settings
from engine.voice.states import State, Trouble

if TYPE_CHECKING:
    from desktop.audio.loudspeaker import DeviceLoudspeaker
    from desktop.audio.microphone import DeviceMicrophone
    from engine.tutor import Tutor
    from engine.voice.activity import Take
    from engine.voice.conversation import Conversation, Lesson
    from engine.voice.voice import Voice
    from models.speech import Sound

T = TypeVar("T")


class VoiceLink(QObject):
    """Starts no thread and loads nothing until a sound is to be heard or made."""

    problem = Signal(str)
    models_wanted = Signal()
    changed = Signal()
    """Anything that the controls show."""
    level = Signal(float)
    """The microphone's loudness, in decibels."""

    def __init__(self, tutor: "Tutor", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tutor = tutor
        self.state = State.IDLE
        self.in_lesson = False
        self.last_said = ""
        self._models = self.settings.tier, self.settings.recogniser
        self._conversation: Conversation | None = None
        self._lesson: Lesson | None = None
        self._broken = self._closed = False
        self._asides = 0
        self._on_problem: Callable[[str], object] | None = None

    @property
    def settings(self) -> Settings:
        return self.tutor.settings

    @property
    def allowed(self) -> bool:
        return not self.tutor.policy.voice_off

    @cached_property
    def available(self) -> bool:
        """Whether voice is allowed and its models are installed."""
        store = self.tutor.store
        return self.allowed and store.missing(voice=True) == store.missing(voice=False)

    @property
    def hands_free(self) -> bool:
        return self.settings.hands_free and not self._broken

    @cached_property
    def voice(self) -> "Voice":
        from engine.voice.voice import Voice

        return Voice(self)

    def path(self, role: str) -> Path:
        return self.tutor.store.path(role)

    def attach(self, session: "Lesson") -> None:
        self._lesson, self._broken, self.last_said = session, False, ""
        self.in_lesson = False
        self._join_lesson()
        self.changed.emit()

    def detach(self) -> None:
        self._lesson, self.in_lesson, self.last_said = None, False, ""
        if self._conversation:
            self._conversation.detach()
        self.changed.emit()

    def on_event(self, event: Event) -> None:
        if self.in_lesson and self._conversation:
            self._conversation.on_event(event)
        if isinstance(event, Reply | Drill):
            self.last_said = event.text
            self.changed.emit()
        elif isinstance(event, Reviewed):
            self._lesson, self.in_lesson = None, False
            self.changed.emit()

    def refresh(self) -> None:
        vars(self).pop("available", None)
        before, self._models = self._models, (self.settings.tier, self.settings.recogniser)
        if self._conversation and before != self._models:
            self.voice.close()
        self._join_lesson()
        self._configure()
        self.changed.emit()

    def change(self, **settings: object) -> None:
        if "hands_free" in settings or "microphone" in settings:
            self._broken = False
        with problems(self.problem.emit):
            self.tutor.change(self.settings.but(**settings))
        self._configure()
        self.changed.emit()

    def press(self) -> None:
        if self.in_lesson and (conversation := self._open()):
            conversation.press()

    def release(self) -> None:
        if self._conversation:
            self._conversation.release()

    def say(self, text: str, slowly: bool = False) -> None:
        if conversation := self._open():
            conversation.speaker.say(text, slowly)

    def play(self, sound: "Sound", after: str = "") -> None:
        """Plays a recording, `after` the tutor has said some words."""
        if conversation := self._open():
            conversation.speaker.say(after)
            conversation.speaker.play(sound)

    def replay(self, line: Line) -> None:
        from engine.voice.recording import Recorded

        if isinstance(line.recording, Recorded):
            self.play(line.recording.sound)

    def step_aside(self, on_problem: Callable[[str], object]) -> None:
        """Until `step_back`, speech is no turn of the lesson, and problems go to `on_problem`."""
        self._asides += 1
        self._on_problem = on_problem
        self._configure()

    def step_back(self) -> None:
        self._asides -= 1
        self._on_problem = None
        if self._conversation:
            self._conversation.cancel_recording()
            self._conversation.speaker.stop()
        self._configure()

    def record(self, owner: QObject, done: Callable[["Take | None"], object]) -> None:
        if conversation := self._open():
            conversation.record(on_window_thread(owner, done))

    def work(
        self, owner: QObject, task: Callable[[], T], done: Callable[[T | None], object]
    ) -> None:
        if conversation := self._open():
            conversation.work(task, on_window_thread(owner, done))

    def close(self) -> None:
        conversation, self._conversation, self._closed = self._conversation, None, True
        if conversation:
            conversation.close()
            self.voice.close()

    @cached_property
    def _devices(self) -> tuple["DeviceMicrophone", "DeviceLoudspeaker"]:
        from desktop.audio.loudspeaker import DeviceLoudspeaker
        from desktop.audio.microphone import DeviceMicrophone

        return DeviceMicrophone(), DeviceLoudspeaker()

    def _open(self) -> "Conversation | None":
        if self._closed or not self.available:
            return None
        if not self._conversation:
            from engine.voice.conversation import Conversation

            self._conversation = Conversation(
                self.voice,
                *self._devices,
                on_state=on_window_thread(self, self._show_state),
                on_level=on_window_thread(self, self.level.emit),
                on_trouble=on_window_thread(self, self._show_trouble),
            )
            self._configure()
        return self._conversation

    def _join_lesson(self) -> None:
        if self._lesson and not self.in_lesson and (conversation := self._open()):
            self.in_lesson = True
            conversation.attach(self._lesson)
            self._configure()

    def _configure(self) -> None:
        if conversation := self._conversation:
            settings, (microphone, loudspeaker) = self.settings, self._devices
            loudspeaker.name = settings.loudspeaker
            if microphone.name != settings.microphone:
                microphone.name = settings.microphone
                conversation.reopen()
            conversation.speaks = settings.speak
            conversation.configure(self.hands_free and not self._asides, settings.pause_seconds)

    def _show_state(self, state: State) -> None:
        self.state = state
        self.changed.emit()

    def _show_trouble(self, trouble: Trouble, detail: str) -> None:
        if trouble in (Trouble.NO_MICROPHONE, Trouble.MICROPHONE_LOST, Trouble.CANNOT_HEAR):
            self._broken = True
            self.changed.emit()
        (self._on_problem or self.problem.emit)(f"{_advice(trouble)} {explain(detail)}".strip())


def _advice(trouble: Trouble) -> str:
    return {
        Trouble.NO_MICROPHONE: tr("I can't use the microphone. You can type instead."),
        Trouble.MICROPHONE_LOST: tr(
            "The microphone has stopped. Plug it in and try again, or go on by typing."
        ),
        Trouble.MICROPHONE_SILENT: tr(
            "The microphone gives no sound. Check that it is not muted, and that Greenroom is "
            "allowed to use it. You can choose another one in Settings."
        ),
        Trouble.NOTHING_HEARD: tr("I didn't hear any words. Please try again."),
        Trouble.CANNOT_HEAR: tr("I can't listen just now. You can type instead."),
        Trouble.CANNOT_SPEAK: tr("I can't speak just now, but you can read my words."),
    }[trouble]
