import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.voice.hearing import hear
from engine.voice.turns import Turns
from models.speech import FRAME
from tests.engine.voice.fakes import FakeLesson, FakeRecogniser, silence, speech


class StubSpeaker:
    def __init__(self):
        self.saying, self.paused = "", False

    @property
    def speaking(self):
        return bool(self.saying) and not self.paused

    def pause(self):
        self.paused = True

    def resume(self):
        self.paused = False

    def stop(self):
        played, self.saying = self.saying.split()[:1], ""
        return played[0] if played else None

    def lately(self):
        return self.saying

    def ahead(self, clause):
        pass

    def drop_ahead(self):
        pass


class Rig:
    """Recognition takes `lag` frames."""

    def __init__(self, hands_free=True, lag=3):
        self.lesson, self.speaker, self.recogniser = FakeLesson(), StubSpeaker(), FakeRecogniser()
        self.pending, self.ends, self.lag, self.now = [], [], lag, 0
        self.turns = Turns(self.lesson, self.speaker, self._start, lambda *e: self.ends.append(e))
        self.turns.hands_free, self.turns.pause = hands_free, 1.2

    def _start(self, attempt):
        self.pending.append((self.now + self.lag, attempt))

    def feed(self, *parts):
        for frame in np.concatenate(parts).reshape(-1, FRAME):
            self.now += 1
            self.turns.feed(frame, float(frame.any()))
            while self.pending and self.pending[0][0] <= self.now:
                one = self.pending.pop(0)[1]
                work = self.recogniser, one.frames, one.runs, one.known
                self.turns.recognised(one, None if one.cancel.requested else hear(*work))


def test_the_reply_is_prepared_in_the_pause_and_taken_when_it_ends():
    rig = Rig()
    rig.feed(silence(3), speech("One room."), silence(1.1))
    assert rig.lesson.calls == [("prepare", "One room.")]
    rig.feed(silence(0.2))
    assert rig.lesson.calls[1:] == [("say", "One room.")]
    assert rig.recogniser.transcribed == ["One room."]


def test_going_on_throws_the_prepared_reply_away():
    rig = Rig()
    rig.feed(speech("One room"), silence(0.9), speech("please."), silence(2))
    assert [call[0] for call in rig.lesson.calls] == ["prepare", "abandon", "prepare", "say"]
    assert rig.lesson.said == ["One room please."]
    assert rig.lesson.lines[0].delivery.pauses == 1


def test_the_pause_stretches_after_an_unfinished_phrase():
    rig = Rig()
    rig.feed(speech("I want to"), silence(2), speech("swim."), silence(1.3))
    assert rig.lesson.said == ["I want to swim."]


def test_done_ends_the_turn_at_once():
    rig = Rig()
    rig.feed(speech("I want to"), silence(0.3))
    rig.turns.release()
    assert rig.lesson.said == ["I want to"]


def test_a_held_key_outlasts_any_pause_while_the_reply_is_prepared():
    rig = Rig(hands_free=False)
    rig.feed(speech("Not this."))
    rig.turns.press()
    rig.feed(speech("Two nights."), silence(6))
    assert rig.lesson.calls == [("prepare", "Two nights.")]
    rig.turns.release()
    assert rig.lesson.said == ["Two nights."]
    assert not rig.turns.wants_audio


def test_a_word_that_runs_past_the_key_is_kept():
    rig = Rig(hands_free=False)
    rig.turns.press()
    rig.feed(speech("Two"))
    rig.turns.release()
    rig.feed(speech("nights.", frames=5), silence(1))
    assert rig.lesson.said == ["Two nights."]


def test_turns_keep_their_order_when_recognition_is_slow():
    rig = Rig(hands_free=False, lag=60)
    for text in ("First.", "Second."):
        rig.turns.press()
        rig.feed(speech(text), silence(0.2))
        rig.turns.release()
    assert rig.turns.thinking
    rig.feed(silence(3))
    assert rig.lesson.said == ["First.", "Second."]


def test_a_long_turn_is_not_recognised_again_from_its_start():
    rig = Rig(lag=20)
    long = " ".join(f"w{number}" for number in range(26))
    rig.feed(speech(long), silence(0.5), speech("at last."), silence(2))
    assert rig.lesson.said == [f"{long} at last."]
    assert rig.recogniser.transcribed == [long, "at last."]


