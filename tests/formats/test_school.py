"""A version 1 class, teacher's PIN, assignment, enrolment and report open without loss."""

import json
from datetime import date

import pytest

from engine.memory.pins import WrongPin
from engine.school.documents import AssignmentFile, Report
from engine.school.pupil import Offer, Satchel, reset_forgotten_pin
from engine.school.teacher import TeacherDoor
from tests.engine.school.helpers import list_sentences
from tests.formats.support import (
    ASSIGNMENT_ID,
    CLASS_ID,
    FINISHED_LESSON_ID,
    LEARNER_NAME,
    PROFILE_ID,
    PUPIL_ID,
    TEACHER_PIN,
    UNFINISHED_LESSON_ID,
    V1_DIRECTORY,
    create_tutor,
    get_fields,
    make_timestamp,
)

RESET_CODE_DIGEST = "129dacad59932e1138a69aab4e804690c6de11ec31a2c8300ffd3c3645da9028"


@pytest.fixture
def teacher(tmp_path):
    return TeacherDoor(create_tutor(tmp_path, "teacher_home").profiles).unlock(TEACHER_PIN)


def assert_assignment_fields(assignment):
    assert get_fields(assignment, "id class_id class_name") == (ASSIGNMENT_ID, CLASS_ID, "7B")
    assert get_fields(assignment, "title scenes") == ("Week 3", ["hotel_checkin", "bike_shop"])
    assert assignment.note == "Speak in whole sentences. 请说完整的句子。"
    assert get_fields(assignment, "set_at due") == (make_timestamp(2, 8), date(2026, 11, 9))


def assert_report_fields(report):
    assert get_fields(report, "class_id assignment pupil") == (CLASS_ID, ASSIGNMENT_ID, PUPIL_ID)
    assert get_fields(report, "profile profile_name") == (PROFILE_ID, LEARNER_NAME)
    assert get_fields(report, "label level suggested_level") == ("陈梅 (May)", "B1", "A1")
    assert report.made == make_timestamp(3, 9, 5)
    field_names = "id scene started seconds lines goals_met goals finished"
    assert [get_fields(lesson, field_names) for lesson in report.lessons] == [
        (FINISHED_LESSON_ID, "hotel_checkin", make_timestamp(2, 9), 200, 9, 6, 6, True),
        (UNFINISHED_LESSON_ID, "hotel_checkin", make_timestamp(3, 9, 3, 20), 100, 0, 0, 0, False),
    ]
    assert [len(lesson.corrections) for lesson in report.lessons] == [4, 2]
    correction = report.lessons[0].corrections[1]
    assert get_fields(correction, "key kind text original correction corrected") == (
        "fb2d56014512-3-11",
        "plural",
        "I have two suitcase.",
        "suitcase",
        "suitcases",
        "I have two suitcases.",
    )


def test_teacher_pin_is_required(home):
    with pytest.raises(WrongPin):
        TeacherDoor(create_tutor(home, "teacher_home").profiles).unlock("1357")


def test_class_fields(teacher):
    (school_class,) = teacher.classes()
    assert get_fields(school_class, "id name struck") == (CLASS_ID, "7B", ["fb2d56014512-3-11"])
    field_names = "id name alias number reset_code left"
    assert [get_fields(pupil, field_names) for pupil in school_class.pupils] == [
        (PUPIL_ID, "陈梅", "May", "2026001", "PCNF-76TA-LFKH", False),
        ("ee99473fa7f4", "Li Wei", "Leo", "2026002", "H23L-E9CZ-JB3U", False),
        ("d9d18dc6d938", "Tom Gone", "Tommy", "2026003", "T3WD-36NH-WBFS", True),
    ]
    (assignment,), (report,) = school_class.assignments, school_class.reports
    assert_assignment_fields(assignment)
    assert_report_fields(report)


def test_assignment_file_fields():
    file = AssignmentFile.read(V1_DIRECTORY / "week3.assignment")
    assert_assignment_fields(file.assignment)
    assert [seat.label for seat in file.seats] == ["陈梅 (May)", "Li Wei (Leo)"]
    assert get_fields(file.seats[0], "id lock") == (PUPIL_ID, RESET_CODE_DIGEST)
    assert (len(file.scenes), len(file.cards), file.struck) == (1, 3, ["fb2d56014512-3-11"])


def test_report_file_fields():
    assert_report_fields(Report.read(V1_DIRECTORY / "mei.report"))


def test_report_file_is_collected(teacher):
    result = teacher.collect(V1_DIRECTORY / "mei.report")
    assert (result.same, result.problems) == (["陈梅 (May)"], [])


def test_enrolment_fields(v1_learner):
    tutor, profile = v1_learner
    satchel = Satchel(profile, tutor.policy)
    (homework,) = satchel.homework()
    assert_assignment_fields(homework.assignment)
    seat = satchel.seat(homework.assignment)
    assert get_fields(seat, "id label lock") == (PUPIL_ID, "陈梅 (May)", RESET_CODE_DIGEST)
    lesson_ids = [lesson.id for lesson in satchel.report(homework).lessons]
    assert lesson_ids == [FINISHED_LESSON_ID, UNFINISHED_LESSON_ID]


def test_reset_code_of_a_version_1_enrolment_still_works(home):
    profiles = create_tutor(home, "pupil_home").profiles
    reset_forgotten_pin(profiles, LEARNER_NAME, "PCNF-76TA-LFKH")
    assert not profiles.has_pin(LEARNER_NAME)


def test_report_without_a_class_key_has_sentences_only_on_request(v1_learner, tmp_path):
    tutor, profile = v1_learner
    satchel = Satchel(profile, tutor.policy)
    draft = satchel.create_draft(satchel.homework()[0])
    report = Report.read(draft.write_file(tmp_path))
    assert (report.version, len(report.lessons), list_sentences(report)) == (1, 2, [])
    draft.allow_unencrypted_sentences = True
    path = draft.write_file(tmp_path)
    assert "I have two suitcase." in list_sentences(Report.read(path))
    # Version 0.1.0 rejects unknown fields.
    expected_keys = json.loads((V1_DIRECTORY / "mei.report").read_bytes()).keys()
    assert json.loads(path.read_bytes()).keys() == expected_keys


def test_reissued_assignment_encrypts_version_1_work(teacher, v1_learner, tmp_path):
    (tutor, profile), teacher_tutor = v1_learner, create_tutor(tmp_path)
    file = teacher.assignment_file("7B", None, teacher_tutor.shelf, teacher_tutor.cards)
    satchel = Satchel(profile, tutor.policy)
    for path in (file.write(tmp_path, "new"), V1_DIRECTORY / "week3.assignment"):
        offer = Offer.read(path, tutor.policy)
        homework = satchel.accept(offer, offer.file.seats[0], tutor.shelf, tutor.cards)
        report_path = satchel.create_draft(homework).write_file(tmp_path)
        assert b"booking" not in report_path.read_bytes()
        assert teacher.collect(report_path).problems == []
    (report,) = teacher.find("7B").reports
    assert [len(lesson.corrections) for lesson in report.lessons] == [3, 2]
    assert homework.get_local_scene_ids("bike_shop") == ["bike_shop"]
    assert len(list((tutor.home / "scenes").iterdir())) == 1
