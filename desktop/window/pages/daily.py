"""Today's review: the words and past errors that are due, one at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.bridge import Result, background, exclusively
from desktop.window.care import screen_input
from desktop.window.corrections import before_and_after, instruction, options, reason, verdict
from desktop.window.language import tr
from desktop.window.layouts import Flow, Item, add, clear, column, row
from desktop.window.line_box import LineBox
from desktop.window.pictures import Picture
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.voice.buttons import repeat_button, say_button
from desktop.window.widgets import (
    Banner,
    Card,
    Page,
    Tone,
    announce,
    button,
    empty_state,
    label,
    progress_bar,
)
from desktop.window.word_card import meaning
from engine.lines import MAX_LINE_CHARACTERS, Line
from engine.memory.records import SavedWord
from engine.memory.schedule import Grade
from engine.practice import Marked
from engine.review import daily


class DailyPage(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__(tr("Today's review"), widest=720)
        self._visit = visit
        self._cards: list[daily.WordCard | daily.ErrorCard] = []
        self._at = -1
        self._bar, self._count = progress_bar(tr("Progress")), label(role="caption", wrap=False)
        self._bar.hide()
        self._stage = column(gap=12)
        self.problem = Banner(tone="bad")
        self.add(row(self._bar, self._count, gap=12, grow=0), self._stage, self.problem)
        background(self, partial(daily.due, visit.profile, visit.tutor.cards), self._begin)

    def _begin(self, cards: list[daily.WordCard | daily.ErrorCard]) -> None:
        self._cards = cards
        if cards:
            self._bar.setMaximum(len(cards))
            self._bar.show()
        self._next()

    def _put(self, *items: Item, focus: QWidget | None = None) -> None:
        clear(self._stage)
        add(self._stage, *items)
        if focus:
            focus.setFocus()

    def _next(self, _: object = None) -> None:
        self._at += 1
        self._bar.setValue(self._at)
        self._count.setText(f"{self._at} / {len(self._cards)}" if self._cards else "")
        if self._at < len(self._cards):
            card = self._cards[self._at]
            self._ask_word(card.word) if isinstance(card, daily.WordCard) else self._ask_error(card)
            return
        onward = button(tr("Choose a scene"), partial(self._visit.go, "scenes"), "primary")
        title = tr("All done for today!") if self._cards else tr("Nothing is due today")
        text = tr("Saved words and past mistakes come back here just before you would forget them.")
        self._put(empty_state("party-popper" if self._cards else "sparkles", title, text, onward))
        announce(self, title)

    def _save(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        self.problem.say("")
        exclusively(self, work, done, self.problem.say)

    def _word(self, word: SavedWord, *below: Item) -> Card:
        text, voice = word.entry.text, self._visit.voice
        sounds = say_button(voice, text), repeat_button(voice, text, True)
        question = label(tr("Do you remember what this means?"), "caption", "good")
        heading = row(
            Picture("thinking-face", px(64), 45), label(text, "title"), *sounds, gap=14, grow=1
        )
        return Card(question, heading, *below, gap=14, margin=24)

    def _ask_word(self, word: SavedWord) -> None:
        show = button(tr("Show the meaning"), partial(self._reveal, word), "primary", "eye")
        self._put(self._word(word), Flow(show, cell=px(140), filled=True), focus=show)
        announce(self, word.entry.text)

    def _reveal(self, word: SavedWord) -> None:
        def grade(given: Grade) -> None:
            self._save(partial(self._visit.profile.grade_word, word.id, given), self._next)

        grades: dict[Grade, str] = {
            "again": tr("I forgot"),
            "hard": tr("It was hard"),
            "good": tr("I knew it"),
            "easy": tr("Too easy"),
        }
        buttons = [button(text, partial(grade, given)) for given, text in grades.items()]
        self._put(
            self._word(word, meaning(word.entry)),
            Flow(*buttons, cell=px(140), filled=True),
            focus=buttons[2],
        )
        announce(self, word.entry.meaning)

    def _ask_error(self, card: daily.ErrorCard) -> None:
        def check(chosen: str = "") -> None:
            if chosen:
                submit_answer(chosen)
            elif text := box.line():
                submit = partial(submit_answer, text[:MAX_LINE_CHARACTERS])
                screen_input(self, self._visit.tutor, text, submit, box.clear)

        def submit_answer(text: str) -> None:
            answer = partial(daily.answer, self._visit.profile, card, Line(text))
            self._save(answer, partial(self._mark, card))

        box = LineBox(tr("Your answer"), tr("Type in English"))
        box.sent.connect(check)
        kind = self._visit.kind_title(card.saved.fix.kind)
        title = label(f"{kind}  {instruction(card.practice.text)}".strip(), "caption", "warn")
        actions = Flow(button(tr("Check"), check, "primary"), button(tr("Skip"), self._next))
        picks = Flow(*(button(one, partial(check, one)) for one in options(card.practice.text)))
        task = Card(title, label(card.practice.text, "large"), picks, box, margin=20)
        self._put(task, actions, focus=box)
        announce(self, card.practice.text)

    def _mark(self, card: daily.ErrorCard, marked: Marked) -> None:
        fix, title = card.saved.fix, verdict(marked.result)
        words = before_and_after(fix.text, fix.model_sentence), label(reason(self._visit, fix))
        tone: Tone = "good" if marked.result == "right" else "info"
        onward = button(tr("Continue"), self._next, "primary")
        repeat = repeat_button(self._visit.voice, fix.model_sentence)
        # Without context the exercise was the rule card's, so its answer is another sentence.
        answer = () if fix.has_context else (label(marked.answer, "large"),)
        card_shown = Card(label(title, "heading", tone), *answer, *words, margin=20)
        self._put(card_shown, Flow(onward, repeat), focus=onward)
        announce(self, f"{title} {fix.model_sentence}")
