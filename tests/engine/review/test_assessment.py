import json
from itertools import product

from bench.levels import _typed, spearman
from engine.review.assessment import WEIGHTS_FILE, assess
from scenes.levels import Level

CASES = _typed("test")


def test_typed_conversations_are_placed_within_a_band():
    ranks = [Level(case["level"]).rank for case in CASES]
    found = [assess(case["lines"]) for case in CASES]
    assert all(abs(one.level.rank - rank) <= 1 for one, rank in zip(found, ranks, strict=True))
    assert spearman([one.score for one in found], ranks) > 0.9


def test_saying_more_is_not_a_higher_level():
    simple = [line for case in CASES if case["level"] == "A1" for line in case["lines"]]
    pairs = product(("cats", "dogs", "tea", "milk"), ("red", "blue", "rice", "fish", "bread"))
    rambling = [f"I like {a} and I like {b} and it is good and I am happy" for a, b in pairs]
    assert assess(simple * 20) == assess(simple) and assess(simple).level == Level.A1
    assert assess(rambling).level.rank <= 2 < 4 <= assess(CASES[-1]["lines"][:4]).level.rank


def test_a_long_text_scores_as_its_parts_do():
    lines = [line for case in CASES for line in case["lines"]]
    long = [f"{number} {line}" for number in range(20) for line in lines[number::3]]
    assert abs(assess(long).score - assess(lines).score) < 0.5


def test_a_recognisers_capitals_and_punctuation_change_nothing():
    lines = CASES[7]["lines"]
    assert assess(line.lower().replace(",", "").strip(".?") for line in lines) == assess(lines)


def test_a_paragraph_scores_as_its_sentences_do():
    for case in CASES:
        lines = [line if line[-1] in ".?!" else f"{line}." for line in case["lines"]]
        assert assess([" ".join(lines)]) == assess(lines)


def test_no_pair_of_words_counts_against_the_learner():
    assert min(w for name, w in json.loads(WEIGHTS_FILE.read_bytes()).items() if " " in name) > 0


def test_what_is_not_english_is_no_evidence():
    assert assess(["", "你好，我想订一个房间", "qwrt zxcv 🙂"]).words == 0
