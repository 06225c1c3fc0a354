"""The correction history, and the checks that give it a denominator. It takes no hearsay."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from engine.lines import Attested, Correction, Origin
from engine.memory import unconfirmed
from engine.memory.journal import SENTENCE_WORDS, Journal
from engine.memory.records import Check, Quote, SavedCorrection
from engine.memory.schedule import FIRST_GAP, Grade, reschedule
from engine.memory.transcripts import store_confirmed_words
from engine.words.tokens import english_words


class History(Journal):
    def add_correction(
        self, lesson: str, turn: int, attested: Attested, correction: Correction, shown: bool
    ) -> int | None:
        """Stores `correction`, cropped to the attested words, and returns its id.

        Returns the earlier id if those words were corrected already, and None if the learner has
        disputed it or its turn has been retracted or replaced.
        """
        from engine.correction.excerpt import crop_correction

        if not attested.covers(correction):
            raise ValueError("The learner has neither typed nor confirmed these words.")
        start, end = correction.start, correction.end
        correction = crop_correction(correction, attested.start, attested.end)
        with self.database.transaction() as database:
            if not self._stands(lesson, turn, attested) or database.value(
                "SELECT 1 FROM disputes WHERE lesson = ? AND turn = ? AND start < ? AND end > ?",
                *(lesson, turn, end, start),
            ):
                return None
            for saved in self._corrections("WHERE lesson = ? AND turn = ?", lesson, turn):
                saved_start, saved_end = saved.fix.line_span
                is_same_edit = (
                    saved.fix.offset == correction.offset
                    and saved.fix.corrected == correction.corrected
                )
                if is_same_edit or (saved_start < end and start < saved_end):
                    database.run(
                        "UPDATE corrections SET shown = shown OR ? WHERE id = ?", shown, saved.id
                    )
                    return saved.id
            new = database.insert(
                "corrections",
                lesson=lesson,
                turn=turn,
                kind=correction.kind,
                fix=correction,
                origin=attested.origin,
                shown=shown,
                saved=self.now(),
                due=self.now() + FIRST_GAP if correction.is_grammar else None,
            )
            if attested.origin == Origin.CONFIRMED:
                # The phrase was selected for its error, so its other words are a biased sample.
                attested = replace(attested, start=start, end=end)
            self._check(lesson, turn, attested, (), doubted=False)
            return new

    def record_check(
        self,
        lesson: str,
        turn: int,
        attested: Attested,
        correct_kinds: Iterable[str] = (),
        *,
        doubted: bool = False,
    ) -> None:
        """Notes that these words were searched for errors, and which kinds they use correctly.

        A line that any reading has `doubted`, without finding a sure error, is never praised
        and shows no correct use.
        """
        with self.database.transaction():
            if self._stands(lesson, turn, attested):
                self._check(lesson, turn, attested, correct_kinds, doubted)

    def _stands(self, lesson: str, turn: int, attested: Attested) -> bool:
        """Whether the attested words are still those of that turn."""
        line = self._line(lesson, turn)
        if line is None:
            query = "SELECT finished FROM lessons WHERE id = ?"
            return bool(self.database.value(query, lesson))
        if line.origin == Origin.HEARD and attested.origin == Origin.TYPED:
            raise ValueError("This line was heard: its words can be confirmed, but were not typed.")
        # A finished lesson's heard lines are redacted, and can no longer be replaced.
        is_redacted = line.origin == Origin.HEARD and self.lesson(lesson).finished
        return bool(is_redacted) or line.text == attested.text

    def _check(
        self, lesson: str, turn: int, attested: Attested, kinds: Iterable[str], doubted: bool
    ) -> None:
        start, end, kinds = attested.start, attested.end, set(kinds)
        overlapping = "FROM checks WHERE lesson = ? AND turn = ? AND start < ? AND end > ?"
        span = (lesson, turn, end, start)
        for other in self.database.records(Check, f"SELECT * {overlapping}", *span):
            start, end = min(start, other.start), max(end, other.end)
            kinds.update(other.kinds)
            doubted = doubted or other.doubted
        self.database.run(f"DELETE {overlapping}", *span)
        words = len(english_words(attested.text[start:end]))
        whole = words == len(english_words(attested.text))
        self.database.insert(
            "checks",
            lesson=lesson,
            turn=turn,
            start=start,
            end=end,
            origin=attested.origin,
            words=words,
            whole=whole,
            doubted=doubted,
            kinds=[] if doubted else sorted(kinds),
            quote=attested.text if whole and words >= SENTENCE_WORDS and not doubted else "",
        )
        if attested.origin == Origin.CONFIRMED and self.lesson(lesson).finished:
            store_confirmed_words(self.database, lesson, turn, attested.text)
        self.recount(lesson)

    def record_drill(
        self, lesson: str, kind: str, passed: bool, origin: Origin, correction: int | None = None
    ) -> None:
        """A drill that was only heard can be passed, but never failed."""
        if not passed and origin == Origin.HEARD:
            return
        with self.database.transaction() as database:
            if correction is None or self.correction(correction):
                database.insert(
                    "drills", lesson=lesson, correction=correction, kind=kind, passed=passed
                )
                self.recount(lesson)

    def remove_correction(self, correction_id: int) -> bool:
        """For "I think I was right". Only its place is kept, so that it is not raised again."""
        with self.database.transaction() as database:
            saved = self.correction(correction_id)
            if saved is None:
                return False
            fix = saved.fix
            start, end = fix.line_span
            database.insert("disputes", lesson=saved.lesson, turn=saved.turn, start=start, end=end)
            database.run("DELETE FROM corrections WHERE id = ?", correction_id)
            same_turn = self._corrections("WHERE lesson = ? AND turn = ?", saved.lesson, saved.turn)
            same_text = [other for other in same_turn if other.fix.offset == fix.offset]
            sentence = _with_fixes(fix.text, [other.fix for other in same_text])
            for other in same_text:
                query = "UPDATE corrections SET fix = ? WHERE id = ?"
                database.run(query, replace(other.fix, model_sentence=sentence), other.id)
            database.run(
                "UPDATE words SET entry = json_set(entry, '$.sentence', '')"
                " WHERE json_extract(entry, '$.sentence') = ?",
                fix.model_sentence,
            )
            self.recount(saved.lesson)
        return True

    def strike_correction(self, key: str) -> bool:
        """Removes the correction that `SavedCorrection.key` names, if it is still there."""
        found = [saved for saved in self.corrections(key.split("-")[0]) if saved.key == key]
        return bool(found) and self.remove_correction(found[0].id)

    def correction(self, correction_id: int) -> SavedCorrection | None:
        return next(iter(self._corrections("WHERE id = ?", correction_id)), None)

    def corrections(self, lesson: str) -> list[SavedCorrection]:
        """A lesson's corrections, in the order of its lines."""
        found = self._corrections("WHERE lesson = ?", lesson)
        return sorted(found, key=lambda saved: (saved.turn, saved.fix.line_span))

    def history(self) -> list[SavedCorrection]:
        """Every lesson's corrections, newest first."""
        return self._corrections("ORDER BY id DESC")

    def get_sentences_by_key(self) -> dict[str, str]:
        """Every correction's text by `SavedCorrection.key`. It is unscreened: never show it."""
        found = self.database.records(SavedCorrection, "SELECT * FROM corrections")
        return {saved.key: saved.fix.text for saved in found}

    def due_corrections(self, limit: int) -> list[SavedCorrection]:
        return self._corrections("WHERE due <= ? ORDER BY due LIMIT ?", self.now(), limit)

    def _corrections(self, clause: str, *values: object) -> list[SavedCorrection]:
        """Screens the lessons that it reads, and omits the corrections whose text was erased."""
        with_text = "SELECT * FROM corrections WHERE json_extract(fix, '$.text') IS NOT ?"
        query = f"SELECT * FROM ({with_text}) {clause}"
        while True:
            found = self.database.records(SavedCorrection, query, unconfirmed.PLACEHOLDER, *values)
            if not self.screener.screen_lessons(saved.lesson for saved in found):
                return found

    def quotes(self, lesson: str) -> list[Quote]:
        self.screener.screen_lessons([lesson])
        return self.database.records(
            Quote,
            "SELECT turn, quote AS text, kinds FROM checks WHERE lesson = ?1 AND quote != ''"
            " AND turn NOT IN (SELECT turn FROM corrections WHERE lesson = ?1)"
            " AND turn NOT IN (SELECT turn FROM disputes WHERE lesson = ?1) ORDER BY turn",
            lesson,
        )

    def get_attested_texts(self, lesson: str) -> list[tuple[int, str]]:
        """The turn number and text of each stored line or phrase that was typed or confirmed."""
        rows = self.database.rows(
            "SELECT turn, json_extract(line, '$.text') FROM turns"
            " WHERE lesson = ?1 AND json_extract(line, '$.origin') = 'typed'"
            " UNION SELECT turn, quote FROM checks WHERE lesson = ?1"
            " UNION SELECT turn, json_extract(fix, '$.text') FROM corrections WHERE lesson = ?1"
            " ORDER BY 1, 2",
            lesson,
        )
        return [(turn, text) for turn, text in rows if text]

    def repeats_unconfirmed_speech(self, lesson: str, text: str) -> bool:
        """Whether `text` quotes or echoes a heard line of the lesson's stored transcript."""
        attested = [line for _, line in self.get_attested_texts(lesson)]
        return unconfirmed.repeats_unconfirmed_speech(text, self.turns(lesson), attested)

    def grade_correction(self, correction_id: int, grade: Grade) -> None:
        with self.database.transaction() as database:
            if saved := self.correction(correction_id):
                card, due = reschedule(saved.card, grade, self.now())
                query = "UPDATE corrections SET card = ?, due = ? WHERE id = ?"
                database.run(query, card, due, correction_id)

    def discard_quotes(self, lesson: str, quoted_turns: Collection[int]) -> int:
        """Keeps the text of only those checked lines that the review quotes."""
        return self.database.run(
            "UPDATE checks SET quote = '' WHERE lesson = ? AND quote != ''"
            " AND turn NOT IN (SELECT value FROM json_each(?))",
            *(lesson, list(quoted_turns)),
        )


def _with_fixes(text: str, fixes: Iterable[Correction]) -> str:
    for fix in sorted(fixes, key=lambda fix: -fix.start):
        text = text[: fix.start] + fix.correction + text[fix.end :]
    return text
