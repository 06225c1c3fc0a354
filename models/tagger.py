"""The edit tagger: whether each word and gap of a sentence is wrong, and what mends it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from models import byte_pairs
from models.errors import ModelError
from models.scheduler import step, threads
from models.tagger_words import ACTIONS, ADD, MOVE, REPLACE, UNKNOWN, Tag, Tagged, is_word, pieces

Array = NDArray[Any]
Name = TypeVar("Name")
_LEAST_CHANCE = 0.004
_MOST_PIECES = 256


class Tagger:
    def __init__(self, folder: Path) -> None:
        try:
            self._encoder = ctranslate2.Encoder(
                str(folder), compute_type="int8", intra_threads=threads()
            )
            with np.load(folder / "heads.npz") as heads:
                self._heads: dict[str, Array] = dict(heads)
            lists = json.loads((folder / "words.json").read_bytes())
            self._tokenizer, _ = byte_pairs.read(folder / "tokenizer.json")
        except (RuntimeError, OSError, ValueError) as error:
            raise ModelError(f"The tagger in {folder} cannot be loaded: {error}") from error
        self._choices: dict[str, list[str]] = {"swap": lists["swaps"], "add": lists["adds"]}
        self.common_words: Sequence[str] = lists["words"]

    def tag(self, asked: Sequence[str], words: Sequence[str]) -> Tagged:
        ids, firsts, lasts = pieces(self._tokenizer, asked, words)
        if len(ids) > _MOST_PIECES:
            return Tagged([0.0] * len(words), [0.0] * (len(words) + 1), [])
        with step():
            states = np.array(self._encoder.forward_batch([ids]).last_hidden_state)[0]
        rows = (states[firsts] + states[lasts])[1:-1] / 2
        gaps = np.hstack([states[lasts[:-1]], states[firsts[1:]]])
        word_out = self._layer("word_out", _gelu(self._layer("word", rows)))
        gap_out = self._layer("gap_out", _gelu(self._layer("gap", gaps)))
        wrong = _sigmoid(word_out[:, 0]) * np.array([is_word(word) for word in words])
        missing = _sigmoid(gap_out[:, 0])

        tags = []
        for at in np.flatnonzero(wrong > _LEAST_CHANCE).tolist():
            actions, pointer = np.split(word_out[at, 1:], [len(ACTIONS)])
            for action, chance in _likely(ACTIONS, actions, wrong[at]):
                if action == REPLACE:
                    found = self._words("swap", rows[at], chance, words[at].lower())
                    tags += [Tag(at, action, share, word) for word, share in found]
                elif action == MOVE:
                    places = _likely(range(len(gaps)), gap_out[:, 1:] @ pointer / 8, chance)
                    tags += [Tag(at, action, share, to=place) for place, share in places]
                else:
                    tags.append(Tag(at, action, chance))
        for at in np.flatnonzero(missing > _LEAST_CHANCE).tolist():
            tags += [
                Tag(at, ADD, share, word)
                for word, share in self._words("add", gaps[at], missing[at])
            ]
        return Tagged(wrong.tolist(), missing.tolist(), tags)

    def _layer(self, name: str, rows: Array) -> Array:
        # Unlike @, einsum wakes no BLAS threads, which would spin and starve the language model.
        product: Array = np.einsum("...i,oi->...o", rows, self._heads[f"{name}.weight"])
        return product + self._heads[f"{name}.bias"]

    def _words(
        self, head: str, row: Array, chance: float, itself: str = ""
    ) -> list[tuple[str, float]]:
        row = _gelu(self._layer(f"{head}.dense", row))
        row = (row - row.mean()) / np.sqrt(row.var() + 1e-5)
        row = row * self._heads[f"{head}.norm.weight"] + self._heads[f"{head}.norm.bias"]
        scores, choices = self._layer(f"{head}.out", row), self._choices[head]
        if itself in choices:
            scores[choices.index(itself)] = -np.inf
        return [found for found in _likely(choices, scores, chance) if found[0] != UNKNOWN]


def _likely(names: Sequence[Name], scores: Array, chance: float) -> list[tuple[Name, float]]:
    """Shares `chance` between the names by their scores."""
    shares = np.exp(scores - scores.max())
    shares *= chance / shares.sum()
    return [
        (names[at], float(shares[at])) for at in np.flatnonzero(shares > _LEAST_CHANCE).tolist()
    ]


def _sigmoid(values: Array) -> Array:
    return np.asarray((np.tanh(values / 2) + 1) / 2)


def _gelu(values: Array) -> Array:
    return values * _sigmoid(1.5957691 * (values + 0.044715 * values**3))
