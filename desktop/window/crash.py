"""Notices that a learner's lesson was cut off, and why. A guest's lesson leaves no such mark.

The mark lies in the learner's own folder, so it is forgotten with them. It holds the process id
and, after a native crash, the names of the functions that were running: never a learner's words.
"""

import faulthandler
import os
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from desktop.window.language import tr

FILE_NAME = "in-lesson"


class Watch:
    def __init__(self, learner_file: Path | None) -> None:
        self._file: TextIO | None = None
        self._traces = False
        # A full or read-only disk is reported by the lesson itself.
        with suppress(OSError):
            if learner_file:
                self._file = learner_file.with_name(FILE_NAME).open("w", encoding="utf-8")
                os.chmod(self._file.name, 0o600)
                print(os.getpid(), file=self._file, flush=True)
                if not faulthandler.is_enabled():
                    faulthandler.enable(self._file)
                    self._traces = True

    def close(self) -> None:
        if self._traces:
            faulthandler.disable()
        if self._file:
            with suppress(OSError):
                self._file.close()
            forget(Path(self._file.name))
        self._file, self._traces = None, False


def forget(learner_file: Path) -> None:
    with suppress(OSError):
        learner_file.with_name(FILE_NAME).unlink()


def cause(learner_file: Path | None) -> str:
    """What to tell this learner about their last lesson; nothing if it was not cut off."""
    if not learner_file:
        return ""
    mark = learner_file.with_name(FILE_NAME)
    try:
        written, text = mark.stat().st_mtime, mark.read_text(encoding="utf-8", errors="replace")
    except OSError:
        # There is none, or a lesson that was still closing has just removed it.
        return ""
    import psutil

    process, _, trace = text.partition("\n")
    with suppress(psutil.Error, ValueError):
        other = psutil.Process(int(process))
        # An older process of that id is another window; a younger one only reuses the number.
        if other.create_time() <= written + 1:
            return ""
    if trace:
        return tr("Greenroom crashed during your lesson. Every finished turn was saved.")
    return tr(
        "Greenroom or the computer stopped during your lesson. Every finished turn was saved."
    )
