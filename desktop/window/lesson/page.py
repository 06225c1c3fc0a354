"""A lesson from its opening line to its review. It owns the session, and shows its events."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop.window import crash
from desktop.window.bridge import in_turn, on_window_thread
from desktop.window.care import show_care_dialog
from desktop.window.corrections import ANSWER_KEYS, Answer, QuestionCard
from desktop.window.language import tr
from desktop.window.layouts import add, clear, column, discard, holder, row
from desktop.window.lesson.side import MOST_CARDS
from desktop.window.lesson.talk import Talk, notice_text
from desktop.window.pages.learners import NewLearner
from desktop.window.pages.review import ReviewPage
from desktop.window.visit import Visit
from desktop.window.widgets import announce, button, empty_state, label
from engine.events import Confirm, Event, Notice, Retracted, Reviewed
from engine.review.report import Review
from engine.session import OnEvent, Session

Opener = Callable[[OnEvent], Session | None]


class LessonPage(QWidget):
    left = Signal()

    def __init__(self, visit: Visit, open_session: Opener, notice: str = "", trial: bool = False):
        """A `trial` is a teacher trying a scene: it leads nowhere but back."""
        super().__init__()
        self._visit, self._notice, self._trial = visit, notice, trial
        self.session: Session | None = None
        self.talk: Talk | None = None
        self.review: ReviewPage | None = None
        self.questions: dict[int, tuple[Confirm, QuestionCard]] = {}
        self._early: list[Event] = []
        self._shut = False
        self._watch = crash.Watch(None)
        self._body = column(gap=0)
        self.setLayout(self._body)
        for answer, keys in ANSWER_KEYS.items():
            QShortcut(QKeySequence(keys), self, partial(self._answer_by_key, answer))
        on_event = on_window_thread(self, self._on_event)

        def begin() -> None:
            self.session = open_session(on_event)
            self._watch = crash.Watch(visit.profile.database.path)

        in_turn(self, begin, lambda _: self._begun(), self._cannot_begin)

    def shut(self) -> None:
        """A lesson that was not finished can be resumed."""
        self._shut = True
        self._visit.voice.detach()

        def close() -> None:
            if self.session:
                self.session.close()
            self._watch.close()

        in_turn(self, close)

    def _cannot_begin(self, message: str) -> None:
        back = button(tr("Back"), self.left.emit, "primary")
        title = tr("The lesson cannot start")
        add(self._body, None, empty_state("construction", title, message, back), None)

    def _begun(self) -> None:
        if self._shut:
            return
        if self.session is None:
            self.left.emit()
            return
        self.talk = Talk(self._visit, self.session, self.left.emit)
        self._body.addWidget(self.talk)
        self.talk.box.setFocus()
        self._visit.voice.attach(self.session)
        for event in self._early:
            self._on_event(event)
        self._early.clear()
        if self._notice and self.talk:
            self.talk.note("info", self._notice)

    def _on_event(self, event: Event) -> None:
        if self._shut:
            return
        if not (self.talk or self.review):
            self._early.append(event)
            return
        self._visit.voice.on_event(event)
        if isinstance(event, Reviewed):
            self._show_review(event.review)
        elif isinstance(event, Confirm):
            self._ask(event)
        elif isinstance(event, Notice) and event.kind == "care" and self._is_ending():
            # The review replaces the conversation, and would take a note in it off the screen.
            show_care_dialog(self, event.text, event.translation)
        elif self.talk:
            if isinstance(event, Retracted):
                self.questions = {
                    k: v for k, v in self.questions.items() if v[0].turn != event.turn
                }
            self.talk.show_event(event)
        elif self.review and isinstance(event, Notice):
            self.review.problem.say(notice_text(event))

    def _is_ending(self) -> bool:
        return not (self.talk and self.talk.finish.isEnabled())

    def _ask(self, question: Confirm) -> None:
        self._drop(question.id)
        answer = partial(self._answer, question.id)
        card = QuestionCard(self._visit, question.line, question.start, question.end, answer)
        self.questions[question.id] = question, card
        for old in list(self.questions)[: -MOST_CARDS * (3 if self.review else 1)]:
            self._drop(old)
        if self.review:
            self.review.questions.addWidget(card)
            self.review.asking.show()
        elif self.talk:
            self.talk.side.add_card(card, question.turn)
            announce(self, card.spoken)

    def _drop(self, question_id: int) -> bool:
        if question_id not in self.questions:
            return False
        _, card = self.questions.pop(question_id)
        if self.talk:
            self.talk.side.remove_card(card)
        elif self.review:
            discard(card)
            self.review.asking.setVisible(bool(self.questions))
        return True

    def _answer_by_key(self, answer: Answer) -> None:
        """Answers the question at the top, and only if it is in view."""
        ids = list(self.questions)
        for top in ids[:1] if self.review else ids[-1:]:
            if not self.questions[top][1].visibleRegion().isEmpty():
                self._answer(top, answer)

    def _answer(self, question_id: int, answer: Answer) -> None:
        if self._drop(question_id) and self.session:
            self.session.answer(question_id, answer)
            if self.talk:
                self.talk.box.setFocus()

    def _show_review(self, review: Review | None) -> None:
        if review is None:
            self.left.emit()
            return
        if self.review is None:
            assert self.session
            waiting = [question for question, _ in self.questions.values()]
            self.talk, self.questions = None, {}
            clear(self._body)
            self.review = ReviewPage(self._visit, self.session.dispute)
            self._ways_on = row(margin=10)
            add(self._body, self.review, holder(self._ways_on, "bottom"))
            for question in waiting:
                self._ask(question)
            self.review.show()
            self.review.setFocus()
            announce(self, tr("Your review"))
        self.review.show_review(review)
        self._offer_ways_on(review)

    def _offer_ways_on(self, review: Review) -> None:
        visit, onward = self._visit, review.next_scene
        clear(self._ways_on)
        if self._trial:
            add(self._ways_on, None, button(tr("Back"), self.left.emit, "primary"))
            return

        def keep() -> None:
            NewLearner(self, visit.tutor, lambda _: self._offer_ways_on(review), visit.profile)

        add(self._ways_on, button(tr("Home"), self.left.emit, icon="house"))
        if visit.profile.is_guest and not visit.tutor.policy.guest_only:
            add(self._ways_on, button(tr("Keep my progress"), keep, icon="save"))
        note = tr("A guest's lesson is not saved.") if visit.profile.is_guest else ""
        self._ways_on.addWidget(label(note, "small"), 1)
        if onward:
            play = partial(visit.play, onward.scene, "", onward.journey)
            add(self._ways_on, button(tr("Next scene"), play, "primary", "play"))
