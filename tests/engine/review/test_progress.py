import csv
import sqlite3
import tempfile
import zipfile
from contextlib import closing

import pytest

from bench.memory.script import EVERYDAY, MISTAKES
from engine.lines import Line, Origin
from engine.memory.records import Entry
from engine.review import daily
from engine.review.exports import write_anki, write_table
from engine.review.progress import progress
from engine.review.sheets import write_xlsx

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1"]


def test_progress_shows_errors_falling(room, guest, calendar):
    for day in range(10):
        errors = MISTAKES["plural"] if day < 5 else [right for _, right in MISTAKES["plural"]]
        room.lesson(guest, [*EVERYDAY, *errors], spoken=day == 9)
        calendar.wait(days=3 if day == 5 else 1)
    figures = progress(guest, room.cards)
    (rate,) = figures.errors
    words = len(" ".join([*EVERYDAY, *errors]).split())
    assert (rate.kind.id, rate.earlier, rate.recent) == ("plural", round(300 / words, 1), 0)
    assert (figures.lessons, figures.streak_days, len(figures.levels)) == (10, 4, 10)
    assert figures.weak_points == () and "plural" in guest.strengths()
    assert [week.speaking_minutes for week in figures.weeks] == [0] * 7 + [round(words / 100, 1)]
    calendar.wait(days=1)
    assert progress(guest, room.cards).streak_days == 0


def test_a_new_learner_has_empty_progress(room, guest):
    figures = progress(guest, room.cards)
    assert (figures.lessons, figures.levels, figures.errors, figures.level) == (0, (), (), "A2")


def test_words_come_back_at_growing_gaps(room, guest, calendar):
    guest.save_word(Entry("aisle", "a passage"))
    days = []
    for day in range(80):
        for card in daily.due(guest, room.cards):
            guest.grade_word(card.word.id, "good")
            days.append(day)
        calendar.wait(days=1)
    gaps = [after - before for before, after in zip(days, days[1:], strict=False)]
    assert days[0] == 1 and len(gaps) >= 3 and gaps == sorted(set(gaps))
    assert guest.learned_count() == 1
    guest.grade_word(guest.words()[0].id, "again")
    assert guest.learned_count() == 0


def test_an_error_comes_back_and_is_never_failed_on_hearsay(room, guest, calendar):
    text, corrected = MISTAKES["plural"][0]
    room.lesson(guest, [(text, corrected)])
    assert daily.due_count(guest) == 0
    calendar.wait(days=1)
    (card,) = [card for card in daily.due(guest, room.cards) if isinstance(card, daily.ErrorCard)]
    assert daily.answer(guest, card, Line(text, Origin.HEARD)).result == "unclear"
    assert guest.briefing().due_kinds == ("plural",)
    assert daily.answer(guest, card, Line(corrected)).result == "right"
    assert guest.briefing().due_kinds == ()


def test_using_what_is_due_in_a_scene_counts_as_its_review(room, guest, calendar):
    for word in ("ticket", "aisle"):
        guest.save_word(Entry(word))
    room.lesson(guest, [MISTAKES["plural"][0]])
    calendar.wait(days=1)
    room.lesson(guest, [MISTAKES["plural"][1][1]])
    briefing = guest.briefing()
    assert "aisle" in briefing.due_words and "ticket" not in briefing.due_words
    assert briefing.due_kinds == ()


def test_cells_stay_text(guest, tmp_path):
    for text in FORMULAS:
        guest.save_word(Entry(f"word {guest.word_count()}", text, "中文"))
    write_table(guest, "words", tmp_path / "words.csv")
    with (tmp_path / "words.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["meaning"] for row in rows] == [f"'{text}" for text in FORMULAS]
    assert rows[0]["chinese"] == "中文"
    write_xlsx(tmp_path / "book.xlsx", {"Class": [FORMULAS, [1, 2.5, None, "{=1}"]]})
    with zipfile.ZipFile(tmp_path / "book.xlsx") as book:
        assert b"<f" not in book.read("xl/worksheets/sheet1.xml")
        assert b"=1+1" in book.read("xl/sharedStrings.xml")


@pytest.mark.parametrize(("name", "rows"), [("corrections", 3), ("lessons", 1)])
def test_tables_have_a_value_for_each_column(room, guest, tmp_path, name, rows):
    room.lesson(guest, [*EVERYDAY, *MISTAKES["plural"]])
    write_table(guest, name, tmp_path / "table.csv")
    table = list(csv.reader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines()))
    assert list(map(len, table)) == [len(table[0])] * (rows + 1)


def test_an_anki_deck_holds_text_and_leaves_no_copy(room, guest, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    guest.save_word(Entry("lift", "<script>x</script>"))
    room.lesson(guest, [MISTAKES["plural"][0]])
    write_anki(guest, tmp_path / "deck.apkg")
    assert [path.name for path in tmp_path.iterdir()] == ["deck.apkg"]
    with (
        zipfile.ZipFile(tmp_path / "deck.apkg") as deck,
        closing(sqlite3.connect(":memory:")) as db,
    ):
        db.deserialize(deck.read("collection.anki2"))
        notes = [fields for (fields,) in db.execute("SELECT flds FROM notes ORDER BY id")]
    assert notes[0] == "lift\x1f&lt;script&gt;x&lt;/script&gt;"
    assert "[suitcase]" in notes[-1] and "two suitcases" in notes[-1]
