"""Beside the conversation: the goals, the coach's cards, and the scene's key words."""

from collections.abc import Collection
from typing import Literal

from PySide6.QtWidgets import QTabWidget, QWidget

from desktop.window import pictures
from desktop.window.corrections import CorrectionCard, QuestionCard
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, after_layout, column, discard, holder, row
from desktop.window.sentence import OnWord
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.voice.buttons import say_button
from desktop.window.widgets import Card, Scroller, button, glyph, label, restyle
from scenes.schema import Scene, Word

MOST_CARDS = 6
"""Older corrections wait in the review."""


State = Literal["waiting", "open", "met"]
MARKS: dict[State, tuple[str, str]] = {
    "waiting": ("circle", "outline"),
    "open": ("circle-dot", "info"),
    "met": ("circle-check", "good"),
}


class GoalRow(QWidget):
    def __init__(self, title: str, state: State = "waiting") -> None:
        super().__init__()
        self.title = title
        self.state: State | None = None
        self._mark, self._words = glyph("circle", side=20), label(title)
        self.setLayout(row(self._mark, self._words, grow=1))
        self.set_state(state)

    def set_state(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self._mark.setPixmap(pictures.icon(*MARKS[state]).pixmap(px(20)))
            role = "strong" if state == "open" else "body"
            restyle(self._words, role=role, tone="good" if state == "met" else "")
            done = tr("Goal reached: {goal}").format(goal=self.title)
            self.setAccessibleName(done if state == "met" else "")


class Side(QTabWidget):
    def __init__(self, visit: Visit, scene: Scene, on_word: OnWord, note: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Goals and corrections"))
        self.tabBar().setAccessibleName(tr("Goals and corrections"))
        self.tabBar().setUsesScrollButtons(False)
        self._visit, self._scene, self._on_word = visit, scene, on_word
        self.goals = {goal.id: GoalRow(goal.title.text(language())) for goal in scene.goals}
        self.cards: dict[QWidget, int] = {}
        """Each with its turn, oldest first."""
        self._coach, self._words = Scroller(margin=12), Scroller(gap=10, margin=12)
        self._stack = column()
        self._note = Card(label(note, "small"), tone="plain", margin=10)
        self._unfold = button(tr("All goals"), lambda: self._fold(False), "quiet", "chevron-down")
        self._unfold.hide()
        self._all_met = label(tr("You have reached every goal!"), "strong", "good")
        self._all_met.hide()
        goals = column(self._all_met, *self.goals.values(), Flow(self._unfold), gap=5)
        self._coach.add(goals, self._note, self._stack)
        self.addTab(self._coach, tr("Your goals"))
        if scene.words or scene.culture:
            self.addTab(self._words, tr("Key words"))
        self.currentChanged.connect(self._fill_words)

    def show_goals(self, met: Collection[str], asked: str) -> None:
        """The open goal is the one that the character has `asked` about, or else the next."""
        unmet = [name for name in self.goals if name not in met]
        now = asked if asked in unmet else next(iter(unmet), None)
        for name, goal in self.goals.items():
            goal.set_state("met" if name in met else "open" if name == now else "waiting")
        self._all_met.setVisible(bool(met) and not unmet)
        self._fold(not self._unfold.isHidden())

    def _fold(self, folded: bool) -> None:
        """Folded, the list shows the open goal alone."""
        for goal in self.goals.values():
            goal.setHidden(folded and goal.state != "open")
        self._unfold.setVisible(folded)

    def add_card(self, card: CorrectionCard | QuestionCard, turn: int) -> None:
        self.cards[card] = turn
        self._stack.insertWidget(0, card)
        self._note.hide()
        for old in [old for old in self.cards if isinstance(old, CorrectionCard)][:-MOST_CARDS]:
            self.remove_card(old)
        self.setCurrentIndex(0)
        card.show()
        self._make_room(card)
        if isinstance(card, CorrectionCard):
            card.grew.connect(lambda: self._make_room(card))

    def _make_room(self, card: QWidget) -> None:
        """Brings all of a card into view, or its top if it is taller than the room."""

        def fold() -> None:
            if card.geometry().bottom() > self._coach.viewport().height() and len(self.goals) > 2:
                self._fold(True)
            after_layout(card, scroll)

        def scroll() -> None:
            for y in (0, card.geometry().bottom(), card.y()):
                self._coach.ensureVisible(0, y, 0, 4)

        after_layout(card, fold)

    def remove_card(self, card: QWidget) -> None:
        if self.cards.pop(card, None) is not None:
            self._stack.removeWidget(card)
            discard(card)
            if not self.cards:
                self._fold(False)

    def retract(self, turn: int) -> None:
        for card in [card for card, its_turn in self.cards.items() if its_turn == turn]:
            self.remove_card(card)

    def _fill_words(self) -> None:
        if self._words.body.count():
            return
        self._words.add(*map(self._word, self._scene.words))
        if culture := self._scene.culture:
            title = label(tr("Good to know"), "caption", "info")
            self._words.add(Card(title, label(culture.text(language())), tone="info", gap=2))

    def _word(self, word: Word) -> QWidget:
        meaning = f"{word.zh} · {word.meaning}" if word.zh and language() == "zh" else word.meaning
        name = tr("Save “{word}”").format(word=word.text)
        save = button(name, lambda: self._on_word(word.text, ""), "quiet", "bookmark-plus", True)
        words = column(label(word.text, "strong"), label(meaning, "small"), gap=0)
        return holder(row(words, say_button(self._visit.voice, word.text), save, gap=2, grow=0))
