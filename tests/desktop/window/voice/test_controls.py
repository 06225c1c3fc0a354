from PySide6.QtCore import Qt

from desktop.window.voice.buttons import repeat_button, replay_button, say_button
from desktop.window.voice.check import MicrophoneCheck
from desktop.window.voice.repeat import RepeatDialog
from desktop.window.voice.settings import VoiceSettings
from engine.events import Reply
from engine.school.policy import Policy
from engine.settings import Settings
from engine.voice.audio import DeviceError
from models.speech import Sound
from models.store import ModelStore
from tests.engine.voice.fakes import eventually, silence, speech

LEFT = Qt.MouseButton.LeftButton


def test_holding_f2_talks_but_space_in_the_text_box_is_a_space(qtbot, link, open_lesson):
    shown = open_lesson()
    qtbot.keyClick(shown.box, Qt.Key.Key_Space)
    qtbot.keyPress(shown.box, Qt.Key.Key_F2)
    link.microphone.hear(speech("Hello."))
    qtbot.waitUntil(lambda: shown.bar.status.words.text() == "Listening")
    qtbot.waitUntil(lambda: shown.bar.status.meter.lit > 0)
    link.microphone.hear(silence(0.2))
    qtbot.keyRelease(shown.box, Qt.Key.Key_F2)
    qtbot.waitUntil(lambda: shown.bar.status.words.text() == "Thinking…")
    eventually(lambda: shown.lesson.said == ["Hello."])
    assert (shown.box.text(), link.problems) == (" ", [])


def test_a_click_keeps_the_microphone_on_until_done(qtbot, link, open_lesson):
    shown = open_lesson()
    qtbot.mouseClick(shown.bar.talk, LEFT)
    link.microphone.hear(speech("Hello."), silence(4))
    qtbot.waitUntil(lambda: shown.bar.done.isVisible() and shown.bar.done.isEnabled())
    assert shown.lesson.said == []
    shown.bar.done.click()
    eventually(lambda: shown.lesson.said == ["Hello."])


def test_hands_free_is_remembered_and_gives_way_when_the_microphone_fails(
    qtbot, link, open_lesson, home
):
    shown = open_lesson()
    link.microphone.error = DeviceError("No microphone was found.")
    shown.bar.hands_free.click()
    qtbot.waitUntil(lambda: bool(link.problems))
    assert "You can type" in link.problems[0]
    assert Settings.load(home).hands_free and not shown.bar.hands_free.isChecked()
    link.microphone.error = None
    shown.bar.hands_free.click()
    link.microphone.hear(speech("Hello."), silence(2))
    eventually(lambda: shown.lesson.said == ["Hello."])


def test_again_and_slower_work_even_when_replies_are_not_read_aloud(qtbot, link, open_lesson):
    link.change(speak=False)
    shown, spoken = open_lesson(), link.voice.mouth.spoken
    link.on_event(Reply("", 0, "Good evening."))
    shown.bar.again.click()
    eventually(lambda: len(spoken) == 1)
    qtbot.keyClick(shown.box, Qt.Key.Key_F4, Qt.KeyboardModifier.ShiftModifier)
    eventually(lambda: len(spoken) == 2)
    assert spoken[0][0] == spoken[1][0] == "Good evening." and spoken[1][1] < spoken[0][1]


def test_a_school_can_turn_voice_off(qtbot, tutor, link, open_lesson):
    tutor.policy = Policy(voice_off=True)
    shown = open_lesson()
    link.on_event(Reply("", 0, "Good evening."))
    qtbot.keyPress(shown.box, Qt.Key.Key_F2)
    link.say("Hello.")
    link.close()
    assert not shown.bar.isVisible()
    assert say_button(link, "key").isHidden() and repeat_button(link, "key").isHidden()
    assert link.voice.kinds == [] and shown.lesson.calls == []


def test_a_school_can_allow_push_to_talk_only(tutor, link, open_lesson):
    tutor.policy = Policy(push_to_talk_only=True)
    link.change(hands_free=True)
    bar = open_lesson().bar
    assert bar.talk.isVisible() and not bar.hands_free.isVisible() and not link.hands_free


def test_without_the_models_it_offers_them(qtbot, link, open_lesson, monkeypatch):
    monkeypatch.setattr(ModelStore, "missing", lambda _, voice: ["whisper"] * voice)
    bar = open_lesson().bar
    assert not bar.talk.isVisible()
    with qtbot.waitSignal(link.models_wanted):
        bar.add.click()
    monkeypatch.setattr(ModelStore, "missing", lambda _, voice: [])
    link.refresh()
    assert bar.talk.isVisible() and bar.talk.isEnabled()


def test_the_learner_can_hear_their_own_voice(qtbot, link):
    line = link.voice.hear(Sound(speech("He go home.")))
    replay_button(link, line).click()
    eventually(lambda: link.loudspeaker.played)
    assert link.voice.hear(link.loudspeaker.played[0]).text == "He go home."


def test_a_device_is_picked_and_kept(qtbot, link, home):
    link.change(loudspeaker="Gone")
    page = VoiceSettings(link)
    qtbot.addWidget(page)
    page.show()
    qtbot.waitUntil(lambda: page.microphone.count() == 2)
    assert page.loudspeaker.currentText() == "Gone (not connected)"
    qtbot.keyClick(page.microphone, Qt.Key.Key_Down)
    link.say("Hello.")
    assert Settings.load(home).microphone == link.microphone.name == "USB"


def test_the_microphone_check_reads_back(qtbot, link, open_lesson):
    shown = open_lesson()
    dialog = MicrophoneCheck(shown.window, link)
    dialog.open()
    dialog.start.click()
    link.microphone.hear(silence(7))
    qtbot.waitUntil(lambda: dialog.start.isEnabled() and link.microphone.tap is None)
    assert "muted" in dialog.problem.words.text()
    dialog.start.click()
    link.microphone.hear(speech("A cup of tea.", loudness=0.005), silence(2))
    qtbot.waitUntil(lambda: dialog.heard.words.text() == "I heard: “A cup of tea.”")
    assert "quiet" in dialog.advice.words.text() and not dialog.problem.isVisible()
    eventually(lambda: link.loudspeaker.played)
    dialog.accept()


def test_listen_and_repeat_marks_words_and_is_no_turn(qtbot, link, open_lesson):
    link.change(hands_free=True)
    shown = open_lesson()
    eventually(lambda: link.microphone.tap)
    dialog = RepeatDialog(shown.window, link, "I would like three tickets.")
    dialog.open()
    eventually(lambda: link.loudspeaker.played and not link.microphone.tap)
    dialog.start.click()
    link.microphone.hear(speech("I would like free tickets."), silence(2))
    qtbot.waitUntil(lambda: dialog.verdict.text() == "Worth another try: three")
    eventually(lambda: len(link.loudspeaker.played) == 3)
    dialog.accept()
    link.microphone.hear(speech("Hello."), silence(2))
    eventually(lambda: shown.lesson.said == ["Hello."])
