"""Reads and writes the base models and the checkpoints."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.text.classifier import VOCABULARY_FILE_NAME
from models.text.classifier_encoding import SPECIAL_PIECES

Weights = dict[str, NDArray[Any]]

BASE_FILE_NAME = "base.npz"
# Maps a layer's modules, other than its attention projections, to their pretrained names.
_LAYER_MODULES = {
    "attention_output": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "intermediate": "intermediate.dense",
    "output": "output.dense",
    "output_norm": "output.LayerNorm",
}


def quantize_rows(
    matrix: NDArray[Any], max_level: int = 127
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Returns int8 values in [-max_level, max_level] and one scale per row."""
    matrix = matrix.astype(np.float32)
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / max_level
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def count_layers(weights: Weights) -> int:
    return sum(name.endswith("query_key_value.weight") for name in weights)


def rename_layer_weights(original: Weights, prefix: str, projections: Sequence[str]) -> Weights:
    """Returns the layers under `prefix`, with the query, key and value `projections` fused."""
    weights = {}
    for index in range(sum(name.endswith(f"{projections[0]}.weight") for name in original)):
        source, target = f"{prefix}.{index}", f"layers.{index}"
        for kind in ("weight", "bias"):
            weights[f"{target}.query_key_value.{kind}"] = np.concatenate(
                [original[f"{source}.attention.self.{name}.{kind}"] for name in projections]
            )
            for name, original_name in _LAYER_MODULES.items():
                weights[f"{target}.{name}.{kind}"] = original[f"{source}.{original_name}.{kind}"]
    return weights


def save_base_model(directory: Path, weights: Weights, pieces: list[tuple[str, float]]) -> None:
    """Writes `weights`, and a vocabulary of the special pieces followed by `pieces`."""
    directory.mkdir(parents=True, exist_ok=True)
    arrays: dict[str, Any] = dict(weights)
    np.savez(directory / BASE_FILE_NAME, **arrays)
    vocabulary = [(piece, 0.0) for piece in SPECIAL_PIECES]
    vocabulary += [(piece, round(score, 2)) for piece, score in pieces]
    text = json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":"))
    (directory / VOCABULARY_FILE_NAME).write_text(text + "\n", "utf-8")


def save_checkpoint(path: Path, model: Any) -> None:
    """Writes a PyTorch module's state as float16, without the frozen token embeddings."""
    state = {
        name: tensor.half().cpu().numpy()
        for name, tensor in model.state_dict().items()
        if name != "tokens.weight"
    }
    np.savez(path, **state)


def load_weights(base_directory: Path, checkpoint_path: Path | None = None) -> Weights:
    """Returns the base model's weights as float32, overridden by those of `checkpoint_path`."""
    weights: Weights = {}
    for path in filter(None, (base_directory / BASE_FILE_NAME, checkpoint_path)):
        with np.load(path) as stored:
            weights |= {name: stored[name].astype(np.float32) for name in stored.files}
    return weights
