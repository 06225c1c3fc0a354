from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.window.layouts import column
from desktop.window.voice.bar import VoiceBar
from desktop.window.voice.link import VoiceLink
from models.store import ModelStore
from tests.engine.voice.fakes import FakeLesson, FakeLoudspeaker, FakeMicrophone, FakeVoice


@pytest.fixture
def link(tutor, monkeypatch):
    """On scripted models and devices."""
    monkeypatch.setattr(ModelStore, "missing", lambda *_, **__: [])
    monkeypatch.setattr("desktop.window.voice.settings._find_devices", lambda: (["USB"], ["Hall"]))
    made = VoiceLink(tutor)
    made.voice, made._devices = FakeVoice(), (FakeMicrophone(), FakeLoudspeaker())
    made.microphone, made.loudspeaker = made._devices
    made.problems = []
    made.problem.connect(made.problems.append)
    yield made
    made.close()


@pytest.fixture
def open_lesson(qtbot, link):
    made = SimpleNamespace(lesson=FakeLesson(), window=QWidget())

    def opened():
        made.box, made.bar = QLineEdit(), VoiceBar(link)
        made.window.setLayout(column(made.box, made.bar))
        qtbot.addWidget(made.window)
        made.window.show()
        link.attach(made.lesson)
        return made

    return opened
