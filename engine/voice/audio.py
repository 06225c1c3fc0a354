"""What turn-taking asks of the sound devices."""

import threading
from collections.abc import Callable
from typing import Protocol

from engine.errors import PLAIN_ERRORS, TutorError
from models.speech import Samples, Sound

Tap = Callable[[Samples], None]
"""Takes a stream's next samples, at `RATE`, on the device's thread. It must not block."""


class DeviceError(TutorError):
    """A microphone or loudspeaker is missing, refused or was unplugged."""


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, PLAIN_ERRORS) else repr(error)


class Microphone(Protocol):
    def open(self, tap: Tap) -> None:
        """Starts the stream. Raises `DeviceError`."""

    def close(self) -> None: ...


class Loudspeaker(Protocol):
    def play(self, sound: Sound, halt: threading.Event, progress: Callable[[float], None]) -> None:
        """Blocks until the sound is over or `halt` is set. `progress` follows the seconds."""

    def monitor(self, tap: Tap | None) -> None:
        """Copies all that is played to `tap`, silence too, so that its echo can be cancelled."""

    def close(self) -> None:
        """Lets go of the device until it is next needed."""
