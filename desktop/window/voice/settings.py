"""The voice section of Settings."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.window.bridge import background
from desktop.window.language import tr
from desktop.window.layouts import Flow, column, holder
from desktop.window.voice.link import VoiceLink
from desktop.window.widgets import Picker, button, label

PAUSES = (0.8, 1.2, 1.5, 1.8, 2.5, 3.5, 5.0)
SAMPLE = "Hello! Can you hear me?"


def _find_devices() -> tuple[list[str], list[str]]:
    from desktop.audio.devices import loudspeakers, microphones

    return microphones(), loudspeakers()


class VoiceSettings(QWidget):
    def __init__(self, link: VoiceLink) -> None:
        super().__init__()
        self._link = link
        self.switches = {
            "speak": self._switch("speak", tr("Read replies aloud")),
            "hide_text": self._switch("hide_text", tr("Hide the words, for listening practice")),
            "hands_free": self._switch("hands_free", tr("Hands-free: talk without a button")),
        }
        self.pause = self._picker("pause_seconds", tr("Wait for me"))
        self.microphone = self._picker("microphone", tr("Microphone"))
        self.loudspeaker = self._picker("loudspeaker", tr("Loudspeaker"))
        pickers = [
            column(label(box.accessibleName(), "strong"), box, gap=2)
            for box in (self.pause, self.microphone, self.loudspeaker)
        ]
        check = button(tr("Check the microphone"), self._check, icon="mic")
        sample = button(tr("Test the sound"), lambda: link.say(SAMPLE), icon="volume-2")
        again = button(tr("Look for devices"), self._look, "quiet", "refresh-cw")
        actions = holder(Flow(check, sample, again))
        self._controls = holder(column(*self.switches.values(), *pickers, actions, gap=10))
        self._note = label(role="muted")
        self.add = button(tr("Add voice"), link.models_wanted.emit, icon="mic")
        self.setLayout(column(self._note, Flow(self.add), self._controls))

        chosen = link.settings.pause_seconds
        seconds = tr("{seconds} seconds")
        pauses = {
            one: seconds.format(seconds=f"{one:g}")
            for one in sorted({*PAUSES, chosen or PAUSES[0]})
        }
        self.pause.offer({None: tr("As suits my level"), **pauses}, chosen)
        self._list(([], []))
        link.changed.connect(self._update)
        self._update()

    def showEvent(self, _: QShowEvent) -> None:
        self._look()

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.clicked.connect(lambda on: self._link.change(**{name: on}))
        return box

    def _picker(self, name: str, text: str) -> Picker[Any]:
        return Picker(text, {}, None, lambda value: self._link.change(**{name: value}))

    def _look(self) -> None:
        if self._link.available:
            background(self, _find_devices, self._list)

    def _list(self, found: tuple[Sequence[str], Sequence[str]]) -> None:
        chosen = self._link.settings.microphone, self._link.settings.loudspeaker
        for box, names, own in zip((self.microphone, self.loudspeaker), found, chosen, strict=True):
            options: dict[str | None, str] = {None: tr("The computer's usual one")}
            options.update(zip(names, names, strict=True))
            options.setdefault(own, tr("{name} (not connected)").format(name=own))
            box.offer(options, own)

    def _check(self) -> None:
        from desktop.window.voice.check import MicrophoneCheck

        MicrophoneCheck(self.window(), self._link).open()

    def _update(self) -> None:
        link = self._link
        locked = link.tutor.policy.locked
        for name, box in self.switches.items():
            box.setChecked(getattr(link.settings, name))
            box.setEnabled(name not in locked)
        self.pause.setEnabled("hands_free" not in locked)
        note = ""
        if not link.allowed:
            note = tr("Your school has turned voice off.")
        elif not link.available:
            note = tr("To speak and listen, add the voice models.")
        elif "hands_free" in locked:
            note = tr("Your school has turned hands-free off.")
        self._note.setText(note)
        self._note.setVisible(bool(note))
        self.add.setVisible(link.allowed and not link.available)
        self._controls.setVisible(link.available)
