"""Reads safetensors files one tensor at a time, so that a model never has to fit in memory."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


class Weights:
    def __init__(self, folder: Path) -> None:
        self._tensors = {
            name: tensor
            for shard in sorted(folder.glob("model*.safetensors"))
            for name, tensor in SafetensorsLocal(shard).tensors.items()
        }
        self.shapes = {name: tensor.shape for name, tensor in self._tensors.items()}

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        tensor = self._tensors[name]
        values = gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType[tensor.dtype])
        return np.array(values.reshape(tensor.shape), dtype=np.float32)
