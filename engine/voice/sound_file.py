"""Reads a recording that someone brought, as one channel at the recogniser's rate."""

from pathlib import Path
from typing import Any

import numpy as np
import soxr

from engine.errors import TutorError
from models.speech import RATE, Samples, Sound

MAX_SECONDS, MAX_CHANNELS = 60, 8
RATES = range(8000, 384_001)


def read_sound(path: Path) -> Sound:
    import soundfile

    class Stream(soundfile.SoundFile):  # type: ignore[misc]
        def seekable(self) -> bool:
            """Otherwise it seeks after each read, which fails where the header has no length."""
            return False

    path = path.expanduser()
    if not path.is_file():
        raise TutorError(f"There is no recording at {path}.")
    try:
        with path.open("rb") as stream, Stream(stream) as file:
            if file.samplerate not in RATES or file.channels > MAX_CHANNELS:
                raise TutorError(f"{path} must have 8 to 384 kHz, and up to 8 channels.")
            channels = _resampled(file, path)
    except soundfile.LibsndfileError as error:
        raise TutorError(
            f"{path} cannot be read as a WAV, FLAC or Ogg recording: {error.error_string}"
        ) from None
    if not len(channels):
        raise TutorError(f"{path} holds no sound. It is empty, or was not saved to its end.")
    # Averaging would halve a voice on one side, and cancel one wired backwards.
    voice = channels[:, channels.var(axis=0, dtype=float).argmax()]
    # Floating-point files are not held to the range from -1 to 1.
    return Sound(voice / max(float(np.abs(voice).max()), 1))


def _resampled(file: Any, path: Path) -> Samples:
    """A second at a time: the length in a header may be missing, and a small file may swell."""
    resampler = soxr.ResampleStream(file.samplerate, RATE, file.channels)
    seconds: list[Samples] = []
    while True:
        block = file.read(file.samplerate, dtype="float32", always_2d=True)
        if len(block) and len(seconds) == MAX_SECONDS:
            raise TutorError(f"{path} is too long. A turn can last {MAX_SECONDS} seconds.")
        ended = len(block) < file.samplerate
        seconds.append(resampler.resample_chunk(np.nan_to_num(block).clip(-1e10, 1e10), ended))
        if ended:
            return np.concatenate(seconds)
