"""`greenroom cards`: lists and shows the rule cards, and checks a teacher's own."""

import argparse
import sys
from pathlib import Path
from typing import Any

from desktop.terminal import Commands, add_command, check_files, print_folder, print_json


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "cards",
        run,
        "list the rule cards, show one, or check a card file",
        "greenroom cards",
        "greenroom cards show past_tense > my_cards.yaml",
        "greenroom cards check my_cards.yaml",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    lister = add_command(actions, "list", run, "list the cards")
    viewer = add_command(
        actions,
        "show",
        show,
        "print one card as a file that you can edit",
        "greenroom cards show plural",
    )
    viewer.add_argument("kind", metavar="ID")
    parser.set_defaults(language="en")
    for command in (parser, lister, viewer):
        command.add_argument(
            "--language", default=argparse.SUPPRESS, metavar="CODE", help="such as en or zh"
        )
    checker = add_command(
        actions,
        "check",
        check,
        "name the line and field of each fault in a file",
        "greenroom cards check my_cards.yaml",
    )
    checker.add_argument("files", metavar="FILE", type=Path, nargs="+")
    add_command(actions, "folder", folder, "print the folder for cards of your own")


def run(arguments: argparse.Namespace) -> None:
    from engine.tutor import Tutor

    cards = Tutor().cards
    language, own = cards.known_language(arguments.language), cards.own_kinds()
    for kind in cards.kinds():
        card = cards.require(kind, language)
        if arguments.json:
            print_json({"id": kind, "own": kind in own, **card.model_dump(mode="json")})
        else:
            print(f"{kind:<22} {card.level}  {card.title}{'  (yours)' if kind in own else ''}")
    for problem in cards.problems:
        print(f"Left out: {problem}", file=sys.stderr)


def show(arguments: argparse.Namespace) -> None:
    import yaml

    from engine.tutor import Tutor

    cards = Tutor().cards
    language = cards.known_language(arguments.language)
    card = cards.require(arguments.kind, language)
    if arguments.json:
        print_json({"id": arguments.kind, **card.model_dump(mode="json")})
        return
    fields = card.model_dump(mode="json", exclude_defaults=True)
    fields |= card.model_dump(mode="json", include={"level", "seriousness"})
    document = {"language": language, "cards": {arguments.kind: fields}}
    print(yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=1000), end="")


def check(arguments: argparse.Namespace) -> int:
    from engine.tutor import Tutor

    cards = Tutor().cards

    def holds(path: Path) -> tuple[str, dict[str, Any]]:
        kinds = list(cards.check(path).cards)
        return ", ".join(kinds), {"cards": kinds}

    return check_files(arguments, holds)


def folder(arguments: argparse.Namespace) -> None:
    print_folder(arguments, "cards")
