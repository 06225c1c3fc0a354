"""Makes learners' errors in correct sentences, each kind in its share however rare its sites."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bench.training import clause_slips, noun_slips, verb_slips  # noqa: F401 (they register)
from bench.training.slips import PAST_TIME, SLIPS, Change
from bench.training.sources import Pair

Doc = Any  # spaCy's
Sites = dict[int, list[Change]]

_PAST_QUESTIONS = (
    "What did you do yesterday?", "What did you do last weekend?", "What happened?",
    "How was your holiday?", "How was your trip?", "Where did you go?", "What did you do then?",
    "How was your day?", "What did you do there?", "Why were you late?", "What did you see?",
    "What did you eat last night?", "How did you get here?", "Did you have a good time?",
)  # fmt: skip
_PAST_TIMES = (
    "yesterday", "yesterday", "yesterday morning", "last night", "last week", "last year",
    "last summer", "last Sunday", "last weekend", "two days ago", "three years ago", "last month",
)  # fmt: skip
_TIMELESS = frozenset({"be", "have", "like", "love", "want", "need", "think", "know", "hope"})
_CORRECT_SHARE = 0.2
_ERROR_COUNTS = (1, 1, 1, 2, 2, 3)


def _root(doc: Doc) -> Any:
    return next(word for word in doc if word.dep_ == "ROOT")


def _parsed(texts: list[str], chance: random.Random) -> list[Doc]:
    """Adds what the corpora lack: past sentences whose time is said, or was asked about."""
    import spacy

    parser = spacy.load("en_core_web_sm", exclude=["ner"])
    docs = list(parser.pipe(texts, batch_size=256))
    dated = []
    for doc in docs:
        root, mine = _root(doc), doc[0].lower_ in ("i", "we", "my", "it")
        if doc[-1].text != "." or PAST_TIME.search(doc.text):
            continue
        if root.tag_ == "VBD":
            if len(doc) < 10 and root.lemma_ not in ("say", "think") and chance.random() < 0.4:
                time, text = chance.choice(_PAST_TIMES), doc.text
                opening = (
                    text
                    if doc[0].tag_ == "NNP" or doc[0].text == "I"
                    else text[0].lower() + text[1:]
                )
                dated.append(
                    chance.choice([f"{text[:-1]} {time}.", f"{time.capitalize()} {opening}"])
                )
            if mine and chance.random() < 0.4:
                doc.user_data["asked"] = chance.choice(_PAST_QUESTIONS)
        # A question about the past doesn't put everything after it in the past.
        elif mine and (root.lemma_ in _TIMELESS or root.tag_ == "VB") and chance.random() < 0.05:
            doc.user_data["asked"] = chance.choice(_PAST_QUESTIONS)
    return docs + list(parser.pipe(dated, batch_size=256))


def _sites(doc: Doc, by_tag: dict[str, list[int]]) -> Sites:
    sites: Sites = defaultdict(list)
    for word in doc:
        for number in by_tag[word.tag_]:
            sites[number] += SLIPS[number][0](word)
    return {number: changes for number, changes in sites.items() if changes}


def _written(doc: Doc, change: Change) -> str:
    parts = []
    for word in doc:
        new = change.get(word.i)
        if new is None:
            parts.append(word.text_with_ws)
        else:
            parts.append(f" {new}{word.whitespace_ if new else ' '}")
    text = re.sub(r" +(?=[.,?!]|'\w|n't)", "", " ".join("".join(parts).split()))
    return text[:1].upper() + text[1:]


def synthetic_pairs(texts: list[str], chance: random.Random) -> Iterator[Pair]:
    """An endless stream."""
    by_tag = defaultdict(list)
    for number, (_, _, tags) in enumerate(SLIPS):
        for tag in tags:
            by_tag[tag].append(number)
    docs = _parsed(texts, chance)
    sites = [_sites(doc, by_tag) for doc in docs]
    hosts: dict[int, list[int]] = defaultdict(list)
    for index, found in enumerate(sites):
        for number, changes in found.items():
            hosts[number] += [index] * min(len(changes), 8)
    # A slip with few sentences would have them learnt by heart.
    weights = [
        SLIPS[number][1] * min(1, (len(set(hosts[number])) / 150) ** 0.5) for number in hosts
    ]
    while True:
        (first,) = chance.choices(list(hosts), weights)
        index = chance.choice(hosts[first])
        if chance.random() < _CORRECT_SHARE:
            index = chance.choice([index, chance.randrange(len(docs))])
            yield Pair(docs[index].user_data.get("asked", ""), docs[index].text, docs[index].text)
            continue
        doc, found = docs[index], sites[index]
        change = dict(chance.choice(found[first]))
        others = chance.choices(
            list(found),
            [SLIPS[number][1] ** 2 for number in found],
            k=chance.choice(_ERROR_COUNTS) - 1,
        )
        for number in others:
            more = chance.choice(found[number])
            if not more.keys() & change.keys() and number != first:
                change |= more
        yield Pair(doc.user_data.get("asked", ""), _written(doc, change), doc.text)