def test_an_endless_turn_is_closed():
    rig = Rig(hands_free=False)
    rig.turns.press()
    rig.feed(speech("La", frames=1000), silence(1))
    assert len(rig.lesson.said) == 1


@pytest.mark.parametrize("sound", [silence(5), speech("?cough"), speech("tick", frames=2)])
def test_noise_makes_no_turn_and_the_reply_goes_on(sound):
    rig = Rig()
    rig.speaker.saying = "Good evening."
    rig.feed(sound, silence(1))
    assert rig.lesson.calls == []
    assert rig.speaker.speaking


def test_a_short_yes_is_heard():
    rig = Rig()
    rig.feed(speech("Yes.", frames=4), silence(2))
    assert rig.lesson.said == ["Yes."]


def test_quieter_voices_neither_start_nor_prolong_a_turn():
    rig = Rig()
    chatter = speech("blah", loudness=0.012, frames=100)
    rig.feed(speech("Hello."), silence(2), chatter, chatter)
    assert rig.lesson.said == ["Hello."]
    rig.feed(speech("Two nights."), chatter)
    assert len(rig.lesson.said) == 2
    assert rig.lesson.lines[1].delivery.seconds < 2


def test_the_key_is_obeyed_however_softly_the_learner_speaks():
    rig = Rig()
    rig.feed(speech("Hello."), silence(2))
    rig.turns.press()
    rig.feed(speech("Softly.", loudness=0.003), silence(0.3))
    rig.turns.release()
    assert rig.lesson.said == ["Hello.", "Softly."]


def test_talking_over_the_tutor_silences_it_within_three_frames():
    rig = Rig()
    rig.speaker.saying = "Breakfast is at seven."
    rig.feed(silence(1), speech("Sorry,", frames=3))
    assert not rig.speaker.speaking
    rig.feed(speech("where is it?"), silence(2))
    assert rig.lesson.calls[0] == ("interrupt", "Breakfast")
    assert rig.lesson.said == ["Sorry, where is it?"]


@pytest.mark.parametrize("echo", ["you", "is at seven."])
def test_an_echo_is_not_answered(echo):
    rig = Rig()
    rig.speaker.saying = "Breakfast is at seven."
    rig.feed(speech(echo), silence(2), speech(echo), silence(2))
    assert rig.lesson.calls == []
    assert rig.speaker.speaking
    rig.feed(speech(echo))
    assert rig.speaker.speaking


def test_a_cough_does_not_make_the_tutor_harder_to_interrupt():
    rig = Rig()
    rig.speaker.saying = "Breakfast is at seven."
    rig.feed(speech("?cough", loudness=0.4), silence(2), speech("Sorry, where is it?"), silence(2))
    assert rig.lesson.said == ["Sorry, where is it?"]


def test_a_hesitant_first_word_is_not_dropped_as_an_echo():
    rig = Rig()
    rig.speaker.saying = "Breakfast is at seven."
    rig.feed(speech("Where"), silence(0.5), speech("is it?"), silence(2))
    assert rig.lesson.said == ["Where is it?"]


def test_yes_over_the_tutor_is_no_echo_nor_is_its_word_said_afterwards():
    rig = Rig()
    rig.speaker.saying = "Window or aisle?"
    rig.feed(speech("Yes."), silence(2), speech("Window."), silence(2))
    assert rig.lesson.said == ["Yes.", "Window."]


def test_another_language_is_passed_on_without_words():
    rig = Rig()
    rig.feed(speech("~hola amigo"), silence(2))
    assert rig.lesson.calls == [("say", "")]
    assert rig.lesson.lines[0].foreign


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(["word", "word", "gap", "pause", "press", "release"]), max_size=14),
    st.integers(1, 50),
)
def test_every_word_is_said_once_and_in_order(steps, lag):
    rig, words = Rig(lag=lag), []
    for step in steps:
        if step == "word":
            words.append(f"w{len(words)}")
            rig.feed(speech(words[-1]))
        elif step in ("press", "release"):
            rig.feed(silence(0.1))
            getattr(rig.turns, step)()
        else:
            rig.feed(silence(0.3 if step == "gap" else 2))
    rig.turns.release()
    rig.feed(silence(4))
    assert " ".join(rig.lesson.said).split() == words
    assert not rig.speaker.paused
