"""Merges the trained adapter into RoBERTa, as an 8-bit CTranslate2 encoder and its heads."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec

from models.convert.weights import Weights, read_json

ADAPTER = Path(__file__).with_name("tagger_data")
# RoBERTa counts positions from 2.
_POSITIONS = slice(2, 514)


def build(original: Path, folder: Path, adapter_folder: Path = ADAPTER) -> None:
    config, base, adapter = (
        read_json(original / "config.json"),
        Weights(original),
        Weights(adapter_folder),
    )
    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = base[f"{name}.LayerNorm.weight"], base[f"{name}.LayerNorm.bias"]

    def linear(spec: Any, adapted: str, *names: str) -> None:
        spec.weight = np.concatenate([base[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([base[f"{name}.bias"] for name in names])
        if f"{adapted}.up" in adapter.shapes:
            spec.weight += adapter[f"{adapted}.up"] @ adapter[f"{adapted}.down"]

    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = base["roberta.embeddings.word_embeddings.weight"]
    encoder.position_encodings.encodings = (
        base["roberta.embeddings.position_embeddings.weight"][_POSITIONS]
        + base["roberta.embeddings.token_type_embeddings.weight"]
    )
    norm(encoder.layernorm_embedding, "roberta.embeddings")
    for number, layer in enumerate(encoder.layer):
        name, ours = f"roberta.encoder.layer.{number}", f"layers.{number}"
        attention = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        linear(layer.self_attention.linear[0], f"{ours}.attend", *attention)
        linear(layer.self_attention.linear[1], f"{ours}.merge", f"{name}.attention.output.dense")
        linear(layer.ffn.linear_0, f"{ours}.widen", f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{ours}.narrow", f"{name}.output.dense")
        norm(layer.self_attention.layer_norm, f"{name}.attention.output")
        norm(layer.ffn.layer_norm, f"{name}.output")

    tokenizer = read_json(original / "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer), encoding="utf-8")

    heads: dict[str, Any] = {
        name: adapter[name] for name in adapter.shapes if not name.startswith("layers.")
    }
    record = read_json(adapter_folder / "training.json")
    common = (piece[1:] for piece in sorted(ids, key=ids.get) if piece[0] == "Ġ")
    words = dict.fromkeys(word.lower() for word in common if word.isascii() and word.isalpha())
    lists = {"swaps": record["swaps"], "adds": record["adds"], "words": list(words)}
    np.savez(folder / "heads.npz", **heads)
    (folder / "words.json").write_text(json.dumps(lists), encoding="utf-8")
