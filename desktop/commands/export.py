"""`greenroom export`: all that is stored about a learner, or a part of it for another program."""

import argparse
import sys
from pathlib import Path

from desktop.learner import add_learner, find_profiles, read_learner
from desktop.terminal import Commands, add_command, check_unused
from engine.errors import TutorError


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "export",
        run,
        "print all that is stored about a learner, as JSON",
        "greenroom export --learner Mei > mei.json",
        "greenroom export --learner Mei --csv words --output words.csv",
        "greenroom export --learner Mei --anki --output mei.apkg",
    )
    add_learner(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--csv", choices=("words", "corrections", "lessons"), help="one table, for a spreadsheet"
    )
    form.add_argument("--anki", action="store_true", help="words and corrections as an Anki deck")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write to this new file")
    parser.add_argument("--replace", action="store_true", help="let --output overwrite a file")


def run(arguments: argparse.Namespace) -> None:
    from engine.memory.transfer import export_json, write_export
    from engine.review import exports
    from engine.review.sheets import csv_text

    path = arguments.output
    if arguments.anki and not (path and path.suffix.lower() == ".apkg"):
        raise TutorError("An Anki deck needs a file: add --output NAME.apkg.")
    check_unused(path, arguments.replace)
    with read_learner(find_profiles(), arguments) as profile:
        if arguments.anki:
            exports.write_anki(profile, path)
        elif arguments.csv and path:
            exports.write_table(profile, arguments.csv, path)
        elif arguments.csv:
            print(csv_text(exports.table(profile, arguments.csv)).replace("\r\n", "\n"), end="")
        elif path:
            write_export(profile, path)
        else:
            sys.stdout.buffer.write(export_json(profile))
    if path:
        print(f"Wrote {path}.", file=sys.stderr)
