"""The controls for talking, on one line under the text box."""

import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.window.language import tr
from desktop.window.layouts import row
from desktop.window.voice.link import VoiceLink
from desktop.window.voice.meter import Status
from desktop.window.widgets import button
from engine.voice.states import State

CLICK_SECONDS = 0.35
"""A shorter press leaves the microphone on until the next one, for hands that cannot hold."""
REPEAT_MILLISECONDS = 50
"""On a busy X11 machine a held key can arrive as a release and a press, not as a repeat."""
TALK_KEYS = (Qt.Key.Key_F2, Qt.Key.Key_Space)
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


class VoiceBar(QWidget):
    def __init__(self, link: VoiceLink) -> None:
        super().__init__()
        self._link = link
        self._pressed_at: float | None = None
        self._key: int | None = None
        self._open = False
        self._released = QTimer(self, singleShot=True, interval=REPEAT_MILLISECONDS)
        self._released.timeout.connect(self._finish)
        self.talk = button(tr("Hold to talk"), kind="primary", icon="mic")
        self.talk.setToolTip(tr("Hold this button or F2 while you speak"))
        self.talk.pressed.connect(self._press)
        self.talk.released.connect(self._let_go)
        self.hands_free = QCheckBox(tr("Hands-free"))
        self.hands_free.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hands_free.clicked.connect(lambda on: link.change(hands_free=on))
        self.status = Status(link)
        self.done = button(tr("Done"), self._finish, icon="check")
        self.done.setToolTip(tr("I have finished speaking (F3)"))
        self.again = button(tr("Say it again (F4)"), self._repeat, "quiet", "repeat", bare=True)
        self.slower = button(
            tr("Say it slower (Shift+F4)"), lambda: self._repeat(True), "quiet", "turtle", bare=True
        )
        self.add = button(tr("Add voice"), link.models_wanted.emit, "quiet", "mic")
        controls = self.talk, self.done, self.hands_free, self.status, self.again, self.slower
        self.setLayout(row(self.add, *controls, grow=4))
        link.changed.connect(self._update)
        self._update()

    def showEvent(self, _: QShowEvent) -> None:
        # The window gets the keys that no control has taken, so Space in the text box is a space.
        self.window().installEventFilter(self)

    def hideEvent(self, _: QHideEvent) -> None:
        self.window().removeEventFilter(self)
        if self._open:
            self._finish()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate and self._key is not None:
            self._finish()
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        assert isinstance(event, QKeyEvent)
        if event.isAutoRepeat() or not (self._link.in_lesson and self.isEnabled()):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            if event.key() != self._key:
                return False
            self._released.start()
        elif event.key() == self._key:
            self._released.stop()
        elif event.key() in TALK_KEYS:
            self._key, self._open = event.key(), True
            self.talk.setDown(True)
            self._link.press()
        elif event.key() == Qt.Key.Key_F3:
            self._finish()
        elif event.key() == Qt.Key.Key_F4 and event.modifiers() in (PLAIN, SHIFT):
            self._repeat(event.modifiers() == SHIFT)
        else:
            return False
        return True

    def _press(self) -> None:
        if self._open:
            self._finish()
        else:
            self._open, self._pressed_at = True, time.monotonic()
            self._link.press()

    def _let_go(self) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at and time.monotonic() - pressed_at > CLICK_SECONDS:
            self._finish()
        self._show()

    def _finish(self) -> None:
        self._released.stop()
        if self._key is not None:
            self.talk.setDown(False)
        self._open, self._key = False, None
        self._link.release()
        self._show()

    def _repeat(self, slowly: bool = False) -> None:
        if self._link.last_said:
            self._link.say(self._link.last_said, slowly)

    def _update(self) -> None:
        # A long turn ends by itself, and so does one whose microphone fails.
        if not self._held and self._link.state in (State.IDLE, State.THINKING):
            self._open = False
        self._show()

    @property
    def _held(self) -> bool:
        return self._key is not None or self._pressed_at is not None

    def _show(self) -> None:
        link = self._link
        if not link.allowed:
            self.hide()
        latched = self._open and not self._held
        self.add.setVisible(not link.available)
        self.talk.setVisible(link.available and not link.hands_free)
        self.talk.setEnabled(link.in_lesson)
        self.done.setVisible(link.available and (link.hands_free or latched))
        self.done.setEnabled(link.state == State.LISTENING)
        locked = "hands_free" in link.tutor.policy.locked
        self.hands_free.setVisible(link.available and not (locked or latched))
        self.hands_free.setChecked(link.hands_free)
        self.status.meter.setVisible(link.available)
        for again in (self.again, self.slower):
            again.setVisible(link.available)
            again.setEnabled(bool(link.last_said))
