"""Reads a byte-level BPE tokenizer.json, as RoBERTa and Whisper have."""

import json
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer, decoders, models, pre_tokenizers


def read(path: Path) -> tuple[Tokenizer, dict[str, int]]:
    """A tokenizer that knows no special token, and the special tokens' numbers.

    It is built in short steps: `Tokenizer.from_file` holds the GIL long enough to stall the window.
    """
    stored = json.loads(path.read_bytes())
    merges = stored["model"]["merges"]
    pairs: list[Any] = [
        tuple(pair.split(" ") if isinstance(pair, str) else pair) for pair in merges
    ]
    tokenizer = Tokenizer(models.BPE(stored["model"]["vocab"], pairs))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer, {token["content"]: token["id"] for token in stored["added_tokens"]}
