"""Line icons in the theme's colours, and the coloured pictures of scenes and characters."""

import json
from functools import cache
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.window import theme

ICON = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='{ink}' "
    "color='{ink}' stroke-width='2.3' stroke-linecap='round' stroke-linejoin='round'>{body}</svg>"
)
PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>{body}</svg>"


@cache
def _art(name: str) -> Any:
    return json.loads((theme.ART / f"{name}.json").read_bytes())


@cache
def _picture(name: str) -> QSvgRenderer:
    if name == "greenroom":
        return QSvgRenderer(str(theme.ART / "greenroom.svg"))
    return QSvgRenderer(PICTURE.format(body=_art("pictures")[name]).encode())


@cache
def _icon(name: str, usual: str, disabled: str, side: int) -> QIcon:
    made = QIcon()
    for ink, mode in ((usual, QIcon.Mode.Normal), (disabled, QIcon.Mode.Disabled)):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(ICON.format(ink=ink, body=_art("icons")[name]).encode()).render(painter)
        made.addPixmap(pixmap, mode)
    return made


def icon(name: str, ink: str = "text") -> QIcon:
    """One of art/icons.json, in one of the theme's colours."""
    return _icon(name, getattr(theme.colours(), ink), theme.colours().outline, theme.px(72))


def _stage(scene_id: str, voice: str) -> Any:
    """A teacher's own scene gets a default, with a character that suits its voice."""
    return _art("stages").get(scene_id) or _art("stages")[f"default {voice}"]


def _tint(hue: int, depth: float) -> QColor:
    if theme.colours() is theme.DARK:
        return QColor.fromHslF(hue / 360, 0.32, 0.24 + depth * 0.7)
    return QColor.fromHslF(hue / 360, 0.78, 0.90 - depth)


class Picture(QWidget):
    """One of art/pictures.json, on a disc if it is given a hue."""

    def __init__(self, name: str, side: int, hue: int | None = None) -> None:
        super().__init__()
        self._name, self._hue = name, hue
        self.setFixedSize(side, side)

    def paintEvent(self, _: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._hue is not None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(_tint(self._hue, 0.2 if theme.colours() is theme.DARK else 0.03))
                painter.drawEllipse(box)
                inset = box.width() * 0.14
                box.adjust(inset, inset, -inset, -inset)
            _picture(self._name).render(painter, box)


def portrait(scene_id: str, voice: str, side: int) -> Picture:
    stage = _stage(scene_id, voice)
    return Picture(stage["character"], side, stage["hue"])


def emblem(scene_id: str, side: int) -> Picture:
    stage = _stage(scene_id, "female")
    return Picture(stage["props"][0], side, stage["hue"])


class ScenePicture(QWidget):
    """The scene as a small stage: its character in a spotlight, between two props."""

    def __init__(self, scene_id: str, voice: str, height: int) -> None:
        super().__init__()
        self._stage = _stage(scene_id, voice)
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(self.height() * 1.8), self.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        width, height, hue = self.width(), self.height(), self._stage["hue"]
        unit, middle, floor = min(height, width / 1.8), width / 2, height * 0.84
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), 12, 12)
        ground = QPainterPath()
        ground.addEllipse(QRectF(-width * 0.4, height * 0.72, width * 1.8, height))
        light = QPainterPath()
        light.addEllipse(
            QRectF(middle - unit * 0.48, floor - unit * 0.76, unit * 0.96, unit * 0.96)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(frame, _tint(hue, 0))
            dark = theme.colours() is theme.DARK
            painter.fillPath(light & frame, QColor(255, 255, 255, 96 if dark else 150))
            painter.fillPath(ground & frame, _tint(hue, 0.10))
            for name, centre, side, lift in (
                (self._stage["props"][0], -0.58, 0.54, 0.0),
                (self._stage["props"][1], 0.59, 0.42, 0.0),
                (self._stage["character"], 0.0, 0.68, -0.07),
            ):
                left, top = middle + (centre - side / 2) * unit, floor - (side + lift) * unit
                _picture(name).render(painter, QRectF(left, top, side * unit, side * unit))
