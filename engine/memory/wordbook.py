"""The learner's saved words."""

from dataclasses import replace
from datetime import datetime

from engine.memory.history import History
from engine.memory.records import Entry, Reason, SavedWord
from engine.memory.schedule import FIRST_GAP, LEARNED_DAYS, Grade, reschedule


def word_key(text: str) -> str:
    return " ".join(text.casefold().split())


class WordBook(History):
    def save_word(
        self,
        entry: Entry,
        reason: Reason = "picked",
        lesson: str | None = None,
        turn: int | None = None,
        correction: int | None = None,
    ) -> SavedWord:
        """A word is saved once. It goes with the lesson, turn or correction that it came from."""
        with self.database.transaction() as database:
            if saved := self.word(entry.text):
                if reason == "picked":
                    query = "UPDATE words SET reason = ?, correction = NULL WHERE id = ?"
                    database.run(query, reason, saved.id)
                return saved
            if lesson and self.repeats_unconfirmed_speech(lesson, entry.sentence):
                entry = replace(entry, sentence="")
            new = database.insert(
                "words",
                key=word_key(entry.text),
                entry=entry,
                reason=reason,
                lesson=lesson if lesson and self.has_lesson(lesson) else None,
                turn=turn,
                correction=correction,
                saved=self.now(),
                due=self.now() + FIRST_GAP,
            )
            return self._words("WHERE id = ?", new)[0]

    def erase_unconfirmed_examples(self, lesson: str) -> None:
        """Covers the words that were saved before the turn that they came from was committed."""
        for word in self.lesson_words(lesson):
            if self.repeats_unconfirmed_speech(lesson, word.entry.sentence):
                query = "UPDATE words SET entry = ? WHERE id = ?"
                self.database.run(query, replace(word.entry, sentence=""), word.id)

    def remove_word(self, word_id: int) -> None:
        self.database.run("DELETE FROM words WHERE id = ?", word_id)

    def word(self, text: str) -> SavedWord | None:
        return next(iter(self._words("WHERE key = ?", word_key(text))), None)

    def words(self, limit: int = -1, offset: int = 0, search: str = "") -> list[SavedWord]:
        """Newest first."""
        clause = "WHERE instr(key, ?) ORDER BY id DESC LIMIT ? OFFSET ?"
        return self._words(clause, word_key(search), limit, offset)

    def lesson_words(self, lesson: str) -> list[SavedWord]:
        return self._words("WHERE lesson = ? ORDER BY id", lesson)

    def due_words(self, limit: int) -> list[SavedWord]:
        return self._words("WHERE due <= ? ORDER BY due LIMIT ?", self.now(), limit)

    def word_count(self) -> int:
        return int(self.database.value("SELECT count(*) FROM words"))

    def learned_count(self) -> int:
        return int(self.database.value("SELECT count(*) FROM words WHERE learned NOTNULL"))

    def learned_between(self, start: datetime, end: datetime) -> int:
        query = "SELECT count(*) FROM words WHERE learned >= ? AND learned < ?"
        return int(self.database.value(query, start, end))

    def grade_word(self, word_id: int, grade: Grade) -> None:
        with self.database.transaction() as database:
            for word in self._words("WHERE id = ?", word_id):
                card, due = reschedule(word.card, grade, self.now())
                learned = (word.learned or self.now()) if card.stability >= LEARNED_DAYS else None
                query = "UPDATE words SET card = ?, due = ?, learned = ? WHERE id = ?"
                database.run(query, card, due, learned, word_id)

    def _words(self, clause: str, *values: object) -> list[SavedWord]:
        while True:
            found = self.database.records(SavedWord, f"SELECT * FROM words {clause}", *values)
            if not self.screener.screen_lessons(word.lesson for word in found):
                return found
