"""The level that some lines show, from their range: a linear model that bench/levels.py trains.

It looks for no errors, and a pair of words can only raise the score. The unit is the sentence,
so the score does not depend on how sentences are grouped into lines or paragraphs.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from engine.correction import lexicon
from engine.correction.tokens import find_sentence_spans
from engine.words.levels import difficulty
from engine.words.tokens import english_words
from scenes.levels import Level

WEIGHTS_FILE = Path(__file__).with_name("assessment.json")
MAX_SENTENCE_WORDS = 30
MAX_SENTENCES_PER_PART = 200
VARIETY_SAMPLE = 50
# The interviews that it learns from stop at "B2 and up", which squeezes the top of the scale.
STRETCH_FROM, STRETCH = 3.3, 1.6

_FORMS = ("comparative", "superlative", "ing", "participle", "past")
_GENERAL = lexicon.words(
    "think mean know guess kind thing things like get go try want need way well sure lot bit feel"
)


@dataclass(frozen=True)
class Assessment:
    level: Level
    score: float
    """On the scale of `Level.rank`."""
    words: int


@lru_cache(maxsize=16_384)
def _marks(word: str) -> tuple[str, str]:
    """A word's part in a pattern, and the word itself unless it may be a noun, which is topic."""
    if word in lexicon.CLOSED or "'" in word:
        return word, word
    forms = {form for _, form in lexicon.readings(word)}
    form = next((form for form in _FORMS if form in forms), "")
    if not form and "adverb" in forms and word.endswith("ly"):
        form = "ly"
    general = word in _GENERAL or (bool(forms) and not forms & {"singular", "plural"})
    return f"~{form}", word if general else f"~{form}"


def _split_sentences(lines: Iterable[str]) -> list[str]:
    return [line[start:end] for line in lines for start, end in find_sentence_spans(line)]


def features(lines: Iterable[str]) -> tuple[dict[str, float], int]:
    """The model's inputs and their English word count. A repeated sentence counts once."""
    sentences = _split_sentences(lines)
    known = ([word for word in english_words(text) if difficulty(word)] for text in sentences)
    different = [line for line in dict.fromkeys(map(tuple, known)) if line]
    counts = Counter(word for line in different for word in line)
    total = counts.total()
    if not total:
        return {}, 0
    patterns: Counter[str] = Counter()
    for line in different:
        parts, words = zip(*map(_marks, line), strict=True)
        patterns.update({*parts, *words, *map(" ".join, pairwise(parts))})
    found = {name: math.sqrt(count / (total + 30)) for name, count in patterns.items()}

    sizes = [min(len(set(line)), MAX_SENTENCE_WORDS) for line in different]
    left_out = 1 - min(VARIETY_SAMPLE / total, 1)
    found["#length"] = math.log(1 + sum(sizes) / len(sizes))
    found["#variety"] = sum(1 - left_out**count for count in counts.values()) / VARIETY_SAMPLE
    for name, least, scale in (("#a2", 1.5, 5), ("#b1", 2.5, 8), ("#b2", 3.5, 12)):
        hard = sum((difficulty(word) or 0) >= least for word in counts)
        found[name] = min(scale * hard / (len(counts) + 10), 2.4)
    return found, total


@cache
def _weights() -> Mapping[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def assess(lines: Iterable[str]) -> Assessment:
    sentences = _split_sentences(lines)
    different = list(dict.fromkeys(" ".join(english_words(text)) for text in sentences))
    # Anyone's repertoire grows with the text, so a long one is judged in parts of an interview.
    count = math.ceil(len(different) / MAX_SENTENCES_PER_PART)
    parts = [features(different[start::count]) for start in range(count)]
    words, weights = sum(size for _, size in parts), _weights()
    if not words:
        return Assessment(Level.A1, 0.0, 0)
    score = weights["#"] + math.fsum(
        weights.get(name, 0) * value * size / words
        for found, size in parts
        for name, value in found.items()
    )
    score += (STRETCH - 1) * max(score - STRETCH_FROM, 0)
    score = round(min(max(score, 0), 6), 3)
    return Assessment(Level.nearest(score), score, words)
