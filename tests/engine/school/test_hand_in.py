import json
import os
import random
import shutil
from datetime import timedelta

import pytest

from bench.memory.script import Classroom
from engine.correction.excerpt import find_phrase_span
from engine.errors import TutorError
from engine.lines import Attested, Origin
from engine.memory.database import now
from engine.school import authoring
from engine.school.documents import Report
from engine.school.overview import overview
from engine.school.policy import Policy
from engine.school.pupil import Offer, Satchel
from engine.school.teacher import Teacher
from engine.tutor import Tutor
from scenes.cards import parse_cards
from tests.engine.school.helpers import PUPILS, save_own_scene

CARD = "cards: {lights: {title: Lights, reason: Say turn on., matches: open it -> turn it on}}"


def seen(school):
    group = school.teacher.find("7B")
    return overview(group, group.assignment())


def test_the_overview_tells_who_did_what(school):
    file = school.assign()
    mei, wei, other = (school.laptop().open(file, x) for x in ("Chen Mei", "李伟 (7)", "李伟 (12)"))
    mei.play(kinds=["past_tense", "past_tense", "past_tense", "plural"])
    wei.play(goals=1)
    for laptop in (mei, wei, other):
        laptop.hand_in(school.stick)
    assert len(school.teacher.collect(school.stick).new) == 3
    view = seen(school)
    assert [row.status for row in view.pupils] == [
        "done",
        "started",
        "nothing done",
        "not handed in",
    ]
    assert [(e.kind, e.pupils, e.times) for e in view.errors] == [
        ("plural", 2, 2),
        ("past_tense", 1, 3),
    ]


def test_a_report_holds_the_assignment_alone(school):
    mei = school.laptop()
    mei.profile.now = lambda: now() - timedelta(days=1)
    mei.play(kinds=["past_tense"])
    mei.profile.now = now
    mei.profile.change(keep_transcripts=True, pin="4321")
    mei.open(school.assign(), "Chen Mei").play("restaurant", ["past_tense"])
    mei.play()
    path = mei.hand_in(school.stick)
    text = str(school.collect_report(path))
    assert "two bag" in text and "Yesterday" not in text and "elephant" not in text
    assert path.stat().st_mode & 0o044


def test_twice_late_or_from_a_swapped_laptop_does_no_harm(school):
    file = school.assign("hotel_checkin", "restaurant")
    old, new = school.laptop().open(file, "Chen Mei"), school.laptop("May").open(file, "Chen Mei")
    old.play()
    early = shutil.copy(old.hand_in(school.stick), school.folder / "early.report")
    old.play()
    new.play("restaurant")
    paths = [early, old.hand_in(school.stick), new.hand_in(school.stick)]
    school.teacher.collect(*paths)
    view = seen(school)
    assert (view.pupils[0].status, view.pupils[0].lessons) == ("done", 3)
    assert view.pupils[0].profiles == ["Mei", "May"]
    again = school.teacher.collect(*reversed(paths), school.stick)
    assert (again.new, again.updated, seen(school)) == ([], [], view)


def test_choosing_the_right_row_later_moves_the_work(school):
    file = school.assign()
    wei = school.laptop().open(file, "李伟 (7)")
    wei.play()
    wrong = wei.hand_in(school.stick)
    school.teacher.collect(wei.open(file, "李伟 (12)").hand_in(school.stick), wrong)
    assert [row.lessons for row in seen(school).pupils] == [0, 0, 1, 0]


