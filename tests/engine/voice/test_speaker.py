from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.events import Clause, Drill, Notice, Reply, Said
from engine.lines import Line
from engine.voice.audio import DeviceError
from engine.voice.speaker import Speaker
from scenes.levels import Level
from tests.engine.voice.fakes import FakeLoudspeaker, FakeVoice, eventually

CLAUSES = ("Good evening.", "Breakfast is at seven every single day here.", "And your name?")


def reply(speaker, *clauses):
    for clause in clauses:
        speaker.on_event(Clause("", 1, clause))
    speaker.on_event(Reply("", 1, " ".join(clauses)))


def texts(voice):
    return [text for text, _ in voice.mouth.spoken]


@pytest.fixture
def voice():
    return FakeVoice()


def test_a_reply_is_spoken_once_and_announced_once_even_without_a_device(voice):
    firsts = []
    with closing(Speaker(voice, None, lambda: firsts.append(1))) as speaker:
        reply(speaker, "It is $10.", "Cash?")
        speaker.on_event(Drill("", 1, "I ___ there.", 1, 2))
        speaker.wait()
    assert texts(voice) == ["It is ten dollars.", "Cash?", "I blank there."]
    assert firsts == [1]


def test_speech_made_ahead_is_silent_until_wanted_and_not_made_again(voice):
    device = FakeLoudspeaker()
    with closing(Speaker(voice, device)) as speaker:
        speaker.ahead("Of course.")
        eventually(lambda: voice.mouth.spoken)
        assert device.played == []
        speaker.on_event(Said("", 1, Line("Hello")))
        reply(speaker, "Of course.")
        speaker.wait()
    assert texts(voice) == ["Of course."]
    assert len(device.played) == 1


def test_an_interruption_gives_what_was_played_and_mutes_the_rest(voice):
    device = FakeLoudspeaker(stick_at=1)
    with closing(Speaker(voice, device)) as speaker:
        for clause in CLAUSES[:2]:
            speaker.on_event(Clause("", 1, clause))
        device.stuck.wait()
        assert speaker.stop() == "Good evening. Breakfast is at seven"
        reply(speaker, CLAUSES[2])
        assert speaker.stop() is None
        reply(speaker, "Next.")
        speaker.wait()
    assert len(device.played) == 3
    assert texts(voice)[-1] == "Next."


def test_a_care_notice_is_spoken_and_other_notices_are_not(voice):
    with closing(Speaker(voice, FakeLoudspeaker())) as speaker:
        speaker.on_event(Notice("", 1, "This lesson has ended."))
        speaker.on_event(Notice("", 1, "Please tell a teacher.", "请告诉老师。", "care"))
        speaker.wait()
    assert texts(voice) == ["Please tell a teacher."]


def test_a_finished_reply_is_not_interrupted(voice):
    with closing(Speaker(voice, FakeLoudspeaker())) as speaker:
        reply(speaker, *CLAUSES)
        speaker.wait()
        assert speaker.stop() is None


def test_a_pause_keeps_its_place(voice):
    device = FakeLoudspeaker(stick_at=0)
    with closing(Speaker(voice, device)) as speaker:
        reply(speaker, CLAUSES[1])
        device.stuck.wait()
        speaker.pause()
        assert not speaker.speaking
        speaker.resume()
        speaker.wait()
    assert device.played[1].seconds == pytest.approx(device.played[0].seconds / 2)


def test_pace_follows_the_level_and_pitch_the_character(voice):
    device, paces = FakeLoudspeaker(), []
    with closing(Speaker(voice, device)) as speaker:
        for name, level, slowly in [
            ("Sam", "A1", True),
            ("Sam", "A1", False),
            ("Tom", "C1", False),
        ]:
            speaker.cast(SimpleNamespace(name=name, voice="male"), Level(level))
            speaker.on_event(Reply("", 1, "Hello.", slowly))
            speaker.wait()
            paces.append(voice.mouth.spoken[-1][1] * device.played[-1].rate)
    assert paces[0] < paces[1] < paces[2]
    assert device.played[1].rate != device.played[2].rate
    assert set(voice.kinds) == {"male"}


def test_a_resumed_lessons_history_is_not_read_out(voice):
    with closing(Speaker(voice, None)) as speaker:
        speaker.on_event(Reply("", 1, "Hello.", replayed=True))
        speaker.wait()
    assert texts(voice) == []


def test_a_failing_device_is_reported_once(voice):
    def play(*_):
        raise DeviceError("Unplugged.")

    device, errors = FakeLoudspeaker(), []
    device.play = play
    with closing(Speaker(voice, device, on_error=errors.append)) as speaker:
        reply(speaker, *CLAUSES)
        speaker.wait()
    assert errors == ["Unplugged."]
