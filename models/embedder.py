"""Sentence embeddings, for retrieval and for comparing sentences."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from models.onnx import open_session
from models.scheduler import step

Vectors = NDArray[np.float32]
MAX_TOKENS = 96


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a row."""

    def clear(self) -> None:
        """Forgets every text that it has seen."""


class MiniLM:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._session = open_session(folder / "model_quantized.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._vector = lru_cache(maxsize=2048)(self._compute)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.stack([self._vector(text) for text in texts])

    def clear(self) -> None:
        self._vector.cache_clear()

    def _compute(self, text: str) -> Vectors:
        """One at a time: int8 activations are scaled per batch, so company changes a result."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        with step():
            vector: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)
