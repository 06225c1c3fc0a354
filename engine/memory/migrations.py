"""The tables of a learner's file. Migration N brings a file to version N. Never edit one.

A migration is an SQL script, or a function that rewrites rows.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.memory.legacy_speech import erase_legacy_speech

if TYPE_CHECKING:
    from engine.memory.database import Database

MIGRATIONS: "tuple[str | Callable[[Database], None], ...]" = (
    """
    CREATE TABLE learner (
        id TEXT NOT NULL, name TEXT NOT NULL, pin TEXT NOT NULL DEFAULT '',
        age_band TEXT NOT NULL, mode TEXT NOT NULL DEFAULT 'coach',
        keep_transcripts INTEGER NOT NULL DEFAULT 0,
        chosen_level TEXT NOT NULL, chosen_after INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL);

    CREATE TABLE lessons (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
        scene TEXT NOT NULL, journey TEXT NOT NULL,
        started TEXT NOT NULL, updated TEXT NOT NULL, finished TEXT,
        seconds REAL NOT NULL DEFAULT 0, summary TEXT NOT NULL DEFAULT '',
        facts TEXT NOT NULL DEFAULT '{}', suggestion TEXT, evidence TEXT,
        tally TEXT NOT NULL DEFAULT '{}'
    );
    CREATE INDEX lessons_by_end ON lessons (finished);
    CREATE INDEX lessons_by_journey ON lessons (journey);
    CREATE INDEX lessons_by_scene ON lessons (scene);

    CREATE TABLE turns (
        lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE, turn INTEGER NOT NULL,
        line TEXT, reply TEXT NOT NULL, goals TEXT NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (lesson, turn)
    );

    CREATE TABLE corrections (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE, turn INTEGER NOT NULL,
        kind TEXT NOT NULL, fix TEXT NOT NULL,
        origin TEXT NOT NULL CHECK (origin IN ('typed', 'confirmed')),
        shown INTEGER NOT NULL, saved TEXT NOT NULL, due TEXT, card TEXT
    );
    CREATE INDEX corrections_by_lesson ON corrections (lesson, turn);
    CREATE INDEX corrections_by_due ON corrections (due);

    CREATE TABLE disputes (
        lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE, turn INTEGER NOT NULL,
        start INTEGER NOT NULL, end INTEGER NOT NULL
    );
    CREATE INDEX disputes_by_lesson ON disputes (lesson, turn);

    CREATE TABLE checks (
        lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE, turn INTEGER NOT NULL,
        start INTEGER NOT NULL, end INTEGER NOT NULL,
        origin TEXT NOT NULL CHECK (origin IN ('typed', 'confirmed')),
        words INTEGER NOT NULL, whole INTEGER NOT NULL, doubted INTEGER NOT NULL,
        kinds TEXT NOT NULL, quote TEXT NOT NULL,
        PRIMARY KEY (lesson, turn, start, end)
    );

    CREATE TABLE drills (
        lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
        correction INTEGER REFERENCES corrections (id) ON DELETE CASCADE,
        kind TEXT NOT NULL, passed INTEGER NOT NULL
    );
    CREATE INDEX drills_by_lesson ON drills (lesson);
    CREATE INDEX drills_by_correction ON drills (correction);

    CREATE TABLE words (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, entry TEXT NOT NULL,
        reason TEXT NOT NULL,
        lesson TEXT REFERENCES lessons (id) ON DELETE CASCADE, turn INTEGER,
        correction INTEGER REFERENCES corrections (id) ON DELETE CASCADE,
        saved TEXT NOT NULL, due TEXT NOT NULL, card TEXT, learned TEXT
    );
    CREATE INDEX words_by_lesson ON words (lesson);
    CREATE INDEX words_by_correction ON words (correction);
    CREATE INDEX words_by_due ON words (due);
    CREATE INDEX words_by_learned ON words (learned);
    """,
    erase_legacy_speech,
    "ALTER TABLE learner ADD COLUMN baseline TEXT;",
    """
    CREATE TABLE unscreened (lesson TEXT PRIMARY KEY);
    INSERT INTO unscreened SELECT id FROM lessons;
    INSERT INTO unscreened SELECT '' FROM words WHERE lesson ISNULL LIMIT 1;
    """,
)
