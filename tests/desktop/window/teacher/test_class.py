import shutil

import openpyxl
from PySide6.QtWidgets import QCheckBox, QComboBox

from desktop.window.teacher.rows import Rows
from desktop.window.teacher.view import TeacherView
from engine.school.pupil import locks
from tests.engine.school.helpers import list_sentences, play
from tests.formats.support import V1_DIRECTORY

ALLOW_RESET = "Let my teacher reset my PIN if I forget it"


def cells(user, name, column=0):
    return [item.text(column) for item in user.find(name, Rows).items]


def test_the_view_stays_behind_its_pin(user):
    user.press("For teachers")
    user.fill("New PIN", "1234")
    user.press("Save")
    assert "the same PIN" in user.sees()
    user.fill("New PIN again", "1234")
    user.press("Save", "Lock and leave", "For teachers")
    user.fill("Teacher's PIN", "4321")
    user.press("Open")
    assert "not right" in user.sees()
    assert not isinstance(user.page, TeacherView)


def test_from_a_list_to_an_assignment_file(teacher, chosen_path, tmp_path):
    chosen_path(tmp_path / "7B.csv").write_text("Year 7\nName\n<b>Tom\n李伟\n李伟\n", "utf-8")
    teacher.press("Import a class list…")
    assert cells(teacher, "Class list") == ["<b>Tom", "李伟 (1)", "李伟 (2)"]
    assert "row 1: Year 7" in teacher.sees()
    teacher.press("Cancel")
    assert "No classes yet" in teacher.sees()
    teacher.press("Import a class list…", "Save the list")
    teacher.open_row("Class list", 0)
    teacher.fill("Name", "Tom")
    teacher.press("Save")
    assert cells(teacher, "Class list")[0] == "Tom"
    teacher.page.tabs.setCurrentIndex(1)
    teacher.settle()
    teacher.press("New assignment…", "Save the file…")
    assert "tick at least one" in teacher.sees()
    teacher.fill("Title", "Week 1")
    teacher.usable(QCheckBox)[1].click()
    file = chosen_path(tmp_path / "week1.assignment")
    teacher.press("Save the file…")
    assert "李伟 (2)" in file.read_text("utf-8")


def test_collect_strike_and_export(school, teacher, chosen_path, tmp_path):
    tom = school.laptop().open(school.assign(), "=Tom")
    tom.play(kinds=["past_tense", "plural"])
    tom.hand_in(chosen_path(school.stick))
    teacher.page.pages[1].refresh()
    teacher.settle()
    teacher.press("Collect reports…")
    assert "New: 1." in teacher.sees()
    teacher.press("OK")
    assert cells(teacher, "Pupils", 1) == ["Not handed in"] * 3 + ["Done"]
    teacher.open_row("Pupils", 3)
    teacher.press("Strike", "Close")
    assert cells(teacher, "Most common errors", 3) == ["Yesterday I go home. (go → went)"]
    sheet = chosen_path(tmp_path / "7B.xlsx")
    teacher.press("Spreadsheet…", "OK")
    book = openpyxl.load_workbook(sheet)
    assert (book["Pupils"]["A5"].value, book["Pupils"]["A5"].data_type) == ("=Tom", "s")
    assert book["Corrections"].max_row == 2
    pdf = chosen_path(tmp_path / "7B.pdf")
    teacher.press("PDF…")
    assert pdf.read_bytes().startswith(b"%PDF")


def test_a_pupil_opens_hands_in_and_forgets_their_pin(school, mei, chosen_path):
    chosen_path(school.assign())
    mei.press("Open an assignment…", "Open")
    assert "Choose your name first" in mei.sees()
    mei.usable(QComboBox)[0].setCurrentText("Chen Mei")
    mei.press(ALLOW_RESET, "Open")
    play(mei.tutor, mei.profile)
    mei.go("home")
    assert "Hotel check-in: done" in mei.names()
    mei.press("Hand in…")
    assert "I have two bag." in mei.sees()
    assert not list(chosen_path(school.stick).iterdir())
    mei.press("Save to a folder…", "OK")
    assert school.collect_report(school.stick).label == "Chen Mei"
    mei.profile.change(pin="4321")
    mei.press("Change learner", "Mei", "Forgot your PIN?")
    mei.fill("Reset code", school.teacher.find("7B").pupils[0].reset_code)
    mei.press("Remove my PIN")
    assert not mei.tutor.profiles.has_pin("Mei")


def open_assignment(user, label="Chen Mei"):
    user.press("Open an assignment…")
    user.usable(QComboBox)[0].setCurrentText(label)
    user.press("Open")


def test_pin_reset_consent_is_off_by_default_and_covers_one_row(school, mei, chosen_path):
    chosen_path(school.assign())
    open_assignment(mei)
    assert locks(mei.tutor.profiles, "Mei") == set()
    mei.press("Open an assignment…", ALLOW_RESET, "Open", "Open an assignment…")
    assert mei.find(ALLOW_RESET).isChecked()
    mei.usable(QComboBox)[0].setCurrentText("=Tom")
    assert not mei.find(ALLOW_RESET).isChecked()


def test_pupil_excludes_a_sentence(school, mei, chosen_path):
    chosen_path(school.assign())
    open_assignment(mei)
    play(mei.tutor, mei.profile, kinds=["past_tense", "plural"])
    chosen_path(school.stick)
    mei.press("Hand in…", "Take out", "Save to a folder…", "OK")
    assert list_sentences(school.collect_report(school.stick)) == ["Yesterday I go home."]
    mei.press("Hand in…", "Put back", "Save to a folder…", "OK")
    assert len(list_sentences(school.collect_report(school.stick))) == 2


def test_changed_class_key_needs_confirmation(school, mei, chosen_path):
    chosen_path(school.assign())
    open_assignment(mei)
    shutil.rmtree(school.tutor.home / "teacher" / "keys")
    school.assign()
    open_assignment(mei)
    assert "different class key" in mei.sees()
    mei.press("My teacher has checked the class key", "Open")
    chosen_path(school.stick)
    mei.press("Hand in…", "Save to a folder…")
    assert school.collect_report(school.stick).label == "Chen Mei"


def test_unencrypted_report_has_sentences_only_on_request(mei, chosen_path, tmp_path):
    chosen_path(V1_DIRECTORY / "week3.assignment")
    open_assignment(mei, "Li Wei (Leo)")
    play(mei.tutor, mei.profile)
    path = chosen_path(tmp_path / "mei.report")
    mei.press("Hand in…")
    assert "anyone can read your report" in mei.sees()
    mei.press("Save to a folder…", "OK")
    assert b"two bag" not in path.read_bytes()
    mei.press("Hand in…", "Add my sentences, although anyone can read them", "Save to a folder…")
    assert b"two bag" in path.read_bytes()
