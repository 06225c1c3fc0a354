import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

from bench.memory.script import EVERYDAY, MISTAKES
from engine.errors import TutorError
from engine.lines import Line
from engine.memory import Profiles, database, pins
from engine.memory.pins import WrongPin
from engine.memory.records import AgeBand, Entry, Mode
from engine.memory.transfer import import_learner, write_export
from engine.school.policy import Policy
from scenes.levels import Level
from tests.engine.memory.fixtures import on_disk

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and file modes")
SECRET = ("My zebra quilt have two key.", "My zebra quilt has two keys.")


@pytest.mark.parametrize(
    "name", ["李明", "../x", "CON", "a/b\\c", "x'); DROP TABLE learner;--", "."]
)
def test_a_name_is_text_and_never_a_path(profiles, home, name):
    profiles.create(name).close()
    assert profiles.names() == [name]
    assert profiles.path(name).parent.parent == home / "learners"
    assert profiles.path(name).parent.name.isalnum()


@pytest.mark.parametrize(
    "variant", ["ZOË LI", " zoë  li ", "Zoe\u0308 Li", "Ｚｏë Li", "Zoë\u200b Li"]
)
def test_names_that_look_alike_are_one_learner(profiles, variant):
    profiles.create("Zoë Li").close()
    with profiles.open(variant) as profile:
        assert profile.name == "Zoë Li"
    with pytest.raises(TutorError, match="already a learner"):
        profiles.create(variant)
    assert profiles.names() == ["Zoë Li"]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 61, "a\x1b[2J", "\udcff"])
def test_an_unusable_name_is_refused(profiles, home, name):
    with pytest.raises(TutorError, match="A name"):
        profiles.create(name)
    assert not list(home.iterdir())


def test_choices_last(profiles):
    with profiles.create("Mei", Level.A1, AgeBand.CHILD) as profile:
        profile.change(mode=Mode.IMMERSION, keep_transcripts=True, level=Level.B1)
        profile.set_note("class", "7B")
        first_id = profile.id
    with profiles.open("Mei") as profile:
        assert (profile.level, profile.age_band, profile.mode) == ("B1", "child", "immersion")
        assert profile.keep_transcripts and profile.id == first_id
    assert profiles.note("Mei", "class") == "7B"


@posix
def test_files_are_private_to_the_account(tmp_path):
    with Profiles(tmp_path / "new").create("Mei"):
        assert not [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077]


def test_a_pin_guards_opening_reading_and_forgetting(profiles, home):
    profiles.create("Mei", pin="246813").close()
    for action in (profiles.open, profiles.read, profiles.forget):
        with pytest.raises(WrongPin):
            action("Mei")
    with pytest.raises(WrongPin):
        profiles.forget("Mei", "1111")
    profiles.open("Mei", "２４６８１３").close()
    assert not on_disk(home, "246813")
    profiles.reset_pin("Mei")
    assert not profiles.has_pin("Mei")


def test_guessing_a_pin_has_to_wait(profiles, monkeypatch):
    profiles.create("Mei", pin="2468").close()
    for _ in range(pins.FREE_TRIES):
        with pytest.raises(WrongPin, match="not right"):
            profiles.open("Mei", "0000")
    with pytest.raises(WrongPin, match="Wait"):
        profiles.open("Mei", "2468")
    monkeypatch.setattr(pins, "WAIT_SECONDS", 0)
    profiles.open("Mei", "2468").close()


def test_a_short_pin_makes_no_learner(profiles):
    with pytest.raises(TutorError, match="4 to 32"):
        profiles.create("Mei", pin="12")
    assert profiles.names() == []


def test_a_second_window_may_only_read(profiles, mei):
    for action in (profiles.open, profiles.forget):
        with pytest.raises(TutorError, match="another Greenroom window"):
            action("Mei")
    with profiles.read("Mei") as reader:
        mei.save_word(Entry("lift"))
        assert reader.word_count() == 1
        with pytest.raises(TutorError):
            reader.save_word(Entry("aisle"))


def test_threads_share_a_profile(guest):
    lesson = guest.begin_lesson("restaurant")

    def work(turn):
        guest.save_turn(lesson, turn, Line(f"Line {turn}"), "Yes.")
        guest.briefing()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(1, 81)))
    assert len(guest.turns(lesson)) == 80


def test_a_guest_leaves_nothing_until_kept(room, profiles, guest, home):
    room.lesson(guest, [*EVERYDAY, SECRET])
    assert not list(home.iterdir()) and guest.debug_log("x") is None
    assert profiles.keep(guest, "Tom") is guest and not guest.is_guest
    room.lesson(guest, EVERYDAY)
    guest.close()
    with profiles.open("Tom") as tom:
        assert tom.lesson_count() == 2 and tom.history()[0].fix.text == SECRET[0]


