"""`greenroom forget`: erases a learner, or one of their lessons."""

import argparse

from desktop.learner import add_learner, checked_pin, find_lesson, find_profiles, open_learner
from desktop.terminal import Commands, add_command, agree, say


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "forget",
        run,
        "erase a learner, or one lesson, for good",
        "greenroom forget --learner Mei",
        "greenroom forget --learner Mei --lesson last --yes",
    )
    add_learner(parser)
    parser.add_argument(
        "--lesson", metavar="ID", help="only this lesson: `last`, or an id that `progress` lists"
    )
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def run(arguments: argparse.Namespace) -> None:
    profiles, name, lesson = find_profiles(), arguments.learner, None
    if arguments.lesson is None:
        pin = checked_pin(profiles, name, arguments)
        what = f"{name}, with every lesson, correction and word"
        agree(arguments, f"Erase {what}? This cannot be undone.")
        profiles.forget(name, pin)
    else:
        with open_learner(profiles, arguments) as profile:
            lesson = find_lesson(profile, arguments.lesson)
            what = f"{name}'s lesson {lesson.scene} of {lesson.started.astimezone():%Y-%m-%d %H:%M}"
            agree(arguments, f"Erase {what}? This cannot be undone.")
            profile.forget_lesson(lesson.id)
    say(arguments, f"Erased {what}.", forgotten=name, lesson=lesson and lesson.id)
