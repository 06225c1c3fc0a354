"""Stands between heard words and the learner's record. Only the learner can open it."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import count

from engine.correction.excerpt import find_phrase_span
from engine.correction.tokens import tokens
from engine.correction.usage import correct_uses
from engine.lines import Attested, Correction, Line, Origin

ERRORS_IN_REVIEW = 5
WEAK_POINT_WORTH = 5
CLEAN_LINES_IN_REVIEW = 3
CLEAN_WORDS = range(4, 15)
"""A clean line is confirmed whole, so it must be worth asking about and short enough to check."""


@dataclass(frozen=True)
class Question:
    """ "Did you say …?" about the phrase around suspected errors, or about a whole clean line."""

    id: int
    turn: int
    line: Line
    start: int
    end: int
    corrections: list[Correction]
    """The errors inside the span, best first. A second reading may append to it."""
    worth: int = 0


class Gate:
    """Holds hearsay in memory. What is never answered is never stored.

    The spans asked about in one line are disjoint, so a yes and a no never cover the same word.
    """

    def __init__(self) -> None:
        self._ids = count(1)
        self._waiting: list[Question] = []
        self._asked: dict[int, Question] = {}
        self._confirmed: dict[int, list[Attested]] = {}
        self._misheard: set[int] = set()

    def trusts(self, turn: int) -> bool:
        """False once the recogniser has been caught out on that line."""
        return turn not in self._misheard

    def find_confirmed_span(self, turn: int, fix: Correction) -> Attested | None:
        """The span that contains `fix`, if the learner has confirmed one already."""
        return next((span for span in self._confirmed.get(turn, ()) if span.covers(fix)), None)

    def hold_errors(self, turn: int, line: Line, fixes: Sequence[Correction]) -> list[Question]:
        """Queues a question for each new phrase, and returns them in the order of `fixes`.

        A fix inside an open question's span joins that question. One that overlaps an earlier
        span in any other way is dropped.
        """
        if not fixes:
            return []
        self._waiting = [one for one in self._waiting if one.corrections or one.turn != turn]
        pending = [one for one in (*self._waiting, *self._asked.values()) if one.turn == turn]
        used_spans = [(one.start, one.end) for one in pending]
        used_spans += [(span.start, span.end) for span in self._confirmed.get(turn, ())]
        new_spans = []
        for fix in fixes:
            for question in pending:
                if question.start <= fix.start and fix.end <= question.end:
                    question.corrections.append(fix)
            if not any(start < fix.end and fix.start < end for start, end in used_spans):
                new_spans.append(_clip_phrase_span(fix, used_spans))
        questions = []
        for start, end in _merge_spans(new_spans):
            inside = [fix for fix in fixes if start <= fix.start and fix.end <= end]
            questions.append(self._hold(Question(next(self._ids), turn, line, start, end, inside)))
        return sorted(questions, key=lambda question: fixes.index(question.corrections[0]))

    def hold_clean(self, turn: int, line: Line, weak: Set[str]) -> None:
        """Each keeps its recording, so only those that would show the most are held."""
        uses = correct_uses(line.text)
        worth = len(uses) + WEAK_POINT_WORTH * len(uses & weak)
        self._hold(Question(next(self._ids), turn, line, 0, len(line.text), [], worth))
        clean = sorted(
            (one for one in self._waiting if not one.corrections), key=lambda one: one.worth
        )
        for spare in clean[:-CLEAN_LINES_IN_REVIEW]:
            self._waiting.remove(spare)

    def _hold(self, question: Question) -> Question:
        self._waiting.append(question)
        for old in [one for one in self._waiting if one.corrections][: -ERRORS_IN_REVIEW * 2]:
            self._waiting.remove(old)
        return question

    def ask(self, question: Question) -> Question:
        self._waiting.remove(question)
        self._asked[question.id] = question
        for old in list(self._asked)[: -ERRORS_IN_REVIEW * 4]:
            del self._asked[old]
        return question

    def ask_at_review(self) -> list[Question]:
        """Errors and clean lines in the order they were said, so that neither stands out."""
        errors = [one for one in self._waiting if one.corrections]
        errors.sort(key=lambda one: -max(fix.confidence for fix in one.corrections))
        clean = [one for one in self._waiting if not one.corrections]
        chosen = sorted([*errors[:ERRORS_IN_REVIEW], *clean], key=lambda one: one.id)
        asked = [self.ask(question) for question in chosen]
        self._waiting.clear()
        return asked

    def answer(self, question_id: int, yes: bool) -> tuple[Question, Attested | None] | None:
        """The one place where heard words become attested. A question is answered once."""
        question = self._asked.pop(question_id, None)
        if question is None:
            return None
        if not yes:
            self.retract(question.turn)
            self._misheard.add(question.turn)
            return question, None
        words = Attested(question.line.text, question.start, question.end, Origin.CONFIRMED)
        self._confirmed.setdefault(question.turn, []).append(words)
        return question, words

    def retract(self, turn: int) -> None:
        self._misheard.discard(turn)
        self._confirmed.pop(turn, None)
        self._waiting = [one for one in self._waiting if one.turn != turn]
        self._asked = {key: one for key, one in self._asked.items() if one.turn != turn}


def _clip_phrase_span(fix: Correction, used_spans: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """The phrase around `fix`, less the words in `used_spans`, none of which overlaps `fix`."""
    start, end = find_phrase_span(fix)
    words = tokens(fix.text)
    for used_start, used_end in used_spans:
        if start < used_end <= fix.start:
            start = min([fix.start, *(word.start for word in words if word.start >= used_end)])
        elif fix.end <= used_start < end:
            end = max([fix.end, *(word.end for word in words if word.end <= used_start)])
    return start, end


def _merge_spans(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
