"""Model-written learner lines that no scene file holds, for simulated learners."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from scenes.reading import read_document
from scenes.schema import Scene

FOLDER = Path(__file__).parent / "lines"


class Several(BaseModel):
    line: str
    goals: list[str]


class Cases(BaseModel):
    goals: dict[str, list[str]]
    branches: dict[str, list[str]]
    several: list[Several]
    questions: list[str]
    ordinary: list[str]


@cache
def _read(scene_id: str) -> Cases:
    return read_document(FOLDER / "scenes" / f"{scene_id}.yaml", Cases)


def of(scene: Scene) -> Cases:
    """A teacher's scene has no such lines, so it is played on its own examples."""
    if (FOLDER / "scenes" / f"{scene.id}.yaml").exists():
        found = _read(scene.id)
        if found.goals.keys() == {goal.id for goal in scene.goals}:
            return found
    return Cases(
        goals={
            goal.id: list(goal.examples) or [goal.hint.example or goal.title.en]
            for goal in scene.goals
        },
        branches={one.id: list(one.examples) for one in scene.branches if one.examples},
        several=[],
        questions=[question for fact in scene.facts for question in fact.asked],
        ordinary=[],
    )


@cache
def lines(name: str) -> list[str]:
    text = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("# ")]
