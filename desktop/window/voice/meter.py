"""Shows what the conversation is doing, and how loud the microphone is."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.window.language import tr
from desktop.window.layouts import row
from desktop.window.theme import colour, px
from desktop.window.voice.link import VoiceLink
from desktop.window.widgets import label, restyle
from engine.voice.states import State

BARS = 7
QUIETEST, LOUDEST = -58, -16


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Microphone level"))
        self.setFixedSize(px(6 * BARS), px(20))
        self.lit = 0

    def show_level(self, decibels: float) -> None:
        lit = round((decibels - QUIETEST) / (LOUDEST - QUIETEST) * BARS)
        # It falls one bar at a time, or it would flicker.
        self.light(min(max(lit, self.lit - 1, 0), BARS))

    def light(self, bars: int) -> None:
        if bars != self.lit:
            self.lit = bars
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        step = self.width() / BARS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index in range(BARS):
                height = self.height() * (index + 3) / (BARS + 2)
                painter.setBrush(colour("good" if index < self.lit else "line"))
                bar = QRectF(index * step, self.height() - height, step * 0.65, height)
                painter.drawRoundedRect(bar, 1.5, 1.5)


class Status(QWidget):
    """The meter, and the state in a word."""

    def __init__(self, link: VoiceLink) -> None:
        super().__init__()
        self._link = link
        self.meter, self.words = Meter(), label(role="small", wrap=False)
        self.words.setMinimumWidth(1)
        self.setLayout(row(self.meter, self.words, grow=1))
        link.level.connect(self.meter.show_level)
        link.changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        state = self._link.state
        text = {
            State.IDLE: "",
            State.STARTING: tr("One moment…"),
            State.LISTENING: tr("Listening"),
            State.THINKING: tr("Thinking…"),
            State.SPEAKING: tr("Speaking"),
        }[state]
        if text != self.words.text():
            self.words.setText(text)
            restyle(self.words, tone="good" if state == State.LISTENING else "")
        if state != State.LISTENING:
            self.meter.light(0)
