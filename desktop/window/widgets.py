"""The parts that every page is made of. None of them reads its text as HTML."""

import time
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, Literal, TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from desktop.window import pictures
from desktop.window.bridge import on_window_thread
from desktop.window.layouts import Flow, Item, add, after_layout, column, holder, reveal, row
from desktop.window.theme import px

Role = Literal["body", "title", "heading", "strong", "large", "muted", "small", "caption", "chip"]
Tone = Literal["", "plain", "good", "warn", "bad", "info", "care"]
Kind = Literal["plain", "primary", "danger", "quiet", "nav", "tab"]
Value = TypeVar("Value")
BATCH_SECONDS = 0.006
"""Styling and laying out a batch takes a few times as long again."""
INKS = {"primary": "on_primary", "danger": "bad", "quiet": "muted", "nav": "muted"}
BANNER_ICONS = {
    "good": "circle-check",
    "warn": "lightbulb",
    "bad": "triangle-alert",
    "care": "heart",
}


def label(
    text: str = "", role: Role = "body", tone: Tone = "", wrap: bool = True, centre: bool = False
) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setProperty("tone", tone)
    if role == "chip":
        made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    elif wrap:
        made.setWordWrap(True)
        # One very long word must not widen the page.
        made.setMinimumWidth(1)
    if centre:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def glyph(name: str, ink: str = "muted", side: int = 18) -> QLabel:
    made = label(wrap=False)
    made.setPixmap(pictures.icon(name, ink).pixmap(px(side)))
    made.setFixedWidth(px(side))
    return made


def restyle(widget: QWidget, **properties: str) -> None:
    """Changes the `tone`, `kind` or `role` of a widget that is already shown."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    widget.update()


def describe(widget: QWidget, name: str) -> None:
    """Names a control that shows no text, for screen readers and as a tooltip."""
    import html

    widget.setAccessibleName(name)
    widget.setToolTip(f"<span>{html.escape(name)}</span>")


def announce(widget: QWidget, text: str) -> None:
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def button(
    text: str,
    on_click: Callable[[], object] | None = None,
    kind: Kind = "plain",
    icon: str = "",
    bare: bool = False,
) -> QPushButton:
    """A `bare` one shows its icon alone."""
    made = QPushButton()
    made.setProperty("kind", kind)
    made.setProperty("bare", bare)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    # A click leaves the focus in the text box, and the focus ring is for the keyboard.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)
    if bare:
        describe(made, text)
        made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    else:
        made.setText((" " if icon else "") + text.replace("&", "&&"))
        made.setAccessibleName(text)
    if icon:
        made.setIcon(pictures.icon(icon, INKS.get(kind, "text")))
        made.setIconSize(QSize(1, 1) * px(16 if kind == "quiet" and not bare else 19))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def field(name: str, text: str = "", placeholder: str = "", secret: bool = False) -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    if secret:
        made.setEchoMode(QLineEdit.EchoMode.Password)
    return made


def progress_bar(name: str, value: int = 0, maximum: int = 100) -> QProgressBar:
    """A maximum of 0 shows work of unknown length."""
    made = QProgressBar()
    made.setAccessibleName(name)
    made.setTextVisible(False)
    made.setRange(0, maximum)
    made.setValue(value)
    return made


class Choice(QWidget, Generic[Value]):
    """One of a few options, all in view."""

    def __init__(
        self,
        name: str,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object] = lambda _: None,
        kind: Kind = "plain",
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.value, self._on_change = value, on_change
        self.buttons: dict[Value, QPushButton] = {}
        group = QButtonGroup(self)
        for option, text in options.items():
            made = self.buttons[option] = button(text, kind=kind)
            made.setAccessibleDescription(name)
            made.setCheckable(True)
            made.setChecked(option == value)
            group.addButton(made, len(self.buttons) - 1)
        group.idToggled.connect(self._toggled)
        self.setLayout(Flow(*self.buttons.values(), gap=0 if kind == "tab" else 6))
        self._place_tab_stop()

    def _place_tab_stop(self) -> None:
        """Tab stops at the chosen option alone, and the arrow keys go on from there."""
        stop = self.buttons.get(self.value) or next(iter(self.buttons.values()))
        for one in self.buttons.values():
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus if one is stop else Qt.FocusPolicy.NoFocus)

    def _toggled(self, index: int, checked: bool) -> None:
        if checked:
            self.value = list(self.buttons)[index]
            self._place_tab_stop()
            self._on_change(self.value)


class Picker(QComboBox, Generic[Value]):
    """One of many options. Scrolling a page past it does not change it."""

    def __init__(
        self,
        name: str,
        options: Mapping[Value, str],
        value: Value | None = None,
        on_change: Callable[[Value], object] = lambda _: None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.offer(options, value)
        self.currentIndexChanged.connect(lambda _: on_change(self.value))

    def offer(self, options: Mapping[Value, str], value: Value | None) -> None:
        self._values = list(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))
            self.setCurrentIndex(self._values.index(value) if value in options else 0)  # type: ignore[arg-type]

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Card(QFrame):
    def __init__(self, *items: Item, tone: Tone = "", gap: int = 8, margin: int = 14) -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.body = column(*items, gap=gap, margin=margin)
        self.setLayout(self.body)


class Tile(QAbstractButton):
    """A card that can be pressed."""

    def __init__(
        self, name: str, on_click: Callable[[], object], *items: Item, margin: int = 12
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.body = column(*items, gap=4, margin=margin)
        self.setLayout(self.body)
        self.clicked.connect(lambda: on_click())

    def paintEvent(self, _: QPaintEvent) -> None:
        """The style sheet has painted all there is."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Banner(Card):
    """A short message with an icon. It hides itself while it has no text."""

    def __init__(self, text: str = "", tone: Tone = "info", *actions: QWidget) -> None:
        self.words = label(text)
        mark = glyph(BANNER_ICONS.get(tone, "info"), tone if tone not in ("", "plain") else "muted")
        super().__init__(row(mark, self.words, *actions, gap=10, grow=1), tone=tone, margin=10)
        if not text:
            self.hide()

    def say(self, text: str) -> None:
        self.words.setText(text)
        self.setVisible(bool(text))
        if text:
            announce(self, text)
            after_layout(self, lambda: reveal(self))


