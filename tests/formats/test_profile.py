"""A version 1 profile opens without loss, from its SQLite file and from its export."""

import pytest

from engine.memory.pins import WrongPin
from tests.formats.support import (
    FINISHED_LESSON_ID,
    LEARNER_NAME,
    LEARNER_PIN,
    PROFILE_ID,
    UNFINISHED_LESSON_ID,
    create_tutor,
    get_fields,
    make_timestamp,
)


def test_pin_is_required_and_accepted(home):
    profiles = create_tutor(home, "pupil_home").profiles
    assert profiles.names() == [LEARNER_NAME]
    with pytest.raises(WrongPin):
        profiles.open(LEARNER_NAME, "1357")
    with profiles.open(LEARNER_NAME, LEARNER_PIN) as profile:
        assert profile.has_pin


def test_learner_fields(v1_profile):
    field_names = "id name age_band mode keep_transcripts chosen_level chosen_after"
    expected = (PROFILE_ID, LEARNER_NAME, "child", "immersion", True, "B1", 1)
    assert get_fields(v1_profile.learner, field_names) == expected
    assert v1_profile.level == "B1"
    assert [point.kind for point in v1_profile.weak_points()] == ["plural", "to_infinitive"]


def test_lesson_fields(v1_profile):
    unfinished, finished = v1_profile.lessons()
    for lesson in (finished, unfinished):
        assert get_fields(lesson, "scene journey") == ("hotel_checkin", "trip_abroad")
    assert get_fields(finished, "id number seconds") == (FINISHED_LESSON_ID, 1, 200)
    assert get_fields(unfinished, "id number seconds") == (UNFINISHED_LESSON_ID, 2, 100)
    assert finished.started == make_timestamp(2, 9)
    assert finished.updated == finished.finished == make_timestamp(2, 9, 3, 20)
    assert unfinished.started == make_timestamp(3, 9, 3, 20)
    assert get_fields(unfinished, "updated finished") == (make_timestamp(3, 9, 5), None)
    assert finished.summary == "Hotel check-in: you reached 6 of 6 goals. Your turns: 9."
    assert finished.facts == {
        "hotel": "River Hotel",
        "price": "$70",
        "breakfast_price": "$10",
        "breakfast_time": "6:30 to 9:30",
        "checkout": "11:00",
        "room_number": "517",
        "password": "welcome",
        "room": "double",
        "name": "Chen Mei",
        "nights": "two",
        "payment": "by card",
    }
    quote = "I would like a double room with a comfortable bed."
    assert get_fields(finished.suggestion, "level quote turn") == ("A1", quote, 7)


def test_evidence_fields(v1_profile):
    evidence = v1_profile.lesson(FINISHED_LESSON_ID).evidence
    assert get_fields(evidence, "title.en title.zh") == ("Hotel check-in", "酒店入住")
    assert get_fields(evidence, "scene_levels good_word") == (("A1", "B2"), "double room")
    assert get_fields(evidence, "lines sentences words different_words") == (9, 9, 51, 37)
    assert get_fields(evidence, "range spoken_words spoken_seconds pauses") == (1.704, 8, 4.5, 2)
    assert [get_fields(goal, "id title.en title.zh met") for goal in evidence.goals] == [
        ("request", "Say that you want a room", "说明你要入住", True),
        ("name", "Give your name", "告诉对方你的名字", True),
        ("nights", "Say how long you will stay", "说明要住几晚", True),
        ("room", "Choose a room", "选择房型", True),
        ("payment", "Say how you will pay", "说明付款方式", True),
        ("breakfast", "Ask about breakfast", "询问早餐的情况", True),
    ]


@pytest.mark.parametrize("recount", [False, True])
def test_tally_matches_the_stored_checks_and_drills(v1_profile, recount):
    if recount:
        v1_profile.recount(FINISHED_LESSON_ID)
    tally = v1_profile.lesson(FINISHED_LESSON_ID).tally
    field_names = "checked_words line_words clean_words confirmed_words"
    assert get_fields(tally, field_names) == (47, 46, 29, 0)
    assert tally.errors == {"irregular_past": 1, "plural": 2, "to_infinitive": 1}
    assert tally.drilled == {"plural": 1}
    assert tally.correct == {
        "be_agreement": 2,
        "future": 1,
        "missing_article": 1,
        "missing_be": 2,
        "modal": 2,
        "question_order": 1,
        "would_like": 1,
    }


