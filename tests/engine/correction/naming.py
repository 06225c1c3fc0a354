"""Shared by the tests of edits, kinds and practice."""

from hypothesis import strategies as st

from engine.correction.edits import edits
from engine.correction.kinds import classify, make_correction
from scenes.cards import Cards

CARDS = Cards()
_WORDS = """
    I i you he She it they a an the my this these to in on at for of by and but if because not no
    don't doesn't can't I'm it's he's Tom's there is are was be have has had do does did will
    would can go goes went going book books child childs more most very much big bigger what
    where how than years old two 7:30 2019 yesterday ago since bored quickly open light 你好 ½
"""
LINES = st.lists(
    st.tuples(
        st.sampled_from(_WORDS.split()), st.sampled_from([" "] * 6 + [", ", ". ", "? ", "-"])
    ),
    max_size=9,
).map(lambda parts: "".join(word + gap for word, gap in parts).strip())


@st.composite
def rewritten(draw):
    """A line, and the same with one stretch changed."""
    before, old, new, after = (draw(LINES) for _ in range(4))
    return f"{before} {old[:14]} {after}", f"{before} {new[:14]} {after}"


def corrections(text, rewrite, asked="", cards=CARDS):
    return [
        make_correction(edit, classify(edit, cards, asked), cards, rewrite)
        for edit in edits(text, rewrite)
    ]
