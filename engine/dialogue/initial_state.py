"""Chooses a lesson's details, its complication and the grammar to elicit."""

import random
from collections.abc import Mapping, Sequence

from engine import prompts
from engine.dialogue.state import DialogueState, FollowUp
from scenes.levels import Level
from scenes.schema import Scene

MAX_WEAK_POINT_QUESTIONS = 2


def create_initial_state(
    scene: Scene,
    seed: int,
    level: Level,
    known_values: Mapping[str, str],
    weak_kinds: Sequence[str],
) -> DialogueState:
    """`known_values` fixes details and slot values by name. `weak_kinds` are rule card ids."""
    rng = random.Random(seed)
    details = {name: rng.choice(options) for name, options in scene.details.items()}
    details |= {name: value for name, value in known_values.items() if name in details}
    complication_ids = [branch.id for branch in scene.branches if branch.after]
    follow_ups = [
        FollowUp(goal.id, rng.choice(questions))
        for goal in scene.goals
        if (questions := goal.follow_ups.at(level))
    ]
    return DialogueState(
        seed=seed,
        level=level,
        details=details,
        complication_id=rng.choice(complication_ids) if complication_ids else None,
        follow_ups=(*_choose_grammar_questions(scene, level, weak_kinds, rng), *follow_ups),
        slot_values={
            goal.id: known_values[goal.id] for goal in scene.goals if goal.id in known_values
        },
    )


def _choose_grammar_questions(
    scene: Scene, level: Level, weak_kinds: Sequence[str], rng: random.Random
) -> list[FollowUp]:
    """Prefers the scene's own questions on weak points, then a question that the model writes."""
    points = [point for point in scene.exam_points if point.ask.at(level)]
    rng.shuffle(points)
    weak_points = [point for point in points if point.kind in weak_kinds]
    prefixes = prompts.load("dialogue")["grammar_prefixes"]
    if not weak_points and (kind := next(filter(prefixes.get, weak_kinds), None)):
        return [FollowUp(rng.choice(scene.goals[:-1] or scene.goals).id, prefixes[kind], True)]
    return [
        FollowUp(point.after, rng.choice(point.ask.at(level)))
        for point in weak_points[:MAX_WEAK_POINT_QUESTIONS] or points[: 1 + level.rank // 3]
    ]
