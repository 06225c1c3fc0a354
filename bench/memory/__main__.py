"""Measures scores, weak points, a week by voice, kills, faults and a very large profile."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from bench.memory import faults, learning
from bench.memory.script import MISTAKES, Classroom

PARTS = ("scores", "planted", "voice", "kills", "faults", "size")


def measure(part: str, arguments: argparse.Namespace, home: Path) -> dict[str, Any]:
    room, scale = Classroom(), arguments.size
    if part == "scores":
        return learning.scoring(room, learning.real_lines(arguments.data), max(scale // 10, 1))
    if part == "planted":
        return {
            f"planted_{kind}_{way}": learning.planted(room, kind, way == "spoken")
            for kind in MISTAKES
            for way in ("typed", "spoken")
        }
    if part == "voice":
        return learning.voice_week(room, learning.real_lines(arguments.data), max(scale // 7, 1))
    if part == "kills":
        return faults.kills(room, home, scale)
    if part == "faults":
        results = {name: faults.fault(room, name) for name in faults.FAULTS}
        return {
            f"fault_{name}": {"clear": faults.FAULTS[name] in message, "untouched": untouched}
            for name, (message, untouched) in results.items()
        }
    from bench.memory.size import size

    return size(room, home, 10 * scale, 50 * scale)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared" / "data")
    parser.add_argument(
        "--size", type=int, default=200, help="200 means 200 kills, 2,000 lessons and 10,000 words"
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    figures: dict[str, Any] = {}
    # In this order, because a process must not fork once Qt has started.
    for part in (part for part in PARTS if part in arguments.only):
        with tempfile.TemporaryDirectory() as home:
            found = measure(part, arguments, Path(home))
        figures |= found
        if not arguments.json:
            print("\n".join(f"{name:<34}{value}" for name, value in found.items()), flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
