"""Writes the labelled examples that the tagger trains on."""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from bench.training.labels import label
from bench.training.mined_slips import learn_slips
from bench.training.patterns import pattern_pairs
from bench.training.sources import Pair, correct_sentences, learner_pairs
from bench.training.synthetic import synthetic_pairs
from engine.correction.edits import apply, edits
from models.tagger_words import context, split

_SYNTHETIC, _WRITTEN = 110_000, 20_000
_LONGEST = 40
_CARELESS_SHARE = 0.2


def _example(pair: Pair, source: str) -> dict[str, Any]:
    words = split(pair.text.lower() if pair.text.isupper() else pair.text)
    labels = label(words, split(pair.corrected))
    return {"source": source, "asked": context(pair.asked), "words": words, **vars(labels)}


def _careless(pair: Pair, chance: random.Random) -> Pair:
    """As people type in a chat: no capitals, or no punctuation, or neither."""
    if chance.random() > _CARELESS_SHARE:
        return pair
    marks = chance.choice([r"[.?!]+$", r"[.?!]+$", r"[.?!,]", "$^"])
    text, corrected = (re.sub(marks, "", side) for side in (pair.text, pair.corrected))
    return Pair(pair.asked, text.lower() if chance.random() < 0.7 else text, corrected)


def _half_mended(pair: Pair, chance: random.Random) -> Iterator[Pair]:
    """A real line with only some of its errors left, as the tagger meets it between fixes."""
    found = edits(pair.text, pair.corrected)
    for left in chance.sample(found, min(len(found), 3)) if len(found) > 1 else ():
        mended = [edit for edit in found if edit is not left and chance.random() < 0.85]
        yield pair._replace(text=apply(pair.text, mended))


def write_examples(data: Path, path: Path, seed: int) -> None:
    chance = random.Random(seed)
    seen: Counter[str] = Counter()
    real = []
    for pair in learner_pairs(data):
        seen[pair.text] += 1
        if seen[pair.text] <= 2 and 0 < len(split(pair.text)) <= _LONGEST:
            real.append(pair)
    examples = [_example(pair, "real") for pair in real]
    learn_slips(examples)
    examples += [_example(part, "real") for pair in real for part in _half_mended(pair, chance)]
    written = list(islice(pattern_pairs(chance), _WRITTEN))
    texts = correct_sentences(data, chance) + sorted({pair.corrected for pair in written[:4000]})
    made = [*written, *islice(synthetic_pairs(texts, chance), _SYNTHETIC)]
    examples += [_example(_careless(pair, chance), "made") for pair in made]
    path.write_text("".join(json.dumps(example) + "\n" for example in examples), encoding="utf-8")
