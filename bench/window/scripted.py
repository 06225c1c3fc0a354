"""What is measured on the real window and tutor, with the tests' scripted models."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import psutil
from PySide6.QtWidgets import QApplication

from bench.memory.script import Classroom
from bench.memory.size import veteran
from bench.window.pulse import Pulse
from desktop.window import app, bridge
from desktop.window.main import PAGES
from desktop.window.teacher import papers
from desktop.window.teacher.rows import Rows
from engine.school.class_list import Entry
from engine.school.overview import overview
from engine.school.teacher import TeacherDoor
from engine.tutor import Tutor
from tests.desktop.window.user import User, fake_store
from tests.desktop.window.walk import Walk
from tests.engine.school.helpers import ERRORS, School
from tests.fakes import fake_runtime

REPEATS = 3
LINES = (
    "I want booking a room",
    "Can I bring my dog?",
    "Yesterday I painted my bicycle purple with my uncle",
    "What time is breakfast?",
    "I need two key.",
)

_application = QApplication.instance() or QApplication([])
sys.setswitchinterval(app.SWITCH_SECONDS)


@contextmanager
def _window(home: Path) -> Iterator[Any]:
    with patch("models.store.ModelStore", fake_store()):
        user = User(Tutor(home, fake_runtime()))
        try:
            yield user
        finally:
            user.quit()


def _times(user: Any, pulse: Pulse, folder: Path) -> dict[str, float]:
    visit = user.window.visit
    times = {
        page: median(pulse.time(partial(visit.go, page)) for _ in range(REPEATS)) for page in PAGES
    }
    pulse.time(partial(visit.go, "progress"))
    for name, (_, write) in user.page.exports.items():
        export = partial(bridge.background, user.page, partial(write, folder / name))
        times[name.replace(".", "_")] = pulse.time(export)
    lesson = user.profile.lessons(1)[0].id
    times["past_review"] = pulse.time(partial(visit.review_wanted.emit, lesson))

    def opened() -> object:
        return user.page.talk and user.page.talk.conversation.entries

    play = partial(visit.play, "hotel_checkin")
    times["scene_start"] = median(pulse.time(play, opened) for _ in range(REPEATS))
    times["hint"] = pulse.time(
        user.talk.hint.click, lambda: len(user.talk.conversation.entries) > 1
    )
    user.talk.box.setText(LINES[0])
    times["turn_with_correction"] = pulse.time(user.talk.send.click, lambda: user.talk.side.cards)
    times["review"] = pulse.time(user.talk.finish.click, lambda: user.page.review)
    return times


def pages(home: Path, lessons: int) -> dict[str, Any]:
    """The new learner has a few lessons, so that both have the same things to draw."""
    room, sizes = Classroom(), {"warm-up": (3, 15), "new": (3, 15), "large": (lessons, lessons * 5)}
    for name, size in sizes.items():
        veteran(room, home, name, *size).close()
    gc.collect()
    pulse, times = Pulse(), {}
    with _window(home) as user:
        for name in sizes:
            pulse.time(user.page.tiles[name].click)
            times[name] = _times(user, pulse, home)
            user.go("learners")
    figures: dict[str, Any] = {
        f"{name}_ms": {"new": new, "large": times["large"][name]}
        for name, new in times["new"].items()
    }
    ratios = (times["large"][name] / times["new"][name] for name in (*PAGES, "scene_start"))
    return figures | {"worst_page_ratio": round(max(ratios), 2), "pages_stall_ms": pulse.stall_ms}


def _hand_in(school: Any, pupils: int) -> None:
    names = [f"Pupil {number}" for number in range(pupils)]
    school.teacher.import_list("7B", [Entry(name) for name in names])
    assignment = school.assign()
    for name in names:
        laptop = school.laptop(name, school.tutor.home).open(assignment, name)
        laptop.play(kinds=list(ERRORS) * 5)
        laptop.hand_in(school.stick)
    school.close()


def teacher(home: Path, pupils: int) -> dict[str, Any]:
    """The whole class has used this computer, and handed in ten corrections each."""
    school = School(Tutor(home / "data"), home)
    _hand_in(school, pupils)
    TeacherDoor(school.tutor.profiles).set_pin("1234")
    pulse = Pulse()
    with _window(home / "data") as user:
        times = {"learners": pulse.time(user.window.show_learners)}
        user.press("For teachers")
        user.fill("Teacher's PIN", "1234")
        times["teacher"] = pulse.time(user.find("Open").click)
        view, work = user.page, user.page.pages[1]
        times["collect"] = pulse.time(partial(work.collect, school.stick))
        user.press("OK")
        group = view.desk.group()
        report = overview(group, group.assignment(None))
        for suffix in ("xlsx", "pdf"):
            save = partial(papers.save, report, user.tutor.cards, home / f"class.{suffix}")
            times[f"class_{suffix}"] = pulse.time(partial(bridge.background, view, save))
        rows = user.find("Most common errors", Rows)
        times["corrections"] = pulse.time(partial(rows.itemClicked.emit, rows.items[0], 0))
        user.press("Close")
        times["new_assignment"] = pulse.time(user.find("New assignment…").click)
        user.press("Cancel")
        for index, name in ((0, "class_list"), (3, "rule_cards"), (2, "own_scenes")):
            times[name] = pulse.time(partial(view.tabs.setCurrentIndex, index))
        times["scene_form"] = pulse.time(user.find("New scene").click)
    return {f"{name}_ms": ms for name, ms in times.items()} | {"teacher_stall_ms": pulse.stall_ms}


def long_lesson(home: Path, turns: int) -> dict[str, Any]:
    pulse, times, memory = Pulse(), [], []
    with _window(home) as user:
        user.window.welcome(user.tutor.profiles.create("Mei"))
        user.play()
        talk = user.talk
        for turn in range(turns):
            talk.box.setText(LINES[turn % len(LINES)])
            times.append(pulse.time(talk.send.click, talk.conversation.waiting.isHidden))
            pulse.time(partial(bridge.background, talk, user.page.session.wait))
            memory.append(psutil.Process().memory_info().rss / 1e6)
        review = pulse.time(talk.finish.click, lambda: user.page.review)
    early, late = median(times[15:25]), median(times[-10:])
    return {
        "turns": turns,
        "turn_20_ms": round(early, 1),
        "last_turns_ms": round(late, 1),
        "turn_time_ratio": round(late / early, 2),
        "memory_ratio": round(memory[-1] / memory[19], 3),
        "long_review_ms": review,
        "lesson_stall_ms": pulse.stall_ms,
    }


def walk(home: Path, actions: int, seed: int) -> dict[str, Any]:
    (home / "files").mkdir()
    walker = Walk(seed, home / "data", home / "files")
    walker.run(actions)
    for fault in dict.fromkeys(walker.faults):
        print(fault, file=sys.stderr)
    return {"walk_actions": actions, "walk_faults": len(walker.faults), "walked": dict(walker.done)}
