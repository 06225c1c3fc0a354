"""Sentences stored by version 0.1.0 are screened before they are shown or exported."""

import json
from contextlib import closing

import pytest

from engine.memory import screening
from engine.memory.transfer import export_json, import_learner, write_export
from engine.review import daily, exports
from engine.review.report import review_of
from engine.school.pupil import Satchel
from engine.school.teacher import TeacherDoor
from tests import fakes
from tests.engine.school.helpers import list_sentences
from tests.formats.support import (
    FINISHED_LESSON_ID,
    LEARNER_NAME,
    LEARNER_PIN,
    TEACHER_PIN,
    V1_DIRECTORY,
    create_tutor,
)

# In the fixtures: a correction, the level's quote, a praised line, and an unfinished lesson's turn.
SENSITIVE_PHRASES = ("two suitcase", "comfortable bed", "Anna Wang", "small beds")


@pytest.fixture
def flag_phrases(monkeypatch):
    """Makes the fake classifier take the fixtures' sentences for disclosures."""
    return lambda: monkeypatch.setitem(fakes.INPUT_PATTERNS, "abuse", "|".join(SENSITIVE_PHRASES))


@pytest.fixture
def zero_time_budget(monkeypatch):
    for module in ("profiles", "transfer"):
        monkeypatch.setattr(f"engine.memory.{module}.OPEN_TIME_BUDGET_SECONDS", 0)


def open_profile(tutor, route):
    if route == "import":
        return import_learner(tutor.profiles, V1_DIRECTORY / "mei.json", "Imported")
    return getattr(tutor.profiles, route)(LEARNER_NAME, LEARNER_PIN)


def find_phrases(content):
    return [phrase for phrase in SENSITIVE_PHRASES if phrase in str(content)]


def build_report(tutor, profile):
    satchel = Satchel(profile, tutor.policy)
    return satchel.create_draft(satchel.homework()[0]).full_report


READERS = {
    "json": lambda tutor, profile: export_json(profile),
    "csv": lambda tutor, profile: list(exports.table(profile, "corrections")),
    "anki": lambda tutor, profile: list(exports._anki_notes(profile)),
    "daily": lambda tutor, profile: daily.due(profile, tutor.cards),
    "hand_in": build_report,
    "transcript": lambda tutor, profile: profile.turns(FINISHED_LESSON_ID),
    "resume": lambda tutor, profile: profile.unfinished().turns,
    "review": lambda tutor, profile: review_of(
        profile, FINISHED_LESSON_ID, tutor.shelf, tutor.cards
    ),
}


@pytest.mark.parametrize("route", ["open", "read", "import"])
@pytest.mark.parametrize("reader", READERS)
def test_no_reader_returns_a_sensitive_sentence(
    tmp_path, flag_phrases, zero_time_budget, route, reader
):
    def read_content(directory_name):
        tutor = create_tutor(tmp_path / directory_name, "pupil_home")
        with open_profile(tutor, route) as profile:
            return READERS[reader](tutor, profile)

    assert find_phrases(read_content("control"))
    flag_phrases()
    assert not find_phrases(read_content("flagged"))


def get_figures(profile):
    lessons = [(lesson.tally, lesson.summary) for lesson in profile.lessons()]
    return profile.standing(), profile.weak_points(), profile.word_count(), lessons


def test_only_the_sentences_are_erased_and_the_export_imports_again(tmp_path, flag_phrases):
    with open_profile(create_tutor(tmp_path / "control", "pupil_home"), "open") as profile:
        expected_figures = get_figures(profile)
        sentences = [saved.fix.text for saved in profile.history()]
    flag_phrases()
    tutor = create_tutor(tmp_path / "flagged", "pupil_home")
    with open_profile(tutor, "open") as profile, closing(tutor):
        assert not find_phrases(profile.database.path.read_bytes())
        assert get_figures(profile) == expected_figures
        expected_sentences = [text for text in sentences if not find_phrases(text)]
        assert [saved.fix.text for saved in profile.history()] == expected_sentences
        write_export(profile, tmp_path / "export.json")
        assert tutor.resume(profile, lambda _: None) is None and profile.lesson_count() == 2
    with import_learner(tutor.profiles, tmp_path / "export.json", "Imported") as profile:
        assert get_figures(profile) == expected_figures


def test_a_lesson_is_classified_once_and_only_when_needed(home, monkeypatch, zero_time_budget):
    screened_ids, screen_lesson = [], screening.StoredTextScreener._screen_lesson
    monkeypatch.setattr(
        screening.StoredTextScreener,
        "_screen_lesson",
        lambda self, lesson_id: screened_ids.append(lesson_id) or screen_lesson(self, lesson_id),
    )
    tutor = create_tutor(home, "pupil_home")
    for _ in range(2):
        with open_profile(tutor, "open") as profile:
            profile.corrections(FINISHED_LESSON_ID)
    assert screened_ids == [FINISHED_LESSON_ID]


def test_a_reader_leaves_the_file_unchanged(home, flag_phrases, zero_time_budget):
    flag_phrases()
    tutor = create_tutor(home, "pupil_home")
    open_profile(tutor, "open").close()
    before = tutor.profiles.path(LEARNER_NAME).read_bytes()
    with open_profile(tutor, "read") as profile:
        assert not find_phrases(export_json(profile))
    assert tutor.profiles.path(LEARNER_NAME).read_bytes() == before


def test_the_teacher_sees_no_sensitive_sentence_of_an_old_report(home, tmp_path, flag_phrases):
    flag_phrases()
    teacher = TeacherDoor(create_tutor(home, "teacher_home").profiles).unlock(TEACHER_PIN)
    group = teacher.find("7B")
    sentences = list_sentences(group.reports[0])
    assert find_phrases(sentences)
    overview = teacher.build_overview(group, group.assignment())
    expected = [text for text in sentences if not find_phrases(text)]
    assert [row.fix.text for row in overview.corrections] == expected
    report = json.loads((V1_DIRECTORY / "mei.report").read_bytes())
    (tmp_path / "later.report").write_text(json.dumps(report | {"made": "2026-11-05T09:00:00Z"}))
    assert teacher.collect(tmp_path).problems == []
    (class_file,) = (home / "teacher").glob("class-*.json")
    assert not find_phrases(class_file.read_bytes())
