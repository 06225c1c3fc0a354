"""How a command finds a learner or the teacher, and asks for their PIN."""

import argparse
import os
from typing import TYPE_CHECKING

from desktop.terminal import ask_secret
from engine.errors import TutorError
from scenes.levels import Level

if TYPE_CHECKING:
    from engine.memory import Profile, Profiles
    from engine.memory.records import Lesson
    from engine.school.teacher import Teacher


def add_learner(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--learner", metavar="NAME", required=True, help="the learner's name")
    add_pin(parser)


def add_pin(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pin", help="the learner's PIN, if any (or set GREENROOM_PIN)")


def add_level_and_age(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=str.upper, choices=list(map(str, Level)), help="a new learner starts at A2"
    )
    parser.add_argument(
        "--age",
        type=str.lower,
        choices=("child", "teen", "adult"),
        help="child (under 12), teen (12 to 17, a new learner's default) or adult",
    )


def find_profiles() -> "Profiles":
    from engine.memory import Profiles
    from engine.school.policy import data_folder, load_policy

    policy = load_policy()
    return Profiles(data_folder(policy), policy)


def checked_pin(profiles: "Profiles", name: str, arguments: argparse.Namespace) -> str | None:
    """The PIN of a learner who is to be erased. A damaged file has none left to ask for."""
    from engine.memory.database import DamagedFile

    try:
        profiles.check_pin(name, pin := _pin(profiles, name, arguments))
    except DamagedFile:
        return None
    return pin


def get_given_pin(arguments: argparse.Namespace) -> str | None:
    """The learner's PIN from `--pin` or `GREENROOM_PIN`, if either is set."""
    return arguments.pin or os.environ.get("GREENROOM_PIN") or None


def _pin(profiles: "Profiles", name: str, arguments: argparse.Namespace) -> str | None:
    if not profiles.has_pin(name):
        return None
    return get_given_pin(arguments) or ask_secret(f"{name}'s PIN", "--pin, or in GREENROOM_PIN")


def open_learner(profiles: "Profiles", arguments: argparse.Namespace) -> "Profile":
    profiles.policy.check_saving()
    return profiles.open(arguments.learner, _pin(profiles, arguments.learner, arguments))


def read_learner(profiles: "Profiles", arguments: argparse.Namespace) -> "Profile":
    profiles.policy.check_saving()
    return profiles.read(arguments.learner, _pin(profiles, arguments.learner, arguments))


def learner_or_guest(profiles: "Profiles", arguments: argparse.Namespace) -> "Profile":
    """For a lesson: a guest if no learner is named, and a new learner if the name is new."""
    from engine.memory.records import AgeBand

    level, age_band = Level(arguments.level or Level.A2), AgeBand(arguments.age or AgeBand.TEEN)
    if arguments.learner is None:
        return profiles.guest(level, age_band)
    if not profiles.exists(arguments.learner):
        return profiles.create(arguments.learner, level, age_band, get_given_pin(arguments))
    profile = open_learner(profiles, arguments)
    if arguments.level and level != profile.level:
        profile.change(level=level)
    if arguments.age:
        profile.change(age_band=age_band)
    return profile


def find_lesson(profile: "Profile", wanted: str) -> "Lesson":
    """`wanted` is an id, or `last`."""
    if wanted != "last":
        return profile.lesson(wanted)
    if not (latest := profile.lessons(1)):
        raise TutorError(f"{profile.name} has no lessons.")
    return latest[0]


def add_teacher_pin(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pin", help="the teacher's PIN (or set GREENROOM_TEACHER_PIN)")


def teacher_pin(arguments: argparse.Namespace) -> str:
    given = arguments.pin or os.environ.get("GREENROOM_TEACHER_PIN")
    return given or ask_secret("The teacher's PIN", "--pin, or in GREENROOM_TEACHER_PIN")


def find_teacher(arguments: argparse.Namespace) -> "Teacher":
    from engine.school.teacher import TeacherDoor

    door = TeacherDoor(find_profiles())
    return door.unlock(teacher_pin(arguments) if door.has_pin else None)
