import pytest

from engine import events as ev
from models.errors import ModelError
from tests.fakes import Played, only


def answer_name_question(tutor, probability, *model_outputs):
    driver, runtime = Played(tutor), tutor.load()
    driver.say("I need a room.")
    runtime.classifier.probability = probability
    runtime.tracker.script.extend(model_outputs)
    return driver, driver.say("My name is really Bo.")


def test_a_certain_goal_is_completed_by_the_tool_without_the_model(tutor):
    _, events = answer_name_question(tutor, 0.99)
    (call,) = only(ev.ToolUsed, events)
    assert (call.name, call.arguments["goal"], call.result["status"]) == (
        "complete_goal",
        "name",
        "accepted",
    )
    assert not tutor.load().tracker.prompts


@pytest.mark.parametrize(
    ("probability", "model_output", "expected"),
    [
        (0.3, " Bo.\n", "Bo"),
        (0.6, " none\n", None),
        (0.6, " Anna\n", None),
        (0.6, ModelError("down"), "Really"),
        (0.3, ModelError("down"), None),
    ],
)
def test_the_model_decides_an_uncertain_goal(tutor, probability, model_output, expected):
    driver, events = answer_name_question(tutor, probability, model_output)
    assert driver.state.slot_values.get("name") == expected
    assert bool(only(ev.GoalMet, events)) == bool(expected)
