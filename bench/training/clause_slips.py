"""Errors of question form, negation and word order."""

from collections.abc import Iterator

from bench.training.slips import (
    Change,
    Token,
    be_for,
    child,
    moved,
    near,
    slip,
    subject_of,
)
from engine.correction.forms import inflect
from engine.correction.lexicon import words

_BE = {"am": "am", "'m": "am", "is": "is", "'s": "is", "are": "are", "'re": "are"}
_ASKING = words("what where when why how who which")


@slip(4, "VBP", "VBZ", "VBD", "MD")
def statement_order_in_question(helper: Token) -> Iterator[Change]:
    subject = subject_of(helper)
    if subject is None or subject.i < helper.i or near(helper, 1) == "n't":
        return
    if not (helper.i and _ASKING & {word.lower_ for word in helper.doc[: helper.i]}):
        return
    if helper.doc[-1].text == "?" and helper.lemma_ != "do":
        yield moved(helper, subject.right_edge, _BE.get(helper.lower_, ""))


@slip(5, "VBP", "VBZ", "VBD")
def question_without_do(helper: Token) -> Iterator[Change]:
    subject, verb = subject_of(helper), helper.head
    if helper.lemma_ != "do" or helper.dep_ != "aux" or subject is None or subject.i < helper.i:
        return
    if near(helper, 1) == "n't":
        return
    if helper.tag_ != "VBD":
        yield {helper.i: be_for(subject)}
    if helper.i and helper.doc[-1].text == "?":
        finite = inflect(verb.lower_, f"${helper.tag_}".replace("VBP", "VB")) or verb.lower_
        yield from [{helper.i: "", verb.i: finite}] * 2
        yield {helper.i: ""}
        if verb.lemma_ in words("cost mean start leave open close take begin arrive live"):
            yield from ({helper.i: form, verb.i: ""} for form in (finite, verb.lower_) * 2)


@slip(0.6, "VBP", "VBZ")
def do_for_be(verb: Token) -> Iterator[Change]:
    if verb.lemma_ == "be" and verb.i == 0 and near(verb, 1) != "n't":
        yield {verb.i: "does" if verb.tag_ == "VBZ" else "do"}


@slip(2.5, "VB", "VBP", "VBZ", "VBD")
def question_order_inside_sentence(verb: Token) -> Iterator[Change]:
    subject, opener = child(verb, "nsubj"), verb.left_edge
    if verb.dep_ != "ccomp" or subject is None or opener.lower_ not in _ASKING:
        return
    if not opener.i < subject.left_edge.i <= subject.i < verb.i:
        return
    before = subject.left_edge.nbor(-1)
    helper = child(verb, "aux") or (verb if verb.lemma_ == "be" else None)
    if helper is not None:
        if helper.text.isalpha() and near(helper, 1) != "n't":
            yield from [moved(helper, before)] * 2
    else:
        do = {"VBD": "did", "VBZ": "does"}.get(verb.tag_, "do")
        yield {before.i: f"{before.text} {do}", verb.i: verb.lemma_}


@slip(3, "RB")
def wrong_negative(no: Token) -> Iterator[Change]:
    if no.lower_ not in ("n't", "not") or no.i < 2 or no.nbor(-1).dep_ not in ("aux", "ROOT"):
        return
    helper, subject = no.nbor(-1), subject_of(no.nbor(-1))
    if subject is None or subject.i > helper.i:
        return
    if helper.lemma_ == "do" and helper.tag_ != "VBD":
        yield from ({helper.i: "", no.i: word} for word in ("not", "no", f"{be_for(subject)} not"))
    elif helper.lower_ in _BE and near(no, 1) not in ("a", "the"):
        yield {helper.i: "doesn't" if helper.tag_ == "VBZ" else "don't", no.i: ""}


@slip(1, "NN", "DT", "RB")
def double_negative(word: Token) -> Iterator[Change]:
    negative = {"anything": "nothing", "any": "no", "anybody": "nobody", "anyone": "nobody"}
    negative |= {"anywhere": "nowhere", "either": "too"}
    if word.lower_ in negative and any(other.dep_ == "neg" for other in word.doc[: word.i]):
        yield {word.i: negative[word.lower_]}


@slip(1.8, "EX")
def there_have(there: Token) -> Iterator[Change]:
    if near(there, 1) in ("is", "are", "'s", "was", "were") and near(there, 2) != "n't":
        have = "had" if near(there, 1)[0] == "w" else "have"
        yield from ({there.i + 1: word} for word in (have, have, "has"))
        yield {there.i: "", there.i + 1: have}


@slip(1.2, "VBP", "VBZ", "VBD")
def very_before_verb(verb: Token) -> Iterator[Change]:
    if not (
        verb.lemma_ in words("like love want enjoy miss hate need hope") and child(verb, "nsubj")
    ):
        return
    if near(verb, -1) == "really":
        yield from [{verb.i - 1: "very"}] * 12


@slip(1, "RB")
def misplaced_adverb(adverb: Token) -> Iterator[Change]:
    verb = adverb.head
    if adverb.lower_ in words("always often usually never sometimes also") and adverb.i:
        if verb.i == adverb.i + 1 and verb.pos_ == "VERB" and child(verb, "dobj"):
            yield moved(adverb, verb)
        elif near(adverb, -1) in ("is", "am", "are") and adverb.i > 1:
            yield moved(adverb.nbor(-1), adverb)


@slip(1.5, "RB", "NN", "IN")
def adverbial_before_object(word: Token) -> Iterator[Change]:
    verb = word.head
    thing = child(verb, "dobj")
    if thing is None or verb.pos_ != "VERB" or thing.left_edge.i != verb.i + 1:
        return
    if word.lower_ not in words("much well hard fast yesterday day morning carefully again"):
        return
    phrase = verb.doc[word.left_edge.i : word.right_edge.i + 1]
    if phrase.start == thing.right_edge.i + 1 and phrase.start - verb.i < 5:
        yield {part.i: "" for part in phrase} | {verb.i: f"{verb.text} {phrase.text}"}


@slip(1.5, "NN", "IN")
def adverbial_before_verb(word: Token) -> Iterator[Change]:
    verb = word.head
    subject = child(verb, "nsubj")
    if verb.pos_ != "VERB" or subject is None or subject.i != verb.i - 1 or word.i < verb.i:
        return
    phrase = verb.doc[word.left_edge.i : word.right_edge.i + 1]
    is_time = word.dep_ == "npadvmod"
    if len(phrase) < 4 and (
        is_time or word.lower_ in words("with by at") and phrase.start > verb.i + 1
    ):
        yield {part.i: "" for part in phrase} | {verb.i: f"{phrase.text} {verb.text}"}


@slip(0.7, "RP")
def pronoun_after_particle(particle: Token) -> Iterator[Change]:
    if near(particle, -1) in words("it them me him you") and particle.head.i == particle.i - 2:
        yield moved(particle.nbor(-1), particle)
