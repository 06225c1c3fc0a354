"""WebRTC's echo canceller, from the `livekit` package. Nothing else of that package is used."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from models.errors import ModelError
from models.speech import RATE, Framer, Samples

BLOCK = RATE // 100
FULL_SCALE = 32767
RINGING = 100
"""Blocks after the last sound until no room or device can still be echoing it."""
MOST_JITTER = 20
ECHO_WITHIN, SPELL, HOLD = 70, 50, 15
"""Blocks: the longest echo, one measurement of its strength, and the gap between syllables."""
HEADROOM = 2.5
PLAYING = 0.02


class TalkOver:
    """Tells when the microphone is louder than any echo could make it.

    The canceller mutes a learner who talks over the tutor, most of all on headphones, where it
    finds no echo to learn from. Such speech is passed by it.
    """

    def __init__(self) -> None:
        self._played: deque[float] = deque([0.0], maxlen=ECHO_WITHIN)
        self._ratios: list[float] = []
        self._gains: deque[float] = deque(maxlen=9)
        self._hold = 0

    def played(self, block: Samples) -> None:
        self._played.append(float(block.std()))

    def hears(self, block: Samples) -> bool:
        level, source = float(block.std()), max(self._played)
        if source > PLAYING:
            self._ratios.append(level / source)
        if len(self._ratios) == SPELL:
            self._gains.append(max(self._ratios))
            self._ratios.clear()
        # The first spell may be over before a slow device's echo has arrived.
        louder = len(self._gains) > 1 and level > HEADROOM * self._gain() * source
        self._hold = HOLD if louder else max(self._hold - 1, 0)
        return self._hold > 0

    def _gain(self) -> float:
        """An echo is in every spell. The highest ratios are the learner's own interruptions."""
        return sorted(self._gains)[max(len(self._gains) // 3, 1)]


class WebRtcCanceller:
    """Runs outside the scheduler, like the detector, and on one thread."""

    def __init__(self) -> None:
        try:
            from livekit import rtc

            self._module = rtc.AudioProcessingModule(echo_cancellation=True)
        except ImportError as error:
            raise ModelError(f"The echo canceller cannot start: {error}") from None
        self._frame = rtc.AudioFrame.create(RATE, 1, BLOCK)
        self._buffer = np.frombuffer(self._frame.data, np.int16)
        self._far, self._near = Framer(BLOCK), Framer(BLOCK)
        self._talk_over = TalkOver()
        self._silent_blocks = RINGING
        self._lead = 0
        """The blocks by which the loudspeaker has got ahead of the microphone while resting."""

    @property
    def _resting(self) -> bool:
        """With no echo to remove, the learner's voice is best left as it is."""
        return self._silent_blocks >= RINGING

    def played(self, samples: Samples) -> None:
        for block in self._far.take(samples):
            audible = np.abs(block).max() * FULL_SCALE >= 1
            if audible and self._resting:
                self._fall_in_step()
            self._silent_blocks = 0 if audible else self._silent_blocks + 1
            if self._resting:
                self._lead += 1
            else:
                self._talk_over.played(block)
                self._pass(block, self._module.process_reverse_stream)

    def clean(self, samples: Samples) -> Samples:
        blocks = self._near.take(samples)
        if self._resting:
            self._lead -= len(blocks)
        else:
            for block in blocks:
                self._pass(block, self._module.process_stream)
                if not self._talk_over.hears(block):
                    block[:] = self._buffer / FULL_SCALE
        return blocks.ravel()

    def _pass(self, block: Samples, process: Callable[[Any], None]) -> None:
        self._buffer[:] = block.clip(-1, 1) * FULL_SCALE
        process(self._frame)

    def _fall_in_step(self) -> None:
        """Evens out what the two streams skipped, so that the delay it has learnt still holds."""
        lead, self._lead = self._lead, 0
        process = self._module.process_reverse_stream if lead > 0 else self._module.process_stream
        for _ in range(abs(lead) if abs(lead) <= MOST_JITTER else 0):
            self._pass(np.zeros(BLOCK, np.float32), process)
