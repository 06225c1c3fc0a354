import pytest

from engine import events as ev
from models.errors import ModelError
from tests.fakes import Played, only

LINE = "I want booking a room"


def coach_says(tutor, line, *calls, unproposed=()):
    played = Played(tutor)
    tutor.load().coach.script.extend(calls)
    tutor.load().corrector.unproposed.update(unproposed)
    return played.say(line)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (' correct_error("a hotel", "the hotel")', "not in the line"),
        (' correct_error("a room", "the room")', "fine as it is"),
        (' correct_error("booking', "write correct_error"),
        (' correct_error("booking")', "write correct_error"),
        (" end_session()", "use correct_error"),
    ],
)
def test_a_refusal_goes_back_to_the_model_which_may_retry(tutor, call, reason):
    events = coach_says(
        tutor, LINE, call, ' correct_error("booking", "to book")', unproposed=[LINE]
    )
    _, refused, accepted = only(ev.ToolUsed, events)
    assert reason in refused.result["reason"]
    assert reason in tutor.load().coach.prompts[-1]
    assert accepted.result == {
        "status": "accepted",
        "kind": "to_infinitive",
        "seen": 1,
        "stage": "dialogue",
    }
    assert len(only(ev.Corrected, events)) == len(only(ev.Reply, events)) == 1


@pytest.mark.parametrize("line", [LINE, "I need a room"])
def test_the_model_is_not_asked_when_the_outcome_is_known(tutor, line):
    events = coach_says(tutor, line, ModelError("down"))
    assert not tutor.load().coach.prompts
    corrections = [event.correction.corrected for event in only(ev.Corrected, events)]
    assert corrections == ["I want to book a room"] * (line == LINE)


def test_the_model_cannot_correct_good_english(tutor):
    events = coach_says(tutor, LINE, *[' correct_error("want", "wants")'] * 2, unproposed=[LINE])
    assert not only(ev.Corrected, events)


def test_closing_saves_words_assesses_and_then_ends(tutor):
    played = Played(tutor)
    played.say("I have a reservation for tonight.")
    calls = only(ev.ToolUsed, played.do("end"))
    names = list(dict.fromkeys(call.name for call in calls))
    assert names == ["save_vocab", "assess_level", "end_session"]
    assert played.profile.word("reservation").entry.zh
