"""Writes a checkpoint of the text model as the int8 ONNX model that ships.

Usage: python -m bench.classifier.text_export BASE_DIRECTORY CHECKPOINT OUTPUT_DIRECTORY
"""

import argparse
import shutil
from pathlib import Path

import numpy as np

from bench.classifier.onnx_graph import RUNTIME_DOMAIN, GraphBuilder
from bench.classifier.weights import Weights, count_layers, load_weights, quantize_rows
from models.text.classifier import MODEL_FILE_NAME, VOCABULARY_FILE_NAME

ATTENTION_HEAD_COUNT = 12
LAYER_NORM_EPSILON = 1e-12
# AVX2 without VNNI sums two uint8 x int8 products in 16 bits: 7-bit weights cannot saturate it.
_MAX_WEIGHT_LEVEL = 63


class _TextGraphBuilder(GraphBuilder):
    def _add_quantized_linear(self, name: str, hidden: str, rows: slice = slice(None)) -> str:
        values, scales = quantize_rows(self.weights[f"{name}.weight"][rows], _MAX_WEIGHT_LEVEL)
        bias = self.weights[f"{name}.bias"][rows]
        return self.add_node(
            "DynamicQuantizeMatMul", hidden, values.T, scales, "", bias, domain=RUNTIME_DOMAIN
        )

    def add_embeddings(self) -> str:
        length = self.add_node("Shape", "token_ids", start=1)
        first_index = np.zeros(1, np.int64)
        positions = self.add_node("Slice", self.weights["positions.weight"], first_index, length)
        segment = self.add_node("Gather", self.weights["segments.weight"], "head_index")
        hidden = self.add_node("Add", self.add_token_embeddings(), positions)
        return self.add_norm("norm", self.add_node("Add", hidden, segment))

    def add_layer(self, name: str, hidden: str) -> str:
        width = self.weights["tokens.weight"].shape[1]
        projections = [
            self._add_quantized_linear(f"{name}.query_key_value", hidden, slice(row, row + width))
            for row in range(0, 3 * width, width)
        ]
        attended = self.add_node(
            "MultiHeadAttention",
            *projections,
            num_heads=ATTENTION_HEAD_COUNT,
            domain=RUNTIME_DOMAIN,
        )
        attended = self._add_quantized_linear(f"{name}.attention_output", attended)
        hidden = self.add_norm(f"{name}.attention_norm", self.add_node("Add", hidden, attended))
        intermediate = self._add_quantized_linear(f"{name}.intermediate", hidden)
        intermediate = self.add_node("Gelu", intermediate, domain=RUNTIME_DOMAIN)
        transformed = self._add_quantized_linear(f"{name}.output", intermediate)
        return self.add_norm(f"{name}.output_norm", self.add_node("Add", hidden, transformed))


def export_model(weights: Weights, path: Path) -> None:
    builder = _TextGraphBuilder(weights, LAYER_NORM_EPSILON)
    hidden = builder.add_embeddings()
    for index in range(count_layers(weights)):
        hidden = builder.add_layer(f"layers.{index}", hidden)
    mean = builder.add_node("ReduceMean", hidden, axes=[1], keepdims=0)
    pooled = builder.add_node("Concat", builder.add_first_token(hidden), mean, axis=1)
    builder.add_linear("label_head", pooled, "logits")
    builder.save_model(path, {"token_ids": [1, "token_count"], "head_index": [1]}, ["logits"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("base_directory", "checkpoint_path", "output_directory"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    arguments.output_directory.mkdir(parents=True, exist_ok=True)
    weights = load_weights(arguments.base_directory, arguments.checkpoint_path)
    export_model(weights, arguments.output_directory / MODEL_FILE_NAME)
    shutil.copy(arguments.base_directory / VOCABULARY_FILE_NAME, arguments.output_directory)


if __name__ == "__main__":
    main()
