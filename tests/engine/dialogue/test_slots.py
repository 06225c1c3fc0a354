from dataclasses import replace

import pytest

from engine.dialogue.initial_state import create_initial_state
from engine.dialogue.slots import apply_goals, has_wrong_type, normalize_slot_value
from engine.dialogue.state_format import decode_state, encode_state
from scenes.levels import Level
from scenes.shelf import Shelf

HOTEL = Shelf().scene("hotel_checkin")
STATE = replace(create_initial_state(HOTEL, 1, Level.A2, {"price": "$80"}, ()), turn=3)


@pytest.mark.parametrize(
    ("goal_id", "span", "expected"),
    [
        ("name", "G.U.O.", "Guo"),
        ("name", "z h a o", "Zhao"),
        ("name", "li ming", "Li Ming"),
        ("payment", "credit card", "by card"),
        ("payment", "a cheque", "a cheque"),
        ("nights", "until Friday", "until Friday"),
    ],
)
def test_values_are_normalised_and_kept_whole(goal_id, span, expected):
    assert normalize_slot_value(HOTEL.goal(goal_id), span) == expected


@pytest.mark.parametrize(
    ("nights", "expected"),
    [
        ("two", "$160"),
        ("for two nights", "$160"),
        ("14", "$1,120"),
        ("a hundred", "$8,000"),
        ("a week", None),
        ("two weeks", None),
    ],
)
def test_a_total_needs_a_plain_number(nights, expected):
    assert apply_goals(HOTEL, STATE, {"nights": nights}).totals.get("total") == expected


def test_a_state_survives_storage_and_a_damaged_one_is_refused():
    state = apply_goals(HOTEL, STATE, {"name": "李明"})
    assert decode_state(encode_state(state)) == state
    assert [decode_state(text) for text in ("", "[]", "{}", '{"version": 9}')] == [None] * 4


@pytest.mark.parametrize(
    ("goal_id", "span", "is_asked", "expected"),
    [
        ("room", "three", True, True),
        ("nights", "double", True, True),
        ("payment", "twin", False, True),
        ("nights", "three", False, False),
        ("room", "the quiet one", True, False),
    ],
)
def test_another_goals_kind_of_value_is_refused(goal_id, span, is_asked, expected):
    assert has_wrong_type(HOTEL, HOTEL.goal(goal_id), span, is_asked=is_asked) == expected
