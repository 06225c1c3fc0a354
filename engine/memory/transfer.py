"""Moves a whole learner between computers, as one JSON object. The PIN stays behind."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from engine.checked import VERSION
from engine.errors import TutorError
from engine.files import write_private
from engine.lines import Correction, Origin
from engine.memory.database import DamagedFile
from engine.memory.export_file import FORMAT, LESSON_TABLES, read_export
from engine.memory.profile import Profile
from engine.memory.profiles import Profiles
from engine.memory.records import Lesson
from engine.memory.screening import OPEN_TIME_BUDGET_SECONDS
from engine.review.scores import score

Row = dict[str, Any]


def export_learner(profile: Profile) -> Row:
    """All that is stored about a learner, and the level and weak points derived from it."""

    def table(name: str) -> list[Row]:
        return profile.database.records(Row, f"SELECT * FROM {name} ORDER BY rowid")

    profile.screener.screen_pending()
    with profile.database.transaction(write=False) as database:
        database.check()
        lessons = {row["id"]: _lesson(row) for row in table("lessons")}
        for name in LESSON_TABLES:
            for part in table(name):
                lessons[part.pop("lesson")][name].append(part)
        for lesson in lessons.values():
            if not lesson["finished"]:
                _erase_heard_turns(lesson["turns"])
        (learner,), standing = table("learner"), profile.standing()
        del learner["pin"]
        return {
            "format": FORMAT,
            "version": VERSION,
            "unconfirmed_speech_erased": True,
            **learner,
            "level": standing.level,
            "level_value": standing.value,
            "weak_points": [vars(point) for point in profile.weak_points()],
            "strengths": profile.strengths(),
            "corrections": list(map(_correction, table("corrections"))),
            "vocabulary": [row.pop("entry") | _without(row, "id", "key") for row in table("words")],
            "lessons": list(lessons.values()),
            "notes": {row["key"]: row["text"] for row in table("notes")},
        }


def _erase_heard_turns(turns: list[Row]) -> None:
    """Blanks an unfinished lesson's heard lines, and the replies and states that follow one."""
    follows_speech = False
    for turn in sorted(turns, key=lambda turn: turn["turn"]):
        if turn["line"] and turn["line"]["origin"] == Origin.HEARD:
            turn["line"]["text"], follows_speech = "", True
        if follows_speech:
            turn["reply"] = turn["state"] = ""


def _without(row: Row, *names: str) -> Row:
    return {name: value for name, value in row.items() if name not in names}


def _lesson(row: Row) -> Row:
    lesson = msgspec.convert(row, Lesson)
    scores = lesson.evidence and score(lesson.evidence, lesson.tally).values()
    return row | {"scores": scores} | {name: [] for name in LESSON_TABLES}


def _correction(row: Row) -> Row:
    fix: Row = row.pop("fix")
    return msgspec.convert(fix, Correction).summary() | fix | row


def export_json(profile: Profile) -> bytes:
    try:
        return msgspec.json.encode(export_learner(profile)) + b"\n"
    except (msgspec.ValidationError, LookupError, TypeError):
        raise DamagedFile(profile.database.path) from None


def write_export(profile: Profile, path: Path) -> None:
    write_private(path, export_json(profile))


def import_learner(
    profiles: Profiles,
    path: Path,
    name: str | None = None,
    pin: str | None = None,
    replace: Callable[[str], str | None] | None = None,
) -> Profile:
    """Makes a learner from an export, whole or not at all, and leaves them open.

    A learner of that name is overwritten only with `replace`, which checks and returns their PIN.
    """
    profiles.policy.check_saving()
    export = read_export(path)
    name = name or export.name
    if profiles.exists(name):
        if not replace:
            raise TutorError(
                f"There is already a learner called {name}. "
                "Import under another name, or choose to replace them."
            )
        pin = replace(name) or pin
    guest = profiles.guest(export.chosen_level, export.age_band)
    try:
        export.fill(guest)
        guest.screener.screen_pending(OPEN_TIME_BUDGET_SECONDS)
        return profiles.keep(guest, name, pin, replace=bool(replace))
    except BaseException as error:
        guest.close()
        if isinstance(error, sqlite3.IntegrityError):
            raise TutorError(
                f"{path.name} is damaged: an entry is given twice, or names one that is not there."
            ) from None
        raise
