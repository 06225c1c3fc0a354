"""How quick the window is, and how hard to break.

start   from launch to the first page, beside an empty PySide6 window
models  the longest stall while the real models load and answer
pages   each page and export, for a new learner and for one with years of lessons
teacher the teacher's view and the class report, for a class that has handed in
lesson  the end of a long lesson beside its 20th turn, on scripted models
walk    a seeded random walk, on scripted models (only when asked for)
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

PARTS = ("start", "models", "pages", "teacher", "lesson", "walk")


def measure(part: str, arguments: argparse.Namespace, home: Path) -> dict[str, Any]:
    from bench.window import launches

    if part == "start":
        return launches.start(home, arguments.starts)
    if part == "models":
        return launches.with_models(home)

    from bench.window import scripted

    if part == "pages":
        return scripted.pages(home, arguments.lessons)
    if part == "teacher":
        return scripted.teacher(home, arguments.pupils)
    if part == "lesson":
        return scripted.long_lesson(home, arguments.turns)
    return scripted.walk(home, arguments.actions, arguments.seed)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS[:-1])
    parser.add_argument("--starts", type=int, default=9)
    parser.add_argument("--lessons", type=int, default=2000, help="with five saved words for each")
    parser.add_argument("--pupils", type=int, default=40)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--actions", type=int, default=10_000, help="of the walk")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    figures: dict[str, Any] = {}
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as home:
            found = measure(part, arguments, Path(home))
        figures |= found
        for name, value in () if arguments.json else found.items():
            print(f"{name:32} {value}", flush=True)
    print(json.dumps(figures))
    return 1 if figures.get("walk_faults") else 0


if __name__ == "__main__":
    sys.exit(main())
