import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.drills import EASY, HARD, MEDIUM, card_drills, scene_drills
from engine.practice import Practice
from scenes.levels import Level
from scenes.shelf import Shelf
from tests.engine.correction.naming import CARDS, LINES, corrections

HOTEL = Shelf().scene("hotel_checkin")
PAST, ARTICLE = corrections(
    "Hello. I go to hotel yesterday. Nice!", "Hello. I went to the hotel yesterday. Nice!"
)


def test_the_first_drill_is_the_learners_sentence_with_its_other_errors_mended():
    practice = Practice.start(PAST, CARDS)
    assert practice.text.startswith("Choose: I ___ to the hotel yesterday. (")
    assert (practice.number, practice.total) == (1, 3)
    assert Practice.start(PAST, CARDS, level=Level.A1).total == 2
    assert "[go]" in Practice.start(PAST, CARDS, level=Level.B1).text


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        ("went", "right"),
        (" WENT! ", "right"),
        ("I went", "right"),
        ("i went to the hotel yesterday", "right"),
        ("I went to the hotell yesterday.", "right"),
        ("Well, I went to the hotel yesterday.", "right"),
        ("Hello. I went to the hotel yesterday. Nice!", "right"),
        ("go", "wrong"),
        ("goed", "wrong"),
        ("I goes to the hotel yesterday", "wrong"),
        ("walked", "unclear"),
        ("I went to a hotel yesterday.", "unclear"),
        ("I go to the hotel every day.", "unclear"),
        ("I don't know", "unclear"),
    ],
)
def test_only_what_is_known_to_be_wrong_is_marked_wrong(answer, result):
    practice = Practice.single(PAST, CARDS)
    assert practice.is_attempt(answer)
    assert practice.answer(answer) == (result, "I went to the hotel yesterday.", None)


def test_contractions_do_not_matter():
    (fix,) = corrections("He don't swim.", "He doesn't swim.")
    practice = Practice.single(fix, CARDS)
    assert practice.answer("He does not swim").result == "right"
    assert practice.answer("do not").result == "wrong"


def test_the_missing_word_alone_is_an_answer():
    practice = Practice.single(ARTICLE, CARDS)
    assert practice.answer("the").result == "right"
    assert practice.answer("hotel").result == "wrong"


@pytest.mark.parametrize("line", ["Two nights, please.", "yes", "Can I see the hotel?", "", "你好"])
def test_going_on_with_the_scene_is_no_attempt(line):
    assert not Practice.start(PAST, CARDS).is_attempt(line)


def test_right_answers_bring_harder_drills_and_wrong_ones_easier():
    first = Practice.start(PAST, CARDS, level=Level.B1)
    assert first.drill.grade == MEDIUM
    assert first.answer("went").next.drill.grade == HARD
    assert first.answer("go").next.drill.grade == EASY
    assert first == Practice.start(PAST, CARDS, level=Level.B1)


def test_the_scene_and_an_earlier_error_come_before_the_card():
    earlier, latest = (
        corrections(f"{words}.", f"{words}s.")[0] for words in ("I have two bag", "I see six bird")
    )
    practice, models = Practice.start(latest, CARDS, [earlier], HOTEL), []
    while practice:
        _, model, practice = practice.answer(practice.drill.model)
        models.append(model)
    assert models[0] == "I see six birds."
    assert models[1] in HOTEL.model_dump_json()
    assert models[2] == "I have two bags."


def test_a_slip_that_leaves_right_english_makes_no_drill():
    hint = HOTEL.goals[0].hint.model_copy(update={"example": "I need to work."})
    goal = HOTEL.goals[0].model_copy(update={"hint": hint, "done": ()})
    scene = HOTEL.model_copy(update={"goals": (goal,), "facts": ()})
    assert scene_drills(scene, "to_infinitive", random.Random(0)) == []


def test_a_fix_without_a_card_is_drilled_once():
    (fix,) = corrections("The road is silent.", "The road is quiet.")
    assert Practice.start(fix, CARDS, scene=HOTEL).total == 1


@pytest.mark.parametrize("kind", CARDS.kinds())
def test_every_shipped_drill_takes_its_answers_and_refuses_its_mistakes(kind):
    for drill in card_drills(CARDS.card(kind), random.Random(0)):
        for words, result in ((drill.answers, "right"), (drill.mistakes, "wrong")):
            for answer in words:
                assert drill.mark(answer, CARDS) == result, drill.text
                assert drill.mark(drill.filled(answer), CARDS) == result, drill.text


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(LINES | st.text(max_size=20), min_size=3, max_size=3), st.integers(0, 99))
def test_any_answers_end_the_practice_without_repeating_a_sentence(answers, seed):
    practice, models = Practice.start(ARTICLE, CARDS, seed=seed), set()
    for answer in answers:
        _, model, practice = practice.answer(answer)
        models.add(model)
    assert practice is None
    assert len(models) == 3
