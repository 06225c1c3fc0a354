"""Uses the real window as a person would: by the names on its controls, with mouse and keys."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QLineEdit
from shiboken6 import isValid

from desktop.window import bridge
from desktop.window.main import MainWindow
from desktop.window.teacher.rows import Rows
from models.progress import Meter, Stage
from models.store import ModelStore

SMALL = 911, 470
"""1366x768 at 150%, less a title bar."""


def fake_store():
    """A kind of store for the scripted models, whose downloads move no bytes."""

    class Store(ModelStore):
        installed, failure, asked = True, None, []
        each_step = staticmethod(lambda: None)
        tier = "standard"

        def missing(self, voice):
            text = [] if Store.installed else [self.entry("language")]
            return text + [self.entry("voice_male")] * voice

        def fetch(self, entries, on_progress=None, cancel=None):
            Store.asked.append((self.mirror, [entry.id for entry in entries]))
            meter = Meter(entries, on_progress, cancel)
            for entry in entries:
                for step in range(20):
                    meter.report(entry, Stage.DOWNLOAD, step / 20)
                    Store.each_step()
                if Store.failure:
                    raise Store.failure
                meter.finish(entry)
            Store.installed = True

    return Store


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text.strip()


class User:
    def __init__(self, tutor, size=(1120, 720)):
        self.tutor = tutor
        self.window = MainWindow(tutor)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.window.warm_up()
        self.settle()

    @property
    def page(self):
        return self.window.page

    @property
    def talk(self):
        return self.page.talk

    @property
    def profile(self):
        return self.window.visit.profile

    @property
    def front(self):
        """The dialog that is open, or else the window."""
        dialogs = [one for one in self.window.findChildren(QDialog) if one.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def settle(self):
        for _ in range(2):
            bridge.settle()
            if session := getattr(self.page, "session", None):
                session.wait()
        bridge.settle()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def usable(self, kind):
        return [one for one in self.front.findChildren(kind) if one.isVisible() and one.isEnabled()]

    def names(self):
        return [name_of(one) for one in self.usable(QAbstractButton)]

    def find(self, name, kind=QAbstractButton):
        found = [one for one in self.usable(kind) if name_of(one) == name]
        assert found, f"No {name!r} among {[name_of(one) for one in self.usable(kind)]}"
        return found[-1]

    def press(self, *names):
        for name in names:
            self.find(name).click()
            self.settle()

    def fill(self, name, text):
        self.find(name, QLineEdit).setText(text)
        self.settle()

    def open_row(self, table, index):
        rows = self.find(table, Rows)
        rows.setCurrentItem(rows.items[index])
        QTest.keyClick(rows, Qt.Key.Key_Return)
        self.settle()

    def send(self, text):
        self.talk.box.setText(text)
        QTest.keyClick(self.talk.box, Qt.Key.Key_Return)

    def say(self, *lines):
        for line in lines:
            self.send(line) if isinstance(line, str) else self.page.session.say(line)
            self.settle()

    def play(self, scene="hotel_checkin"):
        self.window.visit.play(scene)
        self.settle()

    def go(self, page):
        self.window.visit.go(page)
        self.settle()

    def sees(self):
        shown = [one for one in self.front.findChildren(QLabel) if one.isVisible()]
        return "\n".join(one.text() for one in shown if one.text())

    def quit(self):
        if not isValid(self.window):
            return
        self.window.finish()
        self.window.deleteLater()
        bridge.settle()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
