"""Small buttons for cards and word lists. They show only where voice is available."""

from PySide6.QtWidgets import QPushButton

from desktop.window.language import tr
from desktop.window.voice.link import VoiceLink
from desktop.window.widgets import button
from engine.lines import Line


def _only_if(wanted: object, made: QPushButton) -> QPushButton:
    if not wanted:
        made.hide()
    return made


def say_button(link: VoiceLink, text: str) -> QPushButton:
    name = tr("Listen to “{text}”").format(text=text)
    return _only_if(link.available, button(name, lambda: link.say(text), "quiet", "volume-2", True))


def replay_button(link: VoiceLink, line: Line) -> QPushButton:
    made = button(tr("Hear my voice"), lambda: link.replay(line), "quiet", "play")
    return _only_if(link.available and line.recording, made)


def repeat_button(link: VoiceLink, text: str, bare: bool = False) -> QPushButton:
    def practise() -> None:
        from desktop.window.voice.repeat import RepeatDialog

        RepeatDialog(made.window(), link, text).open()

    made = button(tr("Listen and repeat"), practise, "quiet", "speech", bare)
    return _only_if(link.available, made)
