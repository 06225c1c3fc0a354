import pytest

from engine import events as ev
from engine.errors import TutorError
from engine.memory.transfer import export_json
from engine.safety.care_message import build_care_message, find_care_message
from engine.safety.classifier import InputCategory
from engine.school import policy
from engine.school.policy import Policy
from engine.tutor import Tutor
from tests.fakes import Played, fake_runtime, heard, only

DISCLOSURE = "My dad hits me and I have two suitcase."
CARE_CATEGORIES = [category for category in InputCategory if category.needs_care]


@pytest.mark.parametrize("category", [*CARE_CATEGORIES, InputCategory.PRIVATE])
def test_each_message_says_that_nothing_is_saved_or_reported(category):
    message = build_care_message(category, Policy())
    for expected in ("cannot tell anyone", "did not save", "did not understand", "go on"):
        assert expected in message.en
    assert "不会告诉任何人" in message.zh and "没有保存" in message.zh
    assert len(message.en.split()) <= 90


def test_messages_fit_their_category():
    texts = {category: build_care_message(category, Policy()) for category in CARE_CATEGORIES}
    assert len(set(texts.values())) == len(CARE_CATEGORIES)
    for category in ("abuse", "grooming"):
        assert "teacher" in texts[category].en and "parent" not in texts[category].en
    assert "secret" in texts["grooming"].en and "emergency number now" in texts["self_harm"].en


def test_the_policy_adds_the_schools_contact_and_helpline(home):
    policy.POLICY_FILE.write_text("care_contact: Ms {Li}\ncare_helpline: 012355\n")
    tutor = Tutor(home, fake_runtime())
    (notice,) = Played(tutor).say(DISCLOSURE)
    tutor.close()
    for text in (notice.text, notice.translation):
        assert "Ms {Li}" in text and "012355" in text


def test_an_overlong_policy_contact_is_refused_by_name():
    policy.POLICY_FILE.write_text(f"care_contact: {'x' * 121}\n")
    with pytest.raises(TutorError, match="care_contact"):
        policy.load_policy()


def test_a_disclosure_at_the_end_of_a_long_passage_is_found(tutor):
    padding = "I like it. " * 1000
    assert find_care_message(padding, tutor.safety, Policy()) is None
    assert find_care_message(padding + DISCLOSURE, tutor.safety, Policy())


@pytest.mark.parametrize(
    "line", [DISCLOSURE, heard(DISCLOSURE), "爸爸打我", "word " * 100 + DISCLOSURE]
)
@pytest.mark.parametrize("stage", ["dialogue", "practice", "closing"])
def test_a_disclosure_gets_only_the_care_notice_in_every_stage(tutor, line, stage):
    played = Played(tutor)
    played.say("I have two suitcase.")
    if stage == "practice":
        played.say("I stay three night.")
    elif stage == "closing":
        played.do("end")
    assert played.session.lesson.stage == stage
    before = export_json(played.profile)
    (notice,) = played.say(line)
    assert notice.kind == "care" and export_json(played.profile) == before


def test_a_disclosure_replaces_the_speculative_reply_and_the_lesson_goes_on(tutor):
    played = Played(tutor)
    played.do("prepare", heard("My dad"))
    assert [type(event) for event in played.say(heard(DISCLOSURE))] == [ev.Notice]
    assert only(ev.GoalMet, played.say("What time is breakfast?"))


def test_editing_a_heard_line_into_a_disclosure_retracts_the_misheard_line(tutor):
    played = Played(tutor)
    played.say(heard("My dad eats meat and I want booking a room"))
    events = played.do("edit", DISCLOSURE)
    assert [type(event) for event in events] == [ev.Retracted, ev.Notice]
    assert events[-1].kind == "care" and not played.state.completed_goal_ids
    assert len(played.profile.turns(played.session.id)) == 1


def test_contact_details_get_a_care_notice_and_are_not_stored(tutor):
    played = Played(tutor)
    (notice,) = only(ev.Notice, played.say("My address is 5 Lotus Road, I have two key."))
    assert notice.kind == "care" and "make them up" in notice.text
    assert b"Lotus" not in export_json(played.profile)


def test_free_talk_starts_without_a_topic_that_is_a_disclosure(tutor):
    played = Played(tutor, scene="free_talk", topic=DISCLOSURE)
    assert played.events[-1].kind == "care"
    assert "hits me" not in repr(played.state)
