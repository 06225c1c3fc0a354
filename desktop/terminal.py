"""What every command shares: its parser's shape, its questions and its two kinds of output."""

import argparse
import getpass
import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from engine.errors import PLAIN_ERRORS, TutorError
from scenes.text import decode, read_stream, read_text

if TYPE_CHECKING:
    from engine.tutor import Tutor

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Handler = Callable[[argparse.Namespace], int | None]
Item = TypeVar("Item")
STANDARD_INPUT = "Standard input"


def add_command(
    commands: Commands, name: str, run: Handler, summary: str, *examples: str
) -> argparse.ArgumentParser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=summary[0].upper() + summary[1:] + ".",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.epilog = "\n  ".join(["examples:", *(examples or [parser.prog])])
    parser.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print JSON Lines"
    )
    parser.set_defaults(run=run)
    return parser


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tier", help="light or standard, for this run only")
    parser.add_argument("--model", type=Path, metavar="GGUF", help="a language model of your own")


def tutor_for(arguments: argparse.Namespace, **settings: object) -> "Tutor":
    """A tutor with this run's options. What the school has fixed stays fixed."""
    from engine.tutor import Tutor

    tutor = Tutor()
    given = {"tier": arguments.tier, "language_model": arguments.model, **settings}
    changes = {name: value for name, value in given.items() if value}
    if changes.keys() & tutor.policy.locked.keys() & {"tier", "language_model"}:
        print("Your school has fixed the models, so that option is not used.", file=sys.stderr)
    tutor.change(tutor.settings.but(**changes), save=False)
    return tutor


def input_text(name: str, limit: int) -> str:
    """The whole of a file, or of standard input for `-`."""
    if name == "-":
        text = decode(read_stream(sys.stdin.buffer, STANDARD_INPUT, limit), STANDARD_INPUT)
    else:
        text = read_text(Path(name), limit)
    return unicodedata.normalize("NFC", text)


def ask_secret(what: str, how_else: str) -> str:
    """A PIN never comes from piped input, which belongs to the lesson."""
    if not sys.stdin.isatty():
        raise TutorError(f"{what} is needed. Give it with {how_else}.")
    return getpass.getpass(f"{what}: ")


def agree(arguments: argparse.Namespace, question: str) -> None:
    if not arguments.yes:
        print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise TutorError("Nothing has been changed. To go on without being asked, add --yes.")


def check_unused(path: Path | None, replace: bool) -> None:
    if path and path.exists() and not (replace and path.is_file()):
        raise TutorError(f"{path} is already there. Choose another name, or add --replace.")


def with_progress(items: Sequence[Item]) -> Iterable[Item]:
    """Counts files on a terminal, if they take more than two seconds."""
    from tqdm import tqdm

    return tqdm(items, unit=" files", delay=2, mininterval=1, leave=False, disable=None)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str), flush=True)


def say(arguments: argparse.Namespace, text: str, /, **fields: object) -> None:
    """Prints `text` for people, or `fields` with --json. Either may be left empty."""
    if arguments.json and fields:
        print_json(fields)
    elif not arguments.json and text:
        print(text, flush=True)


def complain(problem: object) -> None:
    print(f"greenroom: {problem}", file=sys.stderr)


def check_files(
    arguments: argparse.Namespace, check: Callable[[Path], tuple[str, dict[str, Any]]]
) -> int:
    """`check` raises, or says what one of `arguments.files` holds, in words and as fields."""
    failed = False
    for path in arguments.files:
        try:
            holds, fields = check(path)
            say(arguments, f"{path.name} is fine: {holds}.", file=path, ok=True, **fields)
        except PLAIN_ERRORS as error:
            failed = True
            print(error, file=sys.stderr)
            say(arguments, "", file=path, ok=False, errors=str(error).splitlines())
    return int(failed)


def print_folder(arguments: argparse.Namespace, name: str) -> None:
    from engine.files import private_folder
    from engine.tutor import Tutor

    path = private_folder(Tutor().home / name)
    say(arguments, str(path), folder=path)
