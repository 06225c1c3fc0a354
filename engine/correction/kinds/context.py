"""What the rules look at: one correct sentence, and the words that a learner had in one place."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.correction import lexicon as lex
from engine.correction.kinds.sentence import Sentence
from engine.correction.tokens import tokens


class Finding(NamedTuple):
    kind: str
    slots: tuple[tuple[str, str], ...] = ()
    """`case` names the exact rule, where one was found."""

    @property
    def case(self) -> str:
        return dict(self.slots).get("case", "")


def found(kind: str, case: str = "", **slots: str) -> Finding:
    return Finding(kind, tuple(item for item in {"case": case, **slots}.items() if item[1]))


@dataclass(frozen=True)
class Change:
    """The learner had `old` where the correct sentence has words `at:end`."""

    line: Sentence
    at: int
    end: int
    old: tuple[str, ...]
    asked: str = ""
    typed: str = ""
    """The learner's words as they were written, with a neighbour if `old` is empty."""

    @property
    def new(self) -> tuple[str, ...]:
        return self.line.words[self.at : self.end]

    @property
    def pair(self) -> tuple[str, str]:
        """Both sides as text."""
        return " ".join(self.old), " ".join(self.new)

    @property
    def previous(self) -> str:
        return self.line.before(self.at) if self.new else self.line[self.at - 1]

    @property
    def following(self) -> str:
        return self.line.after(self.end - 1) if self.new else self.line[self.end]

    @property
    def learner_words(self) -> tuple[str, ...]:
        """The sentence with this one error in it."""
        return self.line.words[: self.at] + self.old + self.line.words[self.end :]

    @property
    def asked_with(self) -> str:
        """The helping verb of the question just asked: `did` in "Where did you go?"."""
        question = tokens(self.asked)
        last = (token.word for token in question if token.sentence == question[-1].sentence)
        return next((word for word in last if word in lex.AUXILIARIES), "")

    def shared(self, *forms: str) -> str:
        """The word of which both sides are one of `forms`, if each side is one word."""
        if len(self.old) != 1 or len(self.new) != 1:
            return ""
        both = lex.lemmas(self.old[0], *forms) & lex.lemmas(self.new[0], *forms)
        return min(both, key=len, default="")

    def around(self, before: int = 0, after: int = 0) -> str:
        """The right words with some of their neighbours, stopping at punctuation."""
        start, end = self.at, self.end
        while start > self.at - before and self.line.before(start):
            start -= 1
        while end < self.end + after and (end == start or not self.line.opens(end)):
            end += 1
        return self.line.written(start, end)
