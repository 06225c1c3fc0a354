"""Builds an ONNX graph for one unpadded sequence from ONNX Runtime's fused operators."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bench.classifier.weights import Weights, quantize_rows

RUNTIME_DOMAIN = "com.microsoft"


class GraphBuilder:
    """Each `add_` method returns the name of its output."""

    def __init__(self, weights: Weights, layer_norm_epsilon: float) -> None:
        self.weights = weights
        self._layer_norm_epsilon = layer_norm_epsilon
        self._nodes: list[Any] = []
        self._initializers: list[Any] = []

    def add_constant(self, value: NDArray[Any]) -> str:
        from onnx import numpy_helper

        name = f"constant_{len(self._initializers)}"
        self._initializers.append(numpy_helper.from_array(value, name))
        return name

    def add_node(
        self, operator: str, *inputs: str | NDArray[Any], output: str = "", **attributes: Any
    ) -> str:
        from onnx import helper

        names = [value if isinstance(value, str) else self.add_constant(value) for value in inputs]
        output = output or f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def add_norm(self, name: str, hidden: str) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.add_node(
            "LayerNormalization", hidden, scale, bias, epsilon=self._layer_norm_epsilon
        )

    def add_linear(self, name: str, hidden: str, output: str = "") -> str:
        product = self.add_node("MatMul", hidden, self.weights[f"{name}.weight"].T)
        return self.add_node("Add", product, self.weights[f"{name}.bias"], output=output)

    def add_token_embeddings(self) -> str:
        values, scales = quantize_rows(self.weights["tokens.weight"])
        tokens = self.add_node("Cast", self.add_node("Gather", values, "token_ids"), to=1)
        return self.add_node("Mul", tokens, self.add_node("Gather", scales[:, None], "token_ids"))

    def add_first_token(self, hidden: str) -> str:
        return self.add_node("Gather", hidden, np.array(0, np.int64), axis=1)

    def save_model(
        self, path: Path, input_shapes: dict[str, list[int | str]], output_names: list[str]
    ) -> None:
        from onnx import TensorProto, helper

        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, shape)
            for name, shape in input_shapes.items()
        ]
        outputs = [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in output_names
        ]
        graph = helper.make_graph(self._nodes, "classifier", inputs, outputs, self._initializers)
        operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=operator_sets, ir_version=8)
        path.write_bytes(model.SerializeToString())
