"""Opens the window."""

import gc
import sys
from types import TracebackType
from typing import TYPE_CHECKING

# PySide reads the source of each module that is imported after it, so the engine goes first.
import engine.memory  # noqa: F401
from engine.errors import PLAIN_ERRORS
from engine.tutor import Tutor

# isort: split
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialog

from desktop.window import bridge, language, theme
from desktop.window.dialogs import tell, tell_problem
from desktop.window.language import tr
from desktop.window.messages import explain, format_internal_error

if TYPE_CHECKING:
    from desktop.window.main import MainWindow

SIZE = QSize(1120, 720)
SWITCH_SECONDS = 0.0002
"""Qt calls into Python many times a frame, and each call waits this long for a busy worker."""


def _report_errors(window: "MainWindow") -> None:
    """An error that nothing caught is shown, on whatever thread it happened, one at a time."""

    def show(error: BaseException) -> None:
        if window.isVisible() and not window.findChild(QDialog, "error"):
            bug = format_internal_error(error)
            text = explain(error) if isinstance(error, PLAIN_ERRORS) else bug
            tell_problem(window, text).setObjectName("error")

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(130)
        else:
            sys.__excepthook__(kind, error, trace)
            post(error)

    post = bridge.on_window_thread(window, show)
    sys.excepthook = hook


def run() -> int:
    sys.setswitchinterval(SWITCH_SECONDS)
    # Nearly all that is made before the first paint is kept, so searching it is time lost.
    gc.disable()
    from desktop.window.main import MainWindow

    # Through setStyle, PySide would first build Python copies of all QStyle's enums.
    application = QApplication([*sys.argv[:1], "-style", "Fusion"])
    application.setApplicationName("Greenroom")
    application.setDesktopFileName("greenroom")
    application.setWindowIcon(QIcon(str(theme.ART / "greenroom.svg")))
    try:
        window = MainWindow(Tutor())
    except PLAIN_ERRORS as error:
        print(f"greenroom: {error}", file=sys.stderr)
        theme.apply()
        language.apply()
        dialog = tell(None, tr("Greenroom cannot start"), explain(error))
        dialog.finished.connect(application.quit)
        application.exec()
        return 1
    _report_errors(window)
    room = window.screen().availableSize()
    window.resize(room.boundedTo(SIZE))
    fits = room.width() > SIZE.width() and room.height() > SIZE.height() + 40
    window.show() if fits else window.showMaximized()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(30, window, window.warm_up)
    try:
        return application.exec()
    finally:
        window.finish()
