"""`greenroom chat`: a lesson in the terminal."""

import argparse

from desktop.learner import add_level_and_age, add_pin
from desktop.terminal import Commands, add_command, add_model_options


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "chat",
        run,
        "take a lesson in the terminal; type /help in it for its commands",
        "greenroom chat hotel_checkin --learner Mei",
        "greenroom chat free_talk --guest --topic football --speak",
        "greenroom chat airport_checkin --guest --seed 1 --json < lines.txt",
    )
    parser.add_argument("scene", metavar="SCENE", help="an id from `greenroom scenes`")
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--learner", metavar="NAME", help="who is learning; created if new")
    who.add_argument("--guest", action="store_true", help="save nothing")
    add_pin(parser)
    add_level_and_age(parser)
    parser.add_argument(
        "--mode",
        choices=("coach", "immersion"),
        help="correct after each reply, or only at the end",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same play of the scene")
    parser.add_argument("--speak", action="store_true", help="read the replies aloud")
    parser.add_argument("--topic", default="", help="what to talk about in free_talk")
    parser.add_argument(
        "--journey", default="", metavar="ID", help="carry facts along this journey"
    )
    parser.add_argument("--new", action="store_true", help="do not resume an unfinished lesson")
    parser.add_argument(
        "--debug", action="store_true", help="log the live state (never for a guest)"
    )
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from desktop.chat import chat

    return chat(arguments)
