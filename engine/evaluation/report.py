"""The page on which a teacher reads and marks the transcripts."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2

from engine import prompts
from engine.evaluation.judge import anchors
from engine.evaluation.playing import Transcript


def show(figure: object) -> str:
    if isinstance(figure, dict) and "of" in figure:
        return (
            f"{figure['count']} of {figure['of']} ({figure['share']:.1%})" if figure["of"] else "-"
        )
    return "-" if figure is None else str(figure)


def page(
    figures: Mapping[str, object],
    transcripts: Sequence[Transcript],
    marks: Sequence[Mapping[str, float]],
) -> str:
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(source, autoescape=True)
    return template.render(
        figures=figures,
        transcripts=transcripts,
        marks=marks,
        points=list(prompts.load("judge")["points"]),
        anchors=anchors,
        show=show,
    )
