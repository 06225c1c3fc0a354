"""Who did an assignment, for how long, and the errors that the class has in common."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from engine.school.classes import Class, Pupil
from engine.school.documents import Assignment, HandedCorrection, Report
from scenes.cards import WITHOUT_CARD
from scenes.levels import Level


@dataclass(frozen=True)
class PupilRow:
    id: str
    label: str
    number: str
    status: Literal["done", "started", "nothing done", "not handed in"]
    scenes_done: int
    lessons: int
    seconds: int
    goals_met: int
    goals: int
    level: Level | None
    suggested_level: Level | None
    corrections: int
    common_kinds: list[str]
    handed_in: datetime | None
    profiles: list[str]
    """The learner names that the work came from: a second one is a new laptop, or a wrong row."""

    @property
    def minutes(self) -> int:
        return -(-self.seconds // 60)


@dataclass(frozen=True)
class CorrectionRow:
    pupil: str
    label: str
    fix: HandedCorrection
    struck: bool


@dataclass(frozen=True)
class CommonError:
    kind: str
    pupils: int
    times: int
    example: HandedCorrection


@dataclass(frozen=True)
class Overview:
    assignment: Assignment
    pupils: list[PupilRow]
    errors: list[CommonError]
    """The kind that most pupils got wrong comes first."""
    corrections: list[CorrectionRow]


def overview(group: Class, assignment: Assignment) -> Overview:
    labels, struck = group.labels(), set(group.struck)
    reports = [report for report in group.reports if report.assignment == assignment.id]
    pupils, corrections = [], []
    for pupil in group.present:
        own = sorted((each for each in reports if each.pupil == pupil.id), key=lambda r: r.made)
        row, fixes = _pupil(pupil, labels[pupil.id], own, assignment, struck)
        pupils.append(row)
        corrections += [CorrectionRow(pupil.id, row.label, x, x.key in struck) for x in fixes]
    by_kind: dict[str, list[CorrectionRow]] = {}
    for each in corrections:
        if not each.struck and each.fix.kind not in WITHOUT_CARD:
            by_kind.setdefault(each.fix.kind, []).append(each)
    errors = [
        CommonError(kind, len({row.pupil for row in rows}), len(rows), _typical(rows))
        for kind, rows in by_kind.items()
    ]
    errors.sort(key=lambda error: (-error.pupils, -error.times, error.kind))
    return Overview(assignment, pupils, errors, corrections)


def _typical(rows: list[CorrectionRow]) -> HandedCorrection:
    counts = Counter(row.fix.original.lower() for row in rows)
    return min((row.fix for row in rows), key=lambda x: (-counts[x.original.lower()], len(x.text)))


def _pupil(
    pupil: Pupil, label: str, reports: list[Report], assignment: Assignment, struck: set[str]
) -> tuple[PupilRow, list[HandedCorrection]]:
    by_id = {lesson.id: lesson for report in reports for lesson in report.lessons}
    lessons = [lesson for lesson in by_id.values() if lesson.scene in assignment.scenes]
    done = {lesson.scene for lesson in lessons if lesson.counts}
    best = {lesson.scene: lesson for lesson in sorted(lessons, key=lambda x: x.goals_met)}.values()
    fixes = [fix for lesson in lessons for fix in lesson.corrections]
    standing = [fix.kind for fix in fixes if fix.key not in struck]
    kinds = Counter(kind for kind in standing if kind not in WITHOUT_CARD)
    latest = reports[-1] if reports else None
    row = PupilRow(
        id=pupil.id,
        label=label,
        number=pupil.number,
        status=("done" if done == set(assignment.scenes) else "started")
        if lessons
        else ("nothing done" if reports else "not handed in"),
        scenes_done=len(done),
        lessons=len(lessons),
        seconds=sum(lesson.seconds for lesson in lessons),
        goals_met=sum(lesson.goals_met for lesson in best),
        goals=sum(lesson.goals for lesson in best),
        level=latest.level if latest else None,
        suggested_level=latest.suggested_level if latest else None,
        corrections=len(standing),
        common_kinds=[kind for kind, _ in kinds.most_common(2)],
        handed_in=latest.made if latest else None,
        profiles=list(dict.fromkeys(report.profile_name for report in reports)),
    )
    return row, fixes
