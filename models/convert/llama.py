"""SmolLM safetensors to a quantised GGUF, tensor for tensor what llama.cpp's own tools make.

Quantising as we go, instead of through `llama_model_quantize`, saves a temporary file as large as
the original, and lets the work show progress and stop.
"""

import ctypes
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Type
from numpy.typing import NDArray

from models import ggml
from models.convert import Report
from models.convert.weights import Weights, read_json
from models.scheduler import threads

# By `model_type` in config.json, which is also the GGUF architecture: the pre-tokenizer's name.
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "llama-bpe"}


def convert(original: Path, target: Path, quantisation: str, report: Report) -> None:
    """`quantisation` is "Q4_0", "Q4_K_M" or "Q8_0"."""
    config, weights = read_json(original / "config.json"), Weights(original)
    layers = config["num_hidden_layers"]
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_name(target.stem)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_shape(writer, config)
    _add_vocabulary(writer, original, _PRE_TOKENIZERS[config["model_type"]])

    types = {}
    for source, shape in weights.shapes.items():
        name = str(names.get_name(source, try_suffixes=(".weight",)))
        types[source] = kind = Type.F32 if len(shape) == 1 else _type(name, layers, quantisation)
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, kind))
        writer.add_tensor_info(name, shape, np.dtype(np.float32), size, kind)

    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    done, total = 0, sum(map(math.prod, weights.shapes.values()))
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for source, kind in types.items():
            report(done / total)
            values = weights[source]
            if count := heads.get(source.split(".")[-2]):
                # The original rotates the two halves of a head; llama.cpp rotates adjacent pairs.
                halves = values.reshape(count, 2, -1, values.shape[1])
                values = halves.swapaxes(1, 2).reshape(values.shape)
            writer.write_tensor_data(values if kind == Type.F32 else _quantise(values, kind))
            done += values.size
    finally:
        writer.close()


def _type(name: str, layers: int, quantisation: str) -> Type:
    if quantisation != "Q8_0" and not name.startswith("blk."):
        return Type.Q6_K
    if quantisation != "Q4_K_M":
        return Type[quantisation]
    _, number, part, _ = name.split(".")
    layer, eighth = int(number), layers // 8
    sensitive = layer < eighth or layer >= 7 * layers // 8 or (layer - eighth) % 3 == 2
    return Type.Q6_K if sensitive and part in ("attn_v", "ffn_down") else Type.Q4_K


def _quantise(values: NDArray[np.float32], kind: Type) -> NDArray[np.uint8]:
    pointer, long = ctypes.c_void_p, ctypes.c_int64
    takes = (ctypes.c_int, pointer, pointer, long, long, long, pointer)
    chunk = ggml.function("base", "ggml_quantize_chunk", ctypes.c_size_t, *takes)
    packed = np.empty(gguf.quant_shape_to_byte_shape(values.shape, kind), np.uint8)

    def pack(rows: NDArray[np.float32], into: NDArray[np.uint8]) -> None:
        chunk(kind, rows.ctypes.data, into.ctypes.data, 0, *rows.shape, None)

    parts = threads()
    with ThreadPoolExecutor(parts) as pool:
        list(pool.map(pack, np.array_split(values, parts), np.array_split(packed, parts)))
    return packed


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_vocabulary(writer: gguf.GGUFWriter, original: Path, pre_tokenizer: str) -> None:
    tokenizer = read_json(original / "tokenizer.json")
    control = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | control
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(original, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_space_prefix(False)
    writer.add_add_bos_token(False)
