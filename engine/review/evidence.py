"""Measures a transcript once, before it is discarded."""

import re
from collections.abc import Collection, Sequence

from engine.correction import lexicon
from engine.lines import Line
from engine.memory.journal import SENTENCE_WORDS
from engine.memory.records import Evidence, GoalResult, Text
from engine.review.assessment import assess
from engine.review.texts import from_scene
from engine.words.levels import difficulty
from engine.words.tokens import WORD, english_words
from scenes.levels import Level
from scenes.schema import Scene

GOOD_WORD = (2.5, 5.0)
"""From B1 up. A rarer word is more often a slip or a mishearing."""


def measure(
    lines: Sequence[Line],
    scene_id: str,
    scene: Scene | None,
    goals_met: Collection[str],
    praisable_texts: Sequence[str] = (),
) -> Evidence:
    """`scene` is None if its file has gone since the lesson began.

    `good_word` is chosen from `praisable_texts`, which must be typed or confirmed.
    """
    lines = [line for line in lines if line.text]
    different = dict.fromkeys(tuple(english_words(line.text)) for line in lines)
    known = [[word for word in words if difficulty(word)] for words in different]
    spoken = [(line, line.delivery) for line in lines if line.delivery]
    return Evidence(
        title=from_scene(scene.title) if scene else Text(scene_id.replace("_", " ").capitalize()),
        scene_levels=scene.levels if scene else (Level.A1, Level.C1),
        goals=tuple(
            GoalResult(goal.id, from_scene(goal.title), goal.id in goals_met)
            for goal in (scene.goals if scene else ())
        ),
        lines=len(lines),
        sentences=sum(len(words) >= SENTENCE_WORDS for words in known),
        words=sum(map(len, known)),
        different_words=len({word for words in known for word in words}),
        range=assess(line.text for line in lines).score,
        good_word=_good_word(praisable_texts, scene),
        spoken_words=sum(len(english_words(line.text)) for line, _ in spoken),
        spoken_seconds=round(sum(delivery.seconds for _, delivery in spoken), 1),
        pauses=sum(delivery.pauses for _, delivery in spoken),
    )


def _good_word(texts: Sequence[str], scene: Scene | None) -> str:
    """The hardest of the scene's expressions that the learner used, or else their hardest word."""
    said = " . ".join(texts)
    levels = {
        word: level
        for word in WORD.findall(said)
        if word.islower() and lexicon.readings(word) and (level := difficulty(word))
        if GOOD_WORD[0] <= level <= GOOD_WORD[1]
    }
    for word in scene.words if scene else ():
        if used := re.search(rf"\b{re.escape(word.text)}\b", said, re.IGNORECASE):
            levels[used[0]] = GOOD_WORD[1] + word.level.rank
    return max(levels, key=lambda word: levels[word], default="")
