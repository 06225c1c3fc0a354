"""Data of schema version 1 loses its unconfirmed speech, and nothing else."""

import json
from dataclasses import replace

import pytest

from bench.memory.script import EVERYDAY, MISTAKES
from engine.memory import database
from engine.memory.records import Entry, Suggestion
from engine.memory.screening import StoredTextScreener
from engine.memory.transfer import export_learner, import_learner
from engine.practice import Practice
from engine.review.report import review_of
from scenes.levels import Level
from tests.engine.memory.fixtures import on_disk

HEARD = ("My zebra like green tea.", "My zebra likes green tea.")


@pytest.fixture
def legacy_export(room, profiles, monkeypatch):
    """Saves the learner Mei as schema version 1 did, and returns her export."""
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", database.MIGRATIONS[:1])
        # Schema version 1 has no `unscreened` table.
        patch.setattr(StoredTextScreener, "screen_lessons", lambda *_: False)
        patch.setattr(StoredTextScreener, "get_pending_ids", lambda _: [])
        with profiles.create("Mei") as mei:
            spoken = room.lesson(mei, [*EVERYDAY, HEARD], spoken=True).lesson
            typed = room.lesson(mei, [*EVERYDAY, MISTAKES["plural"][0]]).lesson
            run = mei.database.run
            run("UPDATE corrections SET fix = ? WHERE lesson = ?", room.fixes(*HEARD)[0], spoken)
            mei.save_word(Entry("green", sentence=HEARD[1]))
            run("UPDATE lessons SET journey = 'trip', facts = ?", {"name": "Zebra", "floor": "3"})
            for lesson, quote, turn in ((spoken, HEARD[0], 7), (typed, EVERYDAY[0], 1)):
                suggestion = Suggestion(Level.A2, quote, turn)
                run("UPDATE lessons SET suggestion = ? WHERE id = ?", suggestion, lesson)
            evidence = replace(mei.lesson(spoken).evidence, good_word="zebra")
            run("UPDATE lessons SET evidence = ? WHERE id = ?", evidence, spoken)
            mei.debug_log(spoken).write_text('{"turn": 7, "told": {"name": "zebra"}}\n')
            export = export_learner(mei)
    del export["unconfirmed_speech_erased"]
    return export


def assert_only_speech_is_erased(room, profile, legacy_export):
    typed, spoken = profile.lessons()
    typed_error, spoken_error = profile.history()
    assert typed_error.fix.text == MISTAKES["plural"][0][0]
    assert (spoken_error.fix.text, spoken_error.fix.model_sentence) == ("like", "likes")
    assert spoken_error.key == f"{spoken.id}-7-9" and spoken_error.fix.explanation
    assert len(Practice.single(spoken_error.fix, room.cards).drill.model.split()) > 2
    assert (typed.suggestion.quote, typed.evidence.good_word) == (EVERYDAY[0], "reservation")
    assert "would guess A2." in review_of(profile, spoken.id, room.shelf, room.cards).suggestion.en
    assert profile.journey_facts("trip") == {"floor": "3"}
    export = export_learner(profile)
    assert "zebra" not in json.dumps(export).lower()
    assert export["level_value"] == legacy_export["level_value"]
    assert len(export["vocabulary"]) == len(legacy_export["vocabulary"])


def test_a_stored_learner_is_upgraded(room, profiles, home, legacy_export):
    assert on_disk(home, "zebra")
    for open_profile in (profiles.read, profiles.open):
        with open_profile("Mei") as profile:
            assert_only_speech_is_erased(room, profile, legacy_export)
    assert not on_disk(home, "zebra") and on_disk(home, '"turn": 7')


def test_an_export_is_upgraded_on_import(room, profiles, tmp_path, legacy_export):
    (tmp_path / "mei.json").write_text(json.dumps(legacy_export))
    with import_learner(profiles, tmp_path / "mei.json", "Copy") as profile:
        assert_only_speech_is_erased(room, profile, legacy_export)


def test_a_current_export_keeps_its_confirmed_phrases(room, profiles, mei, tmp_path):
    room.lesson(mei, [("Well, my sister like tea.", "Well, my sister likes tea.")], spoken=True)
    (tmp_path / "mei.json").write_text(json.dumps(export_learner(mei)))
    with import_learner(profiles, tmp_path / "mei.json", "Copy") as profile:
        assert profile.history() == mei.history() and profile.history()[0].fix.has_context
