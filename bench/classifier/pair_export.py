"""Writes a checkpoint of the pair model as the ONNX model that ships.

Usage: python -m bench.classifier.pair_export BASE_DIRECTORY CHECKPOINT OUTPUT_DIRECTORY
"""

import argparse
import shutil
from pathlib import Path

import numpy as np

from bench.classifier.onnx_graph import RUNTIME_DOMAIN, GraphBuilder
from bench.classifier.weights import Weights, count_layers, load_weights, quantize_rows
from models.text.classifier import MODEL_FILE_NAME, VOCABULARY_FILE_NAME
from models.text.classifier_encoding import MAX_TOKEN_COUNT

ATTENTION_HEAD_COUNT = 6
# A score is the sum of three dot products of width 64.
ATTENTION_SCALE = (3 * 64) ** -0.5
LAYER_NORM_EPSILON = 1e-7
# The NLI classes are contradiction, entailment, neutral. A head's logit is that of its first
# class against the other two: entailment for "goal", contradiction for "contradiction".
NLI_CLASS_ORDERS = ((1, 0, 2), (0, 1, 2))


class _PairGraphBuilder(GraphBuilder):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, LAYER_NORM_EPSILON)
        table = self.add_constant(weights["positions.weight"][None])
        self._positions = self.add_norm("position_norm", table)
        # A sequence of n tokens needs only the 2n - 1 central rows of the position table.
        length = self.add_node("Shape", "token_ids", start=1)
        self._first_row = self.add_node("Sub", np.array([MAX_TOKEN_COUNT], np.int64), length)
        self._end_row = self.add_node("Add", np.array([MAX_TOKEN_COUNT - 1], np.int64), length)
        token_count = self.add_node("Squeeze", length)
        zero, one = np.array(0, np.int64), np.array(1, np.int64)
        offsets = self.add_node("Range", zero, token_count, one)
        column = self.add_node("Unsqueeze", offsets, one[None])
        indices = self.add_node("Sub", column, offsets)
        indices = self.add_node("Add", indices, self.add_node("Sub", length, one))
        head_shape = np.array([1, ATTENTION_HEAD_COUNT, 1, 1], np.int64)
        self._query_indices = self.add_node("Expand", indices, head_shape)
        self._key_indices = self.add_node("Transpose", self._query_indices, perm=[0, 1, 3, 2])

    def _add_linears(self, name: str, *inputs: str, rows: slice = slice(None)) -> list[str]:
        """Applies one matrix to each of `inputs`.

        It is stored as int8 but multiplied as float32: int8 activations quadruple the logit error.
        """
        values, scales = quantize_rows(self.weights[f"{name}.weight"][rows])
        matrix = self.add_node("Mul", self.add_node("Cast", values.T, to=1), scales)
        bias = self.add_constant(self.weights[f"{name}.bias"][rows])
        return [
            self.add_node("Add", self.add_node("MatMul", hidden, matrix), bias) for hidden in inputs
        ]

    def _add_position_scores(self, content: str, positions: str, indices: str) -> str:
        """Returns the product of each token of `content` with the `positions` at `indices`."""
        shape = np.array([0, 0, ATTENTION_HEAD_COUNT, -1], np.int64)
        content = self.add_node(
            "Transpose", self.add_node("Reshape", content, shape), perm=[0, 2, 1, 3]
        )
        positions = self.add_node(
            "Transpose", self.add_node("Reshape", positions, shape), perm=[0, 2, 3, 1]
        )
        positions = self.add_node("Mul", positions, np.array(ATTENTION_SCALE, np.float32))
        # ONNX Runtime folds `positions` up to here into a constant when it loads the model.
        axes = np.array([3], np.int64)
        positions = self.add_node("Slice", positions, self._first_row, self._end_row, axes)
        products = self.add_node("MatMul", content, positions)
        return self.add_node("GatherElements", products, indices, axis=3)

    def add_layer(self, name: str, hidden: str) -> str:
        width = self.weights["tokens.weight"].shape[1]
        fused_name = f"{name}.query_key_value"
        (query, position_query), (key, position_key) = (
            self._add_linears(fused_name, hidden, self._positions, rows=slice(row, row + width))
            for row in (0, width)
        )
        [value] = self._add_linears(fused_name, hidden, rows=slice(2 * width, None))
        query_scores = self._add_position_scores(query, position_key, self._query_indices)
        key_scores = self._add_position_scores(key, position_query, self._key_indices)
        key_scores = self.add_node("Transpose", key_scores, perm=[0, 1, 3, 2])
        attention_bias = self.add_node("Add", query_scores, key_scores)
        attended = self.add_node(
            "MultiHeadAttention",
            *(query, key, value, "", "", attention_bias),
            num_heads=ATTENTION_HEAD_COUNT,
            scale=ATTENTION_SCALE,
            domain=RUNTIME_DOMAIN,
        )
        [attended] = self._add_linears(f"{name}.attention_output", attended)
        hidden = self.add_norm(f"{name}.attention_norm", self.add_node("Add", hidden, attended))
        [intermediate] = self._add_linears(f"{name}.intermediate", hidden)
        intermediate = self.add_node("Gelu", intermediate, domain=RUNTIME_DOMAIN)
        [transformed] = self._add_linears(f"{name}.output", intermediate)
        return self.add_norm(f"{name}.output_norm", self.add_node("Add", hidden, transformed))

    def add_heads(self, hidden: str) -> None:
        temperatures = self.weights["temperatures"]
        pooled = self.add_linear("pooler", self.add_first_token(hidden))
        pooled = self.add_node("Gelu", pooled, domain=RUNTIME_DOMAIN)
        nli_logits = self.add_linear("label_head", pooled)
        orders = np.array(NLI_CLASS_ORDERS, np.int64)
        positive = self.add_node("Gather", nli_logits, orders[:, 0], axis=1)
        negative = self.add_node("Gather", nli_logits, orders[:, 1:], axis=1)
        negative = self.add_node("ReduceLogSumExp", negative, axes=[2], keepdims=0)
        logits = self.add_node("Sub", positive, negative)
        self.add_node("Div", logits, temperatures[:-1], output="logits")
        span_logits = self.add_linear("span_head", hidden)
        self.add_node("Div", span_logits, temperatures[-1:], output="span_logits")


def export_model(weights: Weights, path: Path) -> None:
    builder = _PairGraphBuilder(weights)
    hidden = builder.add_norm("norm", builder.add_token_embeddings())
    for index in range(count_layers(weights)):
        hidden = builder.add_layer(f"layers.{index}", hidden)
    builder.add_heads(hidden)
    builder.save_model(path, {"token_ids": [1, "token_count"]}, ["logits", "span_logits"])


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
