"""A dialog in which the learner records one utterance, apart from any lesson."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.window.dialogs import Dialog
from desktop.window.language import tr
from desktop.window.layouts import Item, row
from desktop.window.voice.link import VoiceLink
from desktop.window.voice.meter import Status
from desktop.window.widgets import button

if TYPE_CHECKING:
    from engine.voice.activity import Take


class Recorder(Dialog):
    def __init__(self, parent: QWidget, link: VoiceLink, title: str, *items: Item) -> None:
        super().__init__(parent, title, *items, width=520)
        self.link = link
        self.start = button(tr("Speak now"), self._record, "primary", "mic")
        self.stop = button(tr("Done"), link.release, icon="check")
        self.stop.hide()
        self.add(row(self.start, self.stop, Status(link), grow=2))
        self.add_button(tr("Close"), self.accept)
        self.start.setDefault(True)
        link.step_aside(self.complain)
        self.finished.connect(link.step_back)

    def recorded(self, take: "Take") -> None:
        """Calls `ready` once it has dealt with the take."""
        raise NotImplementedError

    def ready(self) -> None:
        self.start.setEnabled(True)
        self.start.setFocus()
        self.fit()

    def _record(self) -> None:
        self.problem.say("")
        self.stop.show()
        self.stop.setFocus()
        self.start.setEnabled(False)
        self.link.record(self, self._taken)

    def _taken(self, take: "Take | None") -> None:
        self.stop.hide()
        if take:
            self.recorded(take)
        else:
            self.ready()
