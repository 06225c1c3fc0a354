"""A coach result that arrives while the learner's next line is under way starts no drill."""

import threading
from contextlib import contextmanager

import pytest

from engine import events as ev
from engine.lines import Line
from tests.fakes import Played, heard, only

SECOND_ERROR = "I stay three night."
NEXT_LINE = "We need a room because our car broke down."
TIMEOUT_SECONDS = 10


class Breakpoint:
    """Blocks the first thread that calls it, until `resumed` is set."""

    def __init__(self):
        self.reached, self.resumed = threading.Event(), threading.Event()

    def __call__(self):
        self.reached.set()
        assert self.resumed.wait(TIMEOUT_SECONDS)

    def wait_until_reached(self):
        assert self.reached.wait(TIMEOUT_SECONDS)


@pytest.fixture
def played(tutor):
    played = Played(tutor)
    played.say("I have two suitcase.")
    return played


@contextmanager
def delay_coach(tutor, played):
    """Commits the turn that makes a drill due. Its coach result is queued when the block exits."""
    paused, find = Breakpoint(), tutor.corrector.find
    tutor.corrector.find = lambda *args, **kwargs: paused() or find(*args, **kwargs)
    played.session.say(Line(SECOND_ERROR))
    paused.wait_until_reached()
    try:
        yield
    finally:
        paused.resumed.set()
    played.session._coaching.wait()


def assert_drill_follows_turn(played, turn):
    played.session.wait()
    assert [drill.turn for drill in only(ev.Drill, played.events)] == [turn]
    assert played.session.lesson.stage is ev.Stage.PRACTICE


@pytest.mark.parametrize("is_submitted", [True, False])
def test_result_that_is_queued_before_a_prepared_line_commits(tutor, played, is_submitted):
    """The talk queue is: prepare, coach result, commit."""
    session, paused = played.session, Breakpoint()
    with delay_coach(tutor, played):
        session._talk.submit(lambda _: paused())
        paused.wait_until_reached()
        session.prepare(Line(NEXT_LINE))
    if is_submitted:
        session.say(Line(NEXT_LINE))
    paused.resumed.set()
    if not is_submitted:
        session._talk.wait()
        session.say(Line(NEXT_LINE))
    assert_drill_follows_turn(played, 3)


def test_line_submitted_while_the_result_is_being_stored(played):
    session, feedback, paused = played.session, played.session.lesson.feedback, Breakpoint()
    note = feedback.note

    def note_then_pause(finding):
        yield from note(finding)
        if finding.task.line.text == SECOND_ERROR:
            paused()

    feedback.note = note_then_pause
    session.say(Line(SECOND_ERROR))
    paused.wait_until_reached()
    session.say(Line(NEXT_LINE))
    paused.resumed.set()
    assert_drill_follows_turn(played, 3)


def test_result_while_the_learner_is_typing(tutor, played):
    with delay_coach(tutor, played):
        played.session.update_draft("We need")
    played.session._talk.wait()
    played.session.say(Line(NEXT_LINE))
    assert_drill_follows_turn(played, 3)


def test_confirmation_while_a_speculative_reply_is_pending(played):
    (question,) = only(ev.Confirm, played.say(heard(SECOND_ERROR)))
    played.session.prepare(heard(NEXT_LINE))
    played.session.answer(question.id, "yes")
    played.session._talk.wait()
    played.session.say(heard(NEXT_LINE))
    assert_drill_follows_turn(played, 3)


def test_result_after_a_care_message(tutor, played):
    with delay_coach(tutor, played):
        played.session.say(Line("My dad hits me"))
    played.session.wait()
    assert not only(ev.Drill, played.events)
    played.session.say(Line(NEXT_LINE))
    assert_drill_follows_turn(played, 3)
