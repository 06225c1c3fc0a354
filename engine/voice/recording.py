"""A heard line's audio, and the test that comes before "Did you say …?"."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from models.scheduler import Priority, job
from models.speech import Aligned, Recogniser, Samples, Sound

MARGIN = 0.5
"""How much likelier the heard words must be than the others, as a natural logarithm.

It can be small because Whisper expects good English: the sound has to outweigh that as well.
"""
DOUBTFUL_WORD = -0.7
DOUBTFUL_LINE = -0.3


class Piece(NamedTuple):
    """As much of a line as is recognised at once."""

    samples: Samples
    text: str


class Evidence(NamedTuple):
    """Log probabilities."""

    margin: float
    """Of the heard words over the others."""
    span: float
    """Of the weakest word among those that differ and their neighbours."""
    line: float
    """The mean of all the heard words."""

    @property
    def convincing(self) -> bool:
        return self.margin >= MARGIN and self.span >= DOUBTFUL_WORD and self.line >= DOUBTFUL_LINE


def _score(word: Aligned) -> float:
    return sum(word.logprobs)


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


@dataclass(frozen=True, eq=False, repr=False)
class Recorded:
    """Holds samples alone, in memory. The recogniser's work on them is done again if needed."""

    recogniser: Recogniser
    pieces: tuple[Piece, ...]

    @property
    def sound(self) -> Sound:
        return Sound(np.concatenate([piece.samples for piece in self.pieces]))

    def favours(self, heard: str, other: str) -> bool:
        evidence = self.weigh(heard, other)
        return evidence is not None and evidence.convincing

    def is_clear(self, heard: str) -> bool:
        words = heard.split()
        with job(Priority.COACH):
            scores = [
                _score(word)
                for samples, first, after in self._spread(len(words))
                for word in self.recogniser.align(samples, " ".join(words[first:after]))
            ]
        return bool(scores) and min(scores) >= DOUBTFUL_WORD and fmean(scores) >= DOUBTFUL_LINE

    def weigh(self, heard: str, other: str) -> Evidence | None:
        """None where the two do not differ, or differ across the seam between two pieces."""
        ours, theirs = heard.split(), other.split()
        start = _shared(ours, theirs)
        kept = _shared(ours[start:][::-1], theirs[start:][::-1])
        end = len(ours) - kept
        for samples, first, after in self._spread(len(ours)):
            if ours != theirs and first <= start and end <= after:
                rivals = theirs[first : after + len(theirs) - len(ours)]
                with job(Priority.COACH):
                    said = self.recogniser.align(samples, " ".join(ours[first:after]))
                    unsaid = self.recogniser.align(samples, " ".join(rivals))
                scores = [_score(word) for word in said]
                near = scores[max(start - first - 1, 0) : end - first + 1]
                return Evidence(sum(scores) - sum(map(_score, unsaid)), min(near), fmean(scores))
        return None

    def _spread(self, words: int) -> list[tuple[Samples, int, int]]:
        """Each piece's samples, with the range of the line's words that they hold."""
        if len(self.pieces) == 1 and words:
            return [(self.pieces[0].samples, 0, words)]
        ends = np.cumsum([0] + [len(piece.text.split()) for piece in self.pieces]).tolist()
        if ends[-1] != words:
            return []
        return [(piece.samples, ends[i], ends[i + 1]) for i, piece in enumerate(self.pieces)]
