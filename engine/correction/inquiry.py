"""Gathers the proposals for one sentence of a line, and the evidence for and against each."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from engine.correction.edits import Edit, apply, edits
from engine.correction.kinds import Finding, classify
from engine.correction.kinds.matching import rewrites
from engine.correction.opinion import Opinion
from engine.correction.spelling import Dictionary, with_right_articles
from engine.correction.tagging import Reader
from engine.correction.tokens import plain
from models.tagger_words import WordTagger, context
from scenes.cards import Cards, Pair

Evidence = dict[str, float]
# The language model proposes where the tagger, after its own fixes, still has this much doubt.
_PUZZLED = 0.35
_MOST_PROPOSALS = 10
# Margins are capped so that no language model, however odd, can decide alone.
_WIDEST_MARGIN = 8.0


@dataclass(frozen=True)
class Witnesses:
    tagger: WordTagger
    dictionary: Dictionary
    opinion: Opinion
    cards: Cards


@dataclass(frozen=True)
class Proposal:
    """An edit of the sentence, seen with the other likely edits already made."""

    edit: Edit
    finding: Finding
    beside: list[Edit]
    without: str
    fixed: str


class Inquiry:
    def __init__(
        self, witnesses: Witnesses, sentence: str, asked: str, earlier: str, thorough: bool
    ) -> None:
        self.sentence, self._witnesses, self._thorough = sentence, witnesses, thorough
        self._asked = earlier or asked
        # A story that has begun in the past goes on in it, as the answer to a past question does.
        story = {"yesterday", "ago", "last"} & set(plain(earlier))
        self._cue = "What happened?" if story else "" if earlier else asked
        self._reader = Reader(witnesses.tagger, context(self._cue))
        self._hears = witnesses.opinion.can_read(sentence)

    @cached_property
    def _spelt(self) -> str:
        sentence, opinion = self.sentence, self._witnesses.opinion
        for token, guesses in reversed(list(self._witnesses.dictionary.slips(sentence))):
            capital = sentence[token.start].isupper()
            versions = [
                sentence[: token.start] + (g.capitalize() if capital else g) + sentence[token.end :]
                for g in guesses
            ]
            if len(versions) > 1 and self._hears:
                versions.sort(
                    key=lambda version: -opinion.likelihood(self._asked, sentence, version)
                )
            sentence = versions[0].upper() if self.sentence.isupper() else versions[0]
        return with_right_articles(sentence)

    @cached_property
    def _mended(self) -> str:
        return with_right_articles(self._reader.mend(self._spelt))

    @cached_property
    def likely(self) -> list[Edit]:
        """What the dictionary and the tagger would change."""
        return edits(self.sentence, self._mended)

    @property
    def _consults(self) -> bool:
        return self._thorough or self._reader.read(self._mended).doubt() > _PUZZLED

    @cached_property
    def rewritten(self) -> list[Edit]:
        """What the language model would change."""
        if not self._hears:
            return []
        rewrite = self._witnesses.opinion.rewrite(self.sentence, self._mended)
        return edits(self.sentence, rewrite.upper() if self.sentence.isupper() else rewrite)

    @cached_property
    def listed(self) -> list[Edit]:
        """What the cards' own `wrong -> right` pairs would change."""
        return self._matched(self._witnesses.cards.matches)

    @cached_property
    def signed(self) -> list[Edit]:
        """Those of them that a teacher wrote."""
        cards = self._witnesses.cards
        own = (card for file in cards.own_files.values() for card in file.cards.values())
        pairs = {Pair.parse(text) for card in own for text in card.matches}
        return (
            self._matched([match for match in cards.matches if match[1] in pairs]) if pairs else []
        )

    def _matched(self, matches: list[tuple[str, Pair]]) -> list[Edit]:
        mended = (rewrite for _, rewrite in rewrites(self.sentence, matches))
        return [edit for rewrite in mended for edit in edits(self.sentence, rewrite)]

    def proposals(self) -> Iterator[Proposal]:
        rivals = self._reader.rivals(self._spelt, self._mended)
        found = [*self.listed, *self.likely]
        if self._consults:
            found += self.rewritten
        found += [edit for rival in rivals for edit in edits(self.sentence, rival)]
        found = [edit for edit in found if _stutters(edit.corrected) <= _stutters(self.sentence)]
        distinct = {plain(edit.corrected): edit for edit in reversed(found)}
        return map(self.proposal, sorted(distinct.values(), key=found.index)[:_MOST_PROPOSALS])

    def is_backed(self, edit: Edit) -> bool:
        """Whether the language model, if it was asked for proposals, made this one."""
        return self._consults and _among(edit, self.rewritten)

    def proposal(self, edit: Edit) -> Proposal:
        others = [other for other in self.likely if not other.overlaps(edit)]
        fixed = apply(self.sentence, [*others, edit])
        seen = next((other for other in edits(self.sentence, fixed) if other == edit), edit)
        finding = classify(seen, self._witnesses.cards, self._cue or self._asked)
        return Proposal(edit, finding, others, apply(self.sentence, others), fixed)

    def _start(self, edit: Edit) -> int:
        """Where the edit is once the likely ones before it are made."""
        earlier = [other for other in self.likely if other.end <= edit.start]
        return edit.start + len(apply(self.sentence, earlier)) - len(self.sentence)

    def leftover(self, proposal: Proposal) -> float:
        """The chance that the fix leaves an error in or beside its own words."""
        start = self._start(proposal.edit)
        end = start + len(proposal.edit.correction)
        return self._reader.read(proposal.fixed).doubt(start - 2, end + 2)

    def errors(self, chosen: list[Edit]) -> float:
        """How many errors the tagger expects once these edits are made."""
        return self._reader.read(apply(self.sentence, chosen)).errors

    def tagger_evidence(self, proposal: Proposal) -> Evidence:
        edit, start = proposal.edit, self._start(proposal.edit)
        before, after = self._reader.read(proposal.without), self._reader.read(proposal.fixed)
        unknown = not all(map(self._witnesses.dictionary.knows, edit.old))
        by_sound = set(edit.old) ^ set(edit.new) == {"a", "an"}
        spelt = (unknown or by_sound) and set(edit.new) <= set(plain(self._spelt))
        listed = _among(edit, self.listed)
        # The tagger's silence says little about what it was never taught.
        floor = 0.5 if spelt or listed else 0.0
        return {
            "support": _odds(max(self._reader.support(self._spelt, edit.corrected), floor)),
            "doubt_before": _odds(max(before.doubt(start, start + len(edit.original)), floor)),
            "doubt_after": _odds(after.doubt(start, start + len(edit.correction))),
            "dictionary": spelt,
            "listed": listed,
            "exact_rule": proposal.finding.case not in ("", "plain"),
        }

    def model_evidence(self, proposal: Proposal) -> Evidence | None:
        opinion = self._witnesses.opinion
        if not (self._hears and opinion.can_read(proposal.fixed)):
            return None
        added = len(plain(proposal.fixed)) - len(plain(proposal.without))
        return {
            "rewritten": _among(proposal.edit, self.rewritten),
            "likelihood": _capped(
                opinion.likelihood(self._asked, proposal.without, proposal.fixed)
            ),
            "words_added": max(-2, min(added, 2)),
        }


def _among(edit: Edit, others: list[Edit]) -> bool:
    return any(plain(other.corrected) == plain(edit.corrected) for other in others)


def _stutters(sentence: str) -> int:
    """How often a word, or an amount ("many a lot of"), is said twice running."""
    return sum(
        one == other or (one in ("many", "much") and other in ("a", "lot", "lots"))
        for one, other in pairwise(plain(sentence))
    )


def _odds(chance: float) -> float:
    chance = min(max(chance, 0.004), 0.996)
    return math.log(chance / (1 - chance)) / 2


def _capped(margin: float) -> float:
    return max(-_WIDEST_MARGIN, min(margin, _WIDEST_MARGIN)) / 3
