import base64
import json
import os
import shutil

import pytest

from engine.errors import TutorError
from engine.school.encryption import encrypt_bytes
from engine.school.pupil import ClassKeyChangedError, Offer
from engine.school.teacher import Teacher
from engine.tutor import Tutor
from tests.engine.school.helpers import list_sentences


@pytest.fixture
def mei(school):
    laptop = school.laptop().open(school.assign(), "Chen Mei")
    laptop.play(kinds=["past_tense", "plural"])
    return laptop


def update_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    return path


def test_report_file_holds_no_plaintext(school, mei):
    path = mei.hand_in(school.stick)
    data = json.loads(path.read_bytes())
    assert data.keys() == {"format", "version", "class_id", "public_key", "ciphertext"}
    assert b"two bag" not in base64.b64decode(data["ciphertext"])
    expected = ["Yesterday I go home.", "I have two bag."]
    assert list_sentences(school.collect_report(path)) == expected


def test_private_key_stays_in_the_teachers_directory(school):
    (key_path,) = school.tutor.home.glob("teacher/keys/*")
    assert key_path.read_bytes() not in school.assign().read_bytes()
    assert os.name == "nt" or not key_path.stat().st_mode & 0o077
    school.teacher.remove_class("7B")
    assert not key_path.exists()


def test_copied_teacher_directory_decrypts_reports(school, mei, tmp_path):
    directory = shutil.copytree(school.tutor.home / "teacher", tmp_path / "new" / "teacher")
    teacher = Teacher(Tutor(directory.parent).profiles, directory)
    assert teacher.collect(mei.hand_in(school.stick)).new == ["Chen Mei"]
    assert len(list_sentences(teacher.find("7B").reports[0])) == 2


def test_another_teacher_cannot_collect_a_report(school, other_school, mei):
    class_id = other_school.teacher.find("7B").id
    result = other_school.teacher.collect(update_json(mei.hand_in(school.stick), class_id=class_id))
    assert "class key is not on this computer" in result.problems[0]


def test_damaged_key_is_replaced_with_the_pupils_confirmation(school, mei):
    (key_path,) = school.tutor.home.glob("teacher/keys/*")
    key = key_path.read_bytes()
    key_path.write_bytes(b"\xff" + key[:10])
    old_report = shutil.copy(mei.hand_in(school.stick), school.folder / "old.report")
    assert "class key is not on" in school.teacher.collect(old_report).problems[0]
    with pytest.raises(ClassKeyChangedError):
        mei.open(school.assign(), "Chen Mei")
    mei.open(school.assign(), "Chen Mei", trust_new_key=True)
    assert len(list_sentences(school.collect_report(mei.hand_in(school.stick)))) == 2
    key_path.write_bytes(key)
    assert school.teacher.collect(old_report).same == ["Chen Mei"]


def test_file_without_a_key_does_not_disable_encryption(school, mei):
    mei.open(update_json(school.assign(), version=1, public_key=None), "Chen Mei")
    assert "ciphertext" in json.loads(mei.hand_in(school.stick).read_bytes())


def test_class_with_a_duplicate_name_is_detected(school, other_school, mei):
    own_offer, other_offer = (
        Offer.read(each.assign(), mei.tutor.policy) for each in (school, other_school)
    )
    assert not mei.satchel.has_duplicate_class_name(own_offer)
    assert mei.satchel.has_duplicate_class_name(other_offer)


@pytest.mark.parametrize("public_key", ["00" * 32, "abc", 7])
def test_invalid_public_key_is_rejected(school, public_key):
    with pytest.raises(TutorError, match="key"):
        Offer.read(update_json(school.assign(), public_key=public_key), school.tutor.policy)


@pytest.mark.parametrize("length", [0, 10, -1])
def test_truncated_ciphertext_is_reported(school, mei, length):
    path = mei.hand_in(school.stick)
    ciphertext = base64.b64decode(json.loads(path.read_bytes())["ciphertext"])
    update_json(path, ciphertext=base64.b64encode(ciphertext[:length]).decode())
    assert "cannot be decrypted" in school.teacher.collect(path).problems[0]


@pytest.mark.parametrize("plaintext", [b"", b"{}", b'{"label": "\xff"}', b"[1]"])
def test_invalid_plaintext_is_reported(school, mei, plaintext):
    path = mei.hand_in(school.stick)
    ciphertext = encrypt_bytes(plaintext, mei.create_draft().public_key)
    update_json(path, ciphertext=base64.b64encode(ciphertext).decode())
    assert "not a valid report" in school.teacher.collect(path).problems[0]
