"""English that is there to be studied: parts of it marked, and each word one click from saving."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from math import ceil
from typing import Literal

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel

from desktop.window import theme
from desktop.window.language import tr
from desktop.window.widgets import announce

WORD = re.compile(r"[A-Za-z]+(?:['’-][A-Za-z]+)*")
PIECE = re.compile(r"[\w'’-]+|[^\w\s]")
Style = Literal["removed", "added", "asked", "picked"]
Mark = tuple[int, int, Style]
OnWord = Callable[[str, str], object]
"""Takes the word and its sentence."""
TONES = {"removed": "bad", "added": "good", "asked": "warn", "picked": "info"}


def changes(before: str, after: str) -> tuple[list[Mark], list[Mark]]:
    """The words that leave `before`, and those that arrive in `after`."""
    old, new = list(PIECE.finditer(before)), list(PIECE.finditer(after))
    matcher = SequenceMatcher(None, [m[0].lower() for m in old], [m[0].lower() for m in new], False)
    removed: list[Mark] = []
    added: list[Mark] = []
    for action, a, b, c, d in matcher.get_opcodes():
        if action in ("replace", "delete"):
            removed.append((old[a].start(), old[b - 1].end(), "removed"))
        if action in ("replace", "insert"):
            added.append((new[c].start(), new[d - 1].end(), "added"))
    return removed, added


def _look(style: Style) -> QTextCharFormat:
    """Each mark has a shape as well as a colour: struck out, or bold and underlined."""
    look = QTextCharFormat()
    look.setForeground(theme.colour(TONES[style]))
    look.setBackground(theme.colour(f"{TONES[style]}_soft"))
    look.setFontStrikeOut(style == "removed")
    look.setFontUnderline(style != "removed")
    if style in ("added", "asked"):
        look.setFontWeight(QFont.Weight.ExtraBold)
    return look


def _units(text: str) -> int:
    """Qt counts UTF-16 units, in which an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Sentence(QLabel):
    def __init__(
        self,
        text: str,
        marks: Sequence[Mark] = (),
        on_word: OnWord | None = None,
        pixels: int = 16,
        ink: str = "text",
    ) -> None:
        super().__init__()
        self.marks, self._on_word, self._ink = marks, on_word, ink
        self._font = theme.font(pixels)
        self._picked: int | None = None
        self._words = list(WORD.finditer(text)) if on_word else []
        self._sizes: dict[int, QSize] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        if on_word:
            self.setMouseTracking(True)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setAccessibleDescription(tr("Arrow keys pick a word. Enter saves it."))

    def _range(self, mark: Mark) -> QTextLayout.FormatRange:
        span, text = QTextLayout.FormatRange(), self.text()
        span.start, span.length = _units(text[: mark[0]]), _units(text[mark[0] : mark[1]])
        span.format = _look(mark[2])
        return span

    def _lay_out(self, width: int) -> QTextLayout:
        layout = QTextLayout(self.text(), self._font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setFormats([self._range(mark) for mark in self.marks])
        layout.beginLayout()
        y = widest = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, y))
            y, widest = y + line.height(), max(widest, line.naturalTextWidth())
        layout.endLayout()
        self._sizes[width] = QSize(ceil(widest) + 1, ceil(y))
        return layout

    def _size(self, width: int) -> QSize:
        if width not in self._sizes:
            self._lay_out(width)
        return self._sizes[width]

    def heightForWidth(self, width: int) -> int:
        return self._size(width).height()

    def sizeHint(self) -> QSize:
        return self._size(theme.px(520))

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 10)

    def paintEvent(self, _: QPaintEvent) -> None:
        picked = [] if self._picked is None else [self._words[self._picked].span()]
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self._ink))
            selection = [self._range((*span, "picked")) for span in picked]
            self._lay_out(self.width()).draw(painter, QPointF(), selection)

    def _pick(self, index: int | None) -> None:
        if index != self._picked:
            self._picked = index
            shapes = Qt.CursorShape
            self.setCursor(shapes.ArrowCursor if index is None else shapes.PointingHandCursor)
            self.update()

    def _word_at(self, point: QPointF) -> int | None:
        layout, text = self._lay_out(self.width()), self.text()
        for line in map(layout.lineAt, range(layout.lineCount())):
            if line.naturalTextRect().contains(point):
                at = line.xToCursor(point.x(), line.CursorPosition.CursorOnCharacter)
                for index, word in enumerate(self._words):
                    if _units(text[: word.start()]) <= at < _units(text[: word.end()]):
                        return index
        return None

    def _choose(self) -> None:
        if self._on_word and self._picked is not None:
            self._on_word(self._words[self._picked][0], self.text())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pick(self._word_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._words and event.button() == Qt.MouseButton.LeftButton:
            self._pick(self._word_at(event.position()))
            self._choose()
        else:
            event.ignore()

    def leaveEvent(self, _: QEvent) -> None:
        self._pick(None)

    def focusInEvent(self, _: QEvent) -> None:
        self._pick(0 if self._words else None)

    def focusOutEvent(self, _: QEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._words and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            index = ((self._picked or 0) + (1 if key == Qt.Key.Key_Right else -1)) % len(
                self._words
            )
            self._pick(index)
            announce(self, self._words[index][0])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            event.ignore()
