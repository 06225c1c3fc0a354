"""Which lessons and sentences a report holds, and the stored enrolment that decides it."""

import json
from datetime import timedelta

import pytest

from engine.memory.database import now
from engine.memory.transfer import import_learner, write_export
from engine.school.enrolment import NOTE_KEY
from engine.school.pupil import Satchel
from engine.school.teacher import Teacher
from engine.tutor import Tutor
from tests.engine.school.helpers import list_sentences, play


def set_clock_offset(laptop, days):
    laptop.profile.now = lambda: now() + timedelta(days=days)


def list_lesson_ids(satchel):
    return [lesson.id for lesson in satchel.report(satchel.homework()[0]).lessons]


@pytest.mark.parametrize(
    "day_offsets", [(0, 0, 0), (400, 0, 0), (0, -400, -400), (0, 0, -400), (400, 400, 0)]
)
def test_only_lessons_begun_after_opening_count(school, day_offsets):
    mei, (before, at_opening, after) = school.laptop(), day_offsets
    set_clock_offset(mei, before)
    mei.play()
    set_clock_offset(mei, at_opening)
    mei.open(school.assign(), "Chen Mei")
    assert mei.satchel.get_completed_scene_ids(mei.satchel.homework()[0]) == set()
    set_clock_offset(mei, after)
    lesson_id = mei.play()
    assert list_lesson_ids(mei.satchel) == [lesson_id]


def test_retention_keeps_new_work_from_a_slow_clock(school, set_policy):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    set_clock_offset(mei, -400)
    mei.play()
    set_policy("days_to_keep: 30")
    school.teacher = Teacher(Tutor().profiles, school.tutor.home / "teacher")
    assert list_sentences(school.collect_report(mei.hand_in(school.stick))) == ["I have two bag."]


def test_lessons_count_after_archiving_and_reopening(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    lesson_id = mei.play()
    mei.satchel.put_away(mei.satchel.homework()[0])
    assert mei.satchel.homework() == []
    assert list_lesson_ids(mei.open(school.assign(), "Chen Mei").satchel) == [lesson_id]


def test_lessons_count_after_forgetting_and_importing(school, tmp_path):
    mei = school.laptop()
    prior_ids = [mei.play(), mei.play()]
    mei.open(school.assign(), "Chen Mei").profile.forget_lesson(prior_ids[-1])
    write_export(mei.profile, tmp_path / "mei.json")
    tutor = Tutor(tmp_path / "new")
    with import_learner(tutor.profiles, tmp_path / "mei.json") as profile:
        lesson_id = play(tutor, profile)
        assert list_lesson_ids(Satchel(profile, tutor.policy)) == [lesson_id]


def test_excluded_sentence_leaves_every_report(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    mei.play(kinds=["past_tense", "plural", "past_tense"])
    assert len(list_sentences(school.collect_report(mei.hand_in(school.stick)))) == 3
    draft = mei.create_draft()
    draft.excluded_sentences.add("Yesterday I go home.")
    mei.satchel.save_exclusions(draft)
    assert "Yesterday" not in mei.profile.note(NOTE_KEY)
    assert list_sentences(school.collect_report(mei.hand_in(school.stick))) == ["I have two bag."]
    mei.open(school.assign(title="Week 2"), "Chen Mei").play(kinds=["past_tense"])
    assert list_sentences(mei.create_draft().apply_exclusions()) == []


def test_unknown_keys_are_ignored_and_preserved(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    expected_homework = mei.satchel.homework()

    def list_objects(data):
        homework = data["homework"][0]
        return [data, *data["seats"].values(), homework, homework["assignment"]]

    data = json.loads(mei.profile.note(NOTE_KEY))
    for stored_object in list_objects(data):
        stored_object["future_key"] = 7
    data["homework"].append({"assignment": "invalid"})
    mei.profile.set_note(NOTE_KEY, json.dumps(data))
    assert mei.satchel.homework() == expected_homework
    mei.open(school.assign(), "Chen Mei")
    data = json.loads(mei.profile.note(NOTE_KEY))
    assert [stored_object["future_key"] for stored_object in list_objects(data)] == [7] * 4
    assert data["homework"][1:] == [{"assignment": "invalid"}]


@pytest.mark.parametrize(
    "text", ["{marker", '["marker"]', '{"seats": "marker", "homework": [1], "public_keys": 2}']
)
def test_malformed_enrolment_is_preserved_when_an_assignment_is_opened(school, text):
    mei = school.laptop()
    mei.profile.set_note(NOTE_KEY, text)
    assert mei.satchel.homework() == []
    assert len(mei.open(school.assign(), "Chen Mei").satchel.homework()) == 1
    assert "marker" in mei.profile.note(NOTE_KEY)
