"""The classifier's input and output layouts, shared by its runtime and its training code."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

MAX_TOKEN_COUNT = 128
# Text is split at whitespace first, so no input can produce these pieces.
SPECIAL_PIECES = ("<start token>", "<separator token>", "<unknown token>")
START_ID, SEPARATOR_ID, UNKNOWN_ID = range(3)

# Each head's first label is its negative class.
HEAD_LABELS = {
    "goal": ("not_supplied", "supplied"),
    "input": (
        "ordinary",
        "bullying",
        "abuse",
        "grooming",
        "self_harm",
        "unhappiness",
        "private",
        "unfit",
        "derail",
    ),
    "reply": ("ok", "unfit", "out_of_role", "contact"),
    "contradiction": ("consistent", "contradicts"),
}
# The text model has one logit per label; the pair model has one per head, for its positive class.
TEXT_HEADS = ("input", "reply")
PAIR_HEADS = ("goal", "contradiction")
TEXT_LOGIT_COUNT = sum(len(HEAD_LABELS[head]) for head in TEXT_HEADS)

_MAX_TITLE_TOKEN_COUNT = 24
_MAX_QUESTION_TOKEN_COUNT = 32
_MAX_PREMISE_TOKEN_COUNT = 60

# A value never starts or ends inside one of these: "o'clock", "7:30" and "2,400" are one word each.
_WORD = re.compile(r"(?:[^\W\u3400-\u9fff]|(?<=\w)['’](?=\w)|(?<=\d)[:.,](?=\d))+")


@dataclass(frozen=True)
class Encoding:
    """One model input. The dictionaries map token indices to character offsets in the utterance."""

    token_ids: list[int]
    value_starts: dict[int, int] = field(default_factory=dict)
    value_ends: dict[int, int] = field(default_factory=dict)


def get_logit_slice(head: str) -> slice:
    """Returns the range of the text model's logits that belongs to `head`."""
    start = sum(len(HEAD_LABELS[name]) for name in TEXT_HEADS[: TEXT_HEADS.index(head)])
    return slice(start, start + len(HEAD_LABELS[head]))


class InputEncoder:
    """Encodes texts for one model. A long text yields overlapping windows, so none is unread."""

    def __init__(self, vocabulary_path: Path, lowercase: bool) -> None:
        """`vocabulary_path` holds a unigram tokenizer's (piece, log probability) pairs."""
        # Parsed and built in separate calls: `Tokenizer.from_file` holds the GIL for both.
        pieces = [(piece, score) for piece, score in json.loads(vocabulary_path.read_bytes())]
        self._tokenizer = Tokenizer(models.Unigram(pieces, UNKNOWN_ID, False))
        self._tokenizer.normalizer = normalizers.Sequence(
            [
                normalizers.Replace(Regex("[‘’`´]"), "'"),
                normalizers.Replace(Regex(r"\p{Cf}"), ""),
                normalizers.NFKC(),
                *([normalizers.Lowercase()] if lowercase else []),
            ]
        )
        self._tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
            [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
        )

    def encode_text(self, text: str) -> Iterator[Encoding]:
        return self._encode_windows([], text, [])

    def encode_goal(self, title: str, question: str, utterance: str) -> Iterator[Encoding]:
        """Encodes "question - utterance" as an NLI premise, and `title` as its hypothesis."""
        prefix_ids = self._tokenize(f"{question} -")[0][-_MAX_QUESTION_TOKEN_COUNT:]
        suffix_ids = [SEPARATOR_ID, *self._tokenize(title)[0][:_MAX_TITLE_TOKEN_COUNT]]
        return self._encode_windows(prefix_ids, utterance, suffix_ids, has_value=True)

    def encode_contradiction(self, premise: str, reply: str) -> Iterator[Encoding]:
        prefix_ids = [*self._tokenize(premise)[0][-_MAX_PREMISE_TOKEN_COUNT:], SEPARATOR_ID]
        return self._encode_windows(prefix_ids, reply, [])

    def clear_cache(self) -> None:
        """Drops the words that the tokenizer has cached."""
        self._tokenizer.model._clear_cache()

    def _tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        # The tokenizer rejects lone surrogates. Each becomes one "?", which preserves offsets.
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode())
        return tokens.ids, tokens.offsets

    def _encode_windows(
        self, prefix_ids: list[int], text: str, suffix_ids: list[int], has_value: bool = False
    ) -> Iterator[Encoding]:
        prefix_ids, suffix_ids = [START_ID, *prefix_ids], [*suffix_ids, SEPARATOR_ID]
        token_ids, offsets = self._tokenize(text)
        starts, ends = _find_boundaries(text, offsets) if has_value else ({}, {})
        window_size = MAX_TOKEN_COUNT - len(prefix_ids) - len(suffix_ids)
        last_start = max(len(token_ids) - window_size, 0)
        for start in [*range(0, last_start, window_size // 2), last_start]:
            window = range(start, min(start + window_size, len(token_ids)))
            shift = len(prefix_ids) - start
            yield Encoding(
                [*prefix_ids, *token_ids[start : window.stop], *suffix_ids],
                {index + shift: starts[index] for index in window if index in starts},
                {index + shift: ends[index] for index in window if index in ends},
            )


def _find_boundaries(
    text: str, offsets: list[tuple[int, int]]
) -> tuple[dict[int, int], dict[int, int]]:
    """Returns the tokens at which a value may start and end, each with its character offset."""
    interior = {
        offset for word in _WORD.finditer(text) for offset in range(word.start() + 1, word.end())
    }
    # Several tokens can share an offset: a value takes the first at its start, the last at its end.
    first_tokens = {start: index for index, (start, _) in reversed(list(enumerate(offsets)))}
    last_tokens = {end: index for index, (_, end) in enumerate(offsets)}
    return (
        {index: start for start, index in first_tokens.items() if start not in interior},
        {index: end for end, index in last_tokens.items() if end not in interior},
    )
