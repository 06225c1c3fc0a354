"""Errors of tense, agreement and verb pattern."""

from collections.abc import Iterator

from bench.training.slips import (
    PAST_TIME,
    Change,
    Token,
    be_for,
    child,
    near,
    reformed,
    slip,
    subject_of,
    swapped,
)
from engine.correction.forms import inflect
from engine.correction.lexicon import words

_STATES = words(
    "agree like want know need understand think live come work love have believe disagree"
)
_TAKES_EITHER = words("like love hate start begin continue prefer try stop remember forget")


def _singular(verb: Token) -> bool:
    subject = subject_of(verb)
    return subject is not None and be_for(subject) == "is"


def _present(verb: Token) -> Iterator[Change]:
    subject = subject_of(verb)
    if verb.lemma_ == "be":
        yield from swapped(verb, be_for(subject)) if subject is not None else ()
    else:
        yield from reformed(verb, "$VB", "$VBZ" if _singular(verb) else "$VB")


@slip(7, "VBD")
def present_beside_past_time(verb: Token) -> Iterator[Change]:
    if PAST_TIME.search(verb.doc.text) or verb.doc.user_data.get("asked"):
        yield from _present(verb)


@slip(2, "VBD")
def present_beside_past_verb(verb: Token) -> Iterator[Change]:
    linked = [verb.head] if verb.dep_ in ("conj", "advcl") else []
    linked += [other for other in verb.children if other.dep_ == "advcl"]
    if any(other.tag_ == "VBD" for other in linked):
        yield from _present(verb)


@slip(1.5, "VBD")
def perfect_with_past_time(verb: Token) -> Iterator[Change]:
    if PAST_TIME.search(verb.doc.text) and verb.dep_ == "ROOT" and verb.lemma_ != "be":
        yield from reformed(verb, "$VBN", before="has " if _singular(verb) else "have ")


@slip(1.5, "VBD", "VBN")
def regular_ending(verb: Token) -> Iterator[Change]:
    if not verb.lower_.endswith("ed") and verb.lemma_ not in ("be", "have", "do", "see"):
        yield {verb.i: verb.lemma_.removesuffix("e") + "ed"}


@slip(2, "VBD", "VBP", "VBZ")
def needless_be(verb: Token) -> Iterator[Change]:
    subject = child(verb, "nsubj")
    if subject is None or verb.lemma_ == "be" or subject.i > verb.i or child(verb, "aux"):
        return
    if verb.tag_ != "VBD":
        be = be_for(subject)
        for _ in range(3 if verb.lemma_ in _STATES else 1):
            yield from reformed(verb, "$VB", before=f"{be} ")
        if near(verb, -1) == "i":
            yield {verb.i: f"'m {verb.lower_}"}
    elif not child(verb, "dobj") and verb.lemma_ in words("go come happen die arrive fall appear"):
        yield {verb.i: f"{'were' if be_for(subject) == 'are' else 'was'} {verb.lower_}"}


@slip(1.5, "VBP", "VBZ")
def needless_ing(verb: Token) -> Iterator[Change]:
    subject = child(verb, "nsubj")
    if subject is None or verb.lemma_ == "be" or subject.i > verb.i:
        return
    yield from reformed(verb, "$VBG")
    habit = words("every usually often") & {word.lower_ for word in verb.doc}
    if habit or verb.lemma_ in words("know want need understand believe belong own prefer like"):
        for _ in range(2):
            yield from reformed(verb, "$VBG", before=f"{be_for(subject)} ")


@slip(6, "VBZ")
def no_third_person(verb: Token) -> Iterator[Change]:
    if verb.lemma_ != "be" and verb.text.isalpha():
        yield from reformed(verb, "$VB")


@slip(1.5, "VBP")
def needless_third_person(verb: Token) -> Iterator[Change]:
    if verb.lemma_ != "be" and verb.text.isalpha():
        yield from reformed(verb, "$VBZ")


@slip(4, "VBP", "VBZ", "VBD")
def wrong_be(verb: Token) -> Iterator[Change]:
    wrong = {"am": "is", "is": "are", "are": "is", "were": "was", "was": "were"}.get(verb.lower_)
    if wrong and not words("if wish") & {word.lower_ for word in verb.doc}:
        for _ in range(3 if wrong in ("is", "was") else 1):
            yield {verb.i: wrong}


@slip(5, "VBP", "VBZ", "VBD", "VB")
def no_be(verb: Token) -> Iterator[Change]:
    if verb.lemma_ == "be" and verb.i > 0 and near(verb, 1) != "n't":
        yield {verb.i: ""}


@slip(2.5, "VBG")
def continuous_without_ing(verb: Token) -> Iterator[Change]:
    helper = child(verb, "aux")
    if helper is not None and helper.lemma_ == "be":
        yield from reformed(verb, "$VB")
        if helper.tag_ != "VBD" and words("now look listen") & {word.lower_ for word in verb.doc}:
            for change in reformed(verb, "$VBZ" if helper.tag_ == "VBZ" else "$VB"):
                if helper.i == verb.i - 1:
                    yield change | {helper.i: ""}