def test_a_guest_who_cannot_be_kept_loses_nothing(room, profiles, guest):
    profiles.create("Tom").close()
    room.lesson(guest, EVERYDAY)
    with pytest.raises(TutorError, match="already"):
        profiles.keep(guest, "tom", "2468")
    assert guest.is_guest and guest.lesson_count() == 1 and not guest.has_pin


def test_forgetting_a_learner_leaves_no_trace(room, profiles, home):
    profiles.create("Tom").close()
    with profiles.create("Meiling") as profile:
        lesson = room.lesson(profile, [SECRET]).lesson
        profile.debug_log(lesson).write_text("zebra")
    profiles.forget("meiling")
    assert not on_disk(home, "zebra") and not on_disk(home, "Meiling")
    assert profiles.names() == ["Tom"] and len(list((home / "learners").iterdir())) == 1


def test_forgetting_a_lesson_leaves_no_trace(room, mei, home):
    mei.change(keep_transcripts=True)
    room.lesson(mei, EVERYDAY)
    before = mei.briefing()
    lesson = room.lesson(mei, [*EVERYDAY, *[SECRET] * 20], "restaurant").lesson
    mei.debug_log(lesson).write_text("zebra")
    assert mei.briefing() != before
    mei.forget_lesson(lesson)
    assert mei.briefing() == before
    assert not any(on_disk(home, text) for text in ("zebra", lesson, "restaurant"))


def test_guest_only_saves_and_lists_nobody(profiles, home):
    profiles.create("Mei").close()
    strict = Profiles(home, Policy(guest_only=True))
    assert strict.names() == []
    for action in (strict.open, strict.read, strict.create):
        with pytest.raises(TutorError, match="guest lessons only"):
            action("Mei")


def test_days_to_keep_reaches_learners_who_are_never_opened(room, profiles, calendar, home):
    with profiles.create("Mei", Level.B2, pin="2468") as profile:
        room.lesson(profile, [SECRET])
        calendar.wait(days=20)
        room.lesson(profile, [*EVERYDAY, MISTAKES["plural"][0]])
    calendar.wait(days=20)
    Profiles(home, Policy(days_to_keep=30), calendar)
    assert not on_disk(home, "zebra") and on_disk(home, "suitcase")


def test_the_level_outlasts_the_lessons_that_led_to_it(room, profiles, calendar, home):
    with profiles.create("Mei", Level.B1) as profile:
        for _ in range(6):
            room.lesson(profile, EVERYDAY, "job_interview")
        assert profile.level == Level.A2
    calendar.wait(days=40)
    with Profiles(home, Policy(days_to_keep=30), calendar).open("Mei") as profile:
        assert (profile.level, profile.lessons()) == (Level.A2, [])


@pytest.mark.parametrize("chosen_level", [Level.A1, Level.B2])
def test_expiring_lessons_one_by_one_never_moves_the_standing(
    room, profiles, calendar, tmp_path, chosen_level
):
    start = calendar()
    with profiles.create("Mei", chosen_level) as profile:
        for _ in range(5):
            room.lesson(profile, EVERYDAY, "job_interview")
            calendar.wait(days=1)
        expected = profile.standing()
        for day in range(1, 6):
            profile.forget_before(start + timedelta(days=day))
            assert (profile.lesson_count(), profile.standing()) == (5 - day, expected)
        write_export(profile, tmp_path / "mei.json")
        with import_learner(profiles, tmp_path / "mei.json", "Copy") as imported:
            assert imported.standing() == expected
        profile.change(level=Level.C1)
        assert profile.standing().value == 5


@pytest.mark.parametrize("policy_ran_before", [False, True])
def test_a_clock_ten_years_ahead_erases_nothing(room, profiles, calendar, home, policy_ran_before):
    def count_lessons():
        with Profiles(home, Policy(days_to_keep=30), calendar).open("Mei") as profile:
            return profile.lesson_count()

    with profiles.create("Mei") as profile:
        room.lesson(profile, EVERYDAY)
    assert not policy_ran_before or count_lessons() == 1
    for days in (3650, 1, 1, -3650):
        calendar.wait(days=days)
        assert count_lessons() == 1
    calendar.wait(days=29)
    assert count_lessons() == 0


def test_retention_resumes_after_a_long_time_without_use(room, profiles, calendar, home):
    with profiles.create("Mei") as profile:
        room.lesson(profile, [SECRET])
    for days, is_kept in ((1000, True), (29, True), (2, False)):
        calendar.wait(days=days)
        Profiles(home, Policy(days_to_keep=30), calendar)
        assert on_disk(home, "zebra") == is_kept


