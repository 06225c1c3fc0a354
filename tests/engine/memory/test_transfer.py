import json
import random

import pytest

from bench.memory.script import EVERYDAY, MISTAKES
from engine.errors import TutorError
from engine.lines import Origin
from engine.memory import Profiles
from engine.memory.records import Entry
from engine.memory.transfer import export_learner, import_learner, write_export
from engine.review import daily
from engine.review.progress import progress
from engine.review.report import review_of
from scenes.levels import Level


@pytest.fixture
def exported(room, mei, calendar, tmp_path):
    """A file with some of everything."""
    mei.change(keep_transcripts=True, pin="2468")
    mei.set_note("class", "七年级")
    first = room.lesson(mei, [*EVERYDAY, *MISTAKES["plural"], ("We goed home.", "We went home.")])
    mei.record_drill(first.lesson, "plural", True, Origin.TYPED, mei.history()[1].id)
    mei.remove_correction(mei.history()[2].id)
    calendar.wait(days=1)
    mei.grade_word(mei.words()[0].id, "easy")
    mei.grade_correction(mei.history()[0].id, "good")
    room.lesson(mei, [*EVERYDAY, *MISTAKES["past_tense"]], spoken=True)
    unfinished = mei.begin_lesson("restaurant", "trip")
    room.talk(mei, unfinished, EVERYDAY)
    mei.suggest_level(unfinished, Level.A2, "pay by card")
    write_export(mei, tmp_path / "mei.json")
    return tmp_path / "mei.json"


@pytest.fixture
def elsewhere(tmp_path, calendar):
    return Profiles(tmp_path / "elsewhere", clock=calendar)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_learner_moves_whole(room, mei, exported, elsewhere, encoding):
    data = json.loads(exported.read_bytes())
    exported.write_text(json.dumps(data, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert "pin" not in data
    assert data["corrections"][0].keys() >= {"original", "corrected", "explanation", "origin"}
    with import_learner(elsewhere, exported) as copy:
        assert export_learner(copy) == export_learner(mei)
        assert copy.unfinished() == mei.unfinished()
        assert progress(copy, room.cards) == progress(mei, room.cards)


@pytest.mark.parametrize("has_example_field", [True, False])
def test_import_accepts_word_with_or_without_example(mei, elsewhere, tmp_path, has_example_field):
    mei.save_word(Entry("kite", "a toy", "风筝", example="Fly a kite."))
    path = tmp_path / "mei.json"
    write_export(mei, path)
    data = json.loads(path.read_bytes())
    if not has_example_field:
        for word in data["vocabulary"]:
            del word["example"]
    path.write_text(json.dumps(data), "utf-8")
    with import_learner(elsewhere, path) as copy:
        example = "Fly a kite." if has_example_field else ""
        assert copy.word("kite").entry == Entry("kite", "a toy", "风筝", example=example)


def test_an_export_made_as_a_lesson_begins_can_be_imported(mei, elsewhere, tmp_path):
    mei.save_word(Entry("lift"), "picked", mei.begin_lesson("taxi"))
    write_export(mei, tmp_path / "mei.json")
    with import_learner(elsewhere, tmp_path / "mei.json") as copy:
        assert copy.word("lift") and not copy.lessons()


def test_an_import_never_overwrites_unasked(exported, elsewhere):
    elsewhere.create("MEI", Level.C1).close()
    before = elsewhere.path("Mei").read_bytes()
    with pytest.raises(TutorError, match="already a learner"):
        import_learner(elsewhere, exported)
    assert elsewhere.path("Mei").read_bytes() == before
    import_learner(elsewhere, exported, "Mei Lin").close()
    import_learner(elsewhere, exported, replace=lambda name: None).close()
    assert elsewhere.names() == ["Mei", "Mei Lin"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=2), "newer Greenroom"),
        (lambda data: data.pop("format"), "not a learner"),
        (lambda data: data.update(name="\x1b[2J"), "Unexpected characters.*name"),
        (lambda data: data["corrections"][0].update(origin="heard"), r"corrections\[0\].origin"),
        (lambda data: data["corrections"][0].update(end=999), "not in the line"),
        (lambda data: data["corrections"][0].update(lesson="f" * 12), "not there"),
        (lambda data: data["lessons"][0].update(id="../../x"), r"lessons\[0\].id"),
        (lambda data: data["vocabulary"].append(data["vocabulary"][0]), "given twice"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, elsewhere, change, cause):
    data = json.loads(exported.read_bytes())
    change(data)
    exported.write_text(json.dumps(data))
    with pytest.raises(TutorError, match=cause):
        import_learner(elsewhere, exported)
    assert not elsewhere.home.exists()


@pytest.mark.parametrize("text", ["", "[]", '{"format": "greenroom-lea', "[" * 100_000], ids=len)
def test_other_files_are_refused(tmp_path, elsewhere, text):
    (tmp_path / "x.json").write_text(text)
    with pytest.raises(TutorError, match="x.json is not a learner"):
        import_learner(elsewhere, tmp_path / "x.json")


def _places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield value, key
        if isinstance(item, dict | list):
            yield from _places(item[:2] if isinstance(item, list) else item)


def test_whatever_is_accepted_can_be_used(room, exported, elsewhere, calendar):
    chance, original, accepted = random.Random(0), exported.read_bytes(), 0
    odd = [None, 0, -1, 2**70, 1e308, float("nan"), "", "{x}", [], {}, True, "2499-12-31T23:59:59Z"]
    calendar.wait(days=30)
    for _ in range(100):
        data = json.loads(original)
        holder, key = chance.choice(list(_places(data)))
        holder[key] = chance.choice(odd)
        exported.write_text(json.dumps(data))
        try:
            copy = import_learner(elsewhere, exported, "Copy", replace=lambda name: None)
        except TutorError:
            continue
        with copy:
            accepted += 1
            json.dumps(export_learner(copy), allow_nan=False)
            progress(copy, room.cards)
            review_of(copy, copy.lessons()[-1].id, room.shelf, room.cards)
            daily.due(copy, room.cards)
            copy.grade_word(copy.words()[0].id, "good")
    assert 5 < accepted < 70
