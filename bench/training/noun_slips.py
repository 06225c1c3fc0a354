"""Errors of article, number, preposition, pronoun, adjective and linking word."""

from collections.abc import Iterator

from bench.training.slips import Change, Token, child, moved, near, reformed, slip, swapped
from engine.correction.forms import inflect
from engine.correction.lexicon import is_adjective, is_noun, words

_UNCOUNTABLE = words(
    "information advice homework furniture luggage baggage equipment money news music bread "
    "knowledge weather traffic housework rice progress research fun help milk software"
)
_QUANTITIES = words("many several few both these those various all")
_TIMES = words(
    "monday tuesday wednesday thursday friday saturday sunday morning afternoon evening night "
    "january february march april may june july august september october november december "
    "summer winter spring autumn o'clock noon midnight pm am birthday"
)
_CONFUSED = {
    "in": "at on to",
    "on": "in at in",
    "at": "in on to",
    "to": "at for in with",
    "for": "to of",
    "of": "for from",
    "with": "to by",
    "by": "with in",
    "from": "of",
    "about": "of",
    "since": "from",
    "than": "that as from then",
}
_ADJECTIVE_ENDINGS = (
    ("ous", ""), ("ous", "e"), ("ful", ""), ("iful", "y"), ("y", ""), ("y", "e"), ("al", ""),
    ("al", "e"), ("ent", "ence"), ("ant", "ance"), ("able", ""), ("ish", ""), ("ic", "y"),
    ("y", "iness"), ("t", "ty"), ("e", "ety"), ("ive", "e"),
)  # fmt: skip
_ADDED = {
    "discuss": "about", "marry": "with", "enter": "into to", "call": "to", "visit": "to",
    "answer": "to", "ask": "to", "tell": "to", "phone": "to", "contact": "with to",
    "reach": "to at", "attend": "to", "join": "to", "help": "to", "mention": "about",
    "leave": "from", "thank": "to", "approach": "to", "meet": "to", "teach": "to",
}  # fmt: skip


@slip(13, "DT")
def no_indefinite_article(article: Token) -> Iterator[Change]:
    if article.lower_ in ("a", "an") and article.i and near(article, 1) not in ("few", "little"):
        yield {article.i: ""}


@slip(11, "DT")
def no_definite_article(article: Token) -> Iterator[Change]:
    noun = article.head
    if not (article.lower_ == "the" and noun.tag_ == "NN" and (noun.lower_ not in _UNCOUNTABLE)):
        return
    if noun.lower_ not in words("hospital school university church water food summer winter"):
        yield from [{article.i: ""}] * (1 if article.i == 0 else 2)


@slip(1.2, "DT")
def wrong_article(article: Token) -> Iterator[Change]:
    if article.lower_ == "an":
        yield from [{article.i: "a"}] * 8
    elif article.lower_ == "a":
        yield {article.i: "an"}
    elif article.lower_ == "the" and near(article, 1) and article.nbor().tag_ in ("JJS", "RBS"):
        yield from swapped(article, "a", "", "", "")


@slip(3, "NN", "NNS", "NNP", "JJ")
def needless_article(word: Token) -> Iterator[Change]:
    if word.tag_ == "JJ":
        if word.dep_ == "acomp" and word.left_edge.i > word.head.i and near(word, 1) in ".,":
            yield {word.left_edge.i: f"a {word.left_edge.text}"}
        return
    if child(word, "det", "poss", "nummod") or word.dep_ not in ("dobj", "pobj", "attr"):
        return
    first = word.left_edge
    if word.lower_ in _UNCOUNTABLE or word.tag_ == "NNS":
        article = "an" if first.lower_[0] in "aeiou" else "a"
        yield from [{first.i: f"{article} {first.text}"}] * (6 if word.tag_ == "NN" else 1)
    elif (
        word.lower_
        in words(
            "breakfast lunch dinner bed home work football basketball tennis soccer chess baseball "
            "english chinese french japanese china japan london paris america boston tokyo"
        )
        or near(word, -1) == "by"
    ):
        yield from [{first.i: f"the {first.text}"}] * 3


@slip(9, "NNS")
def no_plural(noun: Token) -> Iterator[Change]:
    before = {other.lower_ for other in noun.children}
    counted = child(noun, "nummod") or before & _QUANTITIES or near(noun, -2) in ("lot", "lots")
    among = noun.head.lower_ == "of" and noun.head.head.lower_ in words(
        "one some most many all each none lots kinds number couple"
    )
    if (
        noun.lower_ != "people"
        and (counted or among)
        or not child(noun, "det", "poss")
        and noun.dep_ == "dobj"
        and noun.head.lemma_ in ("like", "love")
    ):
        yield from reformed(noun, "$NN", "$NN", "$NN", "$NN")
    elif not child(noun, "det", "poss") and noun.dep_ in ("attr", "nsubj", "pobj", "dobj"):
        yield from reformed(noun, "$NN")


