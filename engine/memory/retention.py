"""Computes the cutoff for `days_to_keep`, without trusting an implausible jump of the clock."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from engine.checked import Moment
from engine.errors import TutorError
from engine.files import write_private

FILE_NAME = "retention-clock.json"
IDLE_ALLOWANCE = timedelta(days=180)
MAX_PLAUSIBLE_GAP = timedelta(days=730)


class _ClockState(msgspec.Struct, frozen=True):
    last_seen: Moment
    skipped_intervals: tuple[tuple[Moment, Moment], ...] = ()
    """The start and end of each implausible forward jump, oldest first."""


def compute_retention_cutoff(
    directory: Path,
    days_to_keep: int,
    now: datetime,
    find_last_activity: Callable[[], datetime | None],
) -> datetime:
    """Records `now` in `directory`, and returns the time before which data has expired.

    A gap between two calls is implausible if it exceeds `days_to_keep` plus `IDLE_ALLOWANCE`, or
    `MAX_PLAUSIBLE_GAP`. It counts as no time, so a wrong clock delays erasure and never causes it.
    `find_last_activity` replaces the previous call's time when none is recorded.
    """
    path, retention = directory / FILE_NAME, timedelta(days=days_to_keep)
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_ClockState)
    except (OSError, ValueError):
        stored = None
    state = _advance_state(
        stored or _ClockState(find_last_activity() or now),
        now,
        min(retention + IDLE_ALLOWANCE, MAX_PLAUSIBLE_GAP),
    )
    if state != stored:
        # If this fails, the next call detects the same jump from the older state.
        with suppress(TutorError):
            write_private(path, msgspec.json.encode(state))
    cutoff = now - retention
    for start, end in reversed(state.skipped_intervals):
        if cutoff < end <= now:
            cutoff -= end - start
    return cutoff


def _advance_state(state: _ClockState, now: datetime, max_gap: timedelta) -> _ClockState:
    now = now.replace(microsecond=0)
    last_seen, intervals = state.last_seen, list(state.skipped_intervals)
    # The clock has been set back to before a jump's end, so that jump was the error.
    while intervals and now < intervals[-1][1]:
        last_seen, _ = intervals.pop()
    if now - last_seen > max_gap:
        intervals.append((last_seen, now))
    return _ClockState(max(last_seen, now), tuple(intervals))
