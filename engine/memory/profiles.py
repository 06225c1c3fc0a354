"""The learners of this account. Each has a folder, so that forgetting one removes it all."""

import hashlib
import shutil
import sqlite3
import unicodedata
import uuid
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from engine.errors import TutorError
from engine.files import TEMPORARY_PREFIX, private_folder, remove_stale_files, write_private
from engine.memory.database import Clock, DamagedFile, Database, connect, now, plain_errors
from engine.memory.pins import check_pin
from engine.memory.profile import Profile
from engine.memory.records import AgeBand
from engine.memory.retention import compute_retention_cutoff
from engine.memory.screening import OPEN_TIME_BUDGET_SECONDS
from engine.school.policy import Policy
from scenes.levels import Level

FILE_NAME = "learner.sqlite"
LONGEST_NAME = 60


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise TutorError("A name cannot hold control characters.")
    if not _name_key(name) or len(name) > LONGEST_NAME:
        raise TutorError(f"A name has 1 to {LONGEST_NAME} characters.")
    return name


def _name_key(name: str) -> str:
    """Names that look alike are one learner: Mei, MEI, full-width letters, invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


class Profiles:
    def __init__(self, home: Path, policy: Policy | None = None, clock: Clock = now) -> None:
        self.home = home
        self.policy = policy or Policy()
        self.problems: list[str] = []
        """Why each file that `names` could not read was left out."""
        self._clock = clock
        self._remove_interrupted_writes()
        for path in self._files() if self.policy.days_to_keep else ():
            # One that is open elsewhere, or unreadable, is dealt with when it is next opened.
            with suppress(TutorError):
                self._open(path).close()

    def _remove_interrupted_writes(self) -> None:
        """Removes the temporary files of killed processes, which can hold a learner's text."""
        for temporary in list(self.home.glob(f"learners/*/{TEMPORARY_PREFIX}*")):
            path = temporary.with_name(FILE_NAME)
            # A process that holds the lock is alive, and removes its own temporary file.
            with suppress(TutorError, OSError):
                with closing(_claim(path)):
                    temporary.unlink(missing_ok=True)
                if list(path.parent.iterdir()) == [_lock_file(path)]:
                    shutil.rmtree(path.parent)
        for pattern in ("", "*/", "teacher/*/"):
            remove_stale_files(self.home.glob(f"{pattern}{TEMPORARY_PREFIX}*"))

    def _find_last_activity(self) -> datetime | None:
        times = []
        for path in self._files():
            with suppress(TutorError), self._read(path) as profile:
                times.append(profile.get_last_activity())
        return max(filter(None, times), default=None)

    def _files(self) -> list[Path]:
        return sorted(self.home.glob(f"learners/*/{FILE_NAME}"))

    def path(self, name: str) -> Path:
        """A name is text and never part of a path: the folder is named by its hash."""
        digest = hashlib.sha256(_name_key(tidy_name(name)).encode()).hexdigest()
        return self.home / "learners" / digest[:24] / FILE_NAME

    def exists(self, name: str) -> bool:
        return self.path(name).exists()

    def _existing(self, name: str) -> Path:
        if not self.exists(name):
            raise TutorError(f"There is no learner called {name}. `greenroom learners` lists them.")
        return self.path(name)

    def names(self) -> list[str]:
        names, self.problems = [], []
        for path in () if self.policy.guest_only else self._files():
            try:
                with self._read(path) as profile:
                    names.append(profile.name)
            except TutorError as error:
                self.problems.append(str(error))
        return sorted(names, key=_name_key)

    def has_pin(self, name: str) -> bool:
        with self._read(self._existing(name)) as profile:
            return profile.has_pin

    def note(self, name: str, key: str) -> str:
        with self._read(self._existing(name)) as profile:
            return profile.note(key)

    def guest(self, level: Level = Level.A2, age_band: AgeBand = AgeBand.TEEN) -> Profile:
        database = Database()
        database.insert(
            "learner",
            id=uuid.uuid4().hex,
            name="",
            age_band=AgeBand(age_band),
            chosen_level=Level(level),
        )
        return Profile(database, self._clock)

    def create(
        self,
        name: str,
        level: Level = Level.A2,
        age_band: AgeBand = AgeBand.TEEN,
        pin: str | None = None,
    ) -> Profile:
        guest = self.guest(level, age_band)
        try:
            return self.keep(guest, name, pin)
        except BaseException:
            guest.close()
            raise

    def keep(
        self, guest: Profile, name: str, pin: str | None = None, *, replace: bool = False
    ) -> Profile:
        """Turns a guest into a learner, in place: a lesson that holds the profile can go on.

        With `replace`, the caller has checked the PIN of the learner who is overwritten.
        """
        self.policy.check_saving()
        if not guest.is_guest:
            raise ValueError("Only a guest can be kept as a new learner.")
        name, path = tidy_name(name), self.path(name)
        guest.change(pin=pin or "")
        claim = None
        try:
            private_folder(path.parent)
            claim = _claim(path)
            if path.exists() and not replace:
                raise TutorError(f"There is already a learner called {name}. Choose another name.")
            with guest.database.lock:
                guest.database.run("UPDATE learner SET name = ?", name)
                image = guest.database.image()
                write_private(path, image)
                _remove_all_but(path, _lock_file(path))
                guest.database.move_to(path)
        except BaseException:
            guest.database.run("UPDATE learner SET name = '', pin = ''")
            if claim:
                claim.close()
                if not path.exists():
                    shutil.rmtree(path.parent, ignore_errors=True)
            raise
        guest.claim = claim
        return guest

    def open(self, name: str, pin: str | None = None) -> Profile:
        """Opens a learner for this window alone."""
        self.policy.check_saving()
        self.check_pin(name, pin)
        profile = self._open(self.path(name))
        try:
            profile.screener.screen_pending(OPEN_TIME_BUDGET_SECONDS)
            profile.screener.vacuum_if_needed()
        except BaseException:
            profile.close()
            raise
        return profile

    def read(self, name: str, pin: str | None = None) -> Profile:
        """Opens a learner for reading only, even while another window has them."""
        self.policy.check_saving()
        self.check_pin(name, pin)
        profile = self._read(self.path(name))
        try:
            if profile.screener.get_pending_ids():
                profile.database.switch_to_memory_copy()
        except BaseException:
            profile.close()
            raise
        return profile

    def open_as_teacher(self, name: str) -> Profile:
        """Opens a learner without their PIN. The caller has checked the teacher's."""
        self.policy.check_saving()
        return self._open(self._existing(name))

    def reset_pin(self, name: str) -> None:
        """Removes a forgotten PIN. The caller has checked the teacher's."""
        with self.open_as_teacher(name) as profile:
            profile.change(pin="")
        _tries_file(self.path(name)).unlink(missing_ok=True)

    def check_pin(self, name: str, pin: str | None) -> None:
        path = self._existing(name)
        with self._read(path) as profile:
            hashed = profile.learner.pin
        if hashed:
            check_pin(pin, hashed, _tries_file(path))

    def forget(self, name: str, pin: str | None = None) -> None:
        """Erases a learner, who must not be open. A damaged file has no PIN left to ask for."""
        with suppress(DamagedFile):
            self.check_pin(name, pin)
        path = self.path(name)
        claim = _claim(path)
        try:
            _remove_all_but(_lock_file(path))
        finally:
            claim.close()
        shutil.rmtree(path.parent)

    def _read(self, path: Path) -> Profile:
        return Profile(Database(path, read_only=True), self._clock)

    def _open(self, path: Path) -> Profile:
        claim = _claim(path)
        try:
            profile = Profile(Database(path), self._clock)
        except BaseException:
            claim.close()
            raise
        try:
            profile.database.check()
            profile.drop_if_empty()
            profile.redact_spoken_debug_logs()
            if days := self.policy.days_to_keep:
                cutoff = compute_retention_cutoff(
                    self.home, days, self._clock(), self._find_last_activity
                )
                profile.forget_before(cutoff)
        except BaseException:
            profile.close()
            claim.close()
            raise
        profile.claim = claim
        return profile


def _lock_file(path: Path) -> Path:
    return path.with_name("lock")


def _tries_file(path: Path) -> Path:
    return path.with_name("wrong-pins")


def _remove_all_but(*kept: Path) -> None:
    for path in kept[0].parent.iterdir():
        if path not in kept:
            path.unlink()


def _claim(path: Path) -> sqlite3.Connection:
    """Holds SQLite's lock on an empty file. The system lets go of it if the process dies."""
    if not _lock_file(path).exists():
        # If it cannot be made, connecting says why.
        with suppress(OSError):
            _lock_file(path).touch(mode=0o600)
    with plain_errors(path):
        claim = connect(_lock_file(path), wait=0)
        try:
            claim.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.Error as error:
            claim.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise TutorError(
                    "This learner is open in another Greenroom window. Close that one first."
                ) from None
            raise
    return claim
