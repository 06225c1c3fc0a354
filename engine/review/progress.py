"""The figures of the progress page and the report. Only recent lessons are read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from engine.memory.profile import Profile
from engine.memory.records import Lesson, Text
from engine.memory.standing import RECENT_LESSONS
from engine.review.recommend import kind_title
from engine.review.scores import score
from scenes.cards import Cards
from scenes.levels import Level

WEEKS, LISTED_LESSONS, MOST_KINDS, MOST_STRENGTHS = 8, 10, 6, 5
LATELY = 5
"""How many lessons count as recent when error rates are compared."""


@dataclass(frozen=True)
class Kind:
    id: str
    title: Text


@dataclass(frozen=True)
class ErrorRate:
    """Errors in a hundred typed or confirmed words."""

    kind: Kind
    earlier: float | None
    recent: float


@dataclass(frozen=True)
class Week:
    start: date
    minutes: float
    speaking_minutes: float
    words_learned: int


@dataclass(frozen=True)
class LessonRow:
    id: str
    title: Text
    started: datetime
    overall: int | None
    goals_met: int
    goals: int


@dataclass(frozen=True)
class Progress:
    level: Level
    value: float
    lessons: int
    words_saved: int
    words_learned: int
    streak_days: int
    weak_points: tuple[Kind, ...]
    strengths: tuple[Kind, ...]
    levels: tuple[tuple[datetime, float], ...]
    errors: tuple[ErrorRate, ...]
    error_rates: tuple[tuple[datetime, float], ...]
    """Errors of all kinds in a hundred words, for each lesson with enough checked words."""
    weeks: tuple[Week, ...]
    recent: tuple[LessonRow, ...]


def progress(profile: Profile, cards: Cards) -> Progress:
    def kind(name: str) -> Kind:
        return Kind(name, kind_title(name, cards))

    with profile.database.transaction(write=False):
        lessons = [
            lesson for lesson in reversed(profile.lessons(RECENT_LESSONS)) if lesson.finished
        ]
        fair = [lesson for lesson in lessons if lesson.tally.is_fair]
        earlier, recent = _rates(fair[:-LATELY]), _rates(fair[-LATELY:])
        commonest = (recent + earlier).most_common(MOST_KINDS)
        standing = profile.standing()
        return Progress(
            level=standing.level,
            value=standing.value,
            lessons=profile.lesson_count(),
            words_saved=profile.word_count(),
            words_learned=profile.learned_count(),
            streak_days=profile.streak(),
            weak_points=tuple(kind(point.kind) for point in profile.weak_points()),
            strengths=tuple(map(kind, profile.strengths()[:MOST_STRENGTHS])),
            levels=tuple((a.started, b.value) for a, b in profile.levels() if a.finished),
            errors=tuple(
                ErrorRate(
                    kind(name),
                    earlier[name] / 10 if len(fair) > LATELY else None,
                    recent[name] / 10,
                )
                for name, _ in commonest
            ),
            error_rates=tuple(
                (each.started, round(100 * each.tally.error_count / each.tally.judged_words, 1))
                for each in fair
            ),
            weeks=_weeks(profile),
            recent=_rows(lessons[::-1][:LISTED_LESSONS]),
        )


def _rows(lessons: Sequence[Lesson]) -> tuple[LessonRow, ...]:
    return tuple(
        LessonRow(
            lesson.id,
            evidence.title,
            lesson.started,
            score(evidence, lesson.tally).overall.value,
            evidence.goals_met,
            len(evidence.goals),
        )
        for lesson in lessons
        if (evidence := lesson.evidence)
    )


def _rates(lessons: Sequence[Lesson]) -> Counter[str]:
    """Errors in a thousand checked words, by kind."""
    words = sum(lesson.tally.judged_words for lesson in lessons)
    errors = sum((Counter(lesson.tally.errors) for lesson in lessons), Counter[str]())
    return Counter({kind: round(1000 * count / words) for kind, count in errors.items()})


def _midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day).astimezone()


def _weeks(profile: Profile) -> tuple[Week, ...]:
    today = profile.now().astimezone().date()
    weeks = []
    for back in reversed(range(WEEKS)):
        monday = today - timedelta(days=today.weekday(), weeks=back)
        span = _midnight(monday), _midnight(monday + timedelta(weeks=1))
        seconds, spoken = profile.seconds_between(*span)
        learned = profile.learned_between(*span)
        weeks.append(Week(monday, round(seconds / 60, 1), round(spoken / 60, 1), learned))
    return tuple(weeks)
