"""Shows the care message for text that is entered outside a lesson's turn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.bridge import exclusively
from desktop.window.dialogs import Dialog, tell_problem
from desktop.window.language import language, tr
from desktop.window.layouts import column, row
from desktop.window.widgets import Card, glyph, label
from engine.tutor import Tutor


def build_care_card(english: str, chinese: str) -> Card:
    """Shows both languages, the interface's first."""
    texts = (chinese, english) if language() == "zh" else (english, chinese)
    paragraphs = column(*(label(text) for text in texts), gap=10)
    return Card(row(glyph("heart", "care", 22), paragraphs, gap=10, grow=1), tone="care", margin=16)


def show_care_dialog(parent: QWidget, english: str, chinese: str) -> None:
    dialog = Dialog(parent, tr("Before we go on"), build_care_card(english, chinese), width=620)
    dialog.setAccessibleDescription(f"{english} {chinese}")
    dialog.add_button(tr("OK"), dialog.accept, "primary").setFocus()
    dialog.open()


def screen_input(
    owner: QWidget,
    tutor: Tutor,
    text: str,
    on_ordinary: Callable[[], object],
    on_sensitive: Callable[[], object],
) -> None:
    """Classifies `text` off the GUI thread. A care dialog opens after `on_sensitive` returns."""
    from engine.safety.care_message import CareMessage

    def handle_result(message: CareMessage | None) -> None:
        if message is None:
            on_ordinary()
        else:
            on_sensitive()
            show_care_dialog(owner, message.en, message.zh)

    classify = partial(tutor.find_care_message, text)
    exclusively(owner, classify, handle_result, partial(tell_problem, owner))
