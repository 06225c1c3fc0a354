"""Puts models into a folder: by download, by conversion, or by copying them from a pack.

A model is put together under `.partial` and gets its real name only when whole and verified.
"""

import errno
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import filelock

from models import manifest
from models.catalogue import Entry, File, Source
from models.download import Hub, Refused
from models.errors import ModelError
from models.manifest import Manifest, State
from models.progress import Meter, Stage, megabytes


class Installer:
    def __init__(self, folder: Path, meter: Meter) -> None:
        self._folder, self._meter = folder, meter

    def download(self, entry: Entry, mirror: str | None) -> None:
        with self._workshop(entry) as work, closing(Hub(mirror)) as hub:
            # Another process may have fetched it while we waited.
            if manifest.state(entry, self._folder / entry.id) is State.READY:
                return
            refusals = []
            for source in entry.sources:
                files = work / source.repo.replace("/", "--")
                files.mkdir(exist_ok=True)
                have = sum(path.stat().st_size for path in files.iterdir())
                self._need_room(entry, source.size - have + (entry.size if source.convert else 0))
                try:
                    before = 0
                    for file in source.files:
                        report = partial(self._report_bytes, entry, source, before)
                        hub.fetch(source.repo, file, files, report)
                        before += file.size
                except Refused as refusal:
                    refusals.append(str(refusal))
                    continue
                built = self._convert(entry, source, files, work) if source.convert else files
                self._finish(entry, built, self._describe(entry, built))
                return
            raise ModelError(
                f"Cannot download {entry.title}: {'; '.join(refusals)}. "
                "Name a mirror, or import a model pack."
            )

    def copy(self, entry: Entry, origin: Path, listed: Manifest) -> None:
        """Takes the files in `listed` from `origin`, checking those whose hash it gives."""
        with self._workshop(entry) as work:
            done, total = 0, sum(file.size for file in listed.files)
            self._need_room(entry, total)
            built, copied = _emptied(work / "built"), []
            for file in listed.files:
                if not (origin / file.path).is_file():
                    raise _damaged(origin / file.path, "missing")
                digest, size = hashlib.sha256(), 0
                with (origin / file.path).open("rb") as old, (built / file.name).open("wb") as new:
                    while block := old.read(manifest.BLOCK):
                        digest.update(block)
                        size += new.write(block)
                        self._meter.report(entry, Stage.COPY, (done + size) / total, total)
                    new.flush()
                    os.fsync(new.fileno())
                if file.sha256 not in (None, digest.hexdigest()):
                    raise _damaged(origin / file.path, "damaged")
                copied.append(File(file.name, size, digest.hexdigest()))
                done += size
            self._finish(entry, built, copied)

    def convert(self, entry: Entry, source: Source, origin: Path) -> None:
        """Builds from original weights that are already on this computer, and leaves them there."""
        with self._workshop(entry) as work:
            self._need_room(entry, entry.size)
            for file in source.files:
                if manifest.sha256(origin / file.path, self._verifying(entry)) != file.sha256:
                    raise _damaged(origin / file.path, "damaged")
            built = self._convert(entry, source, origin, work)
            self._finish(entry, built, self._describe(entry, built))

    @contextmanager
    def _workshop(self, entry: Entry) -> Iterator[Path]:
        work = self._folder / ".partial" / entry.id
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(self._folder / ".lock", timeout=0.2)
            while not lock.is_locked:
                try:
                    lock.acquire()
                except filelock.Timeout:
                    self._meter.report(entry, Stage.WAIT, 0)
            try:
                work.mkdir(parents=True, exist_ok=True)
                yield work
                shutil.rmtree(work)
            finally:
                # Downloads stay, to be resumed.
                shutil.rmtree(work / "built", ignore_errors=True)
                lock.release()
        except OSError as error:
            full = error.errno == errno.ENOSPC
            cause = "the disk is full. Free some space and try again" if full else error
            raise ModelError(f"Cannot put {entry.title} in {self._folder}: {cause}.") from None
        self._meter.finish(entry)

    def _need_room(self, entry: Entry, needed: int) -> None:
        free = shutil.disk_usage(self._folder).free
        if free < needed:
            raise ModelError(
                f"{entry.title} needs {megabytes(needed)} in {self._folder}, and only "
                f"{megabytes(free)} is free. Free some space and try again."
            )

    def _report_bytes(self, entry: Entry, source: Source, before: int, done: int) -> None:
        self._meter.report(entry, Stage.DOWNLOAD, (before + done) / source.size, source.size)

    def _verifying(self, entry: Entry) -> Callable[[int], None]:
        return lambda _: self._meter.report(entry, Stage.VERIFY, 0)

    def _convert(self, entry: Entry, source: Source, original: Path, work: Path) -> Path:
        built = _emptied(work / "built")
        report = partial(self._meter.report, entry, Stage.CONVERT)
        report(0)
        if source.convert == "tagger":
            from models import tagger_build

            tagger_build.build(original, built)
        elif source.convert == "whisper":
            from models.convert import whisper

            whisper.convert(original, built, report)
        else:
            from models.convert import llama

            llama.convert(original, built / entry.load, str(source.convert), report)
        return built

    def _describe(self, entry: Entry, built: Path) -> list[File]:
        return [
            File(path.name, path.stat().st_size, manifest.sha256(path, self._verifying(entry)))
            for path in sorted(built.iterdir())
            if path.name != manifest.NAME
        ]

    def _finish(self, entry: Entry, built: Path, files: Sequence[File]) -> None:
        Manifest(entry.recipe, tuple(files)).write(built)
        target = self._folder / entry.id
        if target.exists():
            shutil.rmtree(built.with_name("old"), ignore_errors=True)
            target.rename(built.with_name("old"))
        built.rename(target)


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def _damaged(path: Path, how: str) -> ModelError:
    return ModelError(f"{path} is {how}, so its model was not imported. Copy it again.")
