"""Speaks a lesson's replies, each clause being made while the one before it plays."""

import threading
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from engine.events import Clause, Drill, Event, Notice, Reply, Retracted, Said
from engine.voice.audio import Loudspeaker, describe
from engine.voice.spoken import phrases
from engine.voice.voice import Voice
from models.speech import Sound
from scenes.levels import Level
from scenes.schema import Character

SPEEDS = {Level.A1: 0.8, Level.A2: 0.87, Level.B1: 0.94, Level.B2: 1.0, Level.C1: 1.06}
SLOWER = 0.75
PITCHES = (0.9, 0.95, 1.0, 1.05, 1.1)
BREATH_SECONDS = 0.25
AUDIBLE = 0.01


@dataclass(eq=False)
class _Part:
    text: str
    sound: Future[Sound]
    first: bool = False
    in_reply: bool = False
    played: float = 0
    """From 0 to 1."""


class Speaker:
    """Its methods never block, but for `wait` and `close`. It calls back from its own thread."""

    def __init__(
        self,
        voice: Voice,
        loudspeaker: Loudspeaker | None,
        on_first_sound: Callable[[], object] = lambda: None,
        on_error: Callable[[str], object] = lambda _: None,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self._voice, self.loudspeaker = voice, loudspeaker
        self._on_first_sound, self._on_error, self._on_change = on_first_sound, on_error, on_change
        self._kind, self._pitch, self._speed = "female", 1.0, SPEEDS[Level.A2]
        self._changed = threading.Condition()
        self._halt = threading.Event()
        self._queue: deque[_Part] = deque()
        self._reply: list[_Part] = []
        self._ahead: dict[str, Future[Sound]] = {}
        self._streaming = self._muted = self._paused = self._closed = False
        self._last_error = ""
        self._maker = ThreadPoolExecutor(1, "speech")
        self._player = threading.Thread(target=self._play_all, name="playback", daemon=True)
        self._player.start()

    @property
    def speaking(self) -> bool:
        with self._changed:
            return bool(self._queue) and not self._paused

    def cast(self, character: Character, level: Level) -> None:
        with self._changed:
            self.forget()
            self._kind, self._speed = character.voice, SPEEDS[level]
            self._pitch = PITCHES[zlib.crc32(character.name.encode()) % len(PITCHES)]

    def on_event(self, event: Event) -> None:
        with self._changed:
            match event:
                case Said() | Retracted():
                    self.stop()
                    self._streaming = False
                case Clause(text=text):
                    for phrase in phrases(text):
                        self._add_to_reply(phrase)
                case Reply(text=text, slowly=slowly, replayed=False):
                    if not self._streaming:
                        self.say(text, slowly)
                    self._streaming = False
                    self.drop_ahead()
                case Notice(text=text, kind="care"):
                    self.drop_ahead()
                    self.say(text)
                case Drill(text=text):
                    for phrase in phrases(text):
                        self._add(_Part(phrase, self._make(phrase)))

    def ahead(self, clause: str) -> None:
        """Makes the sound of a clause that will probably be wanted."""
        with self._changed:
            for phrase in phrases(clause):
                if phrase not in self._ahead:
                    self._ahead[phrase] = self._make(phrase)

    def drop_ahead(self) -> None:
        with self._changed:
            while self._ahead:
                self._ahead.popitem()[1].cancel()

    def say(self, text: str, slowly: bool = False) -> None:
        """Says `text` now, in place of whatever is being said."""
        with self._changed:
            self.stop()
            for index, phrase in enumerate(phrases(text)):
                self._add(_Part(phrase, self._make(phrase, slowly), first=index == 0))

    def play(self, sound: Sound) -> None:
        """Plays `sound` after whatever is being said."""
        ready: Future[Sound] = Future()
        ready.set_result(sound)
        with self._changed:
            self._add(_Part("", ready))

    def pause(self) -> None:
        """Falls silent, keeping its place, until `resume`."""
        with self._changed:
            self._paused = True
            self._halt.set()

    def resume(self) -> None:
        with self._changed:
            self._paused = False
            self._changed.notify_all()

    def stop(self) -> str | None:
        """Drops all that is unsaid. If that cuts a reply short, gives its played words."""
        with self._changed:
            cut = any(part.in_reply for part in self._queue)
            cut |= self._streaming and not self._muted
            played = " ".join(word for part in self._reply for word in _words_played(part))
            self._halt.set()
            while self._queue:
                self._queue.pop().sound.cancel()
            self._muted, self._reply = self._streaming, []
            self._changed.notify_all()
            return played if cut else None

    def forget(self) -> None:
        """Leaves the lesson."""
        with self._changed:
            self.stop()
            self.drop_ahead()
            self._streaming, self._paused, self._last_error = False, False, ""

    def lately(self) -> str:
        """The words that an echo could hold."""
        with self._changed:
            return " ".join(part.text for part in dict.fromkeys([*self._reply, *self._queue]))

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._queue)

    def close(self) -> None:
        with self._changed:
            self.forget()
            self._closed = True
        self._player.join()
        self._maker.shutdown()
        if self.loudspeaker:
            self.loudspeaker.close()

    def _add_to_reply(self, text: str) -> None:
        first = not self._streaming
        if first:
            self._streaming, self._muted, self._reply = True, False, []
        if not self._muted:
            sound = self._ahead.pop(text, None) or self._make(text)
            self._reply.append(_Part(text, sound, first, in_reply=True))
            self._add(self._reply[-1])

    def _add(self, part: _Part) -> None:
        self._queue.append(part)
        self._changed.notify_all()

    def _make(self, text: str, slowly: bool = False) -> Future[Sound]:
        if self._closed:
            return Future()
        manner = self._kind, self._speed * (SLOWER if slowly else 1), self._pitch
        ends = text.endswith((".", "!", "?"))
        # Without a comma, half a sentence is read as if it were the end of one.
        words = f"{text}," if text[-1:].isalnum() and " " in text else text
        return self._maker.submit(lambda: _paced(self._voice.speak(words, *manner), ends))

    def _play_all(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self.speaking)
                if self._closed:
                    return
                part = self._queue[0]
                self._halt.clear()
            self._on_change()
            try:
                self._play(part)
            except CancelledError:
                pass
            except Exception as error:  # The lesson goes on in writing, and `wait` must return.
                part.played = 1
                message = describe(error)
                if message != self._last_error:
                    self._last_error = message
                    self._on_error(message)
            with self._changed:
                if part.played >= 1 and part in self._queue:
                    self._queue.remove(part)
                self._changed.notify_all()
            self._on_change()

    def _play(self, part: _Part) -> None:
        sound = part.sound.result()
        if self._halt.is_set():
            return
        if part.first:
            part.first = False
            self._on_first_sound()
        if not self.loudspeaker or not sound.seconds:
            part.played = 1
            return
        before = part.played

        def progress(seconds: float) -> None:
            part.played = before + seconds / sound.seconds

        rest = Sound(sound.samples[int(before * len(sound.samples)) :], sound.rate)
        self.loudspeaker.play(rest, self._halt, progress)
        if not self._halt.is_set():
            part.played = 1


def _words_played(part: _Part) -> list[str]:
    words = part.text.split()
    return words[: round(part.played * len(words))]


def _paced(sound: Sound, ends_sentence: bool) -> Sound:
    """Starts at the first audible sample, and ends on a short breath."""
    audible = np.flatnonzero(np.abs(sound.samples) > AUDIBLE)
    if not audible.size:
        return sound
    margin = sound.rate // 50
    samples = sound.samples[max(audible[0] - margin, 0) : audible[-1] + margin]
    breath = BREATH_SECONDS if ends_sentence else BREATH_SECONDS / 3
    return Sound(np.pad(samples, (0, int(breath * sound.rate))), sound.rate)
