"""A journey as a map: its scenes along a path, with those that are done ticked."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.window import theme
from desktop.window.language import language, tr
from desktop.window.layouts import column, row
from desktop.window.pictures import emblem
from desktop.window.visit import Visit
from desktop.window.widgets import Card, Tile, label
from scenes.schema import Journey


class _Path(QWidget):
    def __init__(self, visit: Visit, journey: Journey, done: Sequence[str]) -> None:
        super().__init__()
        onward = next((scene for scene in journey.scenes if scene not in done), None)
        self._marks = [(emblem(scene, theme.px(56)), scene in done) for scene in journey.scenes]
        line = row(gap=0)
        for scene, (mark, is_done) in zip(journey.scenes, self._marks, strict=True):
            title = visit.scene_title(scene)
            words = column(label(title, "small", centre=True), gap=2)
            state = tr("✓ Done") if is_done else tr("Next") if scene == onward else ""
            if state:
                words.addLayout(
                    row(None, label(state, "chip", "good" if is_done else "warn"), None)
                )
            start = partial(visit.play, scene, "", journey.id)
            stop = Tile(title, start, row(None, mark, None), words, None, margin=6)
            stop.setProperty("tone", "clear")
            stop.setAccessibleDescription(f"{journey.title.text(language())} {state}")
            line.addWidget(stop, 1)
        self.setLayout(line)

    def paintEvent(self, _: QPaintEvent) -> None:
        spots = [(QPointF(m.mapTo(self, m.rect().center())), done) for m, done in self._marks]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (start, done), (end, _done) in pairwise(spots):
                style = Qt.PenStyle.SolidLine if done else Qt.PenStyle.DotLine
                ink = theme.colour("primary" if done else "line")
                painter.setPen(QPen(ink, 5, style, Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, end)


def journey_card(visit: Visit, journey: Journey, done: Sequence[str]) -> Card:
    title, story = journey.title.text(language()), journey.story.text(language())
    return Card(label(title, "strong"), label(story, "small"), _Path(visit, journey, done), gap=4)
