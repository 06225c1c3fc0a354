"""What a lesson corrects in a line: several proposers, one verifier, and a choice by level."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.correction.edits import Edit, apply, edits
from engine.correction.inquiry import Inquiry, Witnesses
from engine.correction.kinds import NO_ERROR, classify, make_correction
from engine.correction.opinion import Opinion
from engine.correction.spelling import Dictionary
from engine.correction.tokens import find_sentence_spans, plain
from engine.correction.verifier import Verdict, Verifier
from engine.errors import TutorError
from engine.lines import MAX_LINE_CHARACTERS, Correction
from models.language import LanguageModel
from models.tagger_words import WordTagger
from scenes.cards import Cards
from scenes.levels import Level

# A line is corrected only for a sure error. Once it is, a probable one is mended too, since
# leaving it in the sentence to copy would teach it.
SURE, PROBABLE = 0.72, 0.5
# How many more errors the tagger may expect once a further fix is made.
_SPOILT = 0.25


@dataclass(frozen=True)
class Refusal:
    reason: str


class Weighed(NamedTuple):
    """One sentence of a line, which starts at `offset`."""

    offset: int
    inquiry: Inquiry
    verdicts: list[Verdict]


class Corrector:
    def __init__(
        self,
        tagger: WordTagger,
        language_model: LanguageModel | None,
        cards: Cards,
        verifier: Verifier | None = None,
    ) -> None:
        self._witnesses = Witnesses(
            tagger, Dictionary(tagger.common_words), Opinion(language_model), cards
        )
        self._verifier = verifier or Verifier()
        self._lock = threading.RLock()
        self._last: tuple[tuple[str, str, bool], list[Weighed]] | None = None

    @property
    def cards(self) -> Cards:
        return self._witnesses.cards

    @cards.setter
    def cards(self, cards: Cards) -> None:
        self._witnesses, self._last = replace(self._witnesses, cards=cards), None

    def prime(self) -> None:
        """Reads the rewrite's examples ahead of the first line."""
        with self._lock:
            self._witnesses.opinion.prime()

    def clear(self) -> None:
        """Forgets the learner's lines."""
        with self._lock:
            self._last = None
            self._witnesses.opinion.clear()

    def find(
        self, text: str, asked: str = "", level: Level = Level.A2, thorough: bool = False
    ) -> list[Correction]:
        """The verified errors, the one that matters most at `level` first.

        `thorough` has the language model reread even the sentences that the tagger passed.
        """
        found = self._corrections(text, asked, self.weigh(text, asked, thorough))
        return sorted(found, key=lambda correction: -self._importance(correction, level))

    def judge(self, text: str, asked: str, original: str, correction: str) -> Correction | Refusal:
        """Verifies the proposal that `original`, somewhere in `text`, should be `correction`."""
        pattern = rf"(?<!\w){re.escape(original.strip())}(?!\w)"
        places = list(re.finditer(pattern, text, re.IGNORECASE)) if original.strip() else []
        if not places:
            return Refusal("the learner did not say that")
        if len(correction) > MAX_LINE_CHARACTERS:
            return Refusal("the correction is too long")
        refusal = Refusal("that changes no word")
        with self._lock:
            weighed = self.weigh(text, asked)
            for place in places[:3]:
                for edit in edits(text, text[: place.start()] + correction + text[place.end() :])[
                    :3
                ]:
                    result = self._judged(edit, asked, weighed)
                    if isinstance(result, Correction):
                        return result
                    refusal = result
        return refusal

    def weigh(self, text: str, asked: str = "", thorough: bool = False) -> list[Weighed]:
        """Every proposal with its verdict. The last line's are kept, for the coach's calls."""
        if len(text) > MAX_LINE_CHARACTERS:
            raise TutorError(
                f"The line has {len(text):,} characters; the limit is {MAX_LINE_CHARACTERS}."
            )
        asked = asked[-MAX_LINE_CHARACTERS:]
        with self._lock:
            if not self._last or self._last[0] != (text, asked, thorough):
                self._last = (text, asked, thorough), list(self._weighed(text, asked, thorough))
            return self._last[1]

    def _weighed(self, text: str, asked: str, thorough: bool) -> Iterator[Weighed]:
        earlier = ""
        for start, end in find_sentence_spans(text):
            sentence = text[start:end]
            if self._witnesses.dictionary.is_english(sentence):
                inquiry = Inquiry(self._witnesses, sentence, asked, earlier, thorough)
                verdicts = [
                    self._verifier.weigh(inquiry, proposal) for proposal in inquiry.proposals()
                ]
                yield Weighed(start, inquiry, verdicts)
            if len(plain(sentence)) > 2:
                earlier = sentence

    def _judged(self, edit: Edit, asked: str, weighed: list[Weighed]) -> Correction | Refusal:
        for index, (offset, inquiry, verdicts) in enumerate(weighed):
            sentence, start, end = inquiry.sentence, edit.start - offset, edit.end - offset
            if start < 0 or end > len(sentence):
                continue
            for own in edits(sentence, sentence[:start] + edit.correction + sentence[end:])[:1]:
                same = (
                    v for v in verdicts if plain(v.proposal.edit.corrected) == plain(own.corrected)
                )
                verdict = next(same, None) or self._verifier.weigh(inquiry, inquiry.proposal(own))
                if verdict.proposal.finding.kind == NO_ERROR:
                    return Refusal("the learner's words are good English too")
                widened = [*weighed]
                widened[index] = Weighed(offset, inquiry, [*verdicts, verdict])
                for found in self._corrections(edit.text, asked, widened):
                    if plain(found.corrected) == plain(edit.corrected):
                        return found
                    if found.start < edit.end and edit.start < found.end:
                        return Refusal(f'"{found.correction}" is a better fix')
        return Refusal("not sure that this is an error")

    def _corrections(self, text: str, asked: str, weighed: list[Weighed]) -> list[Correction]:
        chosen = [
            (replace(edit, text=text, start=edit.start + offset, end=edit.end + offset), verdict)
            for offset, inquiry, verdicts in weighed
            for verdict in _chosen(inquiry, verdicts)
            for edit in [verdict.proposal.edit]
        ]
        model = apply(text, [edit for edit, _ in chosen])
        # The cards explain each edit against the line as it finally stands.
        final = {edit: classify(edit, self.cards, asked) for edit in edits(text, model)}
        found = []
        for edit, verdict in chosen:
            finding = final.get(edit, verdict.proposal.finding)
            if finding.kind in ("other", NO_ERROR):
                finding = verdict.proposal.finding
            if verdict.confidence >= SURE:
                found.append(make_correction(edit, finding, self.cards, model, verdict.confidence))
        return found

    def _importance(self, correction: Correction, level: Level) -> float:
        """Serious errors come first, but not those beyond the learner, and not doubtful ones."""
        card = self.cards.card(correction.kind)
        beyond = max(card.level.rank - level.rank, 0) if card else 0
        weight = (card.seriousness if card else 1) - beyond - 2 * (not correction.is_grammar)
        return correction.confidence + 0.06 * weight