def test_a_struck_correction_stays_struck_and_reaches_the_pupil(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    mei.play()
    school.teacher.collect(mei.hand_in(school.stick))
    key = seen(school).corrections[0].fix.key
    school.teacher.strike("7B", key)
    school.teacher.collect(mei.hand_in(school.stick))
    assert (seen(school).errors, seen(school).pupils[0].corrections) == ([], 0)
    school.teacher.strike("7B", key, struck=False)
    assert seen(school).errors
    school.teacher.strike("7B", key)
    assert mei.open(school.assign(title="Week 2"), "Chen Mei").profile.history() == []


def test_scenes_and_cards_travel_in_the_one_file(school):
    scene = save_own_scene(school.tutor)
    authoring.save_card("lights", [parse_cards(CARD, "")], school.tutor.cards)
    school.tutor.refresh()
    mei = school.laptop().open(school.assign("canteen"), "Chen Mei")
    assert mei.tutor.shelf.scene("canteen") == scene
    assert mei.tutor.cards.title("lights") == "Lights"
    authoring.save_card("lights", [], school.tutor.cards)
    school.tutor.refresh()
    assert mei.open(school.assign("canteen"), "Chen Mei").tutor.cards.card("lights") is None


def test_saving_one_card_keeps_the_others_of_its_file(tutor):
    (tutor.home / "cards").mkdir()
    (tutor.home / "cards/notes.txt").write_text("cards: {plural: {title: A}, a_an: {title: B}}")
    authoring.save_card("plural", [parse_cards("cards: {plural: {title: C}}", "")], tutor.cards)
    tutor.refresh()
    assert (tutor.cards.title("plural"), tutor.cards.title("a_an")) == ("C", "B")


def test_one_bad_file_does_not_stop_the_rest(school):
    file = school.assign()
    mei = school.laptop().open(file, "Chen Mei")
    good = mei.hand_in(school.stick)
    data = json.loads(good.read_bytes())
    bad = {
        "incomplete": good.read_bytes()[:150],
        "newer": json.dumps(data | {"version": 3}).encode(),
        "not on this computer": json.dumps(data | {"class_id": "abc"}).encode(),
        "not a pupil of": json.dumps(
            mei.create_draft().full_report.plain() | {"pupil": "abc"}
        ).encode(),
        "not a pupil's report": file.read_bytes(),
        "4 MB": b" " * 4_000_001,
    }
    for index, content in enumerate(bad.values()):
        (school.stick / f"{index}.report").write_bytes(content)
    (school.stick / "._twin.report").write_bytes(b"\0")
    found = school.teacher.collect(school.stick)
    assert found.new == ["Chen Mei"]
    assert all(cause in problem for cause, problem in zip(bad, found.problems, strict=True))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders")
def test_a_pipe_is_not_waited_for(school):
    os.mkfifo(school.stick / "pipe.report")
    assert not any(vars(school.teacher.collect(school.stick)).values())


def mutated(value, rng):
    junk = ["../../x", "/x", "\x1b[2J", "", -1, 10**30, None, [], {}, "9999-12-31T23:59:59-23:00"]
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice([*junk, "id: ../x", "a: !!python/object/apply:os.getcwd []", "abc"])
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = mutated(value[key], rng)
    return value


def test_tampered_files_are_only_data(school):
    save_own_scene(school.tutor)
    file, rng, refused = school.assign("canteen", "hotel_checkin"), random.Random(3), 0
    mei = school.laptop().open(file, "Chen Mei")
    mei.play()
    report, assignment = mei.hand_in(school.stick).read_bytes(), file.read_bytes()
    path, before = school.stick / "x.report", set(school.folder.rglob("*"))
    plaintext = json.dumps(mei.create_draft().full_report.plain())
    for index in range(120):
        path.write_text(json.dumps(mutated(json.loads(plaintext if index % 2 else report), rng)))
        result = school.teacher.collect(path)
        assert "\x1b" not in json.dumps(vars(result)).replace("\\u001b", "\x1b")
        assert len(seen(school).pupils) == 4
        path.write_text(json.dumps(mutated(json.loads(assignment), rng)))
        try:
            offer = Offer.read(path, Policy())
        except TutorError:
            refused += 1
            continue
        mei.satchel.accept(
            offer, offer.file.seats[0], mei.tutor.shelf, mei.tutor.cards, trust_new_key=True
        )
        assert mei.hand_in(school.stick).parent == school.stick
    assert 0 < refused < 120
    places = {made.parent for made in set(school.folder.rglob("*")) - before}
    assert places <= {school.stick, mei.tutor.home / "scenes"}


def test_a_report_that_notepad_saved_again_is_the_same(school):
    path = school.laptop().open(school.assign(), "李伟 (7)").hand_in(school.stick)
    report = Report.read(path)
    path.write_text(path.read_text("utf-8"), "utf-16", newline="\r\n")
    assert Report.read(path) == report


def test_nothing_is_saved_in_place_of_a_missing_stick(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    with pytest.raises(TutorError, match="USB stick"):
        mei.hand_in(school.folder / "usb")
    assert not (school.folder / "usb").exists()


def test_a_pupil_who_has_left_can_be_erased(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    school.teacher.collect(mei.hand_in(school.stick))
    school.teacher.import_list("7B", PUPILS[1:])
    school.teacher.remove_pupil("7B", "Chen Mei")
    (stored,) = school.tutor.home.glob("teacher/class-*")
    assert b"Mei" not in stored.read_bytes()


def test_the_policy_holds_for_assignments(school):
    file, profile = school.assign(), school.laptop().profile
    with pytest.raises(TutorError, match="not allowed the scene hotel_checkin"):
        Offer.read(file, Policy(allowed_scenes=["restaurant"]))
    with pytest.raises(TutorError, match="guest lessons only"):
        Satchel(profile, Policy(guest_only=True))
    with school.tutor.profiles.guest() as guest, pytest.raises(TutorError, match="guest"):
        Satchel(guest, Policy())


def test_a_clock_ten_years_ahead_erases_no_report(school, set_policy, monkeypatch):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    mei.play(kinds=["past_tense"])
    school.teacher.collect(mei.hand_in(school.stick))
    (stored,) = school.tutor.home.glob("teacher/class-*")
    set_policy("days_to_keep: 30")
    monkeypatch.setattr("engine.school.teacher.now", lambda: now() + timedelta(days=3650))
    Teacher(Tutor().profiles, stored.parent)
    assert b"Yesterday" in stored.read_bytes()


def test_a_report_holds_only_the_confirmed_part_of_a_heard_line(school):
    mei = school.laptop().open(school.assign(), "Chen Mei")
    lesson_id = mei.play(kinds=[])
    text = "Yesterday I go home with a zebra."
    (fix,) = Classroom().fixes(text, text.replace("go", "went"))
    confirmed = Attested(text, *find_phrase_span(fix), Origin.CONFIRMED)
    mei.profile.add_correction(lesson_id, 99, confirmed, fix, True)
    school.teacher.collect(mei.hand_in(school.stick))
    (stored,) = school.tutor.home.glob("teacher/class-*")
    assert b"Yesterday I went home" in stored.read_bytes() and b"zebra" not in stored.read_bytes()


def test_old_and_erased_work_leaves_the_teachers_file(school, set_policy, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("engine.school.teacher.now", lambda: now() - timedelta(days=41))
        file = school.assign()
    mei, wei = school.laptop(), school.laptop().open(file, "李伟 (7)")
    mei.profile.now = lambda: now() - timedelta(days=40)
    mei.open(file, "Chen Mei").play(kinds=["past_tense"])
    wei.play()
    school.teacher.collect(mei.hand_in(school.stick), wei.hand_in(school.stick))
    (stored,) = school.tutor.home.glob("teacher/class-*")
    set_policy("days_to_keep: 30")
    Teacher(Tutor().profiles, stored.parent)
    assert b"Yesterday" not in stored.read_bytes() and b"two bag" in stored.read_bytes()
    school.teacher.remove_pupil("7B", "7")
    assert b"two bag" not in stored.read_bytes()
