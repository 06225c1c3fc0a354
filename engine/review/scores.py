"""Scores from measured evidence and the anchors below, so one transcript always gets one score."""

from dataclasses import dataclass
from itertools import pairwise

from engine.memory.records import Evidence, Tally, Text
from engine.memory.standing import has_substance
from engine.review.texts import joined, say

Anchors = tuple[tuple[float, float], ...]

# Words in sentences without an error, for each error found. Never 100: errors are missed.
GRAMMAR: Anchors = ((0, 35), (4, 50), (12, 68), (30, 85), (80, 96))
# The range shown, in levels above the easiest level that the scene is written for.
VOCABULARY: Anchors = ((-2, 30), (-1, 48), (0, 68), (1, 80), (2, 92), (3, 98))
WORDS_A_MINUTE: Anchors = ((30, 30), (60, 52), (90, 72), (120, 88), (150, 98))
PAUSES_IN_100_WORDS: Anchors = ((0, 98), (8, 85), (20, 60), (40, 30))
SHARE_OF_GOALS: Anchors = ((0, 20), (0.5, 58), (1, 100))
WORDS_A_TURN: Anchors = ((1, 20), (3, 55), (6, 85), (10, 100))
BANDS = (50, 68, 85)
"""The least score for each of the written descriptions 2, 3 and 4."""
LEAST_SPOKEN_WORDS = 15


@dataclass(frozen=True)
class Score:
    value: int | None
    """Out of 100. None when there is too little evidence, and then `note` says why."""
    note: Text


@dataclass(frozen=True)
class Scores:
    overall: Score
    grammar: Score
    vocabulary: Score
    fluency: Score
    communication: Score

    def values(self) -> dict[str, int | None]:
        return {name: score.value for name, score in vars(self).items()}


def _between(anchors: Anchors, measure: float) -> float:
    for (low, low_score), (high, high_score) in pairwise(anchors):
        if measure <= high:
            return low_score + (high_score - low_score) * max(measure - low, 0) / (high - low)
    return anchors[-1][1]


def _score(name: str, value: float, *notes: Text) -> Score:
    band = 1 + sum(round(value) >= least for least in BANDS)
    return Score(round(value), joined(say(f"{name}_{band}"), *notes))


def _grammar(evidence: Evidence, tally: Tally) -> Score:
    if not tally.is_fair:
        return Score(None, say("grammar_unconfirmed" if evidence.spoken_words else "too_little"))
    # Unlike errors per word, this cannot be raised by adding a long sentence with an error.
    value = _between(GRAMMAR, (tally.clean_words + tally.unasked_words) / (tally.error_count + 0.5))
    return _score("grammar", value, say("grammar_basis", words=tally.checked_words))


def pace(evidence: Evidence) -> int | None:
    """Words a minute while speaking."""
    if evidence.spoken_words < LEAST_SPOKEN_WORDS or evidence.spoken_seconds < 1:
        return None
    return round(60 * evidence.spoken_words / evidence.spoken_seconds)


def _fluency(evidence: Evidence) -> Score:
    speed = pace(evidence)
    if speed is None:
        return Score(None, say("fluency_short" if evidence.spoken_words else "fluency_typed"))
    pauses = _between(PAUSES_IN_100_WORDS, 100 * evidence.pauses / evidence.spoken_words)
    seconds = round(evidence.spoken_seconds)
    basis = say("fluency_basis", seconds=seconds, pace=speed, pauses=evidence.pauses)
    return _score("fluency", 0.65 * _between(WORDS_A_MINUTE, speed) + 0.35 * pauses, basis)


def _communication(evidence: Evidence) -> Score:
    share = evidence.goals_met / len(evidence.goals) if evidence.goals else 1
    fullness = _between(WORDS_A_TURN, evidence.words / max(evidence.lines, 1))
    value = 0.75 * _between(SHARE_OF_GOALS, share) + 0.25 * fullness
    # The description follows the goals, so that it never contradicts their ticks.
    band = 4 if share == 1 and fullness >= 70 else 1 + (share >= 1 / 3) + (share >= 2 / 3)
    key = "communication_all" if share == 1 and band < 4 else f"communication_{band}"
    brief = [say("communication_brief")] if fullness < 70 else []
    return Score(round(value), joined(say(key), *brief))


def score(evidence: Evidence, tally: Tally) -> Scores:
    if not has_substance(evidence):
        none = Score(None, say("too_little"))
        return Scores(none, none, none, _fluency(evidence) if evidence.sentences else none, none)
    above = evidence.range - evidence.scene_levels[0].rank
    parts = (
        _grammar(evidence, tally),
        _score("vocabulary", _between(VOCABULARY, above)),
        _fluency(evidence),
        _communication(evidence),
    )
    values = [part.value for part in parts if part.value is not None]
    return Scores(_score("overall", sum(values) / len(values)), *parts)
