"""Names the kind of error that an edit mends, and the words that fill its rule card.

The rules take the rewrite to be right. They say which rule it follows, never whether to trust it.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.correction import lexicon as lex
from engine.correction.edits import Edit
from engine.correction.kinds import clauses, describing, harmless, nouns, patterns, tenses, verbs
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.harmless import NO_ERROR
from engine.correction.kinds.matching import matched
from engine.correction.kinds.prepositions import preposition
from engine.correction.kinds.pronouns import pronoun
from engine.correction.kinds.sentence import Sentence
from engine.correction.tokens import tokens
from engine.lines import Correction
from scenes.cards import Cards

__all__ = ["NO_ERROR", "Finding", "by_rule", "classify", "make_correction"]

# The first rule that finds something wins, so narrow rules come before wide ones.
_RULES = (
    harmless.no_error,
    verbs.regularised,
    nouns.made_up_plural,
    clauses.frame,
    clauses.question,
    clauses.negation,
    describing.comparison,
    describing.feeling,
    describing.degree,
    nouns.article,
    nouns.quantity,
    pronoun,
    verbs.governed_form,
    patterns.verb_pattern,
    verbs.agreement,
    tenses.tense,
    nouns.number,
    clauses.word_order,
    harmless.slip,
    preposition,
    describing.word_form,
    tenses.wrong_verb,
    harmless.other_meaning,
)


def classify(edit: Edit, cards: Cards, asked: str = "") -> Finding:
    """The id of a card, `spelling`, `other` when no card surely fits, or NO_ERROR."""
    change = _change(edit, asked)
    finding = matched(change, cards.matches) or by_rule(change) if change else found("other")
    slots = dict.fromkeys(("wrong", "mistake"), edit.original)
    slots |= dict.fromkeys(("right", "phrase"), edit.correction)
    return Finding(finding.kind, tuple((slots | dict(finding.slots)).items()))


def by_rule(change: Change) -> Finding:
    for rule in _RULES:
        if finding := rule(change):
            return finding
    for part in _main_parts(change):
        finding = by_rule(part)
        if finding.kind not in ("other", "spelling", NO_ERROR):
            return finding
    return found("other")


def _main_parts(change: Change) -> Iterator[Change]:
    """The change without a lesser one at its end, as `in` is of `river` → `in the river`."""
    old, new = change.old, change.new
    if len(new) > 1 and new[-1] in lex.ARTICLES and set(old) <= lex.PREPOSITIONS:
        yield replace(change, end=change.end - 1)
    if (
        old
        and len(new) > 1
        and old[-1] != new[-1]
        and lex.related(old[-1], new[-1])
        and old[:-1] != new[:-1]
    ):
        yield replace(change, old=old[:-1], end=change.end - 1)


def make_correction(
    edit: Edit, finding: Finding, cards: Cards, model_sentence: str = "", confidence: float = 1.0
) -> Correction:
    return Correction(
        edit.text,
        edit.start,
        edit.end,
        edit.correction,
        model_sentence or edit.corrected,
        finding.kind,
        cards.explain(finding.kind, finding.slots),
        confidence,
        finding.slots,
    )


def _change(edit: Edit, asked: str) -> Change | None:
    """The edit within its own sentence, or None if it spans two."""
    target = tokens(edit.rewrite)
    _, _, at, end = edit.span
    anchor = min(at, len(target) - 1)
    if at == end and at and not tokens(edit.text)[edit.span.a].pause and target[anchor].pause:
        anchor = at - 1
    inside = [i for i, token in enumerate(target) if token.sentence == target[anchor].sentence]
    if end > inside[-1] + 1:
        return None
    line = Sentence(edit.rewrite, target[inside[0] : inside[-1] + 1])
    return Change(line, at - inside[0], end - inside[0], edit.old, asked, edit.original)
