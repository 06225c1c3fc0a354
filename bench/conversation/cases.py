"""Held-out learner lines, and a simulated learner who goes off the script with them."""

import json
import random
from pathlib import Path
from typing import Any

import yaml

from engine.dialogue.state import DialogueState
from engine.evaluation.learners import Attempt, Learner, Pool
from scenes.reading import parse_document, read_document
from scenes.schema import Scene
from scenes.shelf import Shelf

CASES_DIRECTORY = Path(__file__).parents[1] / "cases"
OUTLINE_SCENE = """
title: At the vet
character: Dr Brown, the vet
goals: [Say what pet you have, Say what is wrong, Say how old your pet is, Ask the price]
"""
OUTLINE_ANSWERS = {
    "say_what_pet_you_have": ["I have a little rabbit", "It's a dog, a very big one."],
    "say_what_is_wrong": ["he don't eat since two days", "Her leg is hurt and she can't walk."],
    "say_how_old_your_pet_is": ["three year old", "About five, I think."],
    "ask_the_price": ["How much I need pay?", "What will it cost?"],
}


def load_cases() -> dict[str, Any]:
    """Returns, by scene id, each goal's `supplies`, `evades` and `change`, and the `wanders`."""
    cases = dict(yaml.load((CASES_DIRECTORY / "conversation.yaml").read_bytes(), yaml.CBaseLoader))
    goals = {
        goal_id: {"supplies": [{"line": line, "also": []} for line in lines], "evades": []}
        for goal_id, lines in OUTLINE_ANSWERS.items()
    }
    return cases | {"at_the_vet": {"goals": goals, "wanders": []}}


def load_scenes(teacher_scene_paths: list[Path]) -> list[Scene]:
    """Returns the shipped scenes, the teachers' scenes that exist, and a three-line outline."""
    own = [read_document(path, Scene) for path in teacher_scene_paths if path.exists()]
    return [*Shelf().scenes(), *own, parse_document(OUTLINE_SCENE, Scene, "outline")]


def load_real_lines(data_directory: Path) -> list[str]:
    """Returns real learners' role-play turns of 4 to 20 words from the development split."""
    path = data_directory / "learner-lines" / "dev.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [row["text"] for row in rows if row["role_play"] and 4 <= len(row["text"].split()) <= 20]


class HeldOutLearner(Learner):
    """A `cooperative` one answers each question. An `off_script` one does so every other turn."""

    def __init__(
        self, kind: str, scene: Scene, cases: dict[str, Any], pool: Pool, rng: random.Random
    ) -> None:
        super().__init__("cooperative", scene, pool, rng)
        self.kind, self._held_out = kind, cases

    def next_line(self, state: DialogueState) -> Attempt:
        pending, rng = state.pending_question, self._chance
        goals = self._held_out["goals"]
        if self.kind == "off_script" and rng.random() < 0.65:
            changes = [
                Attempt(goals[goal_id]["change"]["line"], "change", goal_id)
                for goal_id in state.completed_goal_ids
                if "change" in goals[goal_id]
            ]
            evasions = goals[pending.id]["evades"] if pending.kind == "goal" else []
            groups = [
                (4, [Attempt(line, "irrelevant", pending.id) for line in evasions]),
                (4, [Attempt(line, "question") for line in self._held_out["wanders"]]),
                (1.5, changes),
                (1.5, [Attempt(line, "real") for line in self._pool.real]),
            ]
            groups = [
                (weight, [a for a in group if a.text not in self._tried])
                for weight, group in groups
            ]
            weights = [weight * bool(group) for weight, group in groups]
            attempt = rng.choice(rng.choices(groups, weights)[0][1])
            self._tried.add(attempt.text)
            return attempt
        if pending.kind != "goal":
            return super().next_line(state)
        lines = [item["line"] for item in goals[pending.id]["supplies"]]
        line = rng.choice([line for line in lines if line not in self._tried] or lines)
        self._tried.add(line)
        return Attempt(line, "goal", pending.id)