def _chosen(inquiry: Inquiry, verdicts: list[Verdict]) -> list[Verdict]:
    """The most confident edits that can be made together. A whole fix beats half of one."""
    probable = [verdict for verdict in verdicts if verdict.confidence >= PROBABLE]
    chosen: list[Verdict] = []
    for verdict in sorted(probable, key=lambda v: inquiry.leftover(v.proposal) / 3 - v.confidence):
        if all(_agree(verdict, other) for other in chosen) and not _spoils(
            inquiry, chosen, verdict
        ):
            chosen.append(verdict)
    return chosen


def _spoils(inquiry: Inquiry, chosen: list[Verdict], verdict: Verdict) -> bool:
    """Two fixes may each be right and together wrong: "This lift don't", "These lifts doesn't"."""
    made = [other.proposal.edit for other in chosen]
    if not made or verdict.proposal.edit in inquiry.signed:
        return False
    return inquiry.errors([*made, verdict.proposal.edit]) > inquiry.errors(made) + _SPOILT


def _agree(one: Verdict, other: Verdict) -> bool:
    """Edits close together may be two ways to mend one error, unless they were seen together."""
    a, b = one.proposal.edit, other.proposal.edit
    if a.overlaps(b):
        return False
    apart = max(a.span.a - b.span.b, b.span.a - a.span.b) > 3
    return apart or a.rewrite == b.rewrite or a in other.proposal.beside or b in one.proposal.beside