@slip(3, "VBN")
def wrong_participle(verb: Token) -> Iterator[Change]:
    if child(verb, "aux", "auxpass") and verb.lemma_ not in ("be", "get"):
        yield from reformed(verb, "$VB", "$VBD")
    elif near(verb, -1) in ("have", "has", "'ve", "never", "ever") and verb.lower_ == "been":
        yield from swapped(verb, "be", "went" if near(verb, 1) == "to" else "was")


@slip(2, "VBN", "VBG")
def present_with_since(verb: Token) -> Iterator[Change]:
    helpers = [other for other in verb.children if other.dep_ == "aux"]
    subject, text = subject_of(verb), verb.doc.text
    lasting = " since " in text or (" for " in text and any(w in text for w in ("years", "months")))
    if not (lasting and helpers and helpers[0].lemma_ in ("have", "'ve") and subject is not None):
        return
    if subject.i > helpers[0].i or near(helpers[0], 1) == "n't":
        return
    gone = {helper.i: "" for helper in helpers}
    if verb.lemma_ == "be":
        yield gone | {verb.i: be_for(subject)}
    elif verb.tag_ == "VBG":
        yield gone | {helpers[0].i: be_for(subject)}
    else:
        yield from (gone | form for form in reformed(verb, "$VBZ" if _singular(verb) else "$VB"))


@slip(0.7, "VBP", "VBZ")
def no_perfect_have(verb: Token) -> Iterator[Change]:
    head = verb.head
    if not (
        verb.dep_ == "aux" and verb.lemma_ in ("have", "'ve") and (head.tag_ == "VBN") and verb.i
    ):
        return
    if (
        inflect(head.lower_, "$VBD") != head.lower_
        and head.lower_ != "got"
        and near(verb, 1) != "n't"
    ):
        yield {verb.i: ""}


@slip(5, "VB")
def inflected_after_helper(verb: Token) -> Iterator[Change]:
    helper = child(verb, "aux")
    if helper is None:
        if near(verb, -2) in ("let", "make", "made", "makes") or near(verb, -1) == "better":
            yield from [{verb.i: f"to {verb.lower_}"}] * 4
        return
    if helper.lower_ == "did":
        yield from reformed(verb, "$VBD", "$VBD", "$VBD", "$VBD")
    elif helper.lower_ == "does":
        yield from reformed(verb, "$VBZ", "$VBZ", "$VBZ", "$VBZ")
    elif helper.tag_ == "MD":
        yield from reformed(verb, "$VBG", "$VBD", "$VBZ" if _singular(verb) else "$VBG")
        yield from [{verb.i: f"to {verb.lower_}"}] * 3
    elif helper.tag_ == "TO":
        yield from reformed(verb, "$VBG", "$VBD")


@slip(4.5, "TO")
def no_infinitive(to: Token) -> Iterator[Change]:
    verb = to.head
    if verb.i != to.i + 1 or verb.head.lemma_ == "help":
        return
    yield {to.i: ""}
    if verb.dep_ == "advcl":
        yield from swapped(to, "for", "for", "for", "for", "for to")
    if not (
        verb.dep_ == "xcomp"
        and (verb.head.lemma_ not in _TAKES_EITHER or near(to, -2) in ("would", "'d"))
    ):
        return
    if verb.head.lemma_ != "need" or child(verb, "dobj"):
        yield from ({to.i: ""} | form for form in reformed(verb, "$VBG"))


@slip(3.5, "VBG")
def no_gerund(verb: Token) -> Iterator[Change]:
    if child(verb, "aux") or verb.dep_ not in ("xcomp", "pcomp", "csubj"):
        return
    yield from reformed(verb, "$VB")
    if verb.dep_ == "xcomp" and verb.head.lemma_ not in _TAKES_EITHER:
        yield from reformed(verb, "$VB", "$VB", before="to ")


@slip(1.2, "VBP", "VBZ")
def future_in_condition(verb: Token) -> Iterator[Change]:
    link, helper = child(verb, "mark", "advmod"), child(verb.head, "aux")
    if not (verb.dep_ == "advcl" and link is not None and (helper is not None)):
        return
    if link.lower_ in words("if when before after until") and helper.lower_ in (
        "will",
        "'ll",
        "wo",
    ):
        yield from reformed(verb, "$VB", before="will ")


@slip(0.6, "VBD")
def would_in_condition(verb: Token) -> Iterator[Change]:
    link = child(verb, "mark")
    if link is not None and link.lower_ == "if" and verb.dep_ == "advcl":
        yield from reformed(verb, "$VB", before="would ")
        yield from _present(verb)


@slip(0.7, "MD")
def past_for_future(will: Token) -> Iterator[Change]:
    if not (will.lower_ in ("will", "'ll") and will.head.i == will.i + 1):
        return
    if words("tomorrow next") & {word.lower_ for word in will.doc}:
        yield from ({will.i: ""} | form for form in reformed(will.head, "$VBD"))


@slip(0.7, "VBP", "VBZ", "VBD")
def have_for_be(verb: Token) -> Iterator[Change]:
    state, subject = child(verb, "acomp"), child(verb, "nsubj")
    if verb.lemma_ != "be" or state is None or subject is None or subject.i != verb.i - 1:
        return
    if state.tag_ == "JJ" and subject.lower_ in words("i you he she we they"):
        yield {verb.i: {"VBP": "have", "VBZ": "has", "VBD": "had"}[verb.tag_]}
