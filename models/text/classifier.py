"""Goal matching, input safety and reply checks with two small encoders.

The text model classifies one text, and the pair model compares two. Their weights ship in the
package. See docs/classifier.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from models.errors import ModelError
from models.heap import give_back
from models.onnx import open_session
from models.scheduler import step, threads
from models.text.classifier_encoding import (
    HEAD_LABELS,
    PAIR_HEADS,
    TEXT_HEADS,
    Encoding,
    InputEncoder,
    get_logit_slice,
)

DATA_DIRECTORY = Path(__file__).with_name("classifier_data")
TEXT_DIRECTORY_NAME = "text"
PAIR_DIRECTORY_NAME = "pair"
MODEL_FILE_NAME = "model.onnx"
VOCABULARY_FILE_NAME = "vocabulary.json"
_MAX_THREAD_COUNT = 2
_CACHE_SIZE = 256

FloatArray = NDArray[np.float32]


@dataclass(frozen=True)
class GoalMatch:
    """`value` assumes that the goal is supplied: ignore it when `probability` is low."""

    probability: float
    value: str | None  # A substring of the utterance, on word boundaries.
    value_probability: float  # The confidence in that span, or in there being none.


class TextClassifier(Protocol):
    def match_goals(self, titles: Sequence[str], question: str, utterance: str) -> list[GoalMatch]:
        """Returns, for each goal or branch title, whether `utterance` supplies it.

        `question` is the character's last question, or "".
        """

    def classify_input(self, text: str) -> dict[str, float]:
        """Returns the probability of each label in `HEAD_LABELS["input"]` for a learner's text."""

    def classify_reply(self, text: str) -> dict[str, float]:
        """Returns the probability of each label in `HEAD_LABELS["reply"]` for a reply sentence."""

    def score_contradiction(self, premise: str, reply: str) -> float:
        """Returns the probability that `reply` contradicts `premise`."""

    def clear(self) -> None:
        """Drops all cached texts."""


class _OnnxModel:
    def __init__(self, directory: Path, lowercase: bool) -> None:
        self._session = open_session(directory / MODEL_FILE_NAME, min(threads(), _MAX_THREAD_COUNT))
        vocabulary_path = directory / VOCABULARY_FILE_NAME
        try:
            self.encoder = InputEncoder(vocabulary_path, lowercase)
        except Exception as error:  # The tokenizer's errors have no specific class.
            message = f"The vocabulary {vocabulary_path} is missing or damaged: {error}"
            raise ModelError(message) from None

    def compute_outputs(self, encoding: Encoding, **other_inputs: int) -> list[FloatArray]:
        # Never batched: int8 activations are scaled per batch, so batching would change results.
        values = {"token_ids": encoding.token_ids, **other_inputs}
        inputs = {name: np.array([value], np.int64) for name, value in values.items()}
        with step():
            return [output[0] for output in self._session.run(None, inputs)]


class OnnxTextClassifier:
    """A text of several windows gets the result of the window that is most probably positive.

    Raises `ModelError` if a file in `directory` is missing or damaged.
    """

    def __init__(self, directory: Path = DATA_DIRECTORY) -> None:
        self._text_model = _OnnxModel(directory / TEXT_DIRECTORY_NAME, lowercase=True)
        self._pair_model = _OnnxModel(directory / PAIR_DIRECTORY_NAME, lowercase=False)
        give_back()  # Loading frees about 140 MB of temporary weight copies.
        self._match_goal_cached = lru_cache(_CACHE_SIZE)(self._match_goal)
        self._classify_cached = lru_cache(_CACHE_SIZE)(self._classify_text)
        self._score_contradiction_cached = lru_cache(_CACHE_SIZE)(self._score_contradiction)

    def match_goals(self, titles: Sequence[str], question: str, utterance: str) -> list[GoalMatch]:
        return [self._match_goal_cached(title, question, utterance) for title in titles]

    def classify_input(self, text: str) -> dict[str, float]:
        return dict(self._classify_cached("input", text))

    def classify_reply(self, text: str) -> dict[str, float]:
        return dict(self._classify_cached("reply", text))

    def score_contradiction(self, premise: str, reply: str) -> float:
        return self._score_contradiction_cached(premise, reply)

    def clear(self) -> None:
        self._match_goal_cached.cache_clear()
        self._classify_cached.cache_clear()
        self._score_contradiction_cached.cache_clear()
        self._text_model.encoder.clear_cache()
        self._pair_model.encoder.clear_cache()

    def _match_goal(self, title: str, question: str, utterance: str) -> GoalMatch:
        if not utterance.strip():
            return GoalMatch(0.0, None, 1.0)
        matches = []
        for encoding in self._pair_model.encoder.encode_goal(title, question, utterance):
            probability, span_logits = self._predict_pair("goal", encoding)
            matches.append(GoalMatch(probability, *decode_value(utterance, encoding, span_logits)))
        return max(matches, key=lambda match: match.probability)

    def _score_contradiction(self, premise: str, reply: str) -> float:
        windows = self._pair_model.encoder.encode_contradiction(premise, reply)
        return max(self._predict_pair("contradiction", encoding)[0] for encoding in windows)

    def _predict_pair(self, head: str, encoding: Encoding) -> tuple[float, FloatArray]:
        """Returns the probability of the positive class of `head`, and the span logits."""
        logits, span_logits = self._pair_model.compute_outputs(encoding)
        class_logits = np.array([0, logits[PAIR_HEADS.index(head)]], np.float32)
        return float(_compute_softmax(class_logits)[1]), span_logits

    def _classify_text(self, head: str, text: str) -> dict[str, float]:
        distributions = []
        for encoding in self._text_model.encoder.encode_text(text):
            [logits] = self._text_model.compute_outputs(encoding, head_index=TEXT_HEADS.index(head))
            distributions.append(_compute_softmax(logits[get_logit_slice(head)]).tolist())
        probabilities = min(distributions, key=lambda distribution: distribution[0])
        return dict(zip(HEAD_LABELS[head], probabilities, strict=True))


def decode_value(
    utterance: str, encoding: Encoding, span_logits: FloatArray
) -> tuple[str | None, float]:
    """Returns the most probable value span, or None, with its probability.

    `span_logits` has a start and an end logit for each token. Token 0 stands for no value.
    """
    spans = [(0, 0)] + [
        (start, end)
        for start in encoding.value_starts
        for end in encoding.value_ends
        if start <= end
    ]
    starts, ends = np.array(spans).T
    probabilities = _compute_softmax(span_logits[starts, 0] + span_logits[ends, 1])
    best_index = int(probabilities.argmax())
    start, end = spans[best_index]
    value = utterance[encoding.value_starts[start] : encoding.value_ends[end]] if start else None
    return value, float(probabilities[best_index])


def _compute_softmax(logits: FloatArray) -> FloatArray:
    weights: FloatArray = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights
