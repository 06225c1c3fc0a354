"""The speech models of one tutor. Each is loaded when it is first needed."""

import threading
from pathlib import Path
from typing import Protocol

import numpy as np

from engine.lines import Line
from engine.voice.activity import LEAD, Take
from engine.voice.hearing import hear
from engine.voice.sound_file import read_sound
from engine.voice.spoken import spoken
from models.echo import WebRtcCanceller
from models.piper import Piper
from models.scheduler import Priority, job
from models.speech import (
    FRAME,
    RATE,
    Detector,
    EchoCanceller,
    Framer,
    Recogniser,
    Sound,
    Synthesiser,
)
from models.vad import Silero
from models.whisper import Whisper


class Store(Protocol):
    def path(self, role: str) -> Path: ...


class Voice:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ear_lock, self._mouth_lock = threading.Lock(), threading.Lock()
        self._recogniser: Recogniser | None = None
        self._synthesiser: tuple[str, Synthesiser] | None = None

    def recogniser(self) -> Recogniser:
        with self._ear_lock:
            self._recogniser = self._recogniser or Whisper(self._store.path("recogniser"))
            return self._recogniser

    def synthesiser(self, kind: str) -> Synthesiser:
        """The "female" or the "male" voice. A lesson has one character, so one is kept."""
        with self._mouth_lock:
            if not self._synthesiser or self._synthesiser[0] != kind:
                self._synthesiser = None
                self._synthesiser = kind, Piper(self._store.path(f"voice_{kind}"))
            return self._synthesiser[1]

    def detector(self) -> Detector:
        return Silero()

    def echo_canceller(self) -> EchoCanceller:
        return WebRtcCanceller()

    def speak(self, text: str, kind: str = "female", speed: float = 1, pitch: float = 1) -> Sound:
        if not (words := spoken(text)):
            return Sound(np.zeros(0, np.float32))
        synthesiser = self.synthesiser(kind)
        with job(Priority.SPEECH):
            samples, rate = synthesiser.speak(words, speed / pitch)
        # Playing faster raises the pitch, and makes up for the slower reading.
        return Sound(samples, round(rate * pitch))

    def take(self, sound: Sound) -> Take:
        # A word that begins on the very first sample is misheard.
        frames = Framer(FRAME).take(np.pad(sound.at(RATE).samples, (LEAD * FRAME, FRAME - 1)))
        take = Take()
        for frame, chance in zip(frames, self.detector().speech(frames), strict=True):
            take.add(frame, chance)
        return take

    def hear(self, sound: Sound) -> Line | None:
        """None for silence or noise."""
        take = self.take(sound)
        if not (runs := take.runs()):
            return None
        recogniser = self.recogniser()
        with job(Priority.RECOGNITION):
            return hear(recogniser, take.frames, runs, {})

    def hear_file(self, path: Path | str) -> Line | None:
        return self.hear(read_sound(Path(path)))

    def clear(self) -> None:
        """Forgets the last learner's audio."""
        if recogniser := self._recogniser:
            recogniser.clear()

    def close(self) -> None:
        self.clear()
        self._recogniser = self._synthesiser = None
