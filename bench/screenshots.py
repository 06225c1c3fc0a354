"""Takes the pictures in docs/images from a real lesson on the real models."""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.window.language import tr
from engine.school.class_list import Entry
from engine.school.teacher import TeacherDoor
from engine.tutor import Tutor
from tests.desktop.window.user import User
from tests.engine.school.helpers import ERRORS, School

IMAGES = Path(__file__).parents[1] / "docs" / "images"
OPENING = ("I want booking a room", "Can I bring my dog?")
REST = (
    "My name is Mei Lin",
    "I will stay for three nights",
    "I would like a double room with a view of the garden",
    "Can I pay by credit card?",
    "What time does breakfast start in the morning?",
)
PUPILS = ("Ana", "Chen Mei", "Li Wei", "Omar", "Tom")


def set_homework(school: Any) -> None:
    """A sample class, most of which has handed in."""
    school.teacher.import_list("7B", [Entry(name) for name in PUPILS])
    assignment = school.assign()
    for number, name in enumerate(PUPILS[:-1]):
        laptop = school.laptop(name).open(assignment, name)
        laptop.play(kinds=list(ERRORS)[number % 3 :])
        laptop.profile.database.run("UPDATE lessons SET seconds = ?", 360 + number * 70)
        laptop.hand_in(school.stick)
    school.teacher.collect(school.stick)
    school.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=IMAGES)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    application = QApplication([])

    def take(name: str) -> None:
        QCursor.setPos(user.window.geometry().bottomRight() * 2)
        QTest.qWait(800)
        user.window.grab().save(str(arguments.out / f"{name}.png"))

    with tempfile.TemporaryDirectory() as home:
        tutor: Any = Tutor(Path(home, "data"))
        tutor.change(tutor.settings.but(language="en", theme="light", speak=False))
        tutor.start = partial(tutor.start, seed=arguments.seed)
        tutor.profiles.create("Mei").close()
        user = User(tutor, (1040, 700))
        user.press("Mei")
        take("home")
        user.play("hotel_checkin")
        user.say(*OPENING)
        take("lesson")
        for language, theme in (("zh", "dark"), ("en", "light")):
            user.go("settings")
            tutor.change(tutor.settings.but(language=language, theme=theme))
            user.window.visit.changed.emit()
            user.settle()
            user.press(tr("Home"))
            if language == "zh":
                take("home-zh")
            user.press(tr("Continue"))
            if language == "zh":
                take("lesson-zh")
        user.say(*REST)
        user.press("Finish")
        take("review")
        set_homework(School(tutor, Path(home)))
        TeacherDoor(tutor.profiles).set_pin("1234")
        user.press("Home", "Change learner", "For teachers")
        user.fill("Teacher's PIN", "1234")
        user.press("Open")
        take("teacher")
        user.quit()
    application.quit()


if __name__ == "__main__":
    main()
