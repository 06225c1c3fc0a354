"""Prunes the vocabulary of the pair model's pretrained DeBERTa-v3, and renames its weights.

Usage: python -m bench.classifier.pair_base_model ORIGINAL_DIRECTORY PUBLIC_DATA_DIRECTORY OUTPUT
"""

import argparse
import json
import math
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

from bench.classifier.corpus import count_tokens, read_corpus, read_labelled_text
from bench.classifier.weights import Weights, rename_layer_weights, save_base_model
from models.text.classifier_encoding import MAX_TOKEN_COUNT, SPECIAL_PIECES

PIECE_COUNT = 24_000
_CHARACTER_COUNT = 600
# The original vocabulary starts with 4 special pieces and 256 byte pieces.
_FIRST_TEXT_PIECE_INDEX = 260
# The pretraining frequencies count as much as a corpus of this many tokens.
_PRIOR_TOKEN_COUNT = 500_000
_LABELLED_TEXT_WEIGHT = 10


def select_pieces(pieces: list[tuple[str, float]], counts: Counter[int]) -> list[int]:
    """Returns the indices of the common characters, and of the most frequent other pieces."""
    ranked = sorted(
        range(_FIRST_TEXT_PIECE_INDEX, len(pieces)),
        key=lambda index: -counts[index] - _PRIOR_TOKEN_COUNT * math.exp(pieces[index][1]),
    )
    characters = [index for index in ranked if len(pieces[index][0]) == 1]
    required = [index for index in characters if pieces[index][0].isascii()]
    selected = dict.fromkeys(required + characters[:_CHARACTER_COUNT] + ranked)
    return sorted(list(selected)[: PIECE_COUNT - len(SPECIAL_PIECES)])


def rename_weights(original: Weights) -> Weights:
    """Returns all but the token embeddings, under the parameter names of `PairNetwork`."""
    projections = ("query_proj", "key_proj", "value_proj")
    weights = rename_layer_weights(original, "deberta.encoder.layer", projections)
    modules = {
        "norm": "deberta.embeddings.LayerNorm",
        "position_norm": "deberta.encoder.LayerNorm",
        "pooler": "pooler.dense",
        "label_head": "classifier",
    }
    for name, original_name in modules.items():
        for kind in ("weight", "bias"):
            weights[f"{name}.{kind}"] = original[f"{original_name}.{kind}"]
    # Each distance up to 128 has its own bucket, so one row per distance is exact.
    positions = original["deberta.encoder.rel_embeddings.weight"]
    center = len(positions) // 2
    weights["positions.weight"] = positions[center - MAX_TOKEN_COUNT + 1 : center + MAX_TOKEN_COUNT]
    return weights


def main() -> None:
    from safetensors.numpy import load_file

    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("original_directory", "public_directory", "output_directory"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()

    tokenizer_path = arguments.original_directory / "tokenizer.json"
    tokenizer = Tokenizer.from_file(str(tokenizer_path))
    tokenizer.no_padding()
    pieces = json.loads(tokenizer_path.read_bytes())["model"]["vocab"]
    counts = count_tokens(tokenizer, read_corpus(arguments.public_directory))
    for index, count in count_tokens(tokenizer, read_labelled_text()).items():
        counts[index] += _LABELLED_TEXT_WEIGHT * count
    selected = select_pieces(pieces, counts)
    special_rows = [tokenizer.token_to_id(piece) for piece in ("[CLS]", "[SEP]", "[UNK]")]
    original = load_file(arguments.original_directory / "model.safetensors")
    weights = rename_weights(original)
    embeddings = original["deberta.embeddings.word_embeddings.weight"]
    weights["tokens.weight"] = embeddings[special_rows + selected]
    save_base_model(arguments.output_directory, weights, [pieces[index] for index in selected])


if __name__ == "__main__":
    main()
