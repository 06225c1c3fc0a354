"""The list of pages down the side of the window."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.window.language import tr
from desktop.window.layouts import column, row
from desktop.window.pictures import Picture, icon
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import button, label


class Rail(QFrame):
    def __init__(self, visit: Visit, compact: bool) -> None:
        """A `compact` one shows icons alone, to leave room for large text."""
        super().__init__()
        self.setObjectName("rail")
        self.setAccessibleName(tr("Pages"))
        self.compact = compact
        self._pages = {
            "home": (tr("Home"), "house"),
            "scenes": (tr("Scenes"), "drama"),
            "daily": (tr("Today's review"), "alarm-clock"),
            "words": (tr("Word book"), "book-open"),
            "progress": (tr("Progress"), "chart-line"),
            "settings": (tr("Settings"), "settings"),
        }
        self.buttons = {
            page: button(title, partial(visit.go, page), "nav", picture, compact)
            for page, (title, picture) in self._pages.items()
        }
        for number, made in enumerate(self.buttons.values(), 1):
            made.setCheckable(True)
            made.setShortcut(f"Ctrl+{number}")
        self.leave = button(tr("Change learner"), visit.left.emit, "nav", "users", compact)
        body = column(*self.buttons.values(), None, self.leave, gap=2, margin=10)
        if not compact:
            name = label("Greenroom", "heading", "good", wrap=False)
            body.insertLayout(0, row(Picture("greenroom", px(32)), name, None, margin=6))
            body.insertSpacing(1, 6)
        self.setLayout(body)

    def mark(self, current: str) -> None:
        for page, made in self.buttons.items():
            made.setChecked(page == current)
            made.setIcon(icon(self._pages[page][1], "good" if page == current else "muted"))
