"""`greenroom import`: brings in a learner who was exported on another computer."""

import argparse
from functools import partial
from pathlib import Path

from desktop.learner import checked_pin, find_profiles, get_given_pin
from desktop.terminal import Commands, add_command, say


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "import",
        run,
        "bring in a learner from a file that `export` made",
        "greenroom import mei.json",
        'greenroom import mei.json --learner "Mei Lin" --pin 2468',
        "greenroom import mei.json --replace",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="an export, of up to 50 MB")
    parser.add_argument("--learner", metavar="NAME", help="use this name instead of the file's")
    parser.add_argument(
        "--pin", help="the PIN to set; with --replace, the PIN that the learner has here"
    )
    parser.add_argument(
        "--replace", action="store_true", help="erase the learner of that name who is already here"
    )


def run(arguments: argparse.Namespace) -> None:
    from engine.memory.transfer import import_learner

    profiles = find_profiles()
    replace = partial(checked_pin, profiles, arguments=arguments) if arguments.replace else None
    with import_learner(
        profiles, arguments.file, arguments.learner, get_given_pin(arguments), replace
    ) as profile:
        name, lessons, words = profile.name, profile.lesson_count(), profile.word_count()
    text = f"Imported {name}. Lessons: {lessons:,}. Words: {words:,}."
    say(arguments, text, name=name, lessons=lessons, words=words)
