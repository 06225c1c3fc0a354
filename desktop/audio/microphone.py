"""A microphone, as a stream of mono samples at the models' rate."""

from typing import Any

import soxr

from desktop.audio.devices import close_stream, open_stream, start_stream
from engine.voice.audio import Tap
from models.speech import RATE, Samples


class DeviceMicrophone:
    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self._stream: Any = None

    def open(self, tap: Tap) -> None:
        def take(block: Samples, *_: object) -> None:
            tap(resampler.resample_chunk(block.mean(axis=1)))

        self.close()
        stream = open_stream("input", self.name, take)
        # soxr's higher qualities hold samples back, which would delay an interruption.
        resampler = soxr.ResampleStream(stream.samplerate, RATE, 1, quality="LQ")
        start_stream("input", stream)
        self._stream = stream

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            close_stream(stream)
