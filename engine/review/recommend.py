"""Chooses the next scene, and says why."""

from dataclasses import dataclass

from engine.memory.profile import Profile
from engine.memory.records import AgeBand, Briefing, Lesson, Text
from engine.review.texts import from_scene, say
from scenes.cards import Cards
from scenes.schema import Scene
from scenes.shelf import Shelf

_AUDIENCES = {
    AgeBand.CHILD: ("everyone", "children"),
    AgeBand.TEEN: ("everyone",),
    AgeBand.ADULT: ("everyone", "adults"),
}
# It needs a topic of the learner's own.
_NEVER = "free_talk"


@dataclass(frozen=True)
class Recommendation:
    scene: str
    title: Text
    reason: Text
    journey: str = ""


def kind_title(kind: str, cards: Cards) -> Text:
    return Text(cards.title(kind), cards.title(kind, "zh"))


def recommend(profile: Profile, shelf: Shelf, cards: Cards) -> Recommendation | None:
    """None only when the school allows no scene."""
    last = next((lesson for lesson in profile.lessons(2) if lesson.finished), None)
    if last and (onward := _along_journey(last, shelf)):
        return onward
    scenes, audiences = shelf.scenes(), _AUDIENCES[profile.age_band]
    scenes = [s for s in scenes if s.audience in audiences and s.id != _NEVER] or scenes
    if not scenes:
        return None
    briefing = profile.briefing()
    rated = [(_rate(scene, profile, briefing, last), scene) for scene in scenes]
    (_, key, subject), scene = max(rated, key=lambda pair: pair[0][0])
    reason = say(key, word=subject, kind=kind_title(subject, cards) if key == "next_weak" else "")
    return Recommendation(scene.id, from_scene(scene.title), reason)


def _along_journey(last: Lesson, shelf: Shelf) -> Recommendation | None:
    for journey in shelf.journeys() if last.journey else ():
        if journey.id == last.journey and last.scene in journey.scenes[:-1]:
            scene = shelf.scene(journey.scenes[journey.scenes.index(last.scene) + 1])
            reason = say("next_journey", journey=from_scene(journey.title))
            return Recommendation(scene.id, from_scene(scene.title), reason, journey.id)
    return None


def _rate(
    scene: Scene, profile: Profile, briefing: Briefing, last: Lesson | None
) -> tuple[float, str, str]:
    """How well a scene suits, the key of the reason, and the kind or word that it names."""
    low, high = (level.rank for level in scene.levels)
    rank = briefing.level.rank
    distance = max(low - rank, rank - high, 0)
    drawn = {point.kind for point in scene.exam_points if point.ask.at(briefing.level)}
    weak = [kind for kind in briefing.weak_points[:3] if kind in drawn]
    due = [word.text for word in scene.words if word.text in briefing.due_words]
    played = profile.last_played(scene.id)
    rested = min((profile.now() - played).total_seconds() / (14 * 86_400), 1) if played else 1.5
    just = last.evidence if last and last.scene == scene.id else None
    unmet = bool(just and just.goals_met < len(just.goals) / 2)

    rating = rested - 12 * distance - 0.2 * abs(rank - (low + high) / 2)
    rating += sum(6 / (1 + briefing.weak_points.index(kind)) for kind in weak)
    rating += 0.4 * min(len(due), 3) + 0.3 * len(drawn.intersection(briefing.due_kinds))
    rating += 2.5 if unmet else -2 * bool(just)
    reasons = (
        (weak, "next_weak"),
        (unmet, "next_again"),
        (due, "next_words"),
        (distance, "next_nearest"),
        (played, "next_rested"),
    )
    key = next((key for holds, key in reasons if holds), "next_new")
    return rating, key, [*weak, *due, ""][0]
