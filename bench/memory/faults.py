"""Kills, full disks and bad files. It forks, so it runs on Linux and macOS."""

import itertools
import multiprocessing
import os
import random
import resource
import signal
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bench.memory.script import EVERYDAY, MISTAKES, Classroom
from engine.errors import TutorError
from engine.lines import Attested, Line, Origin
from engine.memory import Profiles

TURNS_A_LESSON = 4
NOBODY = 65534
_FORK = multiprocessing.get_context("fork")


def _write_for_ever(room: Classroom, home: Path, told: Connection) -> None:
    profile = Profiles(home).open("Mei")
    text, corrected = MISTAKES["plural"][0]
    typed, fix = Attested(text, 0, len(text), Origin.TYPED), room.fixes(text, corrected)[0]
    while True:
        lesson = profile.begin_lesson("hotel_checkin")
        for turn in range(1, TURNS_A_LESSON + 1):
            profile.save_turn(lesson, turn, Line(text), "I see.", state="x" * 5000)
            told.send((lesson, turn))
            profile.add_correction(lesson, turn, typed, fix, True)
        room.close(profile, lesson)


def kills(room: Classroom, home: Path, count: int) -> dict[str, Any]:
    """A process writes lessons, saying which turns are saved, until it is killed."""
    profiles, chance = Profiles(home), random.Random(3)
    with profiles.create("Mei") as profile:
        room.lesson(profile, [*EVERYDAY, *MISTAKES["plural"]])
    saved: dict[str, int] = {}
    opened = lost = mid_write = 0
    for _ in range(count):
        hearing, told = _FORK.Pipe(duplex=False)
        writer = _FORK.Process(target=_write_for_ever, args=(room, home, told))
        writer.start()
        told.close()
        saved.update([hearing.recv()])
        time.sleep(chance.uniform(0, 0.08))
        writer.kill()
        writer.join()
        with closing(hearing):
            try:
                saved.update(hearing.recv() for _ in itertools.count())
            except EOFError:
                mid_write += Path(f"{profiles.path('Mei')}-journal").exists()
        with profiles.open("Mei") as profile:
            opened += 1
            for lesson, turns in saved.items():
                record = profile.lesson(lesson)
                there = record.evidence.lines if record.evidence else len(profile.turns(lesson))
                lost += max(turns - there, 0)
                lost += record.tally.error_count != len(profile.corrections(lesson))
        saved.clear()
    return {"kills": count, "killed_mid_write": mid_write, "opened": opened, "turns_lost": lost}


def _message(work: Callable[[], object]) -> str:
    """What the user is told when `work` runs in a process of its own."""
    hearing, told = _FORK.Pipe(duplex=False)

    def run() -> None:
        try:
            work()
            told.send("")
        except TutorError as error:
            told.send(str(error))

    process = _FORK.Process(target=run)
    process.start()
    told.close()
    with closing(hearing):
        message = str(hearing.recv())
    process.join()
    return message


def fault(room: Classroom, name: str) -> tuple[str, bool]:
    """The message for one of FAULTS, and whether the learner's file stayed as it was."""
    with tempfile.TemporaryDirectory() as home:
        return _fault(room, Path(home), name)


def _fault(room: Classroom, home: Path, name: str) -> tuple[str, bool]:
    profiles = Profiles(home)
    path = profiles.path("Mei")
    with profiles.create("Mei") as profile:
        room.lesson(profile, EVERYDAY)
        lesson = profile.begin_lesson("hotel_checkin")
        profile.save_turn(lesson, 1, Line("Hello."), "Hello.")
    if name == "damaged":
        path.write_bytes(path.read_bytes()[:8192] + b"\xa5" * (path.stat().st_size - 8192))
    if name == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()

    def take_a_turn() -> None:
        if name == "full_disk":
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))
        if name == "read_only":
            _lose_write_access(home)
        first = profiles.open("Mei")
        second = profiles.open("Mei") if name == "two_windows" else first
        second.save_turn(lesson, 2, Line("One more line."), "I see.", state="x" * 50_000)

    return _message(take_a_turn), path.read_bytes() == before


def _lose_write_access(home: Path) -> None:
    for path in (home, *home.rglob("*")):
        path.chmod(0o555)
    # Root may write anything.
    if os.geteuid() == 0:
        os.setuid(NOBODY)


FAULTS = {
    "full_disk": "full",
    "read_only": "not allowed to write",
    "two_windows": "another Greenroom window",
    "damaged": "is damaged",
    "newer": "newer Greenroom",
}
"""What the message for each must say."""
