"""The table of the teacher's pages."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QTreeWidget, QTreeWidgetItem

from desktop.window.theme import px

ROW_HEIGHT = 32
OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Rows(QTreeWidget):
    """A table as tall as its rows, so that the page scrolls as one."""

    def __init__(
        self,
        name: str,
        table: Sequence[Sequence[object]],
        on_open: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHeaderLabels([str(cell) for cell in table[0]])
        self.items = [QTreeWidgetItem([str(cell) for cell in row]) for row in table[1:]]
        for item in self.items:
            # The last column takes what width is left, so its hint sets the height alone.
            item.setSizeHint(self.columnCount() - 1, QSize(0, px(ROW_HEIGHT)))
        self.addTopLevelItems(self.items)
        self.ensurePolished()
        rows = len(self.items) * px(ROW_HEIGHT)
        self.setFixedHeight(self.header().sizeHint().height() + rows + 2 * self.frameWidth())
        self._on_open = on_open
        if on_open:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            self.itemClicked.connect(lambda item: on_open(self.indexOfTopLevelItem(item)))
        else:
            self.setSelectionMode(self.SelectionMode.NoSelection)

    def showEvent(self, _: QShowEvent) -> None:
        for column in range(self.columnCount() - 1):
            self.resizeColumnToContents(column)
            self.setColumnWidth(column, min(self.columnWidth(column) + px(12), px(270)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        chosen = self.currentIndex().row()
        if self._on_open and chosen >= 0 and event.key() in OPENING_KEYS:
            self._on_open(chosen)
        else:
            super().keyPressEvent(event)

    def scrollTo(self, index: QModelIndex | QPersistentModelIndex, *_: object) -> None:
        """The page follows the keyboard, since the table itself never scrolls."""
        page = self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if isinstance(page, QScrollArea) and (inner := page.widget()) and self.hasFocus():
            at = self.viewport().mapTo(inner, self.visualRect(index).center())
            page.ensureVisible(0, at.y())
