"""Reads lines from a pipe, and can tell without blocking whether another has arrived."""

import threading
from concurrent.futures import Future, wait
from typing import Self, TextIO

READY_TIMEOUT_SECONDS = 0.05


class PipeLineReader:
    """An iterator over the lines of `stream`. It reads ahead only when it is asked to."""

    def __init__(self, stream: TextIO, max_line_length: int) -> None:
        self._stream, self._max_line_length = stream, max_line_length
        self._next_line: Future[str] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        pending, self._next_line = self._next_line, None
        line = pending.result() if pending else self._stream.readline(self._max_line_length)
        if not line:
            raise StopIteration
        return line

    def is_next_line_ready(self) -> bool:
        """Whether a line or the end of the stream arrives within `READY_TIMEOUT_SECONDS`."""
        if self._next_line is None:
            self._next_line = Future()
            # `select` takes no pipe on Windows. A daemon thread does not delay the exit.
            threading.Thread(target=self._read_line, args=[self._next_line], daemon=True).start()
        return bool(wait([self._next_line], READY_TIMEOUT_SECONDS).done)

    def _read_line(self, result: "Future[str]") -> None:
        try:
            result.set_result(self._stream.readline(self._max_line_length))
        except Exception as error:
            result.set_exception(error)
