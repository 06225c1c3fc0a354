"""Expands the written patterns in patterns.txt."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from bench.training.sources import Pair

_LIST = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()]*)\)")
_SITE = re.compile(r"\{([^{}>]*)>([^{}]*)\}")
_ERROR_SHARE = 0.72
_QUESTION = re.compile(r"(Can|Could|Would|Will|May|Shall|Do|Is|Have) (you|I|we|it)\b")


def _tidy(text: str) -> str:
    text = re.sub(r" +(?=[.,?!])", "", " ".join(text.split()))
    asks = _QUESTION.match(text) or (text.endswith("?") and not text.startswith("I"))
    return text if text.endswith("!") else text.rstrip(".?") + ("?" if asks else ".")


def _expanded(pattern: str, lists: dict[str, list[str]], chance: random.Random) -> Pair:
    chosen = {name: chance.choice(items) for name, items in lists.items()}
    while _LIST.search(pattern):
        pattern = _LIST.sub(lambda name: chosen[name[1]], pattern)
    pattern = _CHOICE.sub(lambda choice: chance.choice(choice[1].split("|")), pattern)
    asked, _, line = pattern.rpartition(" :: ")

    def slipped(site: re.Match[str]) -> str:
        return chance.choice(site[2].split("/")) if chance.random() < _ERROR_SHARE else site[1]

    right = _tidy(_SITE.sub(r"\1", line))
    return Pair(asked, _tidy(_SITE.sub(slipped, line))[:-1] + right[-1], right)


def pattern_pairs(chance: random.Random) -> Iterator[Pair]:
    """An endless stream."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    lists, patterns = {}, []
    for line in lines:
        if definition := re.fullmatch(r"<(\w+)> = (.*)", line):
            lists[definition[1]] = definition[2].split("|")
        elif line and not line.startswith("#"):
            patterns += [line] * (1 if "{" in line else 2)
    while True:
        yield _expanded(chance.choice(patterns), lists, chance)
