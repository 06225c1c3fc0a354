"""A thread that does its tasks in order, and upkeep whenever it has none."""

import sys
import threading
from collections import deque
from collections.abc import Callable

from models.scheduler import Cancel, Cancelled

Task = Callable[[Cancel], None]


class Worker:
    def __init__(self, name: str, upkeep: Task) -> None:
        self._upkeep = upkeep
        self._tasks: deque[Task] = deque()
        self._changed = threading.Condition()
        self._current: tuple[Task, Cancel] | None = None
        self._upkeep_due = self._stopped = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def submit(self, task: Task) -> None:
        """Upkeep gives way to it, and starts again afterwards."""
        with self._changed:
            self._tasks.append(task)
            if self._current and self._current[0] is self._upkeep:
                self._current[1]()
            self._changed.notify_all()

    def wait(self, *, upkeep: bool = False) -> bool:
        """Blocks until every task is done. Returns whether it had to wait."""

        def idle() -> bool:
            if self._stopped:
                return True
            resting = self._current is None and not (upkeep and self._upkeep_due)
            tidying = not upkeep and self._current is not None and self._current[0] is self._upkeep
            return not self._tasks and (resting or tidying)

        with self._changed:
            was_idle = idle()
            self._changed.wait_for(idle)
        return not was_idle

    def stop(self) -> None:
        """Cancels what is running and drops what is queued. `join` waits for the thread."""
        with self._changed:
            self._stopped = True
            if self._current:
                self._current[1]()
            self._changed.notify_all()

    def join(self) -> None:
        self._thread.join()

    def _run(self) -> None:
        while current := self._next():
            task, cancel = current
            try:
                task(cancel)
            except Cancelled:
                pass
            except Exception as error:  # A bug in one task must not leave the lesson waiting.
                sys.excepthook(type(error), error, error.__traceback__)

    def _next(self) -> tuple[Task, Cancel] | None:
        with self._changed:
            self._current = None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._stopped or self._tasks or self._upkeep_due)
            if not self._stopped:
                self._upkeep_due = bool(self._tasks)
                self._current = self._tasks.popleft() if self._tasks else self._upkeep, Cancel()
            return self._current
