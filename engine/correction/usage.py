"""Which rules a correct line really exercises.

At each word, the error that learners typically make there is tried, and the classifier says which
rule it would break. So a use of a rule and an error against it are told by the same code.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.correction import lexicon as lex
from engine.correction.kinds import NO_ERROR, by_rule
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding
from engine.correction.kinds.sentence import Sentence
from engine.correction.tokens import tokens

_Slip = tuple[int, int, tuple[str, ...]]
_RIGHT_WRONG = """
    am:is is:are are:is was:were was:is were:was were:are much:many many:much few:little
    these:this those:that an:a any:some anything:nothing another:other either:too me:i him:he
    us:we them:they them:it mine:my yours:your myself:me who:which such:so well:good than:as
    most:almost at:in on:in by:in to:in in:at for:at of:at with:at about:at from:at since:at
"""
_SWAPS = [pair.split(":") for pair in _RIGHT_WRONG.split()]
_DROPPED = lex.ARTICLES | lex.FINITE_BE | lex.DO | lex.HAVE | lex.words("to will would 's more")
# For these the card's general reason is evidence enough; the others need an exact case.
_PLAIN_TO_SEE = lex.words("past_tense present_perfect past_perfect future")
# Every other line has these, which says little about the learner.
_TRIVIAL = {
    ("preposition", "plain"),
    ("word_form", "adjective"),
    ("some_any", "positive"),
    ("singular", "describes"),
}
_BEYOND_DOUBT = {
    "past_tense": "time finished",
    "irregular_past": "past participle",
    "past_participle": "after_have",
    "continuous": "ing",
    "third_person": "subject helper everyone no_s",
    "be_agreement": "subject",
    "missing_be": "adjective ing",
    "extra_be": "verb",
    "do_base": "after_do",
    "modal": "base no_to",
    "to_infinitive": "base verb",
    "gerund": "preposition to",
    "bare_infinitive": "cause",
    "negation": "do",
    "there_is": "have",
    "age": "be",
    "missing_article": "job",
    "a_an": "a an",
    "plural": "count one_of",
    "irregular_plural": "form",
    "uncountable": "no_s",
    "much_many": "countable uncountable",
    "this_these": "many",
    "time_preposition": "day long",
    "comparative": "double",
    "superlative": "double",
    "very_verb": "verb",
}


class Use(NamedTuple):
    """A place where a rule is followed, with the slip that would break it."""

    finding: Finding
    slip: Change


def correct_uses(text: str) -> set[str]:
    """The kinds of error that a line, known to be correct, could have had and does not."""
    return {use.finding.kind for use in uses(text)}


def uses(text: str) -> Iterator[Use]:
    for _, sentence in groupby(tokens(text), key=lambda token: token.sentence):
        line = Sentence(text, tuple(sentence))
        for at in range(len(line.words)):
            if line.is_name(at):
                continue
            for slip in (*_word_slips(line, at), *_verb_slips(line, at), *_order_slips(line, at)):
                change = Change(line, *slip)
                finding = by_rule(change)
                exact = finding.case or finding.kind in _PLAIN_TO_SEE
                if (
                    exact
                    and finding.kind != NO_ERROR
                    and (finding.kind, finding.case) not in _TRIVIAL
                ):
                    yield Use(finding, change)


def beyond_doubt(finding: Finding, line: Sentence | None = None) -> bool:
    """Whether the words that this finding replaces cannot be right English in their place."""
    if finding.kind in ("question_order", "question_do"):
        return line is not None and line[0] in lex.QUESTION_WORDS
    return finding.case in _BEYOND_DOUBT.get(finding.kind, "").split()


def _word_slips(line: Sentence, at: int) -> Iterator[_Slip]:
    word, following = line[at], line.after(at)
    wrong = [slip for right, slip in _SWAPS if right == word]
    if word == "a" and following[:1] in ("u", "e", "o"):
        wrong.append("an")
    if word == "the" and (following in lists.ORDINALS | lists.UNIQUE or following == "same"):
        wrong.append("a")
    if word in lex.FINITE_BE and (
        "there" in (line.before(at), following) or lex.is_number(following)
    ):
        wrong.append("have")
    if word in lists.UNCOUNTABLE and not word.endswith("s") and word != "fun":
        wrong.append(word + "s")
    if lex.is_plural(word):
        noun = min(lex.lemmas(word, "plural") - {word})
        wrong += [noun] if word.endswith("s") else [noun, noun + "s"]
    if word.endswith("ly") and lex.can_be(word, "adverb") and lex.is_adjective(word[:-2]):
        wrong.append(word[:-2])
    for other in wrong:
        yield at, at + 1, (other,)
    if word in _DROPPED:
        yield at, at + 1, ()
    for helper, form in (("more", "comparative"), ("most", "superlative")):
        if lex.can_be(word, form) and not lex.is_noun(word) or word in ("better", "best"):
            yield at, at, (helper,)
    if word == "most" and line.before(at) == "the":
        yield at, at + 1, ()


def _verb_slips(line: Sentence, at: int) -> Iterator[_Slip]:
    word, helper = line[at], line[line.governor(at)]
    if word in lex.DO and line.after(at) == "not" and lex.can_be(line.after(at + 1), "base"):
        yield at, at + 2, ("no",)
    if word == "going" and line.before(at) in lex.FINITE_BE and line.after(at) == "to":
        verb = line.after(at + 1)
        if lex.can_be(verb, "base") and verb not in lists.ROUTINE_PLACES:
            yield at - 1, at + 2, ()
    for verb in sorted(lex.lemmas(word, *lex.VERB_FORMS) - {"be"}):
        if verb != word:
            yield at, at + 1, (verb,)
            if lex.can_be(word, "past") and not word.endswith("ed") and helper in lex.SUBJECTS:
                yield at, at + 1, (verb.removesuffix("e") + "ed",)
            if verb in lists.FEELINGS:
                other = lex.inflections(verb, "past" if word.endswith("ing") else "ing")
                yield at, at + 1, tuple(other[:1])
        elif helper in lex.MODALS | lex.DO:
            yield at, at + 1, tuple(lex.inflections(verb, "s")[:1])
    finite = line.before(at) in lex.SUBJECTS and lex.can_be(word, "base", "s", "past")
    if finite and line.link(at) in ("if", "unless", "when", "until", "before", "after"):
        plain = min(lex.lemmas(word, "base", "s", "past"))
        if "will" in line.words or line.link(at) == "if" and "would" not in line.words:
            yield at, at + 1, ("will", plain)
        elif "would" in line.words:
            yield at, at + 1, ("would", plain)


def _order_slips(line: Sentence, at: int) -> Iterator[_Slip]:
    word, following = line[at], line.after(at)
    subject = line.subject(at) if word not in lex.DO and line.inverts(at) else None
    if subject and subject.start == at + 1:
        yield at, subject.stop, (*line.words[at + 1 : subject.stop], word)
    if at and word in lex.QUESTION_WORDS | {"if"}:
        for start in (at + 1, at + 2):
            if (
                line[start] in lex.SUBJECTS | lex.POSSESSIVES | {"the"}
                and line[start - 1] not in lex.AUXILIARIES
            ):
                yield start, start, ("do",)
    if word in lists.FREQUENCIES and line.before(at) in lex.SUBJECTS and lex.is_verb(following):
        yield at, at + 2, (following, word)
    if word == "really" and lex.can_be(following, "base", "s") and not lex.is_adjective(following):
        yield at, at + 1, ("very",)
