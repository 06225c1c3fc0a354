"""A lesson that version 1 left unfinished resumes with its dialogue state, seen through events."""

import pytest

from engine import events
from tests.fakes import Played, only
from tests.formats.support import UNFINISHED_LESSON_ID, get_fields


@pytest.fixture
def driver(v1_learner):
    tutor, profile = v1_learner
    assert tutor.unfinished(profile) == "hotel_checkin"
    return Played(tutor, profile, resume=True)


def test_transcript_is_replayed(driver):
    assert (driver.session.id, driver.session.level) == (UNFINISHED_LESSON_ID, "B1")
    utterances = only(events.Said, driver.events)
    assert [get_fields(event, "turn line.text line.origin") for event in utterances] == [
        (1, "I want booking a room.", "typed"),
        (2, "My name is Anna Wang.", "typed"),
        (3, "I will stay for four nights.", "heard"),
        (4, "That is too expensive.", "typed"),
        (5, "My wife don't like small beds, so a double room, please.", "typed"),
    ]
    assert get_fields(utterances[2].line.delivery, "seconds pauses") == (3.5, 1)
    assert [event.text for event in only(events.Reply, driver.events) if event.replayed] == [
        "Good afternoon, and welcome to the River Hotel. What can I do for you today?",
        "That sounds good. May I take your name?",
        "Nice to meet you, Anna Wang. How was your trip, and how did you get here?",
        "All right, that's $70 for each night. What are you going to do tomorrow?",
        "I understand. I can take $10 off each night. What type of room do you need?",
        "Oh, we are still cleaning that room. Is it OK to wait for 20 minutes?",
    ]


def test_goals_and_corrections_are_replayed(driver):
    goals = [get_fields(event, "turn id") for event in only(events.GoalMet, driver.events)]
    assert goals == [(1, "request"), (2, "name"), (3, "nights"), (5, "room")]
    corrections = only(events.Corrected, driver.events)
    assert [get_fields(event, "turn correction.correction") for event in corrections] == [
        (1, "to book"),
        (5, "doesn't"),
    ]


def test_next_turn_repeats_no_goal_or_branch(driver):
    turn_events = driver.say("That is too expensive for a double room.")
    assert [event.turn for event in only(events.Reply, turn_events)] == [6]
    completed_ids = {"request", "name", "nights", "room", "too_expensive", "room_not_ready"}
    new_ids = {event.id for event in only(events.GoalMet | events.BranchTaken, turn_events)}
    assert not new_ids & completed_ids


def test_goals_slot_values_and_details_reach_the_review(driver):
    (reviewed,) = only(events.Reviewed, driver.do("end"))
    completed_ids = [goal.id for goal in reviewed.review.goals if goal.met]
    assert completed_ids == ["request", "name", "nights", "room"]
    expected = {
        "name": "Anna Wang",
        "nights": None,  # Heard and never confirmed.
        "room": "double",
        "hotel": "River Hotel",
        "price": "$70",
        "breakfast_price": "$10",
        "breakfast_time": "6:30 to 9:30",
        "checkout": "11:00",
        "room_number": "517",
        "password": "welcome",
    }
    facts = driver.profile.lesson(UNFINISHED_LESSON_ID).facts
    assert {name: facts.get(name) for name in expected} == expected
