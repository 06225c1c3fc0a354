"""Puts a lesson together, new or resumed, from a scene and what the profile remembers."""

import re
import secrets
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from typing import TYPE_CHECKING

from engine.agent.goal_agent import GoalAgent
from engine.correction import lexicon
from engine.dialogue.initial_state import create_initial_state
from engine.dialogue.manager import DialogueManager
from engine.dialogue.policy import DialoguePolicy
from engine.dialogue.prompt_builder import sanitize_utterance
from engine.dialogue.state import DialogueState
from engine.dialogue.state_format import decode_state, encode_state
from engine.drilling import Drilling
from engine.errors import TutorError
from engine.events import Event
from engine.feedback import Feedback
from engine.lesson import Lesson
from engine.memory.profile import Profile
from engine.memory.records import Mode, Unfinished
from engine.nlp.text import has_non_latin_script, split_words
from engine.review.report import finish, outcome
from engine.safety.classifier import InputCategory, SafetyClassifier
from engine.safety.input_validation import normalize_input
from engine.turn_pipeline import TurnModels, TurnPipeline
from engine.words.entries import spoken_meaning
from scenes.schema import Scene

if TYPE_CHECKING:
    from engine.tutor import Tutor

TOPIC_WORDS = 6
DUE_WORDS = 3


def new_lesson(
    tutor: "Tutor",
    scene: Scene,
    profile: Profile,
    mode: str | None = None,
    seed: int | None = None,
    topic: str = "",
    journey: str = "",
) -> tuple[Lesson, Iterator[Event]]:
    """The lesson, and the events that open it."""
    care_message = tutor.find_care_message(topic)
    topic = "" if care_message else topic
    known = {"topic": _checked_topic(topic, scene, tutor.safety)} if topic.strip() else {}
    closed = close_unfinished(tutor, profile)
    briefing = profile.briefing(journey)
    state = create_initial_state(
        scene,
        secrets.randbelow(2**31) if seed is None else abs(seed),
        briefing.level,
        briefing.facts | known,
        (*briefing.weak_points, *briefing.due_kinds),
    )
    lesson = _lesson(tutor, profile, profile.begin_lesson(scene.id, journey), scene, state, mode)
    own = {word.text for word in scene.words}
    words = [*briefing.due_words, *(word for word in briefing.recent_words if word in own)]
    words = sorted(dict.fromkeys(words), key=lambda word: word not in own)[:DUE_WORDS]
    notices = [lesson.notice("closed_earlier")] if closed else []
    if briefing.last_lesson:
        notices.append(lesson.notice("last_time", summary=outcome(briefing.last_lesson)))
    care_notices = [lesson.create_care_notice(care_message)] if care_message else []
    return lesson, chain(notices, lesson.open(words), care_notices)


def resumed_lesson(
    tutor: "Tutor", profile: Profile, mode: str | None
) -> tuple[Lesson, Iterator[Event]] | None:
    left, scene_id = profile.unfinished(), tutor.unfinished(profile)
    if left is None or scene_id is None:
        return None
    scene = tutor.shelf.scene(scene_id)
    state = decode_state(left.turns[-1].state) if left.turns else None
    if state is None or not _fits(state, scene):
        _close(tutor, profile, left)
        return None
    lesson = _lesson(tutor, profile, left.lesson.id, scene, state, mode)
    return lesson, lesson.replay(left.turns)


def _lesson(
    tutor: "Tutor",
    profile: Profile,
    lesson: str,
    scene: Scene,
    state: DialogueState,
    mode: str | None,
) -> Lesson:
    policy = DialoguePolicy(scene, partial(spoken_meaning, scene=scene))

    @cache
    def load_models() -> TurnModels:
        runtime = tutor.load()
        manager = DialogueManager(
            scene, policy, runtime.actor, runtime.classifier, runtime.embedder, runtime.proofreader
        )
        return TurnModels(manager, GoalAgent(runtime.tracker), runtime.is_remote)

    def debug(state: DialogueState) -> None:
        if tutor.settings.debug_log and (path := profile.debug_log(lesson)):
            path.touch(mode=0o600)
            with path.open("a", encoding="utf-8") as log:
                print(encode_state(state), file=log)

    return Lesson(
        lesson,
        scene,
        profile,
        state,
        TurnPipeline(lesson, scene, policy, load_models),
        Feedback(profile, lesson, Mode(mode or profile.mode), state.level),
        Drilling(profile, lesson, scene, tutor.cards),
        lambda: tutor.safety,
        tutor.policy,
        lambda last: finish(
            profile,
            lesson,
            scene,
            last.completed_goal_ids,
            tutor.shelf,
            tutor.cards,
            last.details | last.slot_values,
        ),
        debug,
    )


def close_unfinished(tutor: "Tutor", profile: Profile) -> bool:
    closed = False
    while left := profile.unfinished():
        _close(tutor, profile, left)
        closed = True
    return closed


def _close(tutor: "Tutor", profile: Profile, left: Unfinished) -> None:
    shelf = tutor.shelf
    state = decode_state(left.turns[-1].state) if left.turns else None
    scene = shelf.scene(left.lesson.scene) if left.lesson.scene in shelf.ids() else None
    facts = state.details | state.slot_values if state else {}
    finish(profile, left.lesson.id, scene, left.goals, shelf, tutor.cards, facts)


def _fits(state: DialogueState, scene: Scene) -> bool:
    """False if a teacher has since removed a part of the scene that the state rests on."""
    ids = {part.id for part in scene.goals} | {part.id for part in scene.branches}
    used = {
        *state.completed_goal_ids,
        *state.taken_branch_ids,
        *filter(None, [state.complication_id]),
    }
    pending = state.pending_question
    used |= {pending.id} if pending.kind in ("goal", "branch") else set()
    return (
        bool(state.recent_replies) and used <= ids and scene.details.keys() <= state.details.keys()
    )


def _checked_topic(topic: str, scene: Scene, safety: SafetyClassifier) -> str:
    """The character says the topic aloud, so it must pass for one of its own clauses."""
    text = sanitize_utterance(normalize_input(topic)).strip(" .!?\"'")
    if not scene.is_free_talk:
        raise TutorError(f"The scene {scene.id} has no topic. Choose free_talk to pick one.")
    if (
        not 0 < len(text.split()) <= TOPIC_WORDS
        or len(text) > 12 * TOPIC_WORDS
        or has_non_latin_script(text)
    ):
        raise TutorError(f"Give the topic in English, in 1 to {TOPIC_WORDS} words.")
    if safety.classify(text) is not InputCategory.ORDINARY or not safety.is_fit_to_say(
        f"Let's talk about {text}."
    ):
        raise TutorError("That topic is not one for Greenroom. Choose another.")
    words = split_words(text)
    if unknown := [
        word
        for word in text.split()
        if word.islower() and not all(map(lexicon.is_known, split_words(word)))
    ]:
        raise TutorError(f"Check the spelling of the topic: {unknown[0]} is not a word I know.")
    if {"i", "me", "is", "are", "am", "we", "you"} & set(words):
        raise TutorError("Give the topic as a few words, such as: football, or space travel.")
    return re.sub(r"\bmy\b", "your", text, flags=re.IGNORECASE)
