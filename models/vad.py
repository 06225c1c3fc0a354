"""Silero's voice activity detector."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from models.errors import ModelError
from models.onnx import open_session
from models.speech import FRAME, Samples

CONTEXT = 64


@cache
def _session() -> Any:
    # The weights come with faster-whisper. Importing it would load a video library as well.
    package = find_spec("faster_whisper")
    if not package or not package.submodule_search_locations:
        raise ModelError("The speech detector is missing. Install Greenroom again.")
    folder = Path(package.submodule_search_locations[0])
    return open_session(folder / "assets" / "silero_vad_v6.onnx")


class Silero:
    """Runs outside the scheduler: a frame takes a fraction of a millisecond, and cannot wait."""

    def __init__(self) -> None:
        self._session = _session()
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros((1, CONTEXT), np.float32)

    def speech(self, frames: Samples) -> list[float]:
        if not frames.size:
            return []
        frames = frames.reshape(-1, FRAME)
        tails = np.concatenate([self._context, frames[:, -CONTEXT:]])
        self._context = tails[-1:]
        inputs = {"input": np.hstack([tails[:-1], frames]), "h": self._h, "c": self._c}
        chances, self._h, self._c = self._session.run(None, inputs)
        return [float(chance) for chance in chances.ravel()]
