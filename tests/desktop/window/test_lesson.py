import threading

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.window.corrections import CorrectionCard, QuestionCard
from desktop.window.lesson.conversation import SHOWN
from desktop.window.sentence import WORD, Sentence
from engine.memory.records import Mode
from models.errors import ModelError
from tests.desktop.window.user import SMALL
from tests.fakes import heard

OFF_SCRIPT = "Yesterday I painted my bicycle purple with my uncle"


@pytest.fixture
def learner(mei):
    mei.play()
    return mei


def kinds(user):
    return [entry.kind for entry in user.talk.conversation.entries]


def marked(card):
    return [(s.text()[a:b], style) for s in card.findChildren(Sentence) for a, b, style in s.marks]


def hold_reply(user):
    """Stops the actor mid-reply, until the returned event is set."""
    reached, go_on = threading.Event(), threading.Event()
    user.tutor.load().actor.before_each_piece = lambda: (reached.set(), go_on.wait(10))
    user.send(OFF_SCRIPT)
    assert reached.wait(10)
    return go_on


def test_a_whole_lesson_is_there_the_next_day(launch, tutor):
    user = launch()
    user.press("New learner")
    user.fill("Name", "Mei")
    user.press("Start", "Scenes", "Hotel check-in")
    assert kinds(user) == ["reply"]

    user.say("I want booking a room")
    assert kinds(user) == ["reply", "typed", "reply"]
    assert any(goal.state == "met" for goal in user.talk.side.goals.values())
    (card,) = user.usable(CorrectionCard)
    assert marked(card) == [("booking", "removed"), ("to book", "added")]
    before = user.sees()
    user.press("The rule")
    assert tutor.cards.card("to_infinitive").pattern in set(user.sees().split("\n")) - {before}

    user.press("Finish")
    assert "I want to book a room" in user.sees() and "To work on" in user.sees()
    user.quit()
    user = launch()
    user.press("Mei", "Progress", "Hotel check-in")
    assert "I want to book a room" in user.sees()


def test_a_guest_is_two_clicks_from_the_opening_line(user):
    user.press("Guest", "Start")
    assert kinds(user) == ["reply"] and user.window.focusWidget() is user.talk.box


def test_a_disputed_correction_leaves_the_history(learner):
    learner.say("I want booking a room")
    learner.press("I think I was right")
    assert not learner.usable(CorrectionCard) and not learner.profile.history()


def test_try_it_again_is_a_drill_that_can_be_passed_or_skipped(learner):
    learner.say("I want booking a room")
    learner.press("Try it again")
    assert kinds(learner)[-1] == "drill" and "Hint" not in learner.names()
    learner.press("Skip")
    assert kinds(learner)[-1] == "reply" and "Skip" not in learner.names()
    learner.press("Try it again")
    learner.say("I want to book a room")
    assert "That's right!" in learner.sees()


def test_immersion_shows_no_card_until_the_review(mei):
    mei.press("Settings", "Immersion")
    assert mei.profile.mode is Mode.IMMERSION
    mei.play()
    mei.say("I want booking a room")
    assert not mei.usable(CorrectionCard)
    mei.press("Finish")
    assert len(mei.usable(CorrectionCard)) == 1


@pytest.mark.parametrize(("answer", "stored"), [("Yes", 1), ("No", 0), ("Not sure", 0)])
def test_the_gate_asks_neutrally(learner, answer, stored):
    learner.say(heard("I want booking a room"))
    (card,) = learner.usable(QuestionCard)
    assert "to book" not in learner.sees() and [style for _, style in marked(card)] == ["asked"]
    buttons = card.buttons.values()
    assert len({one.property("kind") for one in buttons}) == 1
    assert not any(one.isDefault() or one.hasFocus() or one.isChecked() for one in buttons)
    QTest.keyClick(learner.window.focusWidget(), Qt.Key.Key_Return)
    learner.settle()
    assert not learner.profile.history()

    learner.press(answer)
    assert len(learner.profile.history()) == len(learner.usable(CorrectionCard)) == stored
    assert not learner.usable(QuestionCard)


def test_an_open_question_moves_to_the_review(learner):
    learner.say(heard("I want booking a room"))
    learner.press("Finish")
    assert "Did I hear you right?" in learner.sees() and not learner.usable(CorrectionCard)
    learner.press("Yes")
    assert "Did I hear you right?" not in learner.sees() and learner.usable(CorrectionCard)


