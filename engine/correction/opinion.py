"""The language model as a proposer and a witness: its rewrite, and what it finds likelier."""

import re
from functools import cached_property
from os.path import commonprefix
from pathlib import Path

from engine.correction import lexicon as lex
from engine.correction.tokens import plain
from models.language import Channel, LanguageModel, Scorer

PROMPT = Path(__file__).with_name("rewrite_prompt.txt")
# A longer sentence might not fit the channels, and is left to the tagger.
_LONGEST_BYTES, _MOST_SYMBOLS = 200, 70
_ASKED_CHARACTERS = 70
# What follows a change says most about it; each further word costs time and adds little.
_WORDS_AFTER = 3
_ASKING = lex.QUESTION_WORDS | lex.FINITE_BE | lex.MODALS | lex.DO


class Opinion:
    def __init__(self, model: LanguageModel | None) -> None:
        self._model = model
        self._examples = PROMPT.read_text(encoding="utf-8")

    @cached_property
    def _copier(self) -> Channel:
        assert self._model
        return self._model.channel(512, self._examples + "Student:")

    @cached_property
    def _listener(self) -> Channel:
        assert self._model
        return self._model.channel(256)

    def prime(self) -> None:
        if self._model:
            self._copier.prime(self._examples + "Student:")

    def clear(self) -> None:
        for name in ("_copier", "_listener"):
            if name in vars(self):
                getattr(self, name).clear()

    def can_read(self, sentence: str) -> bool:
        data = sentence.encode(errors="replace")
        return (
            bool(self._model)
            and len(data) <= _LONGEST_BYTES
            and len(re.sub(rb"[A-Za-z ]", b"", data)) <= _MOST_SYMBOLS
        )

    def rewrite(self, sentence: str, expected: str = "") -> str:
        """Where the model agrees with `expected`, its rewrite takes one batch."""
        draft = f" {_tidy(expected)}" if expected else ""
        most = len(sentence) // 2 + 10
        prompt = f"{self._examples}Student: {_tidy(sentence)}\nCopy:"
        return "".join(self._copier.complete(prompt, max_tokens=most, draft=draft)).strip()

    def likelihood(self, asked: str, without: str, fixed: str) -> float:
        """The log odds that an English speaker would say `fixed` rather than `without`."""
        question = re.split(r"(?<=[.!?]) ", " ".join(asked.split()))[-1]
        usable = question.isascii() and 0 < len(question) <= _ASKED_CHARACTERS
        opening = f"A: {question}\nB:" if usable else "A: Go on.\nB:"
        return _margin(self._listener, f"A conversation.\n{opening}", without, fixed)


def _tidy(sentence: str) -> str:
    """With capitals and a final mark, so that the model spends no opinion on them."""
    text = " ".join((sentence.lower() if sentence.isupper() else sentence).split())
    text = re.sub(r"\bi\b", "I", re.sub("[’‘]", "'", text))
    if text[-1:].isalnum():
        text += "?" if set(plain(text)[:1]) & _ASKING else "."
    return text[:1].upper() + text[1:]


def _margin(scorer: Scorer, prompt: str, without: str, fixed: str) -> float:
    sides = [_tidy(without).split(), _tidy(fixed).split()]
    shared_end = len(commonprefix([side[::-1] for side in sides]))
    shared_end = min(shared_end, min(map(len, sides)) - len(commonprefix(sides)))
    dropped = max(shared_end - _WORDS_AFTER, 0)
    old, new = (" " + " ".join(side[: len(side) - dropped]) for side in sides)
    # The fix goes first: the channel usually holds it already.
    after, before = scorer.score(prompt, [new, old])
    return after - before
