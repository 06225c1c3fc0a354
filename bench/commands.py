"""Times each command from launch to exit, on small and on large input."""

import argparse
import contextlib
import io
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.memory.script import Classroom
from bench.memory.size import veteran
from desktop import cli
from engine.evaluation import cases

PIN = "2468"
SIZES = {"small": (3, 15, 2), "large": (2000, 10_000, 30)}
"""Lessons, saved words and pupils."""
LINES = {"small": 1, "large": 40}
LESSON = "I want booking a room\n/hint\nCan I leave my bike here?\n"


def run(command: str, lines: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "desktop", *shlex.split(command)],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return round(time.perf_counter() - start, 3), done.stdout


def hand_in_a_class(room: Classroom, home: Path, name: str, pupils: int) -> None:
    names = [f"{name}{number}" for number in range(pupils)]
    Path(f"{name}.csv").write_text("\n".join(["Name", *names]), encoding="utf-8")
    Path(name).mkdir()
    steps = [f"class import {name} {name}.csv --yes"]
    steps += [f"assignment set {name} Week hotel_checkin --to {name}.assignment"]
    for pupil in names:
        veteran(room, home, pupil, 3, 15).close()
        steps += [f"assignment open {name}.assignment --learner {pupil}"]
        steps += [f"hand-in {name} --learner {pupil} --yes"]
    with contextlib.redirect_stdout(io.StringIO()):
        if any(cli.main(step.split()) for step in steps):
            raise SystemExit("The class could not be set up.")


def measure(home: Path) -> dict[str, float]:
    room, text = Classroom(), cases.lines("off_topic")
    figures = {f"{name}_s": run(name)[0] for name in ("--help", "scenes", "cards")}
    run(f"class pin --new-pin {PIN}")
    for size, (lessons, words, pupils) in SIZES.items():
        veteran(room, home, size, lessons, words).close()
        hand_in_a_class(room, home, size, pupils)
        lines = "\n".join(text[: LINES[size]])
        timed = {
            "check": ("check", lines),
            "assess": ("assess", "\n".join([lines] * LINES[size])),
            "progress": (f"progress --learner {size}", ""),
            "export": (f"export --learner {size} -o {size}.json", ""),
            "import": (f"import {size}.json --learner {size}-copy", ""),
            "daily_review": (f"review --learner {size}", ""),
            "export_csv": (f"export --learner {size} --csv words -o {size}-words.csv", ""),
            "export_anki": (f"export --learner {size} --anki -o {size}.apkg", ""),
            "class_list": (f"class preview {size}.csv", ""),
            "class_collect": (f"class collect {size}", ""),
            "class_sheet": (f"class overview {size} --to {size}.xlsx", ""),
            "class_report": (f"class overview {size} --to {size}.pdf", ""),
        }
        figures |= {f"{name}_{size}_s": run(*how)[0] for name, how in timed.items()}
    whole, output = run("chat hotel_checkin --learner large --seed 1 --json", LESSON)
    figures["lesson_s"] = whole
    for event in map(json.loads, output.splitlines()):
        if event["event"] in ("reply", "hint", "correction", "review"):
            figures.setdefault(f"lesson_{event['event']}_{event['turn']}_s", event["t"])
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    indent = None if parser.parse_args().json else 2
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        home = Path(folder) / "home"
        os.environ |= {"GREENROOM_HOME": str(home), "GREENROOM_TEACHER_PIN": PIN}
        print(json.dumps(measure(home), indent=indent))


if __name__ == "__main__":
    main()
