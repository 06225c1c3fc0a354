"""The real window, streams and speech models, on PulseAudio's null devices."""

import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from desktop.window.main import MainWindow
from desktop.window.voice.bar import VoiceBar
from engine.lines import Origin
from engine.voice.spoken import spoken_words
from engine.voice.states import State
from engine.voice.voice import Voice
from models.speech import Sound
from models.store import ModelStore
from scenes.levels import Level
from tests.desktop.audio.pulse import room  # noqa: F401

pytestmark = pytest.mark.models
PATIENCE = 40_000
LINE = "My sister and I have a reservation for Saturday."


def is_the_line(text):
    """Piper never reads it the same way twice, and the smallest Whisper slips."""
    return len({"sister", "have", "reservation", "saturday"} & set(spoken_words(text))) >= 2


@pytest.fixture(scope="module")
def words():
    samples, rate = Voice(ModelStore("test")).speak(LINE, speed=0.9)
    return Sound(samples / 2, rate)


@pytest.fixture
def app(qtbot, tutor, room, monkeypatch):  # noqa: F811
    monkeypatch.setattr(ModelStore, "missing", lambda *_, **__: [])
    monkeypatch.setattr(type(tutor), "store", ModelStore("test"))
    window = MainWindow(tutor)
    qtbot.addWidget(window)
    link, profile, problems = window.voice, tutor.profiles.guest(Level.C1), []
    link.problem.connect(problems.append)

    def until(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def begin():
        window.show()
        window.welcome(profile)
        window.visit.play("hotel_checkin")
        until(lambda: link.state == State.SPEAKING)
        return window.findChild(VoiceBar)

    def say(sound):
        learner = threading.Thread(target=room.say, args=[sound])
        learner.start()
        until(lambda: not learner.is_alive())

    def turns():
        return profile.turns(window.page.session.id)

    yield SimpleNamespace(**locals())
    window.finish()


def test_push_to_talk_then_an_unplugged_microphone(qtbot, app, words):
    bar = app.begin()
    qtbot.keyPress(bar, Qt.Key.Key_F2)
    app.until(lambda: app.link.state == State.LISTENING)
    app.say(words)
    qtbot.keyRelease(bar, Qt.Key.Key_F2)
    app.until(lambda: len(app.turns()) == 2 and app.link.state == State.SPEAKING)
    line = app.turns()[1].line
    assert line.origin == Origin.HEARD and is_the_line(line.text)
    assert app.problems == []

    qtbot.keyPress(bar, Qt.Key.Key_F2)
    app.until(lambda: app.link.state == State.LISTENING)
    app.room.unplug()
    app.until(lambda: any("microphone has stopped" in problem for problem in app.problems))
    qtbot.keyClicks(app.window.page.talk.box, "My name is Mei.")
    qtbot.keyClick(app.window.page.talk.box, Qt.Key.Key_Return)
    app.until(lambda: app.turns()[-1].line.text == "My name is Mei.")


def test_hands_free_never_answers_its_own_loudspeaker(qtbot, app, words):
    app.room.feed_back()
    app.link.change(hands_free=True)
    app.begin()
    app.until(lambda: app.link.state == State.LISTENING)
    qtbot.wait(2000)
    app.until(lambda: app.link.state == State.LISTENING)
    assert len(app.turns()) == 1
    app.say(words)
    app.until(lambda: len(app.turns()) == 2 and app.link.state == State.SPEAKING)
    assert is_the_line(app.turns()[1].line.text)
    app.until(lambda: app.link.state == State.LISTENING)
    qtbot.wait(2000)
    assert len(app.turns()) == 2 and app.problems == []


def test_talking_over_the_tutor_cuts_its_line_short(app, words):
    app.link.change(hands_free=True)
    app.begin()
    whole = app.turns()[0].reply
    app.until(lambda: app.link._conversation._ear.flowing)
    app.say(words)
    app.until(lambda: len(app.turns()) == 2)
    played = app.turns()[0].reply
    assert len(played) < len(whole) and whole.startswith(played)
