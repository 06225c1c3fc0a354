"""What the tutor asks of the speech models."""

from typing import NamedTuple, Protocol, Self

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Mono, from -1 to 1, and at `RATE` unless it is part of a `Sound`."""

RATE = 16_000
FRAME = 512
"""The samples behind one judgement of the detector."""


class Sound(NamedTuple):
    samples: Samples
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> Self:
        if rate == self.rate:
            return self
        return type(self)(soxr.resample(self.samples, self.rate, rate), rate)


class Transcript(NamedTuple):
    text: str
    logprob: float
    """The mean over its tokens."""
    no_speech: float
    """The probability that nobody spoke."""


class Aligned(NamedTuple):
    """One written word, set against the audio."""

    text: str
    logprobs: tuple[float, ...]
    """Of its tokens, without the punctuation."""
    punctuation: float
    """The log probability of the punctuation around it."""
    start: float
    end: float


class Detector(Protocol):
    """Finds speech in one stream of audio."""

    def speech(self, frames: Samples) -> list[float]:
        """The probability of speech in each of the stream's next whole frames."""


class Recogniser(Protocol):
    """Takes up to 28 seconds. Questions in a row about the same array share most of their work."""

    def transcribe(self, samples: Samples) -> Transcript:
        """The English words."""

    def english(self, samples: Samples) -> float:
        """The probability that the language is English."""

    def rival(self, samples: Samples) -> float:
        """The mean log probability of a transcript in the likeliest language but English."""

    def align(self, samples: Samples, text: str) -> list[Aligned]:
        """How well the audio bears out each of `text.split()`."""

    def impression(self, samples: Samples) -> Samples:
        """The model's mean hidden state, which holds much of the speaker's accent."""

    def clear(self) -> None:
        """Forgets the audio that it last heard."""


class Synthesiser(Protocol):
    def speak(self, text: str, speed: float) -> Sound:
        """Reads words and punctuation. `speed` 1 is an ordinary pace."""


class EchoCanceller(Protocol):
    def played(self, samples: Samples) -> None:
        """Takes all that goes to the loudspeaker, as it goes."""

    def clean(self, samples: Samples) -> Samples:
        """The microphone's next samples without the echo. A few may be held for the next call."""


class Framer:
    """Cuts a stream that arrives in any sizes into whole frames."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rest: Samples = np.zeros(0, np.float32)

    def take(self, samples: Samples) -> Samples:
        """One frame a row."""
        joined = np.concatenate([self._rest, samples])
        whole = len(joined) - len(joined) % self._size
        self._rest = joined[whole:]
        return joined[:whole].reshape(-1, self._size)
