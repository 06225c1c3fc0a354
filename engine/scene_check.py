"""Checks a teacher's scene file against the schema and against the rule cards."""

from pathlib import Path
from typing import Self

from pydantic import model_validator

from scenes.cards import Cards
from scenes.reading import FieldError, read_document
from scenes.schema import Scene


def check_scene(path: Path, cards: Cards) -> Scene:
    class Checked(Scene):
        @model_validator(mode="after")
        def _kinds_have_cards(self) -> Self:
            for index, point in enumerate(self.exam_points):
                if point.kind not in cards.kinds():
                    message = f"{point.kind} is not a rule card; `greenroom cards` lists them"
                    raise FieldError(message, "exam_points", index, "kind")
            return self

    return read_document(path, Checked)
