import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.voice.spoken import phrases, spoken, spoken_words


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It's $12.50.", "It's twelve dollars and fifty cents."),
        ("$1 or £0.99", "one dollar or ninety-nine pence"),
        ("€1,200/night", "one thousand two hundred euros per night"),
        ("$2.5 million", "two point five million dollars"),
        ("At 10:05 a.m. or 7 pm.", "At ten oh five A-M or seven P-M."),
        ("From 3:00 to 18:45", "From three o'clock to eighteen forty-five"),
        ("21 May 1998", "the twenty-first of May nineteen ninety-eight"),
        ("June 2nd, 2005", "June second, two thousand five"),
        ("Flight BA249, seat 14C", "Flight B-A two four nine, seat fourteen C"),
        ("Room 305 has 305 books", "Room three oh five has three hundred five books"),
        ("Mr. Li has 23 kg, 15% more", "Mister Li has twenty-three kilos, fifteen percent more"),
        ("Call 555-0134.", "Call five five five, oh one three four."),
        ("7-10 people on the 20th", "seven to ten people on the twentieth"),
        ("A *big* café [[room]] 😀", "A big café room"),
        ("你好！", ""),
    ],
)
def test_reads_as_a_person_would(written, said):
    assert spoken(written) == said


@pytest.mark.parametrize(
    "cut",
    [
        "Yes, of course.",
        "Good evening, Mr. Li.|Your room is ready.",
        "We have a quiet room,|but it is rather small.",
        "There is some work in the street|and it can be very loud there.",
        "The conference begins on May 3, 2030.",
        "",
    ],
)
def test_long_texts_are_cut_where_a_speaker_would_breathe(cut):
    assert phrases(cut.replace("|", " ")) == cut.split("|")


def test_digits_and_words_compare_equal():
    assert spoken_words("Room 12, please.") == spoken_words("room twelve please")


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text("0123456789 $£.,:-/%*[]AMapmth") | st.text("a 1٣²½Ⅻ＄５你😀\n<>"))
def test_only_words_and_punctuation_reach_the_voice(text):
    assert not re.search(r"[\d*\[\]$£%/<>]", spoken(text))
