import random
from collections import Counter

import pytest

from engine import events as ev
from engine.dialogue.initial_state import create_initial_state
from engine.lines import Line
from engine.nlp.text import split_sentences
from scenes.levels import Level
from scenes.reading import parse_document
from scenes.schema import Scene
from scenes.shelf import Shelf
from tests.fakes import Played, only

OUTLINE = "title: At the bakery\ncharacter: Jo, the baker\ngoals: [Choose a cake, Ask the price]"


def get_instruction(driver):
    return driver.state.history[-1].instruction


def test_the_model_writes_the_reply_and_the_opening_is_written(tutor):
    driver = Played(tutor)
    tutor.load().actor.script.extend(["A broken car is no fun!", "What is your name, please?"])
    (reply,) = only(ev.Reply, driver.say("We need a room because our car broke down."))
    assert (reply.text, reply.source) == (
        "A broken car is no fun! What is your name, please?",
        "model",
    )
    assert only(ev.Reply, driver.events)[0].source == "written"


def test_goals_are_completed_in_any_order_and_a_value_can_be_changed(tutor):
    driver = Played(tutor)
    events = driver.say("A twin, and I pay cash.")
    assert [goal.id for goal in only(ev.GoalMet, events)] == ["request", "room", "payment"]
    assert driver.state.slot_values == {"room": "twin", "payment": "in cash"}
    assert not only(ev.GoalMet, driver.say("Make it a single."))
    assert driver.state.slot_values["room"] == "single"


def test_a_total_is_computed_by_code_and_follows_a_discount(tutor):
    driver = Played(tutor)
    price = int(driver.state.details["price"][1:])
    driver.say("Three nights.")
    driver.say("How much is it altogether?")
    assert f"${price * 3}" in get_instruction(driver)
    driver.say("That is too expensive.")
    assert driver.state.totals["total"] == f"${(price - 10) * 3}"


def test_a_learner_who_never_answers_gets_hints_no_question_three_times_and_an_end(tutor):
    driver = Played(tutor)
    for _ in range(5 * len(driver.session.scene.goals)):
        driver.say("The sky is blue.")
    replies = [reply.text for reply in only(ev.Reply, driver.events)]
    questions = Counter(s for text in replies for s in split_sentences(text) if s.endswith("?"))
    assert max(questions.values()) <= 2
    assert only(ev.Hinted, driver.events) and only(ev.SceneDone, driver.events)
    assert not only(ev.GoalMet, driver.events)


def test_questions_do_not_use_up_a_goal(tutor):
    driver = Played(tutor)
    for _ in range(8):
        driver.say("Is there a gym?")
    assert driver.state.pending_question.id == "request"
    assert not only(ev.Hinted, driver.events)


@pytest.mark.parametrize("scene", Shelf().scenes(), ids=lambda scene: scene.id)
def test_a_learner_who_follows_the_hints_finishes_every_scene(tutor, scene):
    driver = Played(
        tutor, scene=scene, seed=random.Random(scene.id).randrange(100), mode="immersion"
    )
    while not driver.state.is_finished and driver.state.turn < 30:
        pending = driver.state.pending_question
        is_goal = pending.kind == "goal"
        driver.say(
            driver.state.fill_template(scene.goal(pending.id).hint.example) if is_goal else "Yes."
        )
    assert driver.state.is_finished
    assert set(driver.state.completed_goal_ids) == {goal.id for goal in scene.goals}


def test_a_three_line_scene_opens_with_the_models_question_and_ends(tutor):
    runtime = tutor.load()
    runtime.classifier.goal_patterns |= {"Choose a cake": "(lemon)", "Ask the price": "How much"}
    runtime.actor.script.append("What cake would you like?")
    driver = Played(tutor, scene=parse_document(OUTLINE, Scene, "bakery"))
    assert only(ev.Reply, driver.events)[0].text == "Hello! What cake would you like?"
    assert "Choose a cake" in driver.do("hint")[0].text
    driver.say("The lemon one.")
    assert only(ev.SceneDone, driver.say("How much is it?"))


