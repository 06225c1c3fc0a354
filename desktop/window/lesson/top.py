"""Above the conversation: the way out, how far the learner has come, and Finish."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPropertyAnimation
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop.window.language import language, tr
from desktop.window.layouts import row
from desktop.window.pictures import icon
from desktop.window.visit import Visit
from desktop.window.widgets import button, label, progress_bar, restyle
from scenes.schema import Scene


class Top(QFrame):
    def __init__(self, visit: Visit, scene: Scene, on_leave: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("top")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._goals, self._percent = len(scene.goals), 0
        self.finish = button(tr("Finish"), icon="flag")
        self._bar = progress_bar(tr("Goals"))
        self._glide = QPropertyAnimation(self._bar, b"value", self)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._count = label(f"0 / {self._goals}", "caption", wrap=False)
        leave = button(tr("Leave for now"), on_leave, "quiet", "x", bare=True)
        title = label(scene.title.text(language()), "strong", wrap=False)
        title.setMinimumWidth(1)
        signs = visit.server_sign()
        line = row(leave, title, self._bar, self._count, *signs, self.finish, gap=12, grow=2)
        line.setContentsMargins(10, 5, 12, 5)
        self.setLayout(line)

    def show_goals(self, met: int, scene_done: bool) -> None:
        self._count.setText(f"{met} / {self._goals}")
        self._percent = 100 * met // self._goals
        self._glide.stop()
        self._glide.setEndValue(self._percent)
        self._glide.start()
        urge = scene_done or met == self._goals
        self.finish.setIcon(icon("flag", "on_primary" if urge else "text"))
        restyle(self.finish, kind="primary" if urge else "plain")

    def set_closing(self, closing: bool) -> None:
        """The second reading can take a while, so the bar shows that work goes on."""
        self.finish.setDisabled(closing)
        self._bar.setMaximum(0 if closing else 100)
        self._bar.setValue(self._percent)
