"""Scores goal decisions on every held-out line, each said in answer to its goal's question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bench.conversation.cases import load_cases
from engine.agent.goal_agent import GoalAgent
from engine.dialogue.initial_state import create_initial_state
from engine.dialogue.prompt_builder import add_final_punctuation, sanitize_utterance
from engine.dialogue.state import PendingQuestion
from engine.dialogue.state_tracker import StateTracker
from engine.evaluation.counting import share
from engine.tutor import Tutor
from scenes.schema import Goal, Scene


def measure_goals(tutor: Tutor, scenes: Sequence[Scene]) -> dict[str, Any]:
    """A decision is right if the asked goal is judged rightly and no other is credited unearned."""
    runtime, cases = tutor.load(), load_cases()
    agent, right, unearned = GoalAgent(runtime.tracker), [], []
    for scene in scenes:
        tracker = StateTracker(scene, runtime.classifier, runtime.embedder)
        initial = create_initial_state(scene, 1, scene.levels[0], {}, ())
        for goal, line, expected in _list_cases(scene, cases[scene.id]):
            question = initial.choose_phrasing(goal.ask.easy)
            earlier = tuple(item.id for item in scene.goals[: scene.goals.index(goal)])
            state = replace(
                initial,
                completed_goal_ids=earlier,
                pending_question=PendingQuestion("goal", goal.id, question),
            )
            utterance = add_final_punctuation(sanitize_utterance(line))
            values, _ = agent.resolve(
                question, utterance, tracker.track(utterance, state).candidates
            )
            # Any question completes free talk's `ask_me`.
            credited = set(values) - ({"ask_me"} - {goal.id})
            right.append(credited <= expected and (goal.id in credited) == (goal.id in expected))
            unearned += [goal_id not in expected for goal_id in credited]
            if not right[-1]:
                print(f"{scene.id}/{goal.id}: {line}  expected {sorted(expected)}, got {values}")
    return {"goal_decisions_right": share(right), "goals_credited_unearned": share(unearned)}


def _list_cases(scene: Scene, cases: dict[str, Any]) -> Iterator[tuple[Goal, str, set[str]]]:
    for goal in scene.goals:
        lines = cases["goals"][goal.id]
        yield from ((goal, item["line"], {goal.id, *item["also"]}) for item in lines["supplies"])
        yield from ((goal, line, set()) for line in lines["evades"])
    if not scene.is_free_talk:
        yield from (
            (goal, line, set()) for goal, line in zip(scene.goals, cases["wanders"], strict=False)
        )