def empty_state(picture: str, title: str, text: str = "", *actions: QWidget) -> QWidget:
    """What a page shows when it has nothing to show, and the way on from there."""
    art = row(None, pictures.Picture(picture, 96, hue=140), None)
    words = label(title, "heading", centre=True), label(text, "muted", centre=True)
    return holder(
        column(art, column(*words, gap=2), Flow(*actions, centred=True), gap=14, margin=16)
    )


def figures(*shown: tuple[str, str, str]) -> Flow:
    """A row of headline numbers, each given as its picture, its name and its value."""
    cards = []
    for picture, name, value in shown:
        words = column(label(value, "heading"), label(name, "small"), gap=0)
        cards.append(Card(row(pictures.Picture(picture, px(32)), words, grow=1), margin=10))
    return Flow(*cards, gap=10, cell=px(150), filled=True)


class Scroller(QScrollArea):
    """A column that scrolls, and follows the keyboard's focus."""

    def __init__(self, gap: int = 12, margin: int = 0, widest: int = 0) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.body: QVBoxLayout = column(gap=gap)
        self._frame = column(self.body, None, gap=0, margin=margin)
        inner = holder(self._frame)
        if widest:
            inner.setMaximumWidth(px(widest))
            self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setWidget(inner)

    def add(self, *items: Item) -> None:
        add(self.body, *items)

    def spread(self) -> None:
        """Gives the spare height to the column's own stretches, not to the space below it."""
        self._frame.setStretch(0, 1)
        self._frame.setStretch(1, 0)

    def add_gradually(
        self, layout: QLayout, widgets: Iterator[QWidget], done: Callable[[], object] = lambda: None
    ) -> None:
        """Makes a long list a few at a time, so that the window answers meanwhile."""
        until = time.perf_counter() + BATCH_SECONDS
        for widget in widgets:
            layout.addWidget(widget)
            if time.perf_counter() > until:
                on_window_thread(layout, self.add_gradually)(layout, widgets, done)
                return
        done()


class Page(Scroller):
    """A page of the window: a title, with any actions beside it, over a column that scrolls."""

    def __init__(self, title: str = "", *actions: QWidget, widest: int = 1040) -> None:
        super().__init__(gap=14, margin=20, widest=widest)
        self.setAccessibleName(title)
        if title:
            self.add(row(label(title, "title"), *actions, grow=0))
