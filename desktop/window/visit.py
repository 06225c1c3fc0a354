"""One learner's time at the window: what their pages share, and how they ask to move on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtWidgets import QWidget

from desktop.window.language import language, tr
from desktop.window.widgets import describe, label

if TYPE_CHECKING:
    from desktop.window.voice.link import VoiceLink
    from engine.memory.profile import Profile
    from engine.tutor import Tutor


class Visit(QObject):
    page_wanted = Signal(str)
    scene_wanted = Signal(str, str, str)
    """The scene's id, a topic for free talk, and a journey's id."""
    resume_wanted = Signal()
    review_wanted = Signal(str)
    """The id of a finished lesson."""
    left = Signal()
    changed = Signal()
    """A setting of this computer has changed, so the window is built again."""

    def __init__(self, tutor: "Tutor", voice: "VoiceLink", profile: "Profile") -> None:
        super().__init__()
        self.tutor, self.voice, self.profile = tutor, voice, profile
        self.settings_section = "me"

    @property
    def name(self) -> str:
        return tr("Guest") if self.profile.is_guest else self.profile.name

    def go(self, page: str) -> None:
        self.page_wanted.emit(page)

    def play(self, scene_id: str, topic: str = "", journey: str = "") -> None:
        self.scene_wanted.emit(scene_id, topic, journey)

    def server_sign(self) -> list[QWidget]:
        """Shown wherever the learner's lines leave this computer; otherwise nothing."""
        if not (address := self.tutor.settings.server):
            return []
        host = QUrl(address).host()
        sign = label(tr("School server: {host}").format(host=host[:24]), "chip", "info")
        describe(
            sign,
            tr("Your lines are sent to your school's server: {address}").format(address=address),
        )
        return [sign]

    def scene_title(self, scene_id: str) -> str:
        """Old lessons may name a scene that is no longer on the shelf."""
        if scene_id not in self.tutor.shelf.ids():
            return scene_id.replace("_", " ").capitalize()
        return self.tutor.shelf.scene(scene_id).title.text(language())

    def kind_title(self, kind: str) -> str:
        return self.tutor.cards.title(kind, language())
