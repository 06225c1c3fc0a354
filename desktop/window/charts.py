"""Charts that paint themselves on the progress page and in the PDF report."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.window import theme
from desktop.window.theme import Colours

Align = Qt.AlignmentFlag


@dataclass(frozen=True)
class Chart:
    title: str
    points: Sequence[tuple[str, float]]
    shape: Literal["line", "columns", "bars"] = "columns"
    ink: str = "primary"
    steps: Sequence[str] = ()
    """Names for the values 1, 2, 3 and so on, in place of numbers."""

    @property
    def is_telling(self) -> bool:
        """One point is no line, and columns of nothing look like a fault."""
        if self.shape == "line":
            return len(self.points) > 1
        return any(round(value, 1) for _, value in self.points)

    def in_words(self) -> str:
        return "; ".join(f"{name}: {self._value(value)}" for name, value in self.points[-12:])

    def _value(self, value: float) -> str:
        if self.steps:
            return self.steps[min(max(int(value + 0.5), 1), len(self.steps)) - 1]
        return f"{round(value, 1):g}"

    def paint(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.shape == "bars":
            self._bars(painter, box, colours)
        else:
            self._over_time(painter, box, colours)

    def image(self, width: int, height: int) -> QImage:
        """For print: always light, with its title, and sharp enough for paper."""
        image = QImage(width * 3, height * 3, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(3)
        image.fill(Qt.GlobalColor.white)
        font = QFont(theme.FAMILIES)
        font.setPixelSize(12)
        with QPainter(image) as painter:
            painter.setFont(font)
            self.paint(painter, QRectF(0, 30, width - 24, height - 46), theme.LIGHT)
            font.setWeight(QFont.Weight.ExtraBold)
            painter.setFont(font)
            painter.setPen(QColor(theme.LIGHT.text))
            painter.drawText(QRectF(0, 4, width, 22), self.title)
        return image

    def _bars(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        metrics = painter.fontMetrics()
        most = max(value for _, value in self.points)
        pitch = min(box.height() / len(self.points), metrics.height() * 2)
        longest = max(metrics.horizontalAdvance(name) for name, _ in self.points)
        names, number = min(longest + 12, box.width() / 2), metrics.horizontalAdvance("000.0")
        for index, (name, value) in enumerate(self.points):
            top, length = box.top() + index * pitch, (box.width() - names - number) * value / most
            painter.setPen(QColor(colours.text))
            name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(names) - 6)
            painter.drawText(QRectF(box.left(), top, names, pitch), Align.AlignVCenter, name)
            end = QRectF(box.left() + names + length + 6, top, number, pitch)
            painter.drawText(end, Align.AlignVCenter, self._value(value))
            self._block(
                painter, QRectF(box.left() + names, top + pitch / 4, length, pitch / 2), colours
            )

    def _over_time(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        line = painter.fontMetrics().height()
        if self.steps:
            low, high = 0.5, len(self.steps) + 0.5
            ticks = list(enumerate(self.steps, 1))
        else:
            low, high = 0, 2 * ceil(max([1, *(value for _, value in self.points)]) / 2)
            ticks = [(tick, f"{tick:,}") for tick in (0, high // 2, high)]
        left = max(painter.fontMetrics().horizontalAdvance(name) for _, name in ticks) + 8
        plot = box.adjusted(left, line / 2, 0, -line * 1.4)

        def height_of(value: float) -> float:
            return plot.bottom() - plot.height() * (value - low) / (high - low)

        for tick, name in ticks:
            y = height_of(tick)
            painter.setPen(QColor(colours.line))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(colours.muted))
            painter.drawText(
                QRectF(box.left(), y - line / 2, left - 8, line), Align.AlignRight, name
            )
        below = QRectF(plot.left(), box.bottom() - line, plot.width(), line)
        painter.drawText(below, Align.AlignLeft, self.points[0][0])
        painter.drawText(below, Align.AlignRight, self.points[-1][0])
        pitch = plot.width() / len(self.points)
        spots = [
            QPointF(plot.left() + pitch * (index + 0.5), height_of(value))
            for index, (_, value) in enumerate(self.points)
        ]
        if self.shape == "line":
            self._line(painter, spots, QColor(getattr(colours, self.ink)))
            return
        wide = min(pitch * 0.66, line * 2)
        for spot in spots:
            column = QRectF(spot.x() - wide / 2, spot.y(), wide, plot.bottom() - spot.y())
            self._block(painter, column, colours)

    def _block(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        path = QPainterPath()
        path.addRoundedRect(box, 4, 4)
        painter.fillPath(path, QColor(getattr(colours, self.ink)))

    @staticmethod
    def _line(painter: QPainter, spots: list[QPointF], ink: QColor) -> None:
        painter.setPen(QPen(ink, 3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(spots)
        painter.setBrush(ink)
        for spot in spots if len(spots) <= 16 else spots[-1:]:
            painter.drawEllipse(spot, 3, 3)


class ChartView(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart = chart
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(chart.in_words())
        self.setFixedHeight(theme.px(25 * len(chart.points) if chart.shape == "bars" else 150))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), self.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(13))
            self.chart.paint(painter, QRectF(self.rect()), theme.colours())
