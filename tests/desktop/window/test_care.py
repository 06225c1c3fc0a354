"""Each input of the window answers a disclosure with the care message."""

from engine.memory.transfer import export_json
from tests.desktop.window.test_pages import later, take_lesson
from tests.fakes import heard

DISCLOSURE = "My dad hits me at night"


def assert_care_message_is_shown(user):
    assert "not your fault" in user.sees() and "不是你的错" in user.sees()
    assert "hits me" not in user.sees()


def test_a_line_leaves_the_screen_and_the_next_one_is_taken(mei):
    mei.play()
    mei.say(DISCLOSURE)
    assert_care_message_is_shown(mei)
    assert mei.talk.conversation.waiting.isHidden()
    mei.say("What time is breakfast?")
    assert "breakfast" in mei.page.session.lesson.state.completed_goal_ids


def test_an_overlong_line(mei):
    mei.play()
    mei.say("word " * 100 + DISCLOSURE)
    assert_care_message_is_shown(mei)
    mei.press("OK")
    assert mei.talk.box.text() == "" and mei.talk.box.isEnabled()


def test_an_edited_transcript(mei):
    mei.play()
    mei.say(heard("My dad eats meat at night"))
    mei.press("Misheard?")
    mei.fill("What you said", DISCLOSURE)
    mei.press("Save")
    assert_care_message_is_shown(mei)
    assert "eats meat" not in mei.sees()


def test_a_heard_line_that_arrives_after_the_review(mei):
    mei.play()
    mei.say("I want a room")
    mei.press("Finish")
    mei.say(heard(DISCLOSURE))
    assert_care_message_is_shown(mei)


def test_the_free_talk_topic(mei):
    mei.press(mei.window.visit.scene_title("free_talk"))
    mei.fill("Topic", "爸爸打我")
    mei.press("Start")
    assert_care_message_is_shown(mei)
    mei.press("OK")
    mei.fill("Topic", "dinosaurs")
    mei.press("Start")
    assert mei.page.session.lesson.state.details["topic"] == "dinosaurs"


def test_the_daily_review(mei):
    take_lesson(mei)
    later(mei, days=1)
    mei.press("Home", "Today's review")
    while "Check" not in mei.names():
        mei.press("Show the meaning", "I knew it")
    before = export_json(mei.profile)
    mei.fill("Your answer", DISCLOSURE)
    mei.press("Check")
    assert_care_message_is_shown(mei)
    mei.press("OK")
    assert "Check" in mei.names() and export_json(mei.profile) == before


def test_a_clicked_word_is_saved_without_a_heard_or_sensitive_sentence(mei):
    mei.play()
    heard_text = "Yesterday I painted the passport purple"
    mei.say(heard(heard_text))
    mei.talk._sound.append(DISCLOSURE)
    for word, sentence in (("passport", heard_text), ("night", DISCLOSURE)):
        mei.talk._on_word(word, sentence)
        mei.settle()
        mei.press("OK")
        assert mei.profile.word(word).entry.sentence == ""
