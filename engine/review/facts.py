"""Selects the dialogue facts that a journey may carry to its next scene."""

from collections.abc import Mapping

from engine.memory.profile import Profile
from engine.memory.unconfirmed import contains_phrase, find_first_heard_turn
from scenes.schema import Scene


def select_attested_facts(
    profile: Profile, lesson_id: str, scene: Scene | None, facts: Mapping[str, str]
) -> dict[str, str]:
    """The `facts` that cannot have come from unconfirmed speech.

    Once a lesson has a heard line, a value must be inherited from the journey, be one of the
    scene's own details, or occur in typed or confirmed text. After the lesson has closed, a
    confirmation in the review can add a value.
    """
    lesson = profile.lesson(lesson_id)
    if not lesson.finished and find_first_heard_turn(profile.turns(lesson_id)) is None:
        return dict(facts)
    inherited = profile.journey_facts(lesson.journey)
    attested = [text for _, text in profile.get_attested_texts(lesson_id)]
    details = scene.details if scene else {}
    goal_ids = {goal.id for goal in scene.goals} if scene else set()
    return lesson.facts | {
        key: value
        for key, value in facts.items()
        if inherited.get(key) == value
        or (key not in goal_ids and value in details.get(key, ()))
        or contains_phrase(attested, value)
    }
