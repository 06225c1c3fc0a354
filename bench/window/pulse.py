"""Runs the real event loop, and notes the longest time for which it did not turn."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, Qt, QTimer

from desktop.window import bridge

PATIENCE_SECONDS = 170


class Pulse:
    def __init__(self) -> None:
        self.stall_ms = 0.0

    def time(self, act: Callable[[], object], done: Callable[[], object] = lambda: True) -> float:
        """Milliseconds from `act` until `done` holds and the window has finished its work."""
        loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        began = last = time.perf_counter()
        quiet = 0

        def beat() -> None:
            nonlocal last, quiet
            now = time.perf_counter()
            self.stall_ms, last = max(self.stall_ms, round((now - last) * 1000, 1)), now
            quiet = quiet + 1 if done() and bridge.is_idle() else 0
            # The last layout and paint come a turn of the loop after the last result.
            if quiet > 2 or now - began > PATIENCE_SECONDS:
                loop.quit()

        timer.timeout.connect(beat)
        timer.start()
        QTimer.singleShot(0, act)
        loop.exec()
        timer.stop()
        if not quiet:
            raise TimeoutError("The window did not finish.")
        return round((last - began) * 1000, 1)
