from types import SimpleNamespace

import pytest

from engine.events import Clause, Reply, Reviewed, Said
from engine.lines import Line
from engine.voice import ear
from engine.voice.audio import DeviceError
from engine.voice.conversation import Conversation
from engine.voice.states import State, Trouble
from models.errors import ModelError
from scenes.levels import Level
from tests.engine.voice.fakes import (
    FakeLesson,
    FakeLoudspeaker,
    FakeMicrophone,
    FakeVoice,
    eventually,
    silence,
    speech,
)


@pytest.fixture
def rig():
    made = SimpleNamespace(voice=FakeVoice(), mic=FakeMicrophone(), lesson=FakeLesson(Level.A1))
    made.device, made.states, made.troubles = FakeLoudspeaker(), [], []
    made.talk = Conversation(
        made.voice,
        made.mic,
        made.device,
        on_state=made.states.append,
        on_trouble=lambda trouble, _: made.troubles.append(trouble),
    )
    made.talk.attach(made.lesson)
    yield made
    made.talk.close()
    assert made.mic.tap is None


def test_the_microphone_is_open_only_while_the_key_is_held(rig):
    rig.device.stick_at = 0
    rig.talk.press()
    rig.mic.hear(speech("Hello."), silence(0.2))
    rig.talk.release()
    eventually(lambda: rig.lesson.said == ["Hello."] and rig.talk.state == State.THINKING)
    assert rig.mic.tap is None
    rig.talk.on_event(Clause("", 1, "Good evening."))
    rig.talk.on_event(Reply("", 1, "Good evening."))
    eventually(lambda: len(rig.states) == 4 and rig.device.stuck.is_set())
    assert rig.states == [State.STARTING, State.LISTENING, State.THINKING, State.SPEAKING]
    rig.talk.press()
    eventually(lambda: rig.lesson.calls[-1] == ("interrupt", "Good"))


def test_a_beginner_is_given_longer_unless_the_pause_is_set(rig):
    rig.talk.configure(hands_free=True)
    rig.mic.hear(speech("One."), silence(1.6))
    eventually(lambda: rig.lesson.calls)
    assert rig.lesson.said == []
    rig.talk.configure(hands_free=True, pause=1.0)
    rig.mic.hear(silence(0.1))
    eventually(lambda: rig.lesson.said == ["One."])


def test_typing_takes_the_place_of_a_spoken_turn(rig):
    rig.talk.configure(hands_free=True)
    rig.mic.hear(speech("One."), silence(0.5))
    eventually(lambda: rig.lesson.calls)
    rig.talk.on_event(Said("", 1, Line("Two.")))
    rig.mic.hear(silence(3))
    rig.talk.on_event(Reviewed("", 1, None))
    eventually(lambda: rig.mic.tap is None)
    assert rig.lesson.calls == [("prepare", "One."), ("abandon",)]


def test_a_recording_is_no_turn(rig):
    takes = []
    rig.talk.configure(hands_free=True)
    rig.talk.record(takes.append)
    rig.mic.hear(speech("Repeat this."), silence(4))
    eventually(lambda: takes)
    assert rig.voice.hear(takes[0].sound()).text == "Repeat this."
    assert rig.lesson.calls == []


def test_a_muted_microphone_is_told_from_a_silent_learner(rig):
    for sound in (silence(1), speech("?cough")):
        rig.troubles.clear()
        rig.talk.press()
        rig.mic.hear(sound, silence(0.2))
        rig.talk.release()
        eventually(lambda: rig.troubles and rig.mic.tap is None)
        assert rig.troubles == [Trouble.NOTHING_HEARD if sound.any() else Trouble.MICROPHONE_SILENT]


def test_a_missing_microphone_is_reported_once(rig):
    rig.mic.error = DeviceError("None.")
    rig.talk.configure(hands_free=True)
    eventually(lambda: rig.states[-1:] == [State.IDLE])
    assert rig.troubles == [Trouble.NO_MICROPHONE]


def test_what_was_said_before_an_unplugging_still_counts(rig, monkeypatch):
    monkeypatch.setattr(ear, "STALL_SECONDS", 0.3)
    rig.mic.open = lambda tap: tap(speech("Two nights."))
    rig.talk.press()
    eventually(lambda: rig.lesson.said == ["Two nights."])
    assert rig.troubles == [Trouble.MICROPHONE_LOST]


def test_a_damaged_recogniser_leaves_typing(rig):
    def damaged():
        raise ModelError("Damaged.")

    rig.voice.recogniser = damaged
    rig.talk.press()
    eventually(lambda: rig.troubles == [Trouble.CANNOT_HEAR] and rig.talk.state == State.IDLE)
