"""Builds a pupil's report: which lessons count, which sentences it holds, and its file."""

from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.memory import Profile
from engine.memory.records import Lesson, SavedCorrection
from engine.school.documents import (
    LONGEST_TEXT,
    MAX_CORRECTIONS,
    MAX_LESSONS,
    EncryptedReport,
    HandedCorrection,
    HandedLesson,
    Report,
    Seat,
)
from engine.school.encryption import encrypt_bytes
from engine.school.enrolment import Homework


def select_sentences(profile: Profile, lesson_id: str) -> list[HandedCorrection]:
    """The only source of learner text in a report. `ReportDraft` can only remove from it."""
    return [convert_correction(saved) for saved in profile.corrections(lesson_id)[:MAX_CORRECTIONS]]


def convert_correction(saved: SavedCorrection) -> HandedCorrection:
    return HandedCorrection(
        key=saved.key,
        kind=saved.fix.kind,
        text=saved.fix.text[:LONGEST_TEXT],
        original=saved.fix.original[:LONGEST_TEXT],
        correction=saved.fix.correction[:LONGEST_TEXT],
        corrected=saved.fix.corrected[:LONGEST_TEXT],
    )


def select_lessons(profile: Profile, homework: Homework) -> list[tuple[Lesson, HandedLesson]]:
    """The lessons that count for `homework`, oldest first, each with a summary without text."""
    assigned_ids = {
        local_id: scene_id
        for scene_id in homework.assignment.scenes
        for local_id in homework.get_local_scene_ids(scene_id)
    }
    recent_lessons = profile.lessons(2 * MAX_LESSONS)
    lessons = [
        lesson
        for lesson in takewhile(lambda x: x.id not in homework.prior_lesson_ids, recent_lessons)
        if lesson.scene in assigned_ids and not (homework.since and lesson.updated < homework.since)
    ]
    return [
        (lesson, _summarize_lesson(lesson, assigned_ids[lesson.scene]))
        for lesson in reversed(lessons[:MAX_LESSONS])
    ]


def _summarize_lesson(lesson: Lesson, scene_id: str) -> HandedLesson:
    evidence = lesson.evidence
    return HandedLesson(
        id=lesson.id,
        scene=scene_id,
        started=lesson.started,
        seconds=round(lesson.seconds),
        lines=evidence.lines if evidence else 0,
        goals_met=evidence.goals_met if evidence else 0,
        goals=len(evidence.goals) if evidence else 0,
        finished=bool(lesson.finished),
        corrections=[],
    )


def build_report(profile: Profile, homework: Homework, seat: Seat) -> Report:
    lessons = select_lessons(profile, homework)
    suggestions = [lesson.suggestion for lesson, _ in lessons if lesson.suggestion]
    return Report(
        class_id=homework.assignment.class_id,
        assignment=homework.assignment.id,
        pupil=seat.id,
        label=seat.label,
        profile=profile.id,
        profile_name=profile.name,
        level=profile.level,
        suggested_level=suggestions[-1].level if suggestions else None,
        made=profile.now(),
        lessons=[
            replace(summary, corrections=select_sentences(profile, summary.id))
            for _, summary in lessons
        ],
    )


@dataclass
class ReportDraft:
    """A report under the pupil's review. `write_file` saves exactly what was previewed."""

    full_report: Report
    public_key: str | None
    """None if the class's only assignment files were made by version 0.1.0."""
    excluded_sentences: set[str]
    allow_unencrypted_sentences: bool = False

    @property
    def can_include_sentences(self) -> bool:
        return bool(self.public_key) or self.allow_unencrypted_sentences

    def group_corrections(self) -> dict[str, list[HandedCorrection]]:
        """Corrections by sentence, in lesson order, excluded sentences included."""
        groups: dict[str, list[HandedCorrection]] = {}
        for lesson in self.full_report.lessons:
            for correction in lesson.corrections:
                groups.setdefault(correction.text, []).append(correction)
        return groups

    def includes_sentence(self, text: str) -> bool:
        return self.can_include_sentences and text not in self.excluded_sentences

    def apply_exclusions(self) -> Report:
        lessons = [
            replace(
                lesson,
                corrections=[c for c in lesson.corrections if self.includes_sentence(c.text)],
            )
            for lesson in self.full_report.lessons
        ]
        return replace(self.full_report, lessons=lessons)

    def write_file(self, target: Path) -> Path:
        """`target` is a directory, or a path that ends in `.report`."""
        report = self.apply_exclusions()
        if not self.public_key:
            return report.write(target, report.stem)
        ciphertext = encrypt_bytes(msgspec.json.encode(report), self.public_key)
        envelope = EncryptedReport(
            class_id=report.class_id, public_key=self.public_key, ciphertext=ciphertext
        )
        return envelope.write(target, report.stem)
