import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.correction import lexicon
from engine.correction.edits import apply, edits
from engine.correction.tokens import plain, tokens
from tests.engine.correction.naming import LINES, rewritten


def pairs(text, rewrite):
    return [(edit.original, edit.correction) for edit in edits(text, rewrite)]


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        ("i dont know", "I do not know."),
        ("I’m here，she’s gone", "I am here; she is gone"),
        ("He's got it, I'd better go", "He has got it, I had better go"),
        ("We'd like check-in at 7 a.m. please", "We would like check in at 7 am, please"),
        ("I cannot, I won't", "I can't, I will not"),
        ("My brother's a cook", "My brother is a cook"),
        ("I m ＯＫ", "I'm ok"),
        ("", "Hello"),
    ],
)
def test_case_punctuation_and_contractions_make_no_edit(text, rewrite):
    assert edits(text, rewrite) == []


@pytest.mark.parametrize(
    ("text", "rewrite", "expected"),
    [
        ("What cost the hat?", "What does the hat cost?", [("cost the hat", "does the hat cost")]),
        ("Where you went?", "Where did you go?", [("you went", "did you go")]),
        ("Why she is sad?", "Why is she sad?", [("she is", "is she")]),
        ("It is more tall", "It is taller", [("more tall", "taller")]),
        ("I like a red apple", "I like red apples", [("a red apple", "red apples")]),
        ("He don't likes it", "He doesn't like it", [("don't likes", "doesn't like")]),
        ("She buy book", "She buys books", [("buy", "buys"), ("book", "books")]),
        ("He teacher", "He is a teacher", [("He", "He is"), ("teacher", "a teacher")]),
        ("I'm agree", "I agree", [("I'm", "I")]),
        ("He has ten years old", "He's ten years old", [("He has", "He's")]),
        ("Hi. Bus is late", "Hi. The bus is late", [("Bus", "The bus")]),
        ("where i can sit", "Where can I sit?", [("i can", "can I")]),
        ("is cold", "It is cold.", [("is", "it is")]),
    ],
)
def test_changes_that_belong_together_are_one_edit(text, rewrite, expected):
    assert pairs(text, rewrite) == expected


def test_tokens_know_their_place_and_sentence():
    found = tokens("Mr. Li isn't here. Wait, please")
    assert [t.word for t in found] == ["mr", "li", "is", "not", "here", "wait", "please"]
    assert found[2][1:3] == found[3][1:3] == (7, 12)
    assert [t.sentence for t in found] == [0, 0, 0, 0, 0, 1, 1]
    assert [t.pause for t in found] == [True, False, False, False, False, True, True]


def test_the_lexicon_reads_lemminflects_table():
    assert lexicon.lemmas("went", "past") == {"go"}
    assert lexicon.inflections("child", "plural") == ["children"]
    assert lexicon.inflections("book", "participle") == ["booked"]
    assert not lexicon.can_be("saw", "base")
    assert not lexicon.is_known("buyed")


@settings(max_examples=200, derandomize=True, deadline=None)
@given(rewritten() | st.tuples(LINES, LINES) | st.tuples(st.text(max_size=20), LINES))
def test_edits_are_never_empty_and_never_overlap(pair):
    text, rewrite = pair
    found = edits(text, rewrite)
    assert all(edit.original and edit.correction for edit in found)
    assert all(one.end <= other.start for one, other in zip(found, found[1:], strict=False))
    if plain(text) and plain(rewrite) and "'s" not in text + rewrite:
        assert plain(apply(text, found)) == plain(rewrite)
