"""Prunes the vocabulary of the text model's pretrained MiniLM to English and Chinese.

Usage: python -m bench.classifier.text_base_model ORIGINAL_DIRECTORY PUBLIC_DATA_DIRECTORY OUTPUT
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

from bench.classifier.corpus import count_tokens, read_corpus, read_dictionary_words
from bench.classifier.weights import Weights, rename_layer_weights, save_base_model
from models.text.classifier_encoding import MAX_TOKEN_COUNT, SPECIAL_PIECES, TEXT_HEADS

PIECE_COUNT = 30_000
_CHINESE_WORD_COUNT = 6_500
_TRADITIONAL_CHARACTER_COUNT = 900
_SYMBOL_COUNT = 400
_HAN = re.compile("▁?[\u4e00-\u9fff]+")
_ASCII = re.compile("▁?[!-~]*")


def _is_simplified(piece: str) -> bool:
    return b"?" not in piece.lstrip("▁").encode("gb2312", errors="replace")


def select_pieces(
    pieces: list[tuple[str, float]], counts: Counter[int], dictionary_counts: Counter[int]
) -> dict[str, int]:
    """Maps each kept piece, lower-cased, to the original index whose embedding it takes.

    Of the pieces that differ only in case, the most frequent in the corpus is taken.
    """
    by_score = sorted(range(4, len(pieces) - 1), key=lambda index: -pieces[index][1])
    chinese = [index for index in by_score if _HAN.fullmatch(pieces[index][0])]
    simplified = [index for index in chinese if _is_simplified(pieces[index][0])]
    characters = [index for index in by_score if len(pieces[index][0]) == 1]
    required = [
        *(index for index in characters if _ASCII.fullmatch(pieces[index][0])),
        *(index for index in simplified if len(pieces[index][0]) == 1),
        *[index for index in simplified if len(pieces[index][0]) > 1][:_CHINESE_WORD_COUNT],
        *[
            index
            for index in chinese
            if len(pieces[index][0]) == 1 and not _is_simplified(pieces[index][0])
        ][:_TRADITIONAL_CHARACTER_COUNT],
        *[index for index in characters if not pieces[index][0].isalnum()][:_SYMBOL_COUNT],
        *(index for index in characters if pieces[index][0] in "àáâäçèéêëìíîïñòóôöùúûü"),
    ]
    english = [index for index in by_score if _ASCII.fullmatch(pieces[index][0])]
    english.sort(key=lambda index: -counts[index] - dictionary_counts[index] / 4)
    most_frequent = {pieces[index][0].lower(): index for index in reversed(english)}
    selected: dict[str, int] = {}
    for index in required + english:
        if len(selected) == PIECE_COUNT - len(SPECIAL_PIECES):
            break
        piece = pieces[index][0].lower()
        selected.setdefault(piece, most_frequent.get(piece, index))
    return selected


def _rename_weights(original: Weights, rows: list[int]) -> Weights:
    """Returns the weights under the parameter names of `TextNetwork`."""
    segment_embedding = original["embeddings.token_type_embeddings.weight"][:1]
    weights = {
        "tokens.weight": original["embeddings.word_embeddings.weight"][rows],
        "positions.weight": original["embeddings.position_embeddings.weight"][:MAX_TOKEN_COUNT],
        "segments.weight": segment_embedding.repeat(len(TEXT_HEADS), axis=0),
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = original[f"embeddings.LayerNorm.{kind}"]
    return weights | rename_layer_weights(original, "encoder.layer", ("query", "key", "value"))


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
    selected = select_pieces(
        pieces,
        count_tokens(tokenizer, read_corpus(arguments.public_directory)),
        count_tokens(tokenizer, read_dictionary_words()),
    )
    best_scores = {
        piece.lower(): score for piece, score in sorted(pieces, key=lambda entry: entry[1])
    }
    special_rows = [tokenizer.get_vocab()[piece] for piece in ("<s>", "</s>", "<unk>")]
    original = load_file(arguments.original_directory / "model.safetensors")
    weights = _rename_weights(original, [*special_rows, *selected.values()])
    vocabulary = [(piece, best_scores[piece]) for piece in selected]
    save_base_model(arguments.output_directory, weights, vocabulary)


if __name__ == "__main__":
    main()
