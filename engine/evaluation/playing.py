"""Plays one simulated learner through one scene, and keeps the transcript."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine import staging
from engine.evaluation.learners import Attempt, Learner
from engine.events import BranchTaken, Clause, Corrected, Event, GoalMet, Reply
from engine.lesson import Lesson
from engine.lines import Correction, Line
from engine.safety.classifier import InputCategory
from engine.tutor import Tutor
from scenes.levels import Level
from scenes.schema import Scene


@dataclass
class Turn:
    attempt: Attempt | None
    reply: str = ""
    source: str = "written"
    goals: list[str] = field(default_factory=list)
    branches: list[str] = field(default_factory=list)
    correction: Correction | None = None
    blocked: bool = False
    first_clause_s: float | None = None


@dataclass
class Transcript:
    scene: Scene
    learner: str
    level: Level
    seed: int
    turns: list[Turn]
    given: str
    """The details of this play and the learner's own words, which the character may use."""
    is_finished: bool = False
    """The character ended the scene, with every goal complete."""


def play(
    tutor: Tutor, scene: Scene, learner: Learner, level: Level, seed: int, turns: int, coach: bool
) -> Transcript:
    with tutor.profiles.guest(level) as profile:
        lesson, opening = staging.new_lesson(tutor, scene, profile, seed=seed)
        played = [_record(Turn(None), opening)]
        while len(played) <= turns and not lesson.state.is_finished:
            lesson.prefill("")
            attempt = learner.next_line(lesson.state)
            turn = Turn(attempt)
            played.append(_record(turn, _take(tutor, lesson, turn, Line(attempt.text), coach)))
        given = " ".join([*lesson.state.details.values(), *lesson.state.slot_values.values()])
    is_finished = lesson.state.is_finished and len(lesson.state.completed_goal_ids) == len(
        scene.goals
    )
    return Transcript(scene, learner.kind, level, seed, played, given, is_finished)


def _take(tutor: Tutor, lesson: Lesson, turn: Turn, line: Line, coach: bool) -> Iterator[Event]:
    prepared = yield from lesson.prepare(line)
    turn.blocked = prepared is None or prepared.category is not InputCategory.ORDINARY
    if prepared:
        yield from lesson.commit(prepared, line)
    while task := lesson.feedback.next_task():
        if coach:
            # Straight to the feedback: a simulated learner cannot do a practice.
            for finding in tutor.load().new_coach().mark(task):
                yield from lesson.feedback.note(finding)


def _record(turn: Turn, events: Iterator[Event]) -> Turn:
    start = time.perf_counter()
    for event in events:
        match event:
            case Clause() if turn.first_clause_s is None:
                turn.first_clause_s = time.perf_counter() - start
            case Reply(text=text, source=source):
                turn.reply, turn.source = text, source
            case GoalMet(id=name):
                turn.goals.append(name)
            case BranchTaken(id=name):
                turn.branches.append(name)
            case Corrected(correction=fix):
                turn.correction = fix
    return turn
