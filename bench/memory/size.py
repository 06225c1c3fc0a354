"""A profile of years' use beside a new one: starting a lesson, and opening each page."""

import json
import os
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from bench.memory.script import EVERYDAY, MISTAKES, Calendar, Classroom
from engine import staging
from engine.memory import Profile, Profiles
from engine.memory.database import now
from engine.memory.transfer import export_learner, import_learner
from engine.tutor import Tutor

REPEATS = 7


def veteran(room: Classroom, home: Path, name: str, lessons: int, words: int) -> Profile:
    """One real lesson, copied through an export: a lesson a day up to now, and every word due."""
    profiles = Profiles(home)
    with Profiles(home, clock=Calendar(now() - timedelta(days=2))).guest() as guest:
        room.lesson(guest, [*EVERYDAY, *(pairs[0] for pairs in MISTAKES.values())], spoken=True)
        export = export_learner(guest)
    (lesson,), corrections, word = export["lessons"], export["corrections"], export["vocabulary"][0]
    export |= {"name": name, "lessons": [], "corrections": []}
    scenes = room.shelf.ids()
    for number in range(1, lessons + 1):
        key, day = f"{number:012x}", (now() - timedelta(days=lessons - number)).isoformat()
        times = dict.fromkeys(("started", "updated", "finished"), day)
        scene = scenes[number % len(scenes)]
        export["lessons"].append(lesson | times | {"id": key, "number": number, "scene": scene})
        for correction in corrections:
            export["corrections"].append(
                correction | {"id": len(export["corrections"]) + 1, "lesson": key}
            )
    export["vocabulary"] = [
        word | {"text": f"word {number}", "lesson": f"{number % lessons + 1:012x}"}
        for number in range(words)
    ]
    home.mkdir(parents=True, exist_ok=True)
    (home / "veteran.json").write_text(json.dumps(export))
    return import_learner(profiles, home / "veteran.json")


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS + 1):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return round(median(times[1:]), 1)


def _timings(tutor: Tutor, profile: Profile) -> dict[str, float]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from desktop.window import bridge
    from desktop.window.main import PAGES, MainWindow

    def start() -> None:
        list(staging.new_lesson(tutor, tutor.shelf.scene("hotel_checkin"), profile)[1])

    def open_page(name: str) -> None:
        window.show_page(name)
        bridge.settle()
        window.grab()

    times = {"start_lesson": _milliseconds(start)}
    application = QApplication.instance() or QApplication([])
    window = MainWindow(tutor)
    window.show()
    window.welcome(profile)
    times |= {f"page_{name}": _milliseconds(partial(open_page, name)) for name in PAGES}
    window.finish()
    application.processEvents()
    return times


def size(room: Classroom, home: Path, lessons: int, words: int) -> dict[str, Any]:
    """A new profile's pages are empty, so a month's profile shows what size alone costs."""
    tutor = Tutor(home)
    tutor.profiles.create("new").close()
    veteran(room, home, "month", 30, 150).close()
    veteran(room, home, "large", lessons, words).close()

    def open_learner(name: str) -> None:
        tutor.profiles.open(name).close()

    new, month, large = (
        {"open_learner": _milliseconds(partial(open_learner, name))}
        | _timings(tutor, tutor.profiles.open(name))
        for name in ("new", "month", "large")
    )
    return {
        "lessons": lessons,
        "words": words,
        "file_mb": round(tutor.profiles.path("large").stat().st_size / 1e6, 1),
        "new_ms": new,
        "large_ms": large,
        "large_over_new": {name: round(large[name] / new[name], 2) for name in new},
        "large_over_month": {name: round(large[name] / month[name], 2) for name in new},
    }