@slip(2.5, "NN", "NNS")
def needless_plural(noun: Token) -> Iterator[Change]:
    if noun.lower_ in _UNCOUNTABLE | words("people children men women") and noun.lower_[-1] != "s":
        yield from [{noun.i: noun.lower_ + "s"}] * 6
    elif noun.tag_ == "NN" and {o.lower_ for o in noun.children} & words(
        "every each one another a this"
    ):
        yield from reformed(noun, "$NNS")


@slip(2, "JJ", "DT", "RB", "JJS")
def wrong_quantity(word: Token) -> Iterator[Change]:
    wrong = {"many": "much", "much": "many", "few": "little", "these": "this", "those": "that"}
    if word.lower_ in wrong and (word.head.pos_ == "NOUN" or near(word, -1) == "how"):
        yield {word.i: wrong[word.lower_]}
    elif word.lower_ == "little" and word.head.lower_ in _UNCOUNTABLE | words("water time sugar"):
        yield {word.i: "few"}
    if (
        word.lower_ in ("most", "many", "some")
        and word.head.i == word.i + 1
        and word.head.tag_ == "NNS"
    ):
        yield {word.i: f"{word.lower_} of"}


@slip(2.5, "IN")
def wrong_time_preposition(word: Token) -> Iterator[Change]:
    time = child(word, "pobj")
    if time is None:
        return
    if word.lower_ in ("in", "on", "at") and (time.lower_ in _TIMES or time.like_num):
        yield from swapped(word, "in", "on", "at")
    elif word.lower_ == "for" and time.lower_ in words("years months weeks days hours"):
        yield from swapped(word, "since", "since", "since", "during")


@slip(4.5, "IN")
def wrong_preposition(word: Token) -> Iterator[Change]:
    if word.lower_ in _CONFUSED and word.dep_ == "prep" and word.i:
        bound = word.head.i == word.i - 1 and word.head.pos_ in ("VERB", "ADJ")
        for _ in range(3 if bound else 1):
            yield from swapped(word, *_CONFUSED[word.lower_].split())


@slip(6, "IN")
def no_preposition(word: Token) -> Iterator[Change]:
    if word.dep_ != "prep" or word.lower_ not in words("to at in for of with about on"):
        return
    if word.i and near(word, 1) not in _TIMES and word.head.i == word.i - 1:
        bound = word.head.lemma_ in words("go listen wait look arrive come live talk reply explain")
        yield from [{word.i: ""}] * (4 if bound else 1)