def test_transcript_fields(v1_profile):
    turns = v1_profile.turns(FINISHED_LESSON_ID)
    assert [turn.turn for turn in turns] == list(range(10))
    opening = "Good afternoon, and welcome to the River Hotel. How can I help you?"
    assert get_fields(turns[0], "line reply goals") == (None, opening, ())
    assert get_fields(turns[1], "line.text line.origin line.delivery line.foreign reply goals") == (
        "I want booking a room for my family, please.",
        "typed",
        None,
        False,
        "Good, I have one of those free. Who in your family likes hotels?",
        ("request", "room"),
    )
    heard_line = turns[5].line
    assert heard_line.text == "… buyed …"
    assert get_fields(heard_line, "origin delivery.seconds delivery.pauses") == ("heard", 4.5, 2)


def test_correction_fields(v1_profile):
    corrections = v1_profile.history()[::-1]
    field_names = "id key fix.kind fix.original fix.correction origin"
    assert [get_fields(saved, field_names) for saved in corrections] == [
        (1, "fb2d56014512-1-7", "to_infinitive", "booking", "to book", "typed"),
        (2, "fb2d56014512-3-11", "plural", "suitcase", "suitcases", "typed"),
        (3, "fb2d56014512-4-13", "plural", "night", "nights", "typed"),
        (4, "fb2d56014512-5-12", "irregular_past", "buyed", "bought", "confirmed"),
        (6, "16738c1cf8d7-1-7", "to_infinitive", "booking", "to book", "typed"),
        (7, "16738c1cf8d7-5-8", "third_person", "don't", "doesn't", "typed"),
    ]
    saved = corrections[0]
    assert get_fields(saved, "lesson turn shown") == (FINISHED_LESSON_ID, 1, True)
    assert saved.saved == make_timestamp(2, 9, 0, 20)
    assert get_fields(saved.card, "stability difficulty") == (2.3065, 2.118103970459016)
    assert saved.card.reviewed == make_timestamp(3, 9, 3, 20)
    assert get_fields(saved.fix, "text start end model_sentence explanation confidence") == (
        "I want booking a room for my family, please.",
        7,
        14,
        "I want to book a room for my family, please.",
        "Here, after “want”, use “to” and the plain verb: “want to book”.",
        0.9,
    )
    assert dict(saved.fix.slots) == {
        "wrong": "booking",
        "mistake": "booking",
        "right": "to book",
        "phrase": "want to book",
        "case": "verb",
        "word": "want",
    }
    assert sorted(saved.id for saved in v1_profile.due_corrections(10)) == [2, 3, 4]


def test_quotes_and_disputes(v1_profile):
    assert [get_fields(q, "turn text kinds") for q in v1_profile.quotes(FINISHED_LESSON_ID)] == [
        (
            7,
            "I would like a double room with a comfortable bed.",
            ("missing_article", "modal", "would_like"),
        ),
        (9, "What time is breakfast?", ("be_agreement", "missing_be", "question_order")),
    ]
    rows = v1_profile.database.rows("SELECT lesson, turn, start, end FROM disputes")
    assert list(map(tuple, rows)) == [(FINISHED_LESSON_ID, 6, 11, 12)]


def test_vocabulary_fields(v1_profile):
    assert [get_fields(word, "entry.text reason") for word in v1_profile.words()] == [
        ("take", "picked"),
        ("check in", "level"),
        ("buy", "picked"),
        ("double room", "level"),
    ]
    word = v1_profile.word("take")
    assert get_fields(word.entry, "meaning zh sentence forms level") == (
        "to carry with you",
        "拿",
        "Take the key.",
        ("took", "taken"),
        "A1",
    )
    assert get_fields(word, "lesson saved") == (FINISHED_LESSON_ID, make_timestamp(2, 9, 3, 20))
    assert word.due == make_timestamp(10, 19, 3, 20)
    assert get_fields(word.card, "stability difficulty") == (8.2956, 1.0)
    assert word.learned == word.card.reviewed == make_timestamp(3, 9, 3, 20)
