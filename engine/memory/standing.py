"""The level, weak points and strengths: worked out from recent lessons, never accumulated.

So a correction that is removed, or a lesson that is forgotten, leaves nothing behind in them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from engine.memory.records import Evidence, Lesson, LevelState, Tally
from scenes.levels import Level

RECENT_LESSONS = 30

CHOSEN_WEIGHT = 2.6
"""The chosen level counts as this many full lessons."""
FULL_LESSON_WORDS = 80
LEAST_WORDS, LEAST_DIFFERENT_WORDS = 20, 14
AGEING = 0.78
FURTHEST = 1.5
USUAL_ERRORS_PER_WORD = 0.05

FADING = 0.8
MOST_PER_LESSON, MOST_PRESSURE, WEAK_ABOVE, FORGOTTEN_BELOW = 4, 4.0, 0.7, 0.2
STRENGTH_USES = 4


@dataclass(frozen=True)
class Standing:
    level: Level
    value: float
    """On the scale of `Level.rank`."""


@dataclass(frozen=True)
class WeakPoint:
    kind: str
    occurrences: int
    pressure: float
    """One for each error, less a fifth for each correct use since."""


def has_substance(evidence: Evidence) -> bool:
    return evidence.words >= LEAST_WORDS and evidence.different_words >= LEAST_DIFFERENT_WORDS


def lesson_level(evidence: Evidence, tally: Tally) -> float:
    """Range from every line, moved by up to 0.3 by the accuracy of typed and confirmed words."""
    if not tally.is_fair:
        return evidence.range
    better = 1 - tally.error_count / tally.judged_words / USUAL_ERRORS_PER_WORD
    trust = tally.checked_words / (tally.checked_words + FULL_LESSON_WORDS)
    return evidence.range + 0.3 * max(better, -1) * trust


def create_level_state(chosen: Level) -> LevelState:
    return LevelState(chosen, float(chosen.rank), CHOSEN_WEIGHT, float(chosen.rank))


def advance_level_state(state: LevelState, lesson: Lesson) -> LevelState:
    """The state after `lesson`: an average weighted by words and age."""
    evidence, level, value = lesson.evidence, state.level, state.value
    if not evidence or not has_substance(evidence):
        return state
    shown = lesson_level(evidence, lesson.tally)
    if evidence.scene_levels[1].rank < level.rank:
        # An easy scene gives no chance to show more.
        shown = max(shown, value)
    shown = min(max(shown, value - FURTHEST, 1), value + FURTHEST, len(Level))
    weight = min(evidence.words / FULL_LESSON_WORDS, 1)
    total_weight = state.total_weight * AGEING + weight
    value += (shown - value) * weight / total_weight
    # The band changes only when the lesson before was outside it too.
    nearest = Level.nearest(value)
    direction = nearest.rank - level.rank
    if direction * (Level.nearest(state.last_lesson_value).rank - level.rank) > 0:
        level = nearest
    return LevelState(level, value, total_weight, shown)


def get_standing(state: LevelState) -> Standing:
    return Standing(state.level, round(state.value, 3))


def level_history(
    chosen: Level, lessons: Iterable[Lesson], baseline: LevelState | None = None
) -> list[Standing]:
    """The standing after each of `lessons`, oldest first, from `baseline` or else from `chosen`."""
    initial = baseline or create_level_state(chosen)
    return list(map(get_standing, accumulate(lessons, advance_level_state, initial=initial)))[1:]


def weak_points(tallies: Iterable[Tally]) -> list[WeakPoint]:
    """From tallies oldest first; the worst comes first."""
    pressure: defaultdict[str, float] = defaultdict(float)
    occurrences: Counter[str] = Counter()
    for tally in tallies:
        for kind in list(occurrences):
            uses = tally.correct.get(kind, 0) + max(tally.drilled.get(kind, 0), 0) / 2
            pressure[kind] *= FADING ** min(uses, MOST_PER_LESSON)
            if pressure[kind] < FORGOTTEN_BELOW and kind not in tally.errors:
                del pressure[kind], occurrences[kind]
        for kind, errors in tally.errors.items():
            pressure[kind] = min(pressure[kind] + errors, MOST_PRESSURE)
            occurrences[kind] += errors
    found = [
        WeakPoint(kind, count, round(pressure[kind], 2))
        for kind, count in occurrences.items()
        if count > 1 and pressure[kind] > WEAK_ABOVE and kind != "other"
    ]
    return sorted(found, key=lambda point: (-point.pressure, -point.occurrences, point.kind))


def strengths(tallies: Iterable[Tally]) -> list[str]:
    """Kinds used correctly several times since the last error in them, the most used first."""
    tallies = list(tallies)
    uses: Counter[str] = Counter()
    for tally in tallies:
        uses.update(tally.correct)
        for kind in tally.errors:
            del uses[kind]
    weak = {point.kind for point in weak_points(tallies)}
    return [kind for kind, n in uses.most_common() if n >= STRENGTH_USES and kind not in weak]