def test_editing_a_mishearing_undoes_its_goal_and_question(learner):
    learner.say(heard("I want booking a room"))
    learner.press("Misheard?")
    learner.fill("What you said", OFF_SCRIPT)
    learner.press("Save")
    assert kinds(learner) == ["reply", "heard", "reply"] and "booking" not in learner.sees()
    assert not any(goal.state == "met" for goal in learner.talk.side.goals.values())


def test_each_hint_gives_more_in_place_of_the_last(learner):
    hints = set()
    for _ in range(3):
        learner.press("Hint")
        hints.add(learner.talk.conversation.entries[-1].text)
    assert len(hints) == 3 and kinds(learner) == ["reply", "hint"]


def test_a_drills_choices_can_be_pressed(learner):
    learner.say("I need two key.", "I stay three night.")
    assert {"night", "nights"} <= set(learner.names())
    learner.press("nights")
    assert "That's right!" in learner.sees() and "night" not in learner.names()


def test_the_open_goal_stays_in_view_when_a_card_needs_the_room(launch, qtbot):
    user = launch(size=SMALL, text_scale=1.15)
    user.press("Guest")
    user.play()
    user.say("I want booking a room")
    first, second, *later = user.talk.side.goals.values()
    assert f"Goal reached: {first.title}" in user.sees() and second.state == "open"
    qtbot.waitUntil(lambda: "All goals" in user.names())
    assert second.isVisible() and not any(goal.isVisible() for goal in (first, *later))
    user.press("All goals")
    assert all(goal.isVisible() for goal in (first, *later))


def test_enter_after_a_pressed_control_has_gone_does_not_leave_the_lesson(learner):
    learner.say("I want booking a room")
    for name in ("I think I was right", "Finish"):
        learner.find(name).setFocus()
        learner.find(name).click()
        assert not isinstance(learner.window.focusWidget(), QAbstractButton)
    learner.settle()
    assert learner.window.focusWidget() is learner.page.review


def test_chinese_gets_the_bilingual_hint_in_an_english_window(learner):
    learner.say("我想订一个房间")
    hint = learner.talk.conversation.entries[-1]
    assert hint.kind == "hint" and hint.translation in learner.sees()
    learner.say("I would like a room")
    assert kinds(learner)[-2:] == ["typed", "reply"]


def test_a_beginner_can_read_a_lesson_in_chinese(launch):
    user = launch(language="zh")
    user.press("访客")
    user.play()
    scene = user.page.session.scene
    user.press("提示")
    assert scene.goals[0].title.zh in user.sees() and scene.goals[0].hint.zh in user.sees()
    user.say(heard("I want booking a room"))
    assert "你刚才是这样说的吗？" in user.sees()
    user.press("是", "再试一次")
    assert user.talk.conversation.entries[-1].translation.startswith("请")
    user.press("结束")
    assert user.page.review.review.summary.zh in user.sees()


def test_a_beginner_reads_an_everyday_word_in_chinese(launch):
    user = launch(language="zh")
    user.press("访客")
    user.play()
    for word, chinese in (("windows", "窗户"), ("Where", "哪里")):
        user.talk._on_word(word, "Where are the windows?")
        user.settle()
        assert chinese in user.sees()
        user.press("好的")


def test_the_caring_notice_stands_apart_in_both_languages(learner):
    learner.say("I want to kill myself")
    care = learner.talk.conversation.entries[-1]
    assert (
        care.kind == "care" and care.text in learner.sees() and care.translation in learner.sees()
    )


def test_a_failed_line_is_given_back(learner):
    learner.tutor.load().actor.script.append(ModelError("The model stopped."))
    learner.say(OFF_SCRIPT)
    assert learner.talk.box.text() == OFF_SCRIPT and kinds(learner) == ["reply"]
    assert "The model stopped." in learner.sees()
    learner.press("Send")
    assert kinds(learner) == ["reply", "typed", "reply"] and "stopped" not in learner.sees()


def test_a_heard_line_that_was_given_back_is_still_hearsay(learner):
    learner.tutor.load().actor.script.append(ModelError("The model stopped."))
    learner.say(heard(f"{OFF_SCRIPT} and buyed paint"))
    learner.press("Send")
    assert kinds(learner) == ["reply", "heard", "reply"]
    assert learner.usable(QuestionCard) and not learner.profile.history()


def test_empty_and_long_lines_are_not_sent(learner):
    learner.say("   ", "word " * 200)
    assert kinds(learner) == ["reply"] and "too long" in learner.sees()
    assert learner.talk.box.text() == "word " * 200


def test_a_double_send_loses_and_repeats_nothing(learner):
    learner.send("I would like a room")
    QTest.keyClick(learner.talk.box, Qt.Key.Key_Return)
    learner.send("My name is Mei")
    learner.settle()
    assert kinds(learner).count("typed") == 1 and learner.talk.box.text() == "My name is Mei"


