"""Measures the conversation. Transcripts are printed for reading, and the last line is JSON."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from bench.conversation.cases import load_real_lines, load_scenes
from bench.conversation.goals import measure_goals
from bench.conversation.latency import measure_latency
from bench.conversation.quality import measure_derailment, measure_quality
from engine.tutor import Tutor

PARTS = ("quality", "goals", "derailment", "latency")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scenes", nargs="+", metavar="ID", help="for quality and goals")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared/data")
    parser.add_argument("--tier", default="standard")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timed-turns", type=int, default=16)
    parser.add_argument("--key-interval", type=float, default=0.5, metavar="SECONDS")
    parser.add_argument("--json", action="store_true")
    arguments, figures = parser.parse_args(), dict[str, Any]()
    scenes = load_scenes([arguments.data.parent / "cases/files/post_office.yaml"])
    scenes = [scene for scene in scenes if scene.id in (arguments.scenes or [scene.id])]
    with tempfile.TemporaryDirectory() as home:
        tutor = Tutor(Path(home))
        tutor.change(tutor.settings.but(tier=arguments.tier), save=False)
        if "quality" in arguments.only:
            figures |= measure_quality(
                tutor, scenes, load_real_lines(arguments.data), arguments.seed
            )
        if "goals" in arguments.only:
            figures |= measure_goals(tutor, scenes)
        if "derailment" in arguments.only:
            figures |= measure_derailment(tutor, arguments.seed)
        if "latency" in arguments.only:
            figures |= measure_latency(
                tutor, arguments.timed_turns, arguments.key_interval, arguments.seed
            )
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
