"""Piper's voices."""

import json
import locale
import os
import sys
from pathlib import Path

import numpy as np

from models.errors import ModelError
from models.heap import give_back
from models.onnx import open_session
from models.scheduler import step, threads
from models.speech import Sound

MAX_ESPEAK_PATH_BYTES = 159
PEAK = 0.8


class Piper:
    def __init__(self, path: Path) -> None:
        session = open_session(path, threads())

        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        check_espeak(ESPEAK_DATA_DIR)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        except (OSError, ValueError, KeyError) as error:
            raise ModelError(f"The voice file {path}.json is missing or damaged: {error}") from None
        self._voice = PiperVoice(session, config)

    def speak(self, text: str, speed: float) -> Sound:
        from piper import SynthesisConfig

        config = SynthesisConfig(length_scale=self._voice.config.length_scale / speed, volume=PEAK)
        with step():
            # A second of speech needs 30 MB for a moment, so the heap is made small first.
            give_back()
            sentences = [part.audio_float_array for part in self._voice.synthesize(text, config)]
        give_back()
        samples = np.concatenate([np.zeros(0, np.float32), *sentences])
        return Sound(samples, self._voice.config.sample_rate)


def check_espeak(folder: Path) -> None:
    """espeak ends the whole process when it cannot read its data."""
    if len(os.fsencode(folder)) > MAX_ESPEAK_PATH_BYTES:
        raise ModelError(
            f"The voice cannot start from a folder with so long a name: {folder}. "
            "Install Greenroom in a folder with a shorter path."
        )
    if sys.platform == "win32" and not str(folder).isascii() and locale.getencoding() != "cp65001":
        raise ModelError(
            f"On this Windows the voice cannot start from {folder}. "
            "Install Greenroom in a folder whose path has only English letters."
        )
    for name in ("phontab", "phonindex", "phondata", "intonations", "en_dict"):
        if not (folder / name).is_file():
            raise ModelError(f"The voice needs {folder / name}. Install Greenroom again.")
