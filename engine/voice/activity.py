"""Which frames of audio are the learner's speech, and how that speech was delivered."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from engine.lines import Delivery
from models.speech import FRAME, RATE, Samples, Sound

Run = tuple[int, int]
"""A stretch of speech: its first frame, and the frame after its last."""

FRAME_SECONDS = FRAME / RATE
STARTS, GOES_ON = 0.5, 0.35
"""The detector's probabilities at which speech begins and continues."""
SHORTEST_SPEECH = 3
"""Frames. A quick "Yes" has about six."""
LEAD, TAIL = 8, 3
"""Frames kept around speech, for the soft consonants that the detector misses."""
REACH = 16
"""Frames. Soft speech this near to loud speech is the same speaker's."""
QUIETER, INAUDIBLE = 14, 32
"""Decibels below the learner's voice."""
SILENT = -100.0
PAUSE_SECONDS = 0.45


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def decibels(samples: Samples) -> float:
    """Loudness against full scale."""
    return 10 * math.log10(float(np.mean(np.square(samples))) + 1e-10) if samples.size else SILENT


class Take:
    """Audio as it arrives, frame by frame, with the detector's judgement of each frame."""

    def __init__(self) -> None:
        self.frames: list[Samples] = []
        self._levels: list[float] = []
        """`SILENT` where the detector found no speech."""

    def __len__(self) -> int:
        return len(self.frames)

    def add(self, frame: Samples, chance: float) -> None:
        speaking = bool(self._levels) and self._levels[-1] > SILENT
        voiced = chance >= (GOES_ON if speaking else STARTS)
        self.frames.append(frame)
        self._levels.append(decibels(frame) if voiced else SILENT)

    def forget_all_but(self, frames: int) -> None:
        del self.frames[:-frames], self._levels[:-frames]

    @property
    def loudness(self) -> float:
        """Of the loudest voice. Not the very loudest frame, which may be a click."""
        return min(sorted(self._levels)[-SHORTEST_SPEECH:], default=SILENT)

    def runs(self, expected: float = SILENT) -> list[Run]:
        """The loudest voice's speech; none if it is much quieter than `expected`."""
        loudness = self.loudness
        if loudness <= max(SILENT, expected - QUIETER):
            return []
        levels, loudness = np.array(self._levels), max(loudness, expected)
        loud = levels > max(SILENT, loudness - QUIETER)
        near = np.convolve(loud, np.ones(2 * REACH + 1))[REACH:-REACH] > 0
        edges = np.flatnonzero(np.diff(near & (levels > SILENT), prepend=False, append=False))
        runs = []
        for first, after in edges.reshape(-1, 2).tolist():
            # The detector is slow to notice the end of speech. Its loudness shows it at once.
            audible = np.flatnonzero(levels[first:after] > loudness - INAUDIBLE)
            if after - first >= SHORTEST_SPEECH and audible.size:
                runs.append((first, first + int(audible[-1]) + 1))
        return runs

    def sound(self) -> Sound:
        """From the first word to the last. There must be speech."""
        runs = self.runs()
        return Sound(audio_of(self.frames, [(max(runs[0][0] - LEAD, 0), runs[-1][1] + TAIL)]))


def audio_of(frames: Sequence[Samples], runs: Sequence[Run]) -> Samples:
    return np.concatenate([frame for first, after in runs for frame in frames[first:after]])


def delivery(runs: Sequence[Run]) -> Delivery:
    gaps = (later[0] - earlier[1] for earlier, later in pairwise(runs))
    pauses = sum(gap >= frames_in(PAUSE_SECONDS) for gap in gaps)
    return Delivery((runs[-1][1] - runs[0][0]) * FRAME_SECONDS, pauses)
