"""A learner's words, corrections and lessons as tables, and as an Anki deck."""

import html
import io
import itertools
import sqlite3
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Literal

from engine.errors import TutorError
from engine.files import write_private
from engine.memory.profile import Profile
from engine.review.scores import score
from engine.review.sheets import write_csv

Table = Literal["words", "corrections", "lessons"]
# Anki updates the deck and the notes of an earlier import when these ids are the same.
ANKI_DECK, ANKI_NOTE_TYPE = 1_718_052_901, 1_718_052_902


def _day(moment: datetime) -> str:
    return moment.astimezone().date().isoformat()


def table(profile: Profile, name: Table) -> Iterator[Sequence[object]]:
    """The header, then the rows, oldest first."""
    if name == "words":
        yield "word", "meaning", "chinese", "sentence", "forms", "level", "saved", "due", "example"
        for word in reversed(profile.words()):
            entry = word.entry
            meaning, forms = entry.meaning.replace("\n", "; "), ", ".join(entry.forms)
            days = _day(word.saved), _day(word.due)
            chinese = entry.zh.replace("\n", " / ")
            yield (
                entry.text,
                meaning,
                chinese,
                entry.sentence,
                forms,
                entry.level,
                *days,
                entry.example,
            )
    elif name == "corrections":
        columns = "text", "original", "correction", "corrected", "kind", "explanation"
        yield "date", *columns, "origin"
        for saved in reversed(profile.history()):
            yield _day(saved.saved), *(getattr(saved.fix, c) for c in columns), saved.origin
    else:
        scores = "overall", "grammar", "vocabulary", "fluency", "communication"
        counts = "minutes", "turns", "goals_met", "goals", "checked_words", "errors"
        yield "date", "lesson", "scene", *counts, *scores
        for lesson in reversed(profile.lessons()):
            if evidence := lesson.evidence:
                yield (
                    *(_day(lesson.started), lesson.id, evidence.title.en),
                    *(round(lesson.seconds / 60, 1), evidence.lines),
                    *(evidence.goals_met, len(evidence.goals)),
                    *(lesson.tally.checked_words, lesson.tally.error_count),
                    *score(evidence, lesson.tally).values().values(),
                )


def write_table(profile: Profile, name: Table, path: Path) -> None:
    write_csv(path, table(profile, name))


def _anki_notes(profile: Profile) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each note's identity, and the lines of its front and back."""
    for word in reversed(profile.words()):
        entry = word.entry
        back = [*(line for sense in entry.list_senses() for line in sense), ", ".join(entry.forms)]
        yield entry.text, [entry.text, *entry.list_sentences()], back
    for saved in reversed(profile.history()):
        fix = saved.fix
        if fix.is_grammar:
            gap = f"{fix.text[: fix.start]}[{fix.original}]{fix.text[fix.end :]}"
            yield saved.key, [gap, "Put it right."], [fix.model_sentence, fix.explanation]


def write_anki(profile: Profile, path: Path) -> None:
    """Writes an .apkg file."""
    import genanki

    template = {"name": "Card", "qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}
    note_type = genanki.Model(
        ANKI_NOTE_TYPE,
        "Greenroom",
        fields=[{"name": "Front"}, {"name": "Back"}],
        templates=[template],
        css=".card { font: 22px sans-serif; text-align: center; line-height: 1.6; }",
    )
    deck, learner = genanki.Deck(ANKI_DECK, "Greenroom"), profile.id
    for key, *sides in _anki_notes(profile):
        fields = ["<br>".join(html.escape(line) for line in side if line) for side in sides]
        deck.add_note(genanki.Note(note_type, fields, guid=genanki.guid_for(learner, key)))
    if not deck.notes:
        raise TutorError("There are no words or corrections to export yet.")

    # genanki's own write_to_file leaves a copy of the deck in the temporary folder.
    moment, data = profile.now().timestamp(), io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection:
        ids = itertools.count(int(moment * 1000))
        genanki.Package(deck).write_to_db(collection.cursor(), moment, ids)
        collection.commit()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", collection.serialize())
            package.writestr("media", "{}")
    write_private(path, data.getvalue())
