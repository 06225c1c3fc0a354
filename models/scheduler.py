"""Shares the processor between models: one step runs at a time, the most urgent job's first.

A thread declares what it is doing with `job()`. Runtimes wrap each small piece of native work in
`step()`, which is where a job waits for more urgent ones and where it is cancelled.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum


class Priority(IntEnum):
    SPEECH = 0
    RECOGNITION = 1
    ACTOR = 2
    COACH = 3
    UPKEEP = 4


class Cancelled(Exception):
    """The job's result is no longer wanted."""


class Cancel:
    """A handle that stops a job at its next step."""

    def __init__(self) -> None:
        self.requested = False

    def __call__(self) -> None:
        with _changed:
            self.requested = True
            _changed.notify_all()


@dataclass(eq=False)
class _Job:
    priority: Priority
    cancel: Cancel


_changed = threading.Condition()
_jobs: set[_Job] = set()
_running: set[int] = set()
_current: ContextVar[_Job | None] = ContextVar("job", default=None)


def threads() -> int:
    """How many threads a model may use: GREENROOM_THREADS, or the physical cores up to eight."""
    import psutil

    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 8
    cores = min(psutil.cpu_count(logical=False) or 2, usable, 8)
    return int(os.environ.get("GREENROOM_THREADS") or cores)


@contextmanager
def job(priority: Priority, cancel: Cancel | None = None) -> Iterator[None]:
    """Holds back less urgent jobs until the block ends. Never wait for one of them inside it."""
    outer = _current.get()
    if outer:
        # An inner job that ranked below its own outer job would wait for it for ever.
        priority, cancel = min(priority, outer.priority), cancel or outer.cancel
    this = _Job(priority, cancel or Cancel())
    token = _current.set(this)
    with _changed:
        _jobs.add(this)
    try:
        yield
    finally:
        _current.reset(token)
        with _changed:
            _jobs.discard(this)
            _changed.notify_all()


@contextmanager
def step() -> Iterator[None]:
    """Owns the processor for one short piece of work. Raises `Cancelled` in a cancelled job."""
    this = _current.get() or _Job(Priority.COACH, Cancel())
    thread = threading.get_ident()

    def may_go() -> bool:
        return not _running and all(other.priority >= this.priority for other in _jobs)

    with _changed:
        nested = thread in _running
        _changed.wait_for(lambda: nested or this.cancel.requested or may_go())
        if this.cancel.requested:
            raise Cancelled
        _running.add(thread)
    try:
        yield
    finally:
        if not nested:
            with _changed:
                _running.discard(thread)
                _changed.notify_all()
