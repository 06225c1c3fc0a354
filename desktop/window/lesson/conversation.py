"""The conversation. Only its newest entries are widgets, so a long lesson stays quick."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.window.care import build_care_card
from desktop.window.language import language, tr
from desktop.window.layouts import Item, column, discard, holder, row
from desktop.window.pictures import portrait
from desktop.window.sentence import OnWord, Sentence
from desktop.window.theme import px
from desktop.window.widgets import Card, Scroller, Tone, button, glyph, label
from scenes.schema import Scene

SHOWN = 30
THINKING = "•  •  •"
HAN = re.compile("[\u4e00-\u9fff]")
Kind = Literal["reply", "typed", "heard", "hint", "drill", "good", "info", "care"]
NOTES: dict[str, tuple[str, Tone]] = {
    "hint": ("lightbulb", "warn"),
    "drill": ("dumbbell", "info"),
    "good": ("circle-check", "good"),
    "info": ("info", "info"),
}


@dataclass(eq=False)
class Entry:
    kind: Kind
    text: str
    turn: int = -1
    title: str = ""
    """A note's heading; under the learner's line, the goals that it reached."""
    translation: str = ""
    hidden: bool = False
    on_edit: Callable[[], object] | None = None


class Conversation(Scroller):
    def __init__(self, scene: Scene, on_word: OnWord, opening: QWidget) -> None:
        super().__init__(gap=10, margin=16, widest=820)
        self.setAccessibleName(tr("Conversation"))
        self.entries: list[Entry] = []
        self._scene, self._on_word = scene, on_word
        self._widgets: dict[Entry, QWidget] = {}
        self._limit, self._follow = SHOWN, True
        self._in_chinese = False
        self._earlier = button(tr("Show earlier lines"), self._show_earlier, "quiet", "chevron-up")
        self._earlier.hide()
        self._lines = column(gap=10)
        self._waiting_text = label(role="muted")
        self.waiting = holder(self._characters(self._waiting_text))
        self.waiting.hide()
        self.add(opening, self._earlier, self._lines, self.waiting)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._grew)
        bar.valueChanged.connect(self._scrolled)

    def append(self, entry: Entry) -> Entry:
        if entry.kind == "hint":
            # A pile of hints would push the character's question out of view.
            self.remove(lambda old: (old.kind, old.turn) == ("hint", entry.turn))
        self.entries.append(entry)
        if entry.kind == "care":
            self._follow = True
        if entry.kind in ("typed", "heard"):
            self._limit, self._follow = SHOWN, True
            self._in_chinese = bool(HAN.search(entry.text))
        self._sync()
        return entry

    def replace(self, entry: Entry) -> None:
        """Shows an entry again after a change to it."""
        if old := self._widgets.pop(entry, None):
            self._lines.removeWidget(old)
            discard(old)
        self._sync()

    def remove(self, unwanted: Callable[[Entry], bool]) -> None:
        self.entries = [entry for entry in self.entries if not unwanted(entry)]
        self._sync()

    def wait(self, text: str) -> None:
        """Shows that the character is about to speak; no text hides it."""
        self._waiting_text.setText(text)
        self.waiting.setVisible(bool(text))

    def _sync(self) -> None:
        wanted = self.entries[-self._limit :]
        for entry in self._widgets.keys() - set(wanted):
            self._lines.removeWidget(self._widgets[entry])
            discard(self._widgets.pop(entry))
        for index, entry in enumerate(wanted):
            if entry not in self._widgets:
                self._widgets[entry] = self._build(entry)
                self._lines.insertWidget(index, self._widgets[entry])
                self._widgets[entry].show()
        self._earlier.setVisible(len(self.entries) > self._limit)

    def _show_earlier(self) -> None:
        self._limit, self._follow = self._limit + SHOWN, False
        self._sync()

    def _grew(self, _: int, most: int) -> None:
        if self._follow:
            self.verticalScrollBar().setValue(most)

    def _scrolled(self, value: int) -> None:
        self._follow = value >= self.verticalScrollBar().maximum() - px(24)

    def _characters(self, words: QWidget) -> QHBoxLayout:
        face = portrait(self._scene.id, self._scene.character.voice, px(42))
        bubble = Card(words, margin=0)
        bubble.body.setContentsMargins(12, 8, 12, 8)
        line = row(column(None, face), bubble, None)
        line.setContentsMargins(0, 0, 32, 0)
        return line

    def _build(self, entry: Entry) -> QWidget:
        if entry.kind == "reply":
            made = holder(self._characters(self._reply(entry)))
            made.setAccessibleName(self._scene.character.name)
        elif entry.kind in ("typed", "heard"):
            made = self._learners(entry)
            made.setAccessibleName(tr("You"))
        elif entry.kind == "care":
            made = build_care_card(entry.text, entry.translation)
        else:
            made = self._note(entry)
        return made

    def _reply(self, entry: Entry) -> QWidget:
        def reveal() -> None:
            entry.hidden = False
            self.replace(entry)

        if entry.hidden:
            return button(tr("Listen first, or show the words"), reveal, "quiet", "eye")
        return Sentence(entry.text, on_word=self._on_word, pixels=17)

    def _learners(self, entry: Entry) -> QWidget:
        bubble = Card(Sentence(entry.text, on_word=self._on_word, pixels=17), tone="good")
        bubble.body.setContentsMargins(12, 8, 12, 8)
        beside: list[Item] = []
        if entry.on_edit:
            beside.append(button(tr("Misheard?"), entry.on_edit, "quiet", "pencil"))
        elif entry.kind == "heard":
            beside.append(glyph("mic", side=15))
        line = row(None, *beside, bubble)
        line.setContentsMargins(48, 0, 0, 0)
        if not entry.title:
            return holder(line)
        reached = label(entry.title, "caption", "good")
        reached.setAlignment(Qt.AlignmentFlag.AlignRight)
        return holder(column(line, reached, gap=2))

    def _note(self, entry: Entry) -> QWidget:
        icon, tone = NOTES[entry.kind]
        words = column(gap=2)
        if entry.title:
            words.addWidget(label(entry.title, "caption", tone))
        if entry.text:
            words.addWidget(Sentence(entry.text, on_word=self._on_word))
        # Someone who wrote in Chinese reads it whatever the window's language.
        if entry.translation and (language() == "zh" or self._in_chinese):
            words.addWidget(label(entry.translation, "muted"))
        return Card(row(glyph(icon, tone, 22), words, gap=10, grow=1), tone=tone, margin=10)
