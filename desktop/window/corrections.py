"""The coach's two cards: a correction with its rule, and the gate's question."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.window.language import language, tr
from desktop.window.layouts import Flow, add, column, holder, row
from desktop.window.sentence import OnWord, Sentence, changes
from desktop.window.visit import Visit
from desktop.window.voice.buttons import repeat_button, replay_button
from desktop.window.widgets import Card, button, glyph, label
from engine.lines import Correction, Line

Answer = Literal["yes", "no", "unsure"]
ANSWER_KEYS: dict[Answer, str] = {"yes": "Ctrl+1", "no": "Ctrl+2", "unsure": "Ctrl+3"}


def reason(visit: Visit, correction: Correction) -> str:
    explained = visit.tutor.cards.explain(correction.kind, correction.slots, language())
    return explained or correction.explanation


def instruction(drill: str) -> str:
    """What a drill asks for, for a learner who reads little English. Nothing in English."""
    tasks = {
        "Choose": tr("Choose the right words."),
        "Fill the gap": tr("Fill the gap."),
        "Fix the part in brackets": tr("Fix the part in brackets."),
        "Fix the sentence": tr("Find the mistake, and say the whole sentence correctly."),
    }
    return "" if language() == "en" else tasks.get(drill.partition(":")[0], "")


def options(drill: str) -> list[str]:
    """The answers that a drill offers to choose from, if it does."""
    found = re.fullmatch(r"Choose: .*\((.+ / .+)\)", drill)
    return found[1].split(" / ") if found else []


def verdict(result: Literal["right", "wrong", "unclear"]) -> str:
    return {
        "right": tr("That's right!"),
        "wrong": tr("Not quite. Here it is:"),
        "unclear": tr("One way to say it:"),
    }[result]


def before_and_after(before: str, after: str, on_word: OnWord | None = None) -> QWidget:
    removed, added = changes(before, after)
    said = Sentence(before, removed, pixels=15, ink="muted")
    said.setAccessibleName(tr("You said: {line}").format(line=before))
    better = Sentence(after, added, on_word)
    better.setAccessibleName(tr("Better: {line}").format(line=after))
    lines = (
        row(glyph("x", "bad", 16), said, grow=1),
        row(glyph("check", "good", 16), better, grow=1),
    )
    return holder(column(*lines, gap=4))


def rule(visit: Visit, kind: str) -> QWidget | None:
    """The rule card's pattern and examples."""
    card = visit.tutor.cards.card(kind, language())
    if card is None or not (card.pattern or card.examples):
        return None
    examples = [label(f"•  {example}") for example in card.examples[:3]]
    return Card(label(card.pattern, "strong", "info"), *examples, tone="info", gap=3, margin=10)


class CorrectionCard(Card):
    """It shows the sentence with every known fix, so the learner never copies an error."""

    grew = Signal()

    def __init__(
        self,
        visit: Visit,
        correction: Correction,
        on_word: OnWord,
        on_dispute: Callable[[], object],
        on_try: Callable[[], object] | None = None,
    ) -> None:
        """Without `on_try` it is for the review, which gives the title and rule for each kind."""
        super().__init__(margin=12, gap=6)
        title, why = visit.kind_title(correction.kind), reason(visit, correction)
        self.spoken = f"{title}. {correction.model_sentence} {why}"
        self.setAccessibleName(self.spoken)
        repeat = repeat_button(visit.voice, correction.model_sentence, bare=on_try is not None)
        dispute = button(tr("I think I was right"), on_dispute, "quiet")
        words = [before_and_after(correction.text, correction.model_sentence, on_word)]
        words += [label(why)] if why else []
        if on_try is None:
            add(self.body, *words, Flow(repeat, dispute, gap=4))
            return
        heading = row(label(title, "caption", "warn"), repeat, gap=0, grow=0)
        if details := rule(visit, correction.kind):
            details.hide()
            words.append(details)
            toggle = button(tr("The rule"), None, "quiet", "book-open")
            toggle.setCheckable(True)
            toggle.toggled.connect(details.setVisible)
            toggle.toggled.connect(self.grew)
            heading.insertWidget(1, toggle)
        again = button(tr("Try it again"), on_try, "primary")
        add(self.body, heading, *words, Flow(again, dispute, gap=2))


class QuestionCard(Card):
    """Neutral: it shows no fix, and its three answers look alike, with none chosen."""

    def __init__(
        self, visit: Visit, line: Line, start: int, end: int, on_answer: Callable[[Answer], object]
    ) -> None:
        question = tr("Did you say “{words}”?").format(words=line.text[start:end])
        short = tr("Did you say this?") if len(line.text[start:end].split()) > 3 else question
        heard = Sentence(line.text, [(start, end, "asked")])
        replay = Flow(replay_button(visit.voice, line))
        super().__init__(label(short, "strong"), heard, replay, margin=12, gap=6)
        self.spoken = question
        self.setAccessibleName(question)
        answers: dict[Answer, str] = {"yes": tr("Yes"), "no": tr("No"), "unsure": tr("Not sure")}
        self.buttons = {
            answer: button(text, partial(on_answer, answer)) for answer, text in answers.items()
        }
        for answer, made in self.buttons.items():
            made.setToolTip(ANSWER_KEYS[answer])
            made.setAccessibleDescription(question)
        self.body.addLayout(Flow(*self.buttons.values(), gap=6))