def test_lessons_dated_by_a_wrong_clock_expire_in_their_true_order(room, mei, calendar):
    start = calendar()
    for days in (0, -9000, 9010, 3650, -3640):
        calendar.wait(days=days)
        room.lesson(mei, EVERYDAY)
    for cutoff_day, expected_count in ((-1, 5), (5, 3), (15, 2), (25, 0)):
        mei.forget_before(start + timedelta(days=cutoff_day))
        assert mei.lesson_count() == expected_count


def test_the_next_start_removes_a_killed_imports_temporary_file(profiles, mei, home):
    profiles.create("Tom").close()
    for name in ("Mei", "Tom", "Never Imported"):
        profiles.path(name).parent.mkdir(exist_ok=True)
        profiles.path(name).with_name(".writing-abc").write_text(f"{name}'s zebra")
    (home / ".writing-abc").write_text("old zebra")
    os.utime(home / ".writing-abc", (0, 0))
    assert Profiles(home).names() == ["Mei", "Tom"]
    assert not profiles.path("Never Imported").parent.exists()
    # Mei is open, so her file may still be in use.
    assert [path.read_text() for path in home.rglob(".writing-*")] == ["Mei's zebra"]


def test_a_damaged_file_is_named_and_can_be_forgotten(profiles):
    for name in ("Mei", "Tom"):
        profiles.create(name).close()
    for damage in (b"", b"not a database" * 100):
        profiles.path("Mei").write_bytes(damage)
        assert profiles.names() == ["Tom"] and "damaged" in profiles.problems[0]
        with pytest.raises(TutorError, match="damaged"):
            profiles.open("Mei")
        with pytest.raises(TutorError, match="already"):
            profiles.create("Mei")
        assert profiles.path("Mei").read_bytes() == damage
    profiles.forget("Mei")
    assert not profiles.exists("Mei")


def test_damage_inside_a_value_is_named_too(room, profiles):
    with profiles.create("Mei") as profile:
        room.lesson(profile, EVERYDAY)
    path = profiles.path("Mei")
    path.write_bytes(path.read_bytes().replace(b'"different_words"', b'"diff\0rent_words"'))
    with pytest.raises(TutorError, match="damaged"), profiles.open("Mei") as profile:
        profile.briefing()


def test_migrations_run_in_one_transaction(profiles, monkeypatch):
    profiles.create("Mei").close()
    first = (*database.MIGRATIONS, "CREATE TABLE later (x);")
    monkeypatch.setattr(database, "MIGRATIONS", (*first, "CREATE TABLE learner (x);"))
    with pytest.raises(sqlite3.OperationalError):
        profiles.open("Mei")
    monkeypatch.setattr(database, "MIGRATIONS", first)
    profiles.open("Mei").close()
    with closing(sqlite3.connect(profiles.path("Mei"))) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(first),)


def test_a_read_only_open_migrates_a_copy_and_leaves_the_file_unchanged(profiles, mei, monkeypatch):
    mei.save_word(Entry("lift"))
    original_bytes = profiles.path("Mei").read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "CREATE TABLE later (x);"))
    assert profiles.names() == ["Mei"]
    with profiles.read("Mei") as reader:
        assert reader.word_count() == 1 and reader.database.rows("SELECT * FROM later") == []
        with pytest.raises(TutorError):
            reader.save_word(Entry("aisle"))
    with pytest.raises(TutorError, match="another Greenroom window"):
        profiles.open("Mei")
    assert profiles.path("Mei").read_bytes() == original_bytes


def test_a_full_disk_loses_only_the_turn_in_hand(mei):
    lesson = mei.begin_lesson("restaurant")
    mei.save_turn(lesson, 1, Line("Hello."), "Hello.")
    mei.database.run("PRAGMA max_page_count = 1")
    with pytest.raises(TutorError, match="disk is full"):
        mei.save_turn(lesson, 2, Line("Soup."), "Yes.", state="x" * 50_000)
    mei.database.run("PRAGMA max_page_count = 100000")
    mei.save_turn(lesson, 2, Line("Soup, please."), "Yes.")
    assert [turn.line.text for turn in mei.turns(lesson)] == ["Hello.", "Soup, please."]


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_faults_and_kills_in_another_process(room, home):
    from bench.memory import faults

    for name, wanted in faults.FAULTS.items():
        message, untouched = faults.fault(room, name)
        assert wanted in message and untouched, name
    figures = faults.kills(room, home, 6)
    assert (figures["opened"], figures["turns_lost"]) == (6, 0)
