import ctypes
import json

import gguf
import numpy as np

from models import ggml
from models.convert import llama
from models.llama import LlamaModel
from models.llm.messages import Message

WIDTH, LAYERS = 256, 12


def write_original(folder, model_type="llama", vocabulary_size=8, shard_count=1):
    random = np.random.default_rng(0)
    shapes = {"model.embed_tokens": (vocabulary_size, WIDTH), "model.norm": (WIDTH,)}
    for layer in (f"model.layers.{number}" for number in range(LAYERS)):
        shapes |= {f"{layer}.{at}_layernorm": (WIDTH,) for at in ("input", "post_attention")}
        shapes |= {f"{layer}.self_attn.{part}_proj": (WIDTH, WIDTH) for part in "qkvo"}
        shapes |= {f"{layer}.mlp.{part}_proj": (WIDTH, WIDTH) for part in ("gate", "up", "down")}
    for shard_index in range(shard_count):
        header, data = {}, bytearray()
        for name, shape in list(shapes.items())[shard_index::shard_count]:
            values = random.normal(size=shape).astype(np.float16).tobytes()
            offsets = [len(data), len(data) + len(values)]
            header[f"{name}.weight"] = {"dtype": "F16", "shape": shape, "data_offsets": offsets}
            data += values
        text = json.dumps(header).encode()
        suffix = f"-{shard_index + 1:05}-of-{shard_count:05}" if shard_count > 1 else ""
        shard_path = folder / f"model{suffix}.safetensors"
        shard_path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    config = {
        "model_type": model_type,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 4,
        "num_key_value_heads": 4,
        "max_position_embeddings": 64,
        "rms_norm_eps": 1e-5,
        "rope_theta": 1e4,
        "vocab_size": vocabulary_size,
    }
    vocabulary = {"vocab": {token: n for n, token in enumerate([*"abcdefg", "ab"])}}
    tokenizer = {"model": vocabulary | {"merges": ["a b"]}, "added_tokens": []}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))


def tensors(path):
    return {t.name: (t.tensor_type, t.data.tobytes()) for t in gguf.GGUFReader(path).tensors}


def test_q4_k_m_is_byte_for_byte_what_llama_cpp_makes(tmp_path):
    write_original(tmp_path)
    whole, ours, stock = (tmp_path / f"{name}.gguf" for name in ("whole", "ours", "stock"))
    fractions = []
    llama.convert(tmp_path, whole, "F16", fractions.append)
    llama.convert(tmp_path, ours, "Q4_K_M", lambda _: None)
    options = ggml.llama.llama_model_quantize_default_params()
    options.ftype = ggml.llama.LLAMA_FTYPE_MOSTLY_Q4_K_M
    assert ggml.llama.llama_model_quantize(bytes(whole), bytes(stock), ctypes.byref(options)) == 0
    assert tensors(ours) == tensors(stock)
    assert fractions == sorted(fractions) and fractions[-1] > 0.9


def test_a_sharded_smollm3_model_converts_and_loads(tmp_path):
    write_original(tmp_path, "smollm3", vocabulary_size=10, shard_count=2)
    tokenizer = json.loads((tmp_path / "tokenizer.json").read_text())
    tokenizer["added_tokens"] = [{"id": 8, "content": "<|s|>"}, {"id": 9, "content": "<|e|>"}]
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    (tmp_path / "tokenizer_config.json").write_text('{"bos_token": "<|s|>", "eos_token": "<|e|>"}')
    template = "{% for message in messages %}<|s|>{{ message.content }}<|e|>{% endfor %}"
    (tmp_path / "chat_template.jinja").write_text(template)
    output_path = tmp_path / "tiny.gguf"
    llama.convert(tmp_path, output_path, "Q4_K_M", lambda _: None)

    reader = gguf.GGUFReader(output_path)
    assert reader.fields["general.architecture"].contents() == "smollm3"
    assert len(reader.tensors) == 2 + 9 * LAYERS
    model = LlamaModel(output_path)
    assert model.encode_prompt([Message("user", "abc")]) == [8, 7, 2, 9]
    scores = model.channel(64).score("abc", ["d", "e"])
    assert np.isfinite(scores).all() and scores[0] != scores[1]
