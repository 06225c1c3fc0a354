"""Slips copied from real learners: a small word lost, added or confused in the same spot."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from bench.training.slips import Change, Token, near, slip
from engine.correction.lexicon import ARTICLES, PREPOSITIONS, words
from models.tagger_words import DELETE

_SMALL = ARTICLES | PREPOSITIONS
_TAGS = words("DT IN TO NN NNS NNP JJ RB VB VBD VBG VBN VBP VBZ")


def _confusions(example: dict[str, Any]) -> Iterator[tuple[str, str, str, str]]:
    """Each as the word before, the right word, the word after, and what was said instead."""
    said = ["", *(word.lower() for word in example["words"]), ""]
    for at, (change, added) in enumerate(
        zip(example["changes"], example["insertions"], strict=False), 1
    ):
        before, word, after = said[at - 1 : at + 2]
        if added in _SMALL:
            yield from ((before, added, "", ""), ("", added, word, ""))
        if word in PREPOSITIONS and change in PREPOSITIONS:
            yield from ((before, change, "", word), ("", change, after, word))
        if word in _SMALL and change == DELETE:
            yield before, after, "", f"{word} {after}"


def learn_slips(examples: list[dict[str, Any]]) -> None:
    counts = Counter(found for example in examples for found in _confusions(example))
    said_for = defaultdict(list)
    for (before, right, after, wrong), count in counts.items():
        if count >= 2 and (before or after):
            said_for[before, right, after].append(wrong)

    @slip(9, *sorted(_TAGS))
    def as_learners_did(word: Token) -> Iterator[Change]:
        for key in (near(word, -1), word.lower_, ""), ("", word.lower_, near(word, 1)):
            yield from ({word.i: wrong} for wrong in said_for.get(key, ()))
