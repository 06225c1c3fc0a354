"""The lesson while it is going on: the conversation, the coach beside it, and the text box."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.window.care import screen_input
from desktop.window.corrections import CorrectionCard, instruction, options, verdict
from desktop.window.dialogs import Dialog
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, clear, column, holder, row
from desktop.window.lesson.conversation import SHOWN, THINKING, Conversation, Entry, Kind
from desktop.window.lesson.side import Side
from desktop.window.lesson.top import Top
from desktop.window.line_box import LineBox
from desktop.window.messages import explain
from desktop.window.pictures import ScenePicture
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.voice.bar import VoiceBar
from desktop.window.widgets import Banner, announce, button, label
from desktop.window.word_card import word_saver
from engine import events
from engine.events import Stage
from engine.lines import MAX_LINE_CHARACTERS, Line, Origin
from engine.memory.records import Mode
from engine.nlp.text import has_non_latin_script
from engine.session import Session


def notice_text(notice: events.Notice) -> str:
    if notice.kind == "error" and (text := explain(notice.text)) != notice.text:
        return text
    return notice.translation if notice.translation and language() == "zh" else notice.text


class Talk(QWidget):
    def __init__(self, visit: Visit, session: Session, leave: Callable[[], object]) -> None:
        super().__init__()
        self._visit, self._session, scene = visit, session, session.scene
        self._stage = Stage.OPENING
        self._met: dict[str, int] = {}
        self._sent: tuple[Entry, Line] | None = None
        """A typed line that the lesson has not taken yet."""
        self._may_send = True
        self._taken: events.Said | None = None
        self._undone: Line | None = None
        self._hearsay: Line | None = None
        """A heard line that was given back. Sending it from the text box does not confirm it."""
        self._streaming: Entry | None = None
        self._editable: Entry | None = None
        self._sound: deque[str] = deque(maxlen=SHOWN * 4)
        """Sentences that are known to be good English, and so may be a saved word's example."""
        self._on_word = word_saver(self, visit, scene, session.id, self._sound.__contains__)
        note = tr("Corrections appear here. Click any word to see its meaning and save it.")
        if session.mode == Mode.IMMERSION:
            note = tr("Immersion: corrections wait for the review. Click any word to save it.")
        self.side = Side(visit, scene, self._on_word, note)
        name = label(scene.character.name, "strong")
        setting = column(None, name, label(scene.setting.text(language()), "muted"), None, gap=0)
        picture = ScenePicture(scene.id, scene.character.voice, px(76))
        opening = holder(row(picture, setting, gap=14, grow=1))
        self.conversation = Conversation(scene, self._on_word, opening)
        self.problem = Banner(tone="bad")
        self.hint = button(tr("Hint"), session.hint, icon="lightbulb")
        self._top = Top(visit, scene, leave)
        self.finish = self._top.finish
        self.finish.clicked.connect(self._finish)
        self._beside, self._below = holder(column(self.side, margin=2), "side"), self._bottom()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.addWidget(self._top, 0, 0, 1, 2)
        self._grid.addWidget(self.conversation, 1, 0)
        self._grid.setRowStretch(1, 1)
        self._arrange()
        QShortcut(QKeySequence("F1"), self, self.hint.click)
        visit.voice.problem.connect(self.problem.say)

    def _bottom(self) -> QWidget:
        self.box = LineBox(tr("Your line"), tr("Type in English"))
        self.box.sent.connect(self._send)
        self.box.textChanged.connect(self._typed)
        self.box.textEdited.connect(self._session.update_draft)
        self.box.textEdited.connect(lambda: self.problem.say(""))
        self.hint.setToolTip("F1")
        self.skip = button(tr("Skip"), self._session.skip, icon="skip-forward")
        self.skip.hide()
        self.send = button(tr("Send"), self._send, "primary", "send-horizontal", bare=True)
        typing = row(self.hint, self.skip, self.box, self.send, grow=2)
        self._options = Flow(cell=px(120), filled=True)
        self._controls = holder(column(self._options, typing, VoiceBar(self._visit.voice), gap=6))
        return holder(column(self.problem, self._controls, gap=6, margin=10), "bottom")

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """With large text, the text box and the voice controls need the whole width."""
        cramped = self.width() < px(860)
        self._grid.addWidget(self._below, 2, 0, 1, 2 if cramped else 1)
        self._grid.addWidget(self._beside, 1, 1, 1 if cramped else 2, 1)
        wanted = max(px(316), min(self.width() * 0.3, px(400)))
        self._beside.setFixedWidth(round(min(wanted, self.width() * 0.42)))

    def note(self, kind: Kind, text: str, turn: int = -1, title: str = "", other: str = "") -> None:
        self.conversation.append(Entry(kind, text, turn, title, other))
        announce(self, f"{title} {text} {other if language() == 'zh' else ''}".strip())

    def _send(self) -> None:
        text = self.box.line()
        if len(text) > MAX_LINE_CHARACTERS:
            message = tr("That is too long for one turn: {count} characters, and {most} fit.")
            message = message.format(count=len(text), most=MAX_LINE_CHARACTERS)
            refuse = partial(self.problem.say, message)
            screen_input(self, self._visit.tutor, text, refuse, self._discard_draft)
        elif text and self._may_send:
            self._say(replace(self._hearsay, text=text) if self._hearsay else Line(text))
            self.box.clear()

    def _discard_draft(self) -> None:
        self.box.setText("")  # Unlike `clear`, this also empties the undo history.
        self._session.update_draft("")

    def _say(self, line: Line) -> None:
        if self._may_send:
            self._may_send = False
            self._sent = self.conversation.append(Entry("typed", line.text)), line
            self.box.setFocus()
            self._think()
            self._session.say(line)

    def _typed(self, text: str) -> None:
        if not text:
            self._hearsay = None

    def _think(self) -> None:
        if self.finish.isEnabled():
            warm = self._session.lesson.is_warm
            self.conversation.wait(THINKING if warm else tr("Getting ready…"))

    def _finish(self) -> None:
        self._set_closing(True)
        self._session.end()

    def _set_closing(self, closing: bool) -> None:
        self._controls.setDisabled(closing)
        self._top.set_closing(closing)
        self.conversation.wait(tr("Writing your review…") if closing else "")

    def show_event(self, event: events.Event) -> None:
        match event:
            case events.Said():
                self._said(event)
            case events.Clause() | events.Reply():
                self._reply(event)
            case events.Retracted():
                self._retract(event.turn)
            case events.GoalMet():
                self._reach(event)
            case events.StageChanged():
                self._stage = event.name
                if event.name is not Stage.PRACTICE:
                    clear(self._options)
                self.skip.setVisible(event.name is Stage.PRACTICE)
                self.hint.setHidden(event.name is Stage.PRACTICE)
            case events.Corrected() if self._stage is not Stage.CLOSING:
                self._correct(event)
            case events.Drill():
                self._drill(event)
            case events.DrillMarked():
                self._marked(event)
            case events.Hinted():
                if self._sent and has_non_latin_script(self._sent[1].text):
                    self._sent = None
                self._answered()
                self.note("hint", event.text, event.turn, tr("Hint"), event.translation)
            case events.Notice():
                self._notice(event)
            case events.SceneDone():
                self._show_goals()
                text = tr("Talk on if you like, or press “Finish” to see your review.")
                self.note("good", text, event.turn, tr("Scene complete!"))

    def _answered(self) -> None:
        self._may_send = True
        if self.finish.isEnabled():
            self.conversation.wait("")

    def _said(self, event: events.Said) -> None:
        self._taken, self._undone, self._streaming = event, None, None
        self.problem.say("")
        self._stop_editing()
        entry = Entry("typed", event.line.text, event.turn)
        if event.line.origin is Origin.HEARD:
            entry.kind = "heard"
            announce(self, tr("I heard: {line}").format(line=entry.text))
            if self._stage is not Stage.PRACTICE:
                entry.on_edit, self._editable = partial(self._edit, entry), entry
        if self._sent and self._sent[1].origin is event.line.origin:
            self._withdraw_sent()
            self._may_send = True
        self.conversation.append(entry)
        self._think()

    def _withdraw_sent(self) -> Line | None:
        sent, self._sent = self._sent, None
        if sent is None:
            return None
        self.conversation.remove(lambda entry: entry is sent[0])
        return sent[1]

    def _stop_editing(self) -> None:
        if self._editable:
            self._editable.on_edit = None
            self.conversation.replace(self._editable)
        self._editable = None

    def _edit(self, entry: Entry) -> None:
        box = LineBox(tr("What you said"))
        box.setMaxLength(MAX_LINE_CHARACTERS)
        box.setText(entry.text)

        def save() -> None:
            if entry is not self._editable:
                refuse = partial(
                    dialog.complain, tr("The conversation has moved on from that line.")
                )
                screen_input(dialog, self._visit.tutor, box.line(), refuse, box.clear)
                return
            if box.line() not in ("", entry.text):
                self._session.edit(box.line())
            dialog.accept()

        dialog = Dialog(self, tr("What did you really say?"), box, width=560)
        box.sent.connect(save)
        dialog.ask(tr("Save"), save)

    def _reply(self, event: events.Clause | events.Reply) -> None:
        entry, whole = self._streaming, isinstance(event, events.Reply)
        if self._may_send:
            self._answered()
        if entry is None:
            hidden = self._visit.tutor.settings.hide_text and self._visit.voice.available
            entry = self.conversation.append(Entry("reply", event.text, event.turn, hidden=hidden))
        elif (text := event.text if whole else f"{entry.text} {event.text}") != entry.text:
            entry.text = text
            self.conversation.replace(entry)
        self._streaming = None if whole else entry
        self._sound.append(entry.text)
        if whole:
            self._show_goals()
        if isinstance(event, events.Reply) and not (event.replayed or entry.hidden):
            announce(self, f"{self._session.scene.character.name}: {event.text}")

    def _retract(self, turn: int) -> None:
        self._undone = self._taken.line if self._taken and self._taken.turn == turn else None
        self._streaming = None
        self._stop_editing()
        self.conversation.remove(lambda entry: entry.turn == turn)
        self.side.retract(turn)
        self._met = {goal: at for goal, at in self._met.items() if at != turn}
        self._show_goals()

    def _reach(self, event: events.GoalMet) -> None:
        self._met[event.id], goal = event.turn, self.side.goals[event.id]
        self._show_goals()
        announce(self, goal.accessibleName())
        for entry in self.conversation.entries[-SHOWN:]:
            if entry.turn == event.turn and entry.kind in ("typed", "heard"):
                entry.title = f"{entry.title}\n{goal.accessibleName()}".strip()
                self.conversation.replace(entry)
                break

    def _show_goals(self) -> None:
        state = self._session.lesson.state
        self.side.show_goals(self._met, state.pending_question.id)
        self._top.show_goals(len(self._met), state.is_finished)

    def _correct(self, event: events.Corrected) -> None:
        def dispute() -> None:
            self.side.remove_card(card)
            self._session.dispute(event.id)
            self.box.setFocus()

        def try_again() -> None:
            self._session.try_again(event.id)
            self.box.setFocus()

        card = CorrectionCard(self._visit, event.correction, self._on_word, dispute, try_again)
        self._sound.append(event.correction.model_sentence)
        self.side.add_card(card, event.turn)
        announce(self, card.spoken)

    def _drill(self, event: events.Drill) -> None:
        title = tr("Practice {number} of {total}").format(**vars(event))
        self.note("drill", event.text, event.turn, title, instruction(event.text))
        clear(self._options)
        for option in options(event.text):
            self._options.addWidget(button(option, partial(self._say, Line(option))))

    def _marked(self, event: events.DrillMarked) -> None:
        clear(self._options)
        self._answered()
        self._sound.append(event.answer)
        kind: Kind = "good" if event.result == "right" else "drill"
        self.note(kind, event.answer, event.turn, verdict(event.result))

    def _notice(self, notice: events.Notice) -> None:
        if notice.kind == "error":
            self._give_back()
            self._set_closing(False)
            self.problem.say(notice_text(notice))
        elif notice.kind == "care":
            # The line leaves the screen too, where someone else could read it.
            self._withdraw_sent()
            self._undone = None
            self.note("care", notice.text, other=notice.translation)
        else:
            self.note("info", notice_text(notice))
        self._answered()

    def _give_back(self) -> None:
        """A line that failed returns to the text box."""
        line, self._undone = self._undone or self._withdraw_sent(), None
        if line:
            self.box.give_back(line.text)
            if line.origin is Origin.HEARD:
                self._hearsay = line
