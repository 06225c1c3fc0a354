"""Where the learner types."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop.window.theme import font


class LineBox(QLineEdit):
    """Enter sends the line, unless it is choosing a word in an input method."""

    sent = Signal()

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFont(font(16))
        self._composing = False

    def line(self) -> str:
        return " ".join(self.text().split())

    def give_back(self, text: str) -> None:
        """Puts a line that was not taken before whatever has been typed since."""
        self.setText(f"{text} {self.text()}".strip())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not self._composing:
            self.sent.emit()
