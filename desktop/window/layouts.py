"""Short ways to arrange widgets."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

Item = QWidget | QLayout | None
"""None is a stretch."""


def add(box: QBoxLayout, *items: Item) -> None:
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)


def _fill(
    box: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int, grow: int | None
) -> None:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *items)
    if grow is not None:
        box.setStretch(grow, 1)


def row(*items: Item, gap: int = 8, margin: int = 0, grow: int | None = None) -> QHBoxLayout:
    """`grow` is the index of the item that takes the spare room."""
    box = QHBoxLayout()
    _fill(box, items, gap, margin, grow)
    return box


def column(*items: Item, gap: int = 8, margin: int = 0, grow: int | None = None) -> QVBoxLayout:
    box = QVBoxLayout()
    _fill(box, items, gap, margin, grow)
    return box


def holder(layout: QLayout, name: str = "") -> QWidget:
    """A layout as a widget, to hide it or to style it by `name`."""
    widget = QWidget()
    widget.setObjectName(name)
    widget.setLayout(layout)
    return widget


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.setProperty("discarded", True)
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def after_layout(widget: QWidget, call: Callable[[], object]) -> None:
    """A new widget has no place until the layouts around it have run, one after another."""
    QTimer.singleShot(30, widget, call)


def reveal(widget: QWidget) -> None:
    """Scrolls whatever must be scrolled to bring `widget` into view."""
    outer = widget
    while not outer.isWindow() and (parent := outer.parentWidget()):
        if isinstance(outer := parent, QScrollArea):
            outer.ensureWidgetVisible(widget)


class Flow(QLayout):
    """Wraps its widgets like words. With `cell`, they form a grid of columns at least that wide."""

    def __init__(
        self,
        *widgets: QWidget,
        gap: int = 8,
        cell: int = 0,
        centred: bool = False,
        filled: bool = False,
    ) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap, self._cell, self._centred, self._filled = gap, cell, centred, filled
        self._heights: dict[int, int] = {}
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def invalidate(self) -> None:
        self._heights = {}
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max(
                (box.bottom() + 1 for _, box in self._plan(width)), default=0
            )
        return self._heights[width]

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        width = sum((self._cell or item.sizeHint().width()) + self._gap for item in self._items)
        return QSize(max(min(width - self._gap, 720), 0), self.minimumSize().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._plan(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _plan(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        gap, rows, x = self._gap, list[list[tuple[QLayoutItem, int, int]]](), width + 1
        columns = max((width + gap) // (self._cell + gap), 1) if self._cell else 0
        if self._filled and columns:
            # Four cards make one row of four, or two of two: never three and one.
            count = max(sum(not item.isEmpty() for item in self._items), 1)
            columns = ceil(count / ceil(count / columns))
        for item in self._items:
            if not item.isEmpty():
                wide = (width + gap) // columns - gap if columns else item.sizeHint().width()
                if x + (wide := min(wide, width)) > width:
                    rows.append([])
                    x = 0
                rows[-1].append((item, x, wide))
                x += wide + gap
        plan, y = [], 0
        for line in rows:
            tall = max(
                item.heightForWidth(wide) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, _, wide in line
            )
            spare = (width - line[-1][1] - line[-1][2]) // 2 if self._centred else 0
            plan += [(item, QRect(left + spare, y, wide, tall)) for item, left, wide in line]
            y += tall + gap
        return plan
