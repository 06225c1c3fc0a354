"""Whisper's safetensors to a CTranslate2 model with 8-bit weights."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from models.convert import Report
from models.convert.weights import Weights, read_json


def convert(original: Path, folder: Path, report: Report) -> None:
    config, weights = read_json(original / "config.json"), Weights(original)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for name in ("conv1", "conv2"):
        _linear(getattr(spec.encoder, name), weights, f"model.encoder.{name}")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    # The quantiser scales in place, so the two uses of one matrix must not share memory.
    spec.decoder.embeddings.weight, spec.decoder.projection.weight = embeddings, embeddings.copy()
    for number, name in enumerate(("encoder", "decoder")):
        report(number / 4)
        _stack(getattr(spec, name), weights, f"model.{name}")
    report(0.5)

    generation = read_json(original / "generation_config.json")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    tokenizer = read_json(original / "tokenizer.json")
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))

    spec.validate()
    spec.optimize(quantization="int8")
    report(0.9)
    spec.save(str(folder))
    shutil.copyfile(original / "tokenizer.json", folder / "tokenizer.json")


def _stack(spec: Any, weights: Weights, prefix: str) -> None:
    spec.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
    _norm(spec.layer_norm, weights, f"{prefix}.layer_norm")
    for number, layer in enumerate(spec.layer):
        name = f"{prefix}.layers.{number}"
        _attention(layer.self_attention, weights, f"{name}.self_attn", ["qkv"])
        if hasattr(layer, "attention"):
            _attention(layer.attention, weights, f"{name}.encoder_attn", ["q", "kv"])
        _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{name}.fc2")
        _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _attention(spec: Any, weights: Weights, name: str, fused: list[str]) -> None:
    for linear, parts in zip(spec.linear, fused, strict=False):
        _linear(linear, weights, *(f"{name}.{part}_proj" for part in parts))
    _linear(spec.linear[-1], weights, f"{name}.out_proj")
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Stacks the named layers into one. Whisper's key projections have no bias."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    spec.bias = np.concatenate(
        [
            weights[f"{name}.bias"]
            if f"{name}.bias" in weights.shapes
            else np.zeros(weights.shapes[f"{name}.weight"][0], np.float32)
            for name in names
        ]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
