"""The microphone check: the learner speaks, hears it played back, and reads what was heard."""

from PySide6.QtWidgets import QWidget

from desktop.window.language import tr
from desktop.window.voice.link import VoiceLink
from desktop.window.voice.recorder import Recorder
from desktop.window.widgets import Banner, label
from engine.lines import Line
from engine.voice.activity import Take

SENTENCE = "Hello! I would like a cup of tea, please."
TOO_QUIET, TOO_LOUD = -38, -5


class MicrophoneCheck(Recorder):
    def __init__(self, parent: QWidget, link: VoiceLink) -> None:
        how = label(tr("Press the button and say this. You will hear your own voice."), "muted")
        super().__init__(parent, link, tr("Microphone check"), how, label(SENTENCE, "large"))
        self.heard, self.advice = Banner(tone="good"), Banner(tone="warn")
        self.add(self.heard, self.advice)

    def recorded(self, take: Take) -> None:
        voice, sound = self.link.voice, take.sound()
        self.heard.say("")
        self.advice.say("")
        if take.loudness < TOO_QUIET:
            self.advice.say(tr("That was very quiet. Move closer, or turn the microphone up."))
        elif take.loudness > TOO_LOUD:
            self.advice.say(tr("That was very loud. Move back, or turn the microphone down."))
        self.link.play(sound)
        self.link.work(self, lambda: voice.hear(sound), self._show)

    def _show(self, line: Line | None) -> None:
        if line and line.text:
            self.heard.say(tr("I heard: “{text}”").format(text=line.text))
        elif not self.problem.words.text():
            self.problem.say(tr("The microphone works, but I heard no English words."))
        self.ready()
