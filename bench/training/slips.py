"""Ways in which learners get a correct sentence wrong.

A slip looks at one word of a parsed sentence and yields the changes, by token position, that
would each make one error. It yields nothing where the result could still be good English.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from engine.correction.forms import inflect

Token = Any  # spaCy's, which only training installs
Change = dict[int, str]
Slip = Callable[[Token], Iterator[Change]]

SLIPS: list[tuple[Slip, float, tuple[str, ...]]] = []
PAST_TIME = re.compile(r"\b(yesterday|ago|last (?!one|train|time)\w+|in (19|20[01])\d\d)\b", re.I)


def slip(weight: float, *tags: str) -> Callable[[Slip], Slip]:
    """Registers a slip for words with these tags; `weight` is its share of the errors made."""

    def register(function: Slip) -> Slip:
        SLIPS.append((function, weight, tags))
        return function

    return register


def child(token: Token, *relations: str) -> Token | None:
    return next((other for other in token.children if other.dep_ in relations), None)


def near(token: Token, offset: int) -> str:
    """The lower-case word at this distance, if the sentence has one."""
    return token.nbor(offset).lower_ if 0 <= token.i + offset < len(token.doc) else ""


def reformed(token: Token, *forms: str, before: str = "") -> Iterator[Change]:
    for form in forms:
        word = inflect(token.lower_, form)
        if word and (before or word != token.lower_):
            yield {token.i: before + word}


def swapped(token: Token, *others: str) -> Iterator[Change]:
    return ({token.i: other} for other in others if other != token.lower_)


def moved(token: Token, after: Token, text: str = "") -> Change:
    return {token.i: "", after.i: f"{after.text} {text or token.lower_}"}


def subject_of(verb: Token) -> Token | None:
    owner = verb.head if verb.dep_ in ("aux", "auxpass") else verb
    return child(owner, "nsubj", "nsubjpass", "expl")


def be_for(subject: Token) -> str:
    if subject.lower_ == "i":
        return "am"
    return "are" if subject.tag_ == "NNS" or subject.lower_ in ("you", "we", "they") else "is"
