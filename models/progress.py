"""How far the installation of several models has come."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from models.catalogue import Entry
from models.scheduler import Cancel, Cancelled

_INTERVAL = 0.1


class Stage(StrEnum):
    WAIT = "wait"
    """Another Greenroom is installing models."""
    DOWNLOAD = "download"
    COPY = "copy"
    CONVERT = "convert"
    VERIFY = "verify"
    DONE = "done"


@dataclass(frozen=True)
class Progress:
    entry: Entry
    stage: Stage
    fraction: float
    """Of this stage."""
    size: int
    """The bytes that this stage moves, or 0."""
    overall: float
    """Of all the models asked for. It never falls."""


OnProgress = Callable[[Progress], None]
# The part of one model's bar that a stage fills.
_SPANS = {Stage.DOWNLOAD: (0, 0.8), Stage.COPY: (0, 1), Stage.CONVERT: (0.8, 1), Stage.DONE: (1, 1)}


class Meter:
    """Reports ten times a second at most. Every report is a chance to cancel."""

    def __init__(
        self, entries: Sequence[Entry], on_progress: OnProgress | None, cancel: Cancel | None
    ) -> None:
        self._total = sum(entry.size for entry in entries)
        self._on_progress, self._cancel = on_progress, cancel
        self._finished, self._overall = 0, 0.0
        self._last: tuple[Stage, float] = (Stage.DONE, 0.0)

    def report(self, entry: Entry, stage: Stage, fraction: float, size: int = 0) -> None:
        if self._cancel and self._cancel.requested and stage is not Stage.DONE:
            raise Cancelled
        now, fraction = time.monotonic(), min(fraction, 1.0)
        repeated = stage is self._last[0] and stage is not Stage.DONE
        if not self._on_progress or repeated and now - self._last[1] < _INTERVAL:
            return
        self._last = (stage, now)
        start, end = _SPANS.get(stage, (0, 0))
        done = self._finished + entry.size * (start + fraction * (end - start))
        self._overall = max(self._overall, done / self._total)
        self._on_progress(Progress(entry, stage, fraction, size, self._overall))

    def finish(self, entry: Entry) -> None:
        self.report(entry, Stage.DONE, 1)
        self._finished += entry.size


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"
