"""Brings missing models for the commands that need them, with progress on stderr."""

import os
import sys

from models.errors import ModelError
from models.manifest import State
from models.progress import Progress, Stage, megabytes
from models.store import ModelStore

_VERBS = {
    Stage.WAIT: "Waiting for another Greenroom before installing",
    Stage.DOWNLOAD: "Downloading",
    Stage.COPY: "Copying",
    Stage.CONVERT: "Converting",
    Stage.VERIFY: "Verifying",
    Stage.DONE: "Ready:",
}


class ProgressLines:
    """One line that redraws itself on a terminal; a line for each quarter in a log."""

    def __init__(self) -> None:
        self._shown: object = None

    def __call__(self, progress: Progress) -> None:
        line = f"{_VERBS[progress.stage]} {progress.entry.title}"
        if progress.stage in (Stage.DOWNLOAD, Stage.COPY, Stage.CONVERT):
            line += f": {progress.fraction:.0%}"
            line += f" of {megabytes(progress.size)}" if progress.size >= 10**6 else ""
        mark = (progress.entry, progress.stage, int(progress.fraction * 4))
        if sys.stderr.isatty():
            end = "\n" if progress.stage is Stage.DONE else "\r"
            print(line.ljust(79), end=end, file=sys.stderr, flush=True)
        elif mark != self._shown:
            print(line, file=sys.stderr, flush=True)
        self._shown = mark


def describe_upgrades(store: ModelStore, voice: bool) -> str:
    """Returns a notice of the models that would replace fallbacks, or "" if there are none."""
    upgrades = store.get_upgrades(voice)
    if not upgrades:
        return ""
    titles = ", ".join(entry.title for entry in upgrades)
    size = megabytes(sum(entry.download_size for entry in upgrades))
    remedy = "Run `greenroom models fetch`" if store.downloads else "Import a new model pack"
    return f"A better model for this computer is available: {titles} ({size}). {remedy}."


def full_set_up() -> bool:
    """scripts/run asks for this, so that a lesson never stops to download its voice."""
    return bool(os.environ.get("GREENROOM_SET_UP"))


def ensure_models(store: ModelStore, *, voice: bool = False) -> None:
    """Fetches what was never installed. A damaged model is left for `store.path` to explain."""
    if not store.downloads:
        return
    absent = (State.MISSING, State.OUTDATED)
    wanted = [entry for entry in store.entries(voice) if store.find(entry)[0] in absent]
    if not wanted:
        return
    size = megabytes(sum(entry.download_size for entry in wanted))
    print(f"Setting up the models, once: about {size}, into {store.folder}", file=sys.stderr)
    needed = store.entries(voice=False)
    store.fetch([entry for entry in wanted if entry in needed], ProgressLines())
    try:
        store.fetch([entry for entry in wanted if entry not in needed], ProgressLines())
    except ModelError as error:
        print(f"{error} Typing works without it.", file=sys.stderr)
