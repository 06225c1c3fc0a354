import numpy as np
import pytest

from engine.lines import Origin
from engine.nlp.text import is_unfinished
from models.speech import Sound
from tests.engine.voice.fakes import FakeVoice, silence, speech


@pytest.fixture
def voice():
    return FakeVoice()


def heard(voice, *parts):
    return voice.hear(Sound(np.concatenate(parts)))


def test_long_silences_are_counted_but_not_recognised(voice):
    line = heard(voice, silence(5), speech("I go"), silence(9), speech("home."), silence(5))
    assert (line.text, line.origin, line.delivery.pauses) == ("I go home.", Origin.HEARD, 1)
    assert line.delivery.seconds == pytest.approx(9.8, abs=0.1)
    assert line.recording.sound.seconds < 2


def test_silence_and_noise_are_no_line(voice):
    assert heard(voice, silence(0)) is None
    assert heard(voice, silence(2)) is None
    assert heard(voice, speech("?saw")) is None


def test_a_strong_accent_is_not_another_language(voice):
    assert heard(voice, speech("~hola")).foreign
    assert heard(voice, speech("^hello")).text == "^hello"


def test_the_audio_must_favour_the_error(voice):
    recording = heard(voice, speech("He go to school.")).recording
    assert recording.favours("He go to school.", "He goes to school.")
    assert recording.is_clear("He go to school.")
    assert not recording.favours("He go to school.", "He go to school.")
    voice.ear.doubts = {"goes": -0.3}
    assert not recording.favours("He go to school.", "He goes to school.")


def test_a_doubtful_neighbour_stops_the_question(voice):
    recording = heard(voice, speech("Sheep is big and white today.")).recording
    voice.ear.doubts = {"Sheep": -3.0}
    line = "Sheep is big and white today."
    assert not recording.favours(line, line.replace("is", "are"))
    assert not recording.is_clear(line)


def test_a_long_line_is_tested_on_the_piece_that_holds_the_error(voice):
    long = " ".join(f"w{number}" for number in range(26))
    line = heard(voice, speech(long), silence(1), speech("he go home."))
    assert len(line.recording.pieces) == 2
    assert line.recording.favours(line.text, f"{long} he goes home.")
    assert line.recording.favours(line.text, f"{long} he go to home.")
    assert not line.recording.favours("he go home.", "he goes home.")


@pytest.mark.parametrize(
    ("text", "unfinished"),
    [("I want a.", True), ("I like...", True), ("What is it for?", False), ("Yes.", False)],
)
def test_unfinished_phrases(text, unfinished):
    assert is_unfinished(text) == unfinished
