"""A loudspeaker. Its stream is open only while there is something to play or to monitor."""

import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import soxr

from desktop.audio.devices import (
    BLOCK_SECONDS,
    close_stream,
    loudspeakers,
    open_stream,
    start_stream,
)
from engine.voice.audio import DeviceError, Tap
from models.speech import RATE, Samples, Sound

LINGER_SECONDS = 20
"""Long enough to span the learner's turn: some devices swallow a word as they wake."""
STALL_SECONDS = 3
SILENCE: Samples = np.zeros(0, np.float32)


class DeviceLoudspeaker:
    def __init__(self, name: str | None = None) -> None:
        self.name = self._opened_as = name
        self.underruns = 0
        self._lock = threading.RLock()
        self._stream: Any = None
        self._resampler: Any = None
        self._timer: threading.Timer | None = None
        self._tap: Tap | None = None
        self._playing = SILENCE, [0]
        self._last_block = 0.0

    def play(self, sound: Sound, halt: threading.Event, progress: Callable[[float], None]) -> None:
        with self._lock:
            rate = self._open()
            samples, position = self._playing = sound.at(rate).samples, [0]
        try:
            while position[0] < len(samples) and not halt.wait(BLOCK_SECONDS / 2):
                progress(position[0] / rate)
                if self._stalled():
                    self.close()
                    raise DeviceError("The loudspeaker has stopped. Is it plugged in?")
        finally:
            self._playing = SILENCE, [0]
            self._close_later()

    def monitor(self, tap: Tap | None) -> None:
        self._tap = tap
        self._close_later()

    def close(self) -> None:
        with self._lock:
            self._cancel_timer()
            stream, self._stream = self._stream, None
            if stream:
                if not self._stalled():
                    stream.stop()  # Lets the last word out of the device's buffer.
                close_stream(stream)
                # soxr complains at exit about any resampler that is still alive.
                self._resampler = None

    def _stalled(self) -> bool:
        return time.monotonic() - self._last_block > STALL_SECONDS

    def _open(self) -> int:
        self._cancel_timer()
        if self._stream and (self._stalled() or self._opened_as != self.name):
            self.close()
        if not self._stream:
            stream = open_stream("output", self.name, self._fill)
            self._resampler = soxr.ResampleStream(stream.samplerate, RATE, 1, quality="LQ")
            self._last_block = time.monotonic()
            start_stream("output", stream)
            self._stream, self._opened_as = stream, self.name
        return int(self._stream.samplerate)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _close_later(self) -> None:
        with self._lock:
            self._cancel_timer()
            # While monitored it stays open, so that the echo's delay stays the same.
            if self._stream and not self._tap and self._playing[0] is SILENCE:
                self._timer = threading.Timer(LINGER_SECONDS, self._close_if_idle)
                self._timer.daemon = True
                self._timer.start()

    def _close_if_idle(self) -> None:
        with self._lock:
            if self._timer is threading.current_thread():
                self.close()

    def _fill(self, block: Samples, frames: int, _: object, status: Any) -> None:
        self._last_block = time.monotonic()
        samples, position = self._playing
        part = samples[position[0] : position[0] + frames]
        self.underruns += bool(status.output_underflow and position[0])
        position[0] += len(part)
        block.fill(0)
        block[: len(part)] = part[:, None]
        if tap := self._tap:
            tap(self._resampler.resample_chunk(block[:, 0].copy()))


def find_loudspeaker(name: str | None = None) -> DeviceLoudspeaker | None:
    return DeviceLoudspeaker(name) if loudspeakers() else None
