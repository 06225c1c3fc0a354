"""The review of one lesson."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.window import theme
from desktop.window.bridge import in_turn
from desktop.window.corrections import CorrectionCard, rule
from desktop.window.dialogs import confirm
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, clear, column, holder, row
from desktop.window.lesson.side import GoalRow
from desktop.window.pictures import Picture, emblem
from desktop.window.sentence import Sentence
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Card, Page, button, glyph, label, progress_bar
from desktop.window.word_card import WordCard, word_saver
from engine.memory.records import Turn
from engine.memory.unconfirmed import PLACEHOLDER
from engine.review.report import ErrorGroup, Review, review_of
from engine.review.scores import Score

AT_A_TIME = 3


class ScoreRing(QWidget):
    def __init__(self, value: int) -> None:
        super().__init__()
        self._value = value
        self.setFixedSize(px(96), px(96))
        self.setAccessibleName(tr("Overall: {score} out of 100").format(score=value))
        self._filling = QVariantAnimation(self)
        self._filling.setStartValue(0)
        self._filling.setEndValue(value)
        self._filling.setDuration(600)
        self._filling.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._filling.valueChanged.connect(lambda _: self.update())
        self._filling.start()

    def paintEvent(self, _: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(6, 6, -6, -6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ink, share in (("line", 100), ("primary", self._filling.currentValue())):
                painter.setPen(QPen(theme.colour(ink), 10, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(ring, 90 * 16, round(-360 * 16 * share / 100))
            painter.setPen(theme.colour("text"))
            painter.setFont(theme.font(30, bold=True))
            painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, str(self._value))


def _score_card(name: str, score: Score) -> Card:
    number = label("–" if score.value is None else str(score.value), "heading", wrap=False)
    bar = [] if score.value is None else [progress_bar(name, score.value)]
    note = label(score.note.text(language()), "small")
    return Card(row(label(name, "strong"), number, grow=0), *bar, note, None, gap=4, margin=12)


class ReviewPage(Page):
    def __init__(self, visit: Visit, on_dispute: Callable[[int], object]) -> None:
        super().__init__(widest=900)
        self.setAccessibleName(tr("Your review"))
        self._visit, self._on_dispute = visit, on_dispute
        self.review: Review | None = None
        self.problem = Banner(tone="bad")
        self._head, self._rest = column(), column(gap=14)
        self._rest_holder = holder(column(self._rest, None, gap=0))
        self.questions = Flow(gap=12, cell=px(340), filled=True)
        about = tr("The computer may mishear. Only the words that you confirm are counted.")
        heading = label(tr("Did I hear you right?"), "heading")
        self.asking = holder(column(heading, label(about, "muted"), self.questions))
        self.asking.hide()
        self.add(self._head, self.problem, self.asking, self._rest_holder)

    def show_review(self, review: Review) -> None:
        self.review, overall = review, review.scores.overall
        self._on_word = word_saver(self, self._visit, None, review.lesson)
        # Holding the old height meanwhile keeps the reader's place.
        self._rest_holder.setMinimumHeight(self._rest_holder.height() if self._rest.count() else 0)
        clear(self._head)
        clear(self._rest)
        mark = emblem(review.scene, px(96)) if overall.value is None else ScoreRing(overall.value)
        headline = review.title if overall.value is None else overall.note
        words = column(
            label(tr("Your review"), "caption", "good"),
            label(headline.text(language()), "title"),
            label(review.summary.text(language()), "muted"),
            gap=0,
        )
        all_met = review.goals and all(goal.met for goal in review.goals)
        prize = [Picture("trophy", px(72))] if all_met else []
        self._head.addLayout(row(mark, words, *prize, gap=18, grow=1))
        parts = (part for part in self._parts(review) if review is self.review)
        self.add_gradually(self._rest, parts, partial(self._rest_holder.setMinimumHeight, 0))

    def _parts(self, review: Review) -> Iterator[QWidget]:
        scores, spoken = review.scores, language()
        skills = {
            tr("Grammar"): scores.grammar,
            tr("Vocabulary"): scores.vocabulary,
            tr("Fluency"): scores.fluency,
            tr("Communication"): scores.communication,
        }
        if all(score.value is None for score in skills.values()):
            yield Banner(scores.overall.note.text(spoken))
        else:
            scored = map(_score_card, skills, skills.values())
            yield holder(Flow(*scored, gap=12, cell=px(160), filled=True))
        if speaking := review.speaking:
            facts = [tr("Speaking time: {seconds} s").format(seconds=round(speaking.seconds))]
            if pace := speaking.words_a_minute:
                facts.append(tr("Pace: {pace} words a minute").format(pace=pace))
            facts.append(tr("Pauses: {count}").format(count=speaking.pauses))
            yield holder(row(glyph("mic"), label("  ·  ".join(facts), "muted"), grow=1))
        yield holder(Flow(*self._praise_and_goals(review), gap=12, cell=px(320), filled=True))
        note = label(review.errors_note.text(spoken), "muted")
        yield holder(column(label(tr("To work on"), "heading"), note, gap=0))
        for group in review.errors:
            yield self._group(group)
        if review.expressions:
            yield label(tr("Worth keeping"), "heading")
            cards = (WordCard(self._visit, entry) for entry in review.expressions)
            yield holder(Flow(*cards, gap=12, cell=px(260), filled=True))
        if onward := review.next_scene:
            title = tr("Next: {scene}").format(scene=onward.title.text(spoken))
            why = column(label(title, "strong"), label(onward.reason.text(spoken), "muted"), gap=0)
            yield Card(row(emblem(onward.scene, px(56)), why, gap=12, grow=1))
        yield label(review.level_note.text(spoken), "small")
        if review.suggestion:
            yield label(review.suggestion.text(spoken), "small")

    def _group(self, group: ErrorGroup) -> QWidget:
        """A long lesson can have dozens of one kind, so they come a few at a time."""

        def show_more() -> None:
            for item in group.items[cards.count() :][:AT_A_TIME]:
                dispute = partial(self._on_dispute, item.id)
                cards.addWidget(CorrectionCard(self._visit, item.fix, self._on_word, dispute))
            if cards.count() == len(group.items):
                more.hide()

        cards, more = column(), button(tr("Show more"), show_more, "quiet", "chevron-down")
        show_more()
        title = label(group.title.text(language()), "strong", "warn")
        details = rule(self._visit, group.kind)
        return holder(column(title, cards, Flow(more), *([details] if details else [])))

    def _praise_and_goals(self, review: Review) -> Iterator[Card]:
        if review.praise:
            card = Card(label(tr("Well done"), "heading", "good"), tone="good", gap=2)
            for praise in review.praise:
                card.body.addSpacing(6)
                if praise.quote:
                    card.body.addWidget(Sentence(f"“{praise.quote}”"))
                card.body.addWidget(label(praise.note.text(language()), "small"))
            card.body.addStretch()
            yield card
        if review.goals:
            rows = [
                GoalRow(goal.title.text(language()), "met" if goal.met else "waiting")
                for goal in review.goals
            ]
            yield Card(label(tr("Your goals"), "heading"), *rows, None, gap=5)


class PastReview(ReviewPage):
    def __init__(self, visit: Visit, lesson: str) -> None:
        super().__init__(visit, self._load)
        self._lesson = lesson
        back = button(tr("Progress"), partial(visit.go, "progress"), "quiet", "arrow-left")
        forget = button(tr("Forget this lesson"), self._forget, "quiet", "trash-2")
        self.body.insertLayout(0, row(back, None, forget))
        self._transcript = column()
        self.add(self._transcript)
        self._load()

    def _load(self, disputed: int | None = None) -> None:
        profile, tutor = self._visit.profile, self._visit.tutor

        def read() -> tuple[Review | None, tuple[Turn, ...]]:
            if disputed is not None:
                profile.remove_correction(disputed)
            review = review_of(profile, self._lesson, tutor.shelf, tutor.cards)
            return review, profile.turns(self._lesson)

        in_turn(self, read, lambda found: self._fill(*found), self.problem.say)

    def _fill(self, review: Review | None, turns: tuple[Turn, ...]) -> None:
        if review:
            self.show_review(review)
        if turns and not self._transcript.count():
            you = tr("You")
            lines = [
                f"{you}: {t.line.text or PLACEHOLDER}\n— {t.reply or PLACEHOLDER}"
                if t.line
                else f"— {t.reply}"
                for t in turns
            ]
            blocks = ("\n".join(lines[at : at + 10]) for at in range(0, len(lines), 10))
            self._transcript.addWidget(label(tr("Transcript"), "heading"))
            if any(PLACEHOLDER in line for line in lines):
                note = tr("“…” stands for words that were not kept, such as unconfirmed speech.")
                self._transcript.addWidget(label(note, "small"))
            self.add_gradually(self._transcript, map(label, blocks))

    def _forget(self) -> None:
        def erase() -> None:
            forget = partial(self._visit.profile.forget_lesson, self._lesson)
            in_turn(self, forget, lambda _: self._visit.go("progress"))

        text = tr("Its corrections, its words and its part in your level are erased for good.")
        confirm(self, tr("Forget this lesson?"), text, tr("Forget"), erase, danger=True)