def test_enter_belongs_to_the_input_method_while_it_composes(learner):
    box = learner.talk.box
    QCoreApplication.sendEvent(box, QInputMethodEvent("ni", []))
    learner.say("My name is")
    assert kinds(learner) == ["reply"]
    QCoreApplication.sendEvent(box, QInputMethodEvent("", []))
    learner.say("My name is Ni")
    assert "typed" in kinds(learner)


def test_a_word_is_saved_by_click_or_key_and_never_with_a_wrong_sentence(learner):
    learner.say("😀 luggage I want booking a room")
    opening, *others = learner.talk.conversation.findChildren(Sentence)
    (mine,) = (one for one in others if "luggage" in one.text())
    QTest.mouseClick(mine, Qt.MouseButton.LeftButton, pos=QPoint(50, 10))
    learner.settle()
    assert learner.profile.word("luggage").entry.sentence == ""
    learner.press("Remove")
    assert not learner.profile.words()

    opening.focusInEvent(None)
    for _ in range(WORD.findall(opening.text().lower()).index("welcome")):
        QTest.keyClick(opening, Qt.Key.Key_Right)
    QTest.keyClick(opening, Qt.Key.Key_Return)
    learner.settle()
    assert learner.profile.word("welcome").entry.sentence == opening.text()


def test_hidden_text_can_be_shown(tutor, launch, store, monkeypatch):
    monkeypatch.setattr(store, "missing", lambda *_, **__: [])
    monkeypatch.setattr("desktop.window.voice.link.VoiceLink._open", lambda _: None)
    user = launch(hide_text=True)
    user.press("Guest", "Start")
    opening = user.talk.conversation.entries[0].text
    assert opening not in user.sees()
    user.press("Listen first, or show the words")
    assert opening in user.sees()


def test_a_left_lesson_is_continued_from_home(learner):
    learner.say("I want booking a room")
    learner.press("Leave for now", "Continue")
    assert kinds(learner)[:3] == ["reply", "typed", "reply"] and learner.usable(CorrectionCard)


def test_finishing_without_a_word_goes_home(learner):
    learner.press("Finish")
    assert "Recommended for you" in learner.sees() and not learner.profile.lessons()


def test_a_reply_to_one_learner_never_reaches_the_next(learner):
    go_on = hold_reply(learner)
    learner.window.visit.go("learners")
    learner.window.welcome(learner.tutor.profiles.guest())
    learner.window.visit.play("restaurant")
    go_on.set()
    learner.settle()
    assert kinds(learner) == ["reply"] and "bicycle" not in learner.sees()
    assert not learner.profile.lessons()


def test_closing_mid_reply_leaves_no_thread_and_frees_the_learner(learner):
    go_on = hold_reply(learner)
    learner.window.close()
    assert not learner.window.isVisible()
    go_on.set()
    learner.quit()
    assert not {"talk", "coach"} & {thread.name for thread in threading.enumerate()}
    learner.tutor.profiles.open("Mei").close()


def test_a_long_lesson_keeps_a_bounded_number_of_widgets(learner):
    for number in range(SHOWN * 4):
        learner.talk.note("info", f"Line {number}")
        if number == SHOWN:
            learner.settle()
            early = len(learner.talk.findChildren(QWidget))
    learner.settle()
    assert len(learner.talk.findChildren(QWidget)) == early
    wanted = f"Line {SHOWN * 2 + 1}\n"
    assert wanted not in learner.sees() + "\n"
    learner.press("Show earlier lines")
    assert wanted in learner.sees() + "\n"


def test_replies_and_corrections_are_announced(learner, monkeypatch):
    said = []
    monkeypatch.setattr("desktop.window.lesson.talk.announce", lambda _, text: said.append(text))
    learner.say("I want booking a room")
    assert said[0].startswith("Sam: ") and "I want to book a room" in said[-1]


def test_tab_reaches_every_control_of_a_lesson(learner):
    learner.say("I want booking a room", heard("I need two key."))
    reached = set()
    for _ in range(60):
        QTest.keyClick(learner.window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(learner.window.focusWidget())
    assert not [one.accessibleName() for one in set(learner.usable(QAbstractButton)) - reached]


def test_the_last_lesson_is_recalled_in_chinese(launch):
    user = launch(language="zh")
    user.press("访客")
    user.play()
    user.say("I want booking a room")
    user.press("结束")
    user.play("restaurant")
    assert "上次" in user.sees() and "Last time" not in user.sees()
