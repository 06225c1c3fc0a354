"""Compares the installed test-tier models, which Greenroom converted, with the stock converters'.

Make the stock ones in an environment that has PyTorch and transformers:

    convert_hf_to_gguf.py SmolLM2-135M-Instruct --outtype q8_0 --outfile stock.gguf
    ct2-transformers-converter --model whisper-tiny --quantization int8 --output_dir stock-whisper
"""

import argparse
import json
from pathlib import Path

import gguf

from models.convert.weights import read_json
from models.manifest import sha256
from models.store import ModelStore


def compare_gguf(ours: Path, stock: Path) -> dict[str, object]:
    mine, theirs = gguf.GGUFReader(ours), gguf.GGUFReader(stock)
    tensors = {tensor.name: tensor.data.tobytes() for tensor in mine.tensors}
    return {
        "tensors": len(theirs.tensors),
        "identical_tensors": sum(tensors.get(t.name) == t.data.tobytes() for t in theirs.tensors),
        "fields_that_differ": [
            name
            for name, field in theirs.fields.items()
            if not name.startswith(("general.", "GGUF."))
            and (name not in mine.fields or mine.fields[name].contents() != field.contents())
        ],
    }


def compare_whisper(ours: Path, stock: Path) -> dict[str, object]:
    mine, theirs = read_json(ours / "config.json"), read_json(stock / "config.json")
    return {
        "identical_weights": sha256(ours / "model.bin") == sha256(stock / "model.bin"),
        "identical_vocabulary": read_json(ours / "vocabulary.json")
        == read_json(stock / "vocabulary.json"),
        "settings_that_differ": [name for name in theirs if mine.get(name) != theirs[name]],
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("gguf", type=Path)
    parser.add_argument("whisper", type=Path)
    parser.add_argument("--json", action="store_true")
    arguments, store = parser.parse_args(), ModelStore("test")
    figures = compare_gguf(store.path("language"), arguments.gguf)
    figures |= compare_whisper(store.path("recogniser"), arguments.whisper)
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