def test_a_complication_follows_a_reaction_to_its_goal(tutor):
    scene = tutor.shelf.scene("hotel_checkin")
    seed = next(
        seed
        for seed in range(20)
        if create_initial_state(scene, seed, Level.A2, {}, ()).complication_id == "room_not_ready"
    )
    driver = Played(tutor, seed=seed)
    events = driver.say("A double.")
    assert [branch.id for branch in only(ev.BranchTaken, events)] == ["room_not_ready"]
    assert (
        "ready" not in only(ev.Clause, events)[0].text
        and "ready" in driver.state.recent_replies[-1]
    )
    assert [branch.id for branch in only(ev.BranchTaken, driver.say("No."))] == ["cannot_wait"]


def test_a_weak_point_is_elicited_by_the_scene_or_else_by_the_model():
    scene = Shelf().scene("hotel_checkin")
    point = next(point for point in scene.exam_points if point.ask.easy)
    (own,) = create_initial_state(scene, 1, Level.A2, {}, [point.kind]).follow_ups
    assert own.text in point.ask.easy
    outline = parse_document(OUTLINE, Scene, "bakery")
    (improvised,) = create_initial_state(outline, 1, Level.A2, {}, ["past_tense"]).follow_ups
    assert (improvised.text, improvised.is_prefix) == ("When did you", True)


def test_free_talk_never_steers_back_to_its_first_topic(tutor):
    driver = Played(tutor, scene="free_talk", topic="travel")
    for _ in range(14):
        driver.say("I want to talk about my dog.")
        assert "travel" not in get_instruction(driver)
    assert driver.state.is_finished


def test_an_utterance_that_left_the_history_is_recalled_by_a_question(tutor):
    driver = Played(tutor, scene="free_talk")
    driver.say("My dog is called Doudou.")
    while not driver.state.archived_utterances:
        driver.say("The weather has been lovely and warm all week here.")
    driver.say("What is my dog called?")
    assert "Doudou" in get_instruction(driver)


def test_a_draft_is_read_ahead_locally_and_changes_nothing(tutor):
    driver, actor = Played(tutor), tutor.load().actor
    state = driver.state
    assert driver.do("update_draft", "My name is Mei") == []
    assert driver.state == state
    speculated = actor.prompts[-1]
    driver.say(Line("My name is Mei."))
    assert list(actor.prompts).count(speculated) == 2


def test_a_draft_never_goes_to_a_server(tutor):
    object.__setattr__(tutor.load(), "is_remote", True)
    Played(tutor).do("update_draft", "My name is Mei.")
    assert not tutor.load().actor.prompts


def test_a_last_goal_that_the_agent_denies_keeps_the_scene_open(tutor):
    runtime = tutor.load()
    runtime.classifier.goal_patterns["Pay"], runtime.classifier.probability = "money", 0.6
    runtime.tracker.script.append(" none\n")
    driver = Played(
        tutor, scene=parse_document("title: Shop\ncharacter: Jo\ngoals: [Pay]", Scene, "shop")
    )
    assert not only(ev.SceneDone | ev.GoalMet, driver.say("I like money."))


def test_only_two_goodbyes_in_a_row_end_a_scene_early(tutor):
    driver = Played(tutor)
    for line in ("Nice to see you too", "Bye", "Can I see you tomorrow?", "OK, see you!"):
        assert not only(ev.SceneDone, driver.say(line))
    assert only(ev.SceneDone, driver.say("Goodbye."))


@pytest.mark.parametrize(("line", "is_slow"), [("?", False), ("Please speak slowly", True)])
def test_a_request_to_repeat_keeps_the_question_and_a_slow_reply_is_not_streamed(
    tutor, line, is_slow
):
    driver = Played(tutor)
    before, events = driver.state, driver.say(line)
    (reply,) = only(ev.Reply, events)
    assert reply.text.endswith("?") and driver.state.prompt_counts == before.prompt_counts
    assert reply.slowly == is_slow != bool(only(ev.Clause, events))


def test_a_price_that_the_model_leaves_out_is_added(tutor):
    driver = Played(tutor)
    tutor.load().actor.script.extend(["It is a good room for a night."])
    (reply,) = only(ev.Reply, driver.say("Two nights."))
    assert driver.state.details["price"] in reply.text


def test_the_model_is_told_the_value_that_a_self_correction_ends_on(tutor):
    driver = Played(tutor)
    driver.say("Not Wong, my name is Wang.")
    assert 'final answer is "Wang"' in get_instruction(driver)
