"""`greenroom learners`: lists learners, makes one, and changes their choices."""

import argparse
from typing import TYPE_CHECKING

from desktop.learner import add_level_and_age, add_pin, find_profiles, get_given_pin, open_learner
from desktop.terminal import Commands, add_command, complain, say

if TYPE_CHECKING:
    from engine.memory import Profile


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "learners",
        _list,
        "list the learners, make one, or change a level, age band, mode or PIN",
        "greenroom learners",
        "greenroom learners create Mei --level A1 --age child --pin 2468",
        "greenroom learners set Mei --level A2 --mode immersion",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    add_command(actions, "list", _list, "list the learners", "greenroom learners list --json")
    create = add_command(
        actions, "create", _create, "make a learner", "greenroom learners create 李明 --level B1"
    )
    change = add_command(
        actions,
        "set",
        _set,
        "change a learner's choices, or show them",
        "greenroom learners set Mei --transcripts keep",
        "greenroom learners set Mei --pin 2468 --new-pin 1357",
    )
    for action in (create, change):
        action.add_argument("learner", metavar="NAME")
        add_level_and_age(action)
        action.add_argument(
            "--mode",
            choices=("coach", "immersion"),
            help="corrections after each reply (coach), or only in the review (immersion)",
        )
        action.add_argument(
            "--transcripts",
            choices=("keep", "discard"),
            help="what happens to a lesson's full text after its review (default: discard)",
        )
    create.add_argument("--pin", help="a PIN of 4 to 32 digits or letters (or set GREENROOM_PIN)")
    add_pin(change)
    new_pin = change.add_mutually_exclusive_group()
    new_pin.add_argument("--new-pin", metavar="PIN", help="4 to 32 digits or letters")
    new_pin.add_argument(
        "--no-pin", dest="new_pin", action="store_const", const="", help="remove the PIN"
    )


def _list(arguments: argparse.Namespace) -> int:
    profiles = find_profiles()
    profiles.policy.check_saving()
    for name in (names := profiles.names()):
        locked = profiles.has_pin(name)
        say(arguments, f"{name}  (PIN)" if locked else name, name=name, pin=locked)
    if not names:
        say(arguments, "There are no learners yet. `greenroom learners create NAME` makes one.")
    for problem in profiles.problems:
        complain(problem)
    return int(bool(profiles.problems))


def _create(arguments: argparse.Namespace) -> None:
    with find_profiles().create(arguments.learner, pin=get_given_pin(arguments)) as profile:
        _change(profile, arguments, None)


def _set(arguments: argparse.Namespace) -> None:
    with open_learner(find_profiles(), arguments) as profile:
        _change(profile, arguments, arguments.new_pin)


def _change(profile: "Profile", arguments: argparse.Namespace, pin: str | None) -> None:
    profile.change(
        level=arguments.level,
        age_band=arguments.age,
        mode=arguments.mode,
        keep_transcripts=arguments.transcripts and arguments.transcripts == "keep",
        pin=pin,
    )
    transcripts = "kept" if profile.keep_transcripts else "discarded"
    text = (
        f"{profile.name}: level {profile.level}, {profile.age_band}, {profile.mode} mode, "
        f"transcripts {transcripts}, {'a' if profile.has_pin else 'no'} PIN."
    )
    names = ("name", "level", "age_band", "mode", "keep_transcripts")
    say(arguments, text, **{name: getattr(profile, name) for name in names}, pin=profile.has_pin)
