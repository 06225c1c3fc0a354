"""Reads an export. Anyone may have made the file, so every value is checked before it is kept."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine.checked import Checked, Count, Id, Moment, read_checked
from engine.errors import TutorError
from engine.lines import Correction
from engine.memory.legacy_speech import erase_legacy_speech
from engine.memory.profile import Profile
from engine.memory.records import AgeBand, Entry, Mode, Reason
from engine.memory.wordbook import word_key
from scenes.levels import Level

FORMAT = "greenroom-learner"
MAX_EXPORT_BYTES = 50_000_000
LESSON_TABLES = ("turns", "checks", "drills", "disputes")

# A control character could drive a terminal that prints the text, and a new line forge a turn.
Words = Annotated[str, Meta(max_length=4000, pattern=r"\A[^\0-\x08\x0b-\x1f\x7f-\x9f]*\Z")]
OneLine = Annotated[str, Meta(max_length=600, pattern=r"\A[^\0-\x1f\x7f-\x9f\u2028\u2029]*\Z")]
Long = Annotated[str, Meta(max_length=200_000)]
Ids = Annotated[list[Id], Meta(max_length=200)]
Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{12,32}\Z")]
Seconds = Annotated[float, Meta(ge=0, le=10_000_000)]
Attestation = Literal["typed", "confirmed"]


class Part(Checked, gc=False):
    """Fields that the export derives, such as scores and weak points, are ignored."""

    def columns(self, *left_out: str) -> dict[str, Any]:
        return {k: v for k, v in msgspec.structs.asdict(self).items() if k not in left_out}

    def gathered(self, column: str, record: type) -> dict[str, Any]:
        """Its columns, where the fields of `record` share one."""
        inner = {field.name: getattr(self, field.name) for field in fields(record)}
        return {column: inner} | self.columns(*inner)


class CardPart(Part):
    stability: Annotated[float, Meta(ge=0.001, le=1e9)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    reviewed: Moment


class SpanPart(Part):
    turn: Count
    start: Count
    end: Count


class CorrectionPart(SpanPart):
    id: Count
    lesson: Hex
    text: OneLine
    correction: OneLine
    model_sentence: Words
    kind: Id
    explanation: Words
    confidence: float
    slots: Annotated[list[tuple[Words, Words]], Meta(max_length=20)]
    origin: Attestation
    shown: bool
    saved: Moment
    due: Moment | None
    card: CardPart | None
    offset: Count = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.start < self.end <= len(self.text):
            raise ValueError("the corrected words are not in the line")


class WordPart(Part):
    text: Annotated[OneLine, Meta(min_length=1)]
    meaning: Words
    zh: Words
    sentence: Words
    forms: Annotated[list[OneLine], Meta(max_length=4)]
    level: Level | None
    reason: Reason
    lesson: Hex | None
    turn: Count | None
    correction: Count | None
    learned: Moment | None
    saved: Moment
    due: Moment
    card: CardPart | None
    example: Words = ""


class DeliveryPart(Part):
    seconds: Annotated[float, Meta(ge=0, le=3600)]
    pauses: Annotated[int, Meta(ge=0, le=1000)]


class LinePart(Part):
    text: OneLine
    origin: Literal["typed", "heard"]
    delivery: DeliveryPart | None
    foreign: bool


class TurnPart(Part):
    turn: Count
    line: LinePart | None
    reply: Words
    goals: Ids
    state: Long


class CheckPart(SpanPart):
    origin: Attestation
    words: Count
    whole: bool
    doubted: bool
    kinds: Ids
    quote: OneLine


class DrillPart(Part):
    correction: Count | None
    kind: Id
    passed: bool


class TextPart(Part):
    en: OneLine
    zh: OneLine


class GoalPart(Part):
    id: Id
    title: TextPart
    met: bool


class EvidencePart(Part):
    title: TextPart
    scene_levels: tuple[Level, Level]
    goals: Annotated[list[GoalPart], Meta(max_length=100)]
    lines: Count
    sentences: Count
    words: Count
    different_words: Count
    range: Annotated[float, Meta(ge=0, le=6)]
    good_word: OneLine
    spoken_words: Count
    spoken_seconds: Seconds
    pauses: Count


class SuggestionPart(Part):
    level: Level
    quote: OneLine
    turn: Count


class LessonPart(Part):
    id: Hex
    number: Count
    scene: Id
    journey: Annotated[str, Meta(pattern=r"\A[a-z0-9_]{0,48}\Z")]
    started: Moment
    updated: Moment
    finished: Moment | None
    seconds: Seconds
    summary: OneLine
    facts: Annotated[dict[Id, OneLine], Meta(max_length=100)]
    suggestion: SuggestionPart | None
    evidence: EvidencePart | None
    turns: Annotated[list[TurnPart], Meta(max_length=5000)]
    checks: Annotated[list[CheckPart], Meta(max_length=5000)]
    drills: Annotated[list[DrillPart], Meta(max_length=5000)]
    disputes: Annotated[list[SpanPart], Meta(max_length=5000)]

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.finished is None) != (self.evidence is None):
            raise ValueError("`finished` and `evidence` go together")


class LevelStatePart(Part):
    level: Level
    value: Annotated[float, Meta(ge=0, le=6)]
    total_weight: Annotated[float, Meta(gt=0, le=100)]
    last_lesson_value: Annotated[float, Meta(ge=0, le=6)]


class ExportFile(Part):
    id: Hex
    name: OneLine
    chosen_level: Level
    chosen_after: Count
    age_band: AgeBand
    mode: Mode
    keep_transcripts: bool
    corrections: list[CorrectionPart]
    vocabulary: list[WordPart]
    lessons: list[LessonPart]
    notes: Annotated[dict[OneLine, Long], Meta(max_length=100)]
    baseline: LevelStatePart | None = None
    unconfirmed_speech_erased: bool = False
    """False in an export of schema version 1, which kept the whole of a heard line."""

    def fill(self, profile: Profile) -> None:
        """Writes it all into an empty profile."""
        with profile.database.transaction() as database:
            profile.change(mode=self.mode, keep_transcripts=self.keep_transcripts)
            last = max((lesson.number for lesson in self.lessons), default=0)
            after = min(self.chosen_after, last)
            query = "UPDATE learner SET id = ?, chosen_after = ?, baseline = ?"
            database.run(query, self.id, after, self.baseline)
            for key, text in self.notes.items():
                profile.set_note(key, text)
            for lesson in self.lessons:
                database.insert("lessons", **lesson.columns(*LESSON_TABLES))
            for saved in self.corrections:
                database.insert("corrections", kind=saved.kind, **saved.gathered("fix", Correction))
            for word in self.vocabulary:
                database.insert("words", key=word_key(word.text), **word.gathered("entry", Entry))
            for lesson in self.lessons:
                for table in LESSON_TABLES:
                    for part in getattr(lesson, table):
                        database.insert(table, lesson=lesson.id, **part.columns())
                profile.recount(lesson.id)
            if not self.unconfirmed_speech_erased:
                erase_legacy_speech(database)
            profile.screener.mark_all_pending()


def read_export(path: Path) -> ExportFile:
    other = TutorError(f"{path.name} is not a learner that Greenroom exported.")
    return read_checked(path, MAX_EXPORT_BYTES, ExportFile, FORMAT, other)
