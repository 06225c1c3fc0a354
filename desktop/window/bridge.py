"""Runs work off the window's thread, and brings results and events back to it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, ParamSpec, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from desktop.window.messages import explain, format_internal_error
from engine.errors import PLAIN_ERRORS

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")


class _Post(QObject):
    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        _posted.discard(call)
        call()


_post: _Post | None = None
_posted: set[Callable[[], object]] = set()
_running: set[Future[None]] = set()
_many, _one = ThreadPoolExecutor(16, "window"), ThreadPoolExecutor(1, "window-in-turn")


def _is_wanted(owner: QObject | None) -> bool:
    """A page that has been left lingers until Qt deletes it, and must hear nothing meanwhile."""
    if owner is None:
        return True
    return isValid(owner) and not owner.property("discarded") and _is_wanted(owner.parent())


def on_window_thread(
    owner: QObject, call: Callable[Arguments, object]
) -> Callable[Arguments, None]:
    """Wraps `call` for any thread to use. Calls arrive in order, and none after `owner` is gone."""
    global _post
    post = _post = _post or _Post()

    def send(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        def deliver() -> None:
            if _is_wanted(owner):
                call(*args, **kwargs)

        _posted.add(deliver)
        post.sent.emit(deliver)

    return send


def background(
    owner: QWidget,
    work: Callable[[], Result],
    done: Callable[[Result], object] = lambda _: None,
    failed: Callable[[str], object] | None = None,
    workers: ThreadPoolExecutor = _many,
) -> None:
    """Runs `work`, which must touch no widget, then `done` or `failed` on the window's thread.

    Without `failed`, an error that is the user's to read is shown in a dialog.
    """

    def finish(future: Future[Result]) -> None:
        from desktop.window.dialogs import tell_problem

        try:
            result = future.result()
        except PLAIN_ERRORS as error:
            (failed or partial(tell_problem, owner))(explain(error))
        except Exception as error:
            # `failed` restores the caller's widgets; the exception hook still reports the bug.
            if failed:
                failed(format_internal_error(error))
            raise
        else:
            done(result)

    def run() -> None:
        outcome = Future[Result]()
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)
        report(outcome)

    report = on_window_thread(owner, finish)
    running = workers.submit(run)
    _running.add(running)
    running.add_done_callback(_running.discard)


def in_turn(
    owner: QWidget,
    work: Callable[[], Result],
    done: Callable[[Result], object] = lambda _: None,
    failed: Callable[[str], object] | None = None,
) -> None:
    """Like `background`, for work on a learner's file: it runs in the order it was asked for."""
    background(owner, work, done, failed, _one)


def exclusively(
    owner: QWidget,
    work: Callable[[], Result],
    done: Callable[[Result], object],
    failed: Callable[[str], object],
) -> None:
    """Like `in_turn`, with `owner` disabled meanwhile: a second click cannot do it twice."""
    focused = owner.focusWidget()

    def then(call: Callable[[Any], object], outcome: object) -> None:
        owner.setEnabled(True)
        if focused and isValid(focused):
            focused.setFocus()
        call(outcome)

    owner.setEnabled(False)
    in_turn(owner, work, partial(then, done), partial(then, failed))


def join() -> None:
    """Waits for the work in hand, since quitting under a running worker crashes."""
    wait(_running.copy())


def is_idle() -> bool:
    return not (_running or _posted)


def settle() -> None:
    """Waits for the work in hand, its results, and any work that they start."""
    QCoreApplication.processEvents()
    while not is_idle():
        join()
        QCoreApplication.processEvents()
    QCoreApplication.processEvents()
