"""The thread that listens: microphone, echo canceller, detector. Turn-taking runs on it too."""

import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from engine.voice.audio import DeviceError, Loudspeaker, Microphone, describe
from engine.voice.states import Trouble
from engine.voice.voice import Voice
from models.speech import FRAME, Detector, EchoCanceller, Framer, Samples

STALL_SECONDS = 4.0
"""A Bluetooth headset can take three to wake."""


class Ear:
    """Audio and keys go through one queue, so a key acts on exactly the audio that came before it.

    Only `post` and `close` may be called from other threads.
    """

    def __init__(
        self,
        voice: Voice,
        microphone: Microphone,
        loudspeaker: Loudspeaker | None,
        on_frame: Callable[[Samples, float], None],
        on_failure: Callable[[Trouble, str], None],
    ) -> None:
        self._voice, self._microphone, self._loudspeaker = voice, microphone, loudspeaker
        self._on_frame, self._on_failure = on_frame, on_failure
        self._queue: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._detector: Detector | None = None
        self._canceller: EchoCanceller | None = None
        self._framer = Framer(FRAME)
        self._last_audio = 0.0
        self.flowing = False
        self.has_signal = False
        """A muted microphone, or one without permission, gives nothing but zeros."""
        self._thread = threading.Thread(target=self._run, name="ear", daemon=True)
        self._thread.start()

    @property
    def is_open(self) -> bool:
        return self._detector is not None

    def post(self, action: Callable[[], object]) -> None:
        self._queue.put(action)

    def open(self, cancel_echo: bool) -> None:
        if cancel_echo and not self._canceller and self._loudspeaker:
            self._canceller = canceller = self._voice.echo_canceller()
            self._loudspeaker.monitor(lambda samples: self.post(partial(canceller.played, samples)))
        if not self.is_open:
            self._detector = detector = self._voice.detector()
            self._framer = Framer(FRAME)
            self._microphone.open(lambda samples: self.post(partial(self._hear, detector, samples)))
            self._last_audio = time.monotonic()

    def shut(self) -> None:
        if self._canceller and self._loudspeaker:
            self._loudspeaker.monitor(None)
        self._detector = self._canceller = None
        self.flowing = self.has_signal = False
        self._microphone.close()

    def close(self) -> None:
        self.post(self.shut)
        self._queue.put(None)
        self._thread.join()

    def _hear(self, detector: Detector, samples: Samples) -> None:
        if detector is not self._detector:
            return
        self._last_audio = time.monotonic()
        self.flowing = True
        self.has_signal = self.has_signal or bool(samples.any())
        frames = self._framer.take(self._canceller.clean(samples) if self._canceller else samples)
        for frame, chance in zip(frames, detector.speech(frames), strict=True):
            if detector is self._detector:
                self._on_frame(frame, chance)

    def _run(self) -> None:
        while True:
            try:
                action = self._queue.get(timeout=STALL_SECONDS / 4 if self.is_open else None)
            except queue.Empty:
                action = self._watch
            if action is None:
                return
            try:
                action()
                self._watch()
            except DeviceError as error:
                self._fail(Trouble.NO_MICROPHONE, str(error))
            except Exception as error:  # The lesson goes on by typing.
                self._fail(Trouble.CANNOT_HEAR, describe(error))

    def _watch(self) -> None:
        stalled = time.monotonic() - self._last_audio > STALL_SECONDS
        if self.is_open and stalled and self._queue.empty():
            self._fail(Trouble.MICROPHONE_LOST, "")

    def _fail(self, trouble: Trouble, detail: str) -> None:
        self.shut()
        self._on_failure(trouble, detail)
