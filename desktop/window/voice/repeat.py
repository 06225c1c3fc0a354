"""Listen and repeat. Nothing that is said or marked here is stored."""

from PySide6.QtWidgets import QWidget

from desktop.window.language import tr
from desktop.window.layouts import Flow, clear, column, holder
from desktop.window.voice.link import VoiceLink
from desktop.window.voice.recorder import Recorder
from desktop.window.widgets import Card, announce, button, label
from engine.voice.activity import Take
from engine.voice.pronunciation import Mark, Pronunciation, assess
from models.speech import Sound


class RepeatDialog(Recorder):
    def __init__(self, parent: QWidget, link: VoiceLink, text: str) -> None:
        listen = button(tr("Listen"), lambda: link.say(text), icon="volume-2")
        slower = button(tr("Slower"), lambda: link.say(text, slowly=True), icon="turtle")
        title = tr("Listen and repeat")
        super().__init__(parent, link, title, Card(label(text, "heading"), Flow(listen, slower)))
        self._text = text
        self._mine: Sound | None = None
        self.marks, self.verdict = Flow(gap=6), label()
        mine = button(tr("Hear my voice"), lambda: self._play(""), icon="play")
        both = button(tr("Hear both"), lambda: self._play(text), icon="repeat")
        self._result = holder(column(self.marks, self.verdict, Flow(mine, both)))
        self._result.hide()
        self.add(self._result)
        link.say(text)

    def recorded(self, take: Take) -> None:
        voice, text = self.link.voice, self._text
        self._mine = take.sound()
        clear(self.marks)
        self.verdict.setText(tr("Thinking…"))
        self._result.show()
        self.fit()
        self.link.work(self, lambda: assess(voice.recogniser(), take, text), self._show)

    def _play(self, after: str) -> None:
        if self._mine:
            self.link.play(self._mine, after)

    def _show(self, result: Pronunciation | None) -> None:
        self.verdict.clear()
        if result:
            for mark in result.words:
                self.marks.addWidget(chip := self._chip(mark))
                chip.show()
            unclear = ", ".join(mark.word.strip(".,?!") for mark in result.words if not mark.clear)
            retry = tr("Worth another try: {words}").format(words=unclear)
            self.verdict.setText(retry if unclear else tr("Every word was clear. Well done!"))
            announce(self, self.verdict.text())
            self._play(self._text)
        self.ready()

    def _chip(self, mark: Mark) -> QWidget:
        """Pressing it says the word."""
        chip = button(
            mark.word,
            lambda: self.link.say(mark.word, slowly=True),
            "quiet" if mark.clear else "plain",
            "check" if mark.clear else "rotate-ccw",
        )
        chip.setAccessibleDescription(tr("Clear") if mark.clear else tr("Worth another try"))
        return chip
