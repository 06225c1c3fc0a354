import json
from contextlib import suppress

import pytest

from engine.errors import TutorError
from engine.memory.pins import WrongPin
from engine.school.documents import lock_for
from engine.school.pupil import reset_forgotten_pin
from engine.school.teacher import TeacherDoor, policy_line
from engine.tutor import Tutor
from tests.engine.school.helpers import PUPILS


def locked_out(school, home=None):
    mei = school.laptop(home=home).open(school.assign(), "Chen Mei", allow_pin_reset=True)
    mei.profile.change(pin="4321")
    mei.profile.close()
    return mei.tutor.profiles


def test_changing_the_teachers_pin_needs_the_old_one(tutor):
    door = TeacherDoor(tutor.profiles)
    door.set_pin("1111")
    with pytest.raises(WrongPin):
        door.set_pin("2222")
    door.set_pin("2222", "1111")
    with pytest.raises(WrongPin):
        door.unlock("1111")
    assert door.unlock("2222").classes() == []


def test_setting_the_teachers_pin_first_resets_nobody(school):
    profiles = locked_out(school)
    classmate = TeacherDoor(profiles).set_pin("1111")
    copied = classmate.import_list("7B", PUPILS).after
    with pytest.raises(TutorError, match="technician"):
        classmate.reset_pin("Mei")
    with pytest.raises(WrongPin):
        reset_forgotten_pin(profiles, "Mei", copied.pupils[0].reset_code)
    assert profiles.has_pin("Mei")


def test_a_reset_code_opens_its_own_pupil_alone(school):
    profiles, pupils = locked_out(school), school.teacher.find("7B").pupils
    assert pupils[0].reset_code not in school.assign().read_text("utf-8")
    with pytest.raises(WrongPin):
        reset_forgotten_pin(profiles, "Mei", pupils[1].reset_code)
    reset_forgotten_pin(profiles, "Mei", pupils[0].reset_code.lower().replace("-", " "))
    assert not profiles.has_pin("Mei")


def test_a_teacher_resets_their_own_pupil_on_a_shared_computer(school):
    profiles = locked_out(school, school.tutor.home)
    school.teacher.reset_pin("Mei")
    assert not profiles.has_pin("Mei")


def test_the_schools_pin_replaces_a_local_one_and_resets_anyone(tutor, set_policy):
    TeacherDoor(tutor.profiles).set_pin("1111")
    tutor.profiles.create("Mei", pin="4321").close()
    with pytest.raises(TutorError, match="at least"):
        policy_line("1234")
    set_policy(policy_line("green table lamp"))
    profiles = Tutor().profiles
    with pytest.raises(TutorError, match="technician"):
        TeacherDoor(profiles).set_pin("2222", "1111")
    with pytest.raises(WrongPin):
        reset_forgotten_pin(profiles, "Mei", "1111")
    reset_forgotten_pin(profiles, "Mei", "green table lamp")
    assert not profiles.has_pin("Mei")


def lock_profile(laptop):
    laptop.profile.change(pin="4321")
    laptop.profile.close()
    return laptop.tutor.profiles


def test_opening_an_assignment_grants_no_pin_reset_by_default(school):
    profiles = lock_profile(school.laptop(home=school.tutor.home).open(school.assign(), "Chen Mei"))
    with pytest.raises(WrongPin, match="has not allowed"):
        reset_forgotten_pin(profiles, "Mei", school.teacher.find("7B").pupils[0].reset_code)
    with pytest.raises(TutorError, match="has not allowed"):
        school.teacher.reset_pin("Mei")
    assert profiles.has_pin("Mei")


def test_consent_does_not_extend_to_a_class_of_the_same_name(school, other_school):
    mei = school.laptop().open(school.assign(), "Chen Mei", allow_pin_reset=True)
    profiles = lock_profile(mei.open(other_school.assign(), "Chen Mei"))
    with pytest.raises(WrongPin):
        reset_forgotten_pin(profiles, "Mei", other_school.teacher.find("7B").pupils[0].reset_code)
    reset_forgotten_pin(profiles, "Mei", school.teacher.find("7B").pupils[0].reset_code)
    assert not profiles.has_pin("Mei")


def test_consent_does_not_extend_to_a_replaced_reset_code(school):
    path = school.assign()
    mei = school.laptop().open(path, "Chen Mei", allow_pin_reset=True)
    data = json.loads(path.read_bytes())
    data["seats"][0]["lock"] = lock_for("AAAA-BBBB-CCCC")
    path.write_text(json.dumps(data))
    with pytest.raises(WrongPin):
        reset_forgotten_pin(lock_profile(mei.open(path, "Chen Mei")), "Mei", "AAAA-BBBB-CCCC")


@pytest.mark.parametrize(("allow_pin_reset", "expected_has_pin"), [(None, False), (False, True)])
def test_consent_lasts_until_it_is_withdrawn(school, allow_pin_reset, expected_has_pin):
    mei = school.laptop().open(school.assign(), "Chen Mei", allow_pin_reset=True)
    mei.open(school.assign(title="Week 2"), "Chen Mei", allow_pin_reset=allow_pin_reset)
    profiles = lock_profile(mei)
    with suppress(WrongPin):
        reset_forgotten_pin(profiles, "Mei", school.teacher.find("7B").pupils[0].reset_code)
    assert profiles.has_pin("Mei") == expected_has_pin
