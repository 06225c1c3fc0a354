"""The `greenroom` command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from desktop import commands

EXAMPLES = """examples:
  greenroom                                    open the window
  greenroom chat hotel_checkin --learner Mei   take a lesson in the terminal
  greenroom check homework.txt                 see what a lesson would correct
  greenroom COMMAND --help                     more about one command
"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="greenroom",
        description="Rehearse real situations in English, privately, on this computer.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    parser.set_defaults(run=_open_window)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    return parser


def _open_window(_: argparse.Namespace) -> int:
    from desktop.window.app import run

    return run()


def _keep_memory_off_disk() -> None:
    """A core dump would hold the lesson, a guest's too."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main(argv: Sequence[str] | None = None) -> int:
    _keep_memory_off_disk()
    if not (sys.argv[1:] if argv is None else argv):
        # The window does not wait for every command to be imported.
        return _open_window(argparse.Namespace())

    import multiprocessing

    multiprocessing.freeze_support()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and argv is None:
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = build_parser().parse_args(argv)

    from engine.errors import PLAIN_ERRORS

    try:
        return int(arguments.run(arguments) or 0)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except PLAIN_ERRORS as error:
        print(f"greenroom: {error}", file=sys.stderr)
        return 1
    except MemoryError:
        print("greenroom: There is not enough free memory. Close other programs.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
