"""Speech without models: a word is a few frames whose samples all spell that word's number."""

import threading
import time
from itertools import groupby
from types import SimpleNamespace

import numpy as np

from engine.voice.voice import Voice
from models.speech import FRAME, RATE, Aligned, Sound, Transcript
from scenes.levels import Level

WORD_FRAMES = 8
_words = [""]


def speech(text, loudness=0.1, frames=WORD_FRAMES):
    """The first sample of each frame names its word."""
    made = []
    for word in text.split():
        _words.extend({word} - set(_words))
        frame = np.resize(np.float32([loudness, -loudness]), FRAME)
        frame[0] = _words.index(word) / 1e6
        made += [frame] * frames
    return np.concatenate(made)


def silence(seconds):
    return np.zeros(round(seconds * RATE / FRAME) * FRAME, np.float32)


def words_in(samples):
    numbers = np.round(samples[::FRAME] * 1e6).astype(int)
    return [_words[number] for number, _ in groupby(numbers) if number]


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


class FakeDetector:
    def speech(self, frames):
        return [float(frame.any()) for frame in frames]


class FakeRecogniser:
    """A first word marked "?" is a noise, "~" another language, and "^" a strong accent."""

    def __init__(self):
        self.transcribed = []
        self.doubts = {}

    def transcribe(self, samples):
        text = " ".join(words_in(samples))
        self.transcribed.append(text)
        return Transcript(text, -4.0 if text.startswith("?") else -0.1, 0.01)

    def english(self, samples):
        return 0.001 if words_in(samples)[0][0] in "~^" else 0.9

    def rival(self, samples):
        return -0.1 if words_in(samples)[0][0] == "~" else -1.0

    def align(self, samples, text):
        said = words_in(samples)
        return [
            Aligned(word, (self.doubts.get(word, -0.05 if word in said else -9.0),), 0, i, i + 0.3)
            for i, word in enumerate(text.split())
        ]

    def impression(self, samples):
        return np.zeros(4, np.float32)

    def clear(self):
        pass


class FakeSynthesiser:
    def __init__(self):
        self.spoken = []

    def speak(self, text, speed):
        self.spoken.append((text, speed))
        return Sound(np.full(RATE // 10 * len(text.split()), 0.5, np.float32))


class FakeVoice(Voice):
    def __init__(self, store=None):
        super().__init__(store)
        self.ear, self.mouth, self.kinds = FakeRecogniser(), FakeSynthesiser(), []

    def recogniser(self):
        return self.ear

    def synthesiser(self, kind):
        self.kinds.append(kind)
        return self.mouth

    def detector(self):
        return FakeDetector()

    def echo_canceller(self):
        return SimpleNamespace(played=lambda _: None, clean=lambda samples: samples)


class FakeLoudspeaker:
    """Plays at once, but the sound numbered `stick_at` stays half played until it is halted."""

    def __init__(self, stick_at=None):
        self.played, self.stick_at, self.stuck = [], stick_at, threading.Event()
        self.name = None

    def play(self, sound, halt, progress):
        self.played.append(sound)
        if len(self.played) - 1 == self.stick_at:
            progress(sound.seconds / 2)
            self.stuck.set()
            halt.wait()

    def monitor(self, tap):
        pass

    def close(self):
        pass


class FakeMicrophone:
    def __init__(self):
        self.tap = self.error = self.name = None

    def open(self, tap):
        if self.error:
            raise self.error
        self.tap = tap

    def close(self):
        self.tap = None

    def hear(self, *parts):
        eventually(lambda: self.tap)
        self.tap(np.concatenate(parts))


class FakeLesson:
    def __init__(self, level=Level.B2):
        self.calls, self.lines, self.level = [], [], level
        self.scene = SimpleNamespace(character=SimpleNamespace(name="Sam", voice="female"))

    def prepare(self, line, on_clause):
        self.calls.append(("prepare", line.text))

    def abandon(self):
        self.calls.append(("abandon",))

    def say(self, line):
        self.calls.append(("say", line.text))
        self.lines.append(line)

    def interrupt(self, played):
        self.calls.append(("interrupt", played))

    @property
    def said(self):
        return [line.text for line in self.lines]