@slip(3, "VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
def needless_preposition(verb: Token) -> Iterator[Change]:
    following = near(verb, 1)
    if verb.lemma_ in _ADDED and (thing := child(verb, "dobj")) and thing.left_edge.i == verb.i + 1:
        yield from ({verb.i: f"{verb.text} {added}"} for added in _ADDED[verb.lemma_].split())
    elif verb.lemma_ in words("go come get return travel") and following in words(
        "home there here abroad shopping swimming fishing downtown upstairs skiing camping"
    ):
        yield from [{verb.i: f"{verb.text} to"}] * 3


@slip(1, "JJ", "DT")
def preposition_before_time(word: Token) -> Iterator[Change]:
    if word.lower_ in ("next", "last", "every", "this") and word.head.dep_ == "npadvmod":
        yield from ({word.i: f"{added} {word.lower_}"} for added in ("in", "on", "at"))


@slip(2.5, "JJR", "RBR", "JJS", "RBS")
def wrong_comparison(word: Token) -> Iterator[Change]:
    degree = "more" if word.tag_.endswith("R") else "most"
    if word.lower_ == degree and word.head.tag_ == "JJ" and word.head.i == word.i + 1:
        ending = "er" if degree == "more" else "est"
        yield {word.i: "", word.head.i: word.head.lower_.removesuffix("e") + ending}
        if degree == "most" or " than " in word.doc.text:
            yield from swapped(word, "more" if degree == "most" else "", "most")
    elif word.lower_ not in words("more most less least later earlier"):
        yield from [{word.i: f"{degree} {word.lower_}"}] * 2
        yield from reformed(word, "$JJ", before=f"{degree} ")
        if degree == "more" and word.dep_ == "amod" and word.head.i == word.i + 1:
            yield moved(word, word.head, f"more {inflect(word.lower_, '$JJ')}")
        if " than " in word.doc.text:
            yield from reformed(word, "$JJ")
        elif degree == "most" and near(word, -1) == "the":
            yield from reformed(word, "$JJR")


@slip(1.3, "JJ", "VBN")
def ed_for_ing(word: Token) -> Iterator[Change]:
    feelings = ("bor", "interest", "excit", "tir", "surpris", "confus", "disappoint", "embarrass")
    for stem in (*feelings, "frighten", "amaz", "relax", "annoy", "shock", "worri"):
        if word.lower_ == stem + "ed" and near(word, -1) != "a":
            yield from swapped(word, stem.replace("worri", "worry") + "ing")
        elif word.lower_ == stem + "ing":
            yield from swapped(word, stem + "ed")


@slip(1.2, "RB", "JJ")
def adjective_for_adverb(word: Token) -> Iterator[Change]:
    if word.dep_ == "advmod" and word.head.pos_ == "VERB" and word.i > word.head.i:
        if word.lower_ == "well":
            yield from [{word.i: "good"}] * 2
        elif word.lower_.endswith("ly") and word.lower_ not in ("really", "early", "only"):
            yield from reformed(word, "$JJ")
        elif word.lower_ in ("hard", "fast"):
            yield {word.i: word.lower_ + "ly"}


@slip(0.7, "JJ")
def misplaced_adjective(word: Token) -> Iterator[Change]:
    if word.dep_ == "amod" and word.head.i == word.i + 1 and near(word, -1) in ("a", "the"):
        yield moved(word, word.head)
    elif near(word, 1) == "enough":
        yield from [moved(word, word.nbor())] * 20


@slip(2.2, "PRP", "PRP$")
def wrong_pronoun(word: Token) -> Iterator[Change]:
    wrong = {
        "nsubj": {"i": "me", "he": "him", "she": "her", "they": "them", "we": "us"},
        "poss": {
            "my": "me",
            "his": "he",
            "her": "she",
            "their": "they",
            "our": "we",
            "your": "you",
        },
        "dobj": {"me": "I", "him": "he", "her": "she", "them": "they", "us": "we"},
        "attr": {"mine": "my", "yours": "your", "hers": "her", "ours": "our"},
    }.get(word.dep_.replace("pobj", "dobj"), {})
    if word.lower_ in wrong and near(word, 1).isalpha() | (word.dep_ != "nsubj"):
        yield from [{word.i: wrong[word.lower_]}] * (1 if word.dep_ == "nsubj" else 3)


@slip(1.5, "PRP")
def no_it(word: Token) -> Iterator[Change]:
    if word.lower_ != "it":
        return
    if word.dep_ == "nsubj" and near(word, 1) in ("is", "was", "'s") and near(word, 2) != "n't":
        yield {word.i: "", word.i + 1: near(word, 1).replace("'s", "is")}
    elif word.dep_ == "dobj" and word.head.lemma_ in words(
        "like enjoy want love buy take use find"
    ):
        yield from [{word.i: ""}] * 2


@slip(0.5, "NN", "NNS")
def repeated_subject(noun: Token) -> Iterator[Change]:
    people = {
        "he": "father brother friend son",
        "she": "mother sister wife",
        "they": "parents friends",
    }
    if noun.dep_ == "nsubj" and noun.head.i == noun.i + 1:
        for pronoun, nouns in people.items():
            if noun.lower_ in words(nouns):
                yield {noun.i: f"{noun.text} {pronoun}"}


@slip(0.6, "POS")
def no_possessive(word: Token) -> Iterator[Change]:
    if word.lower_ == "'s":
        yield {word.i: ""}


@slip(0.5, "WP", "WDT")
def wrong_relative(word: Token) -> Iterator[Change]:
    if word.head.dep_ == "relcl":
        yield from swapped(word, "which" if word.lower_ == "who" else "what")


@slip(0.9, "IN")
def two_links(link: Token) -> Iterator[Change]:
    second = {"although": "but", "though": "but", "because": "so", "since": "so"}.get(link.lower_)
    comma = next((word for word in link.doc if word.text == ","), None)
    if second and link.i < 2 and link.dep_ == "mark" and comma is not None:
        yield {comma.i: f", {second}"}


@slip(0.8, "VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
def confused_verb(verb: Token) -> Iterator[Change]:
    thing = child(verb, "dobj")
    wrong = {"make": "do", "do": "make", "tell": "say", "lend": "borrow", "watch": "look"}
    if not (thing is not None and verb.lemma_ in wrong and (verb.dep_ != "aux")):
        return
    if not (thing.tag_ != "WP" and thing.lower_ not in ("it", "that", "this", "something")):
        return
    if word := inflect(wrong[verb.lemma_], f"${verb.tag_}".replace("VBP", "VB")):
        yield {verb.i: word}


@slip(2, "JJ")
def noun_for_adjective(word: Token) -> Iterator[Change]:
    for ending, plain in _ADJECTIVE_ENDINGS if word.dep_ == "acomp" else ():
        noun = word.lower_.removesuffix(ending) + plain
        if word.lower_.endswith(ending) and len(noun) > 3 and is_noun(noun):
            yield from [{word.i: noun}] * (not is_adjective(noun))


@slip(0.6, "JJ")
def adverb_for_adjective(word: Token) -> Iterator[Change]:
    if word.dep_ == "acomp" and word.head.lemma_ in words("look smell taste sound feel seem"):
        yield from reformed(word, "$RB")


@slip(0.6, "PRP")
def object_said_twice(subject: Token) -> Iterator[Change]:
    verb = subject.head
    if subject.dep_ != "nsubj" or verb.dep_ != "relcl" or verb.right_edge.i != verb.i:
        return
    again = {"NN": "it", "NNS": "them"}.get(verb.head.tag_)
    if again and verb.lemma_ in words("buy make give want like find read see lose tell need order"):
        yield {verb.i: f"{verb.text} {again}"}
