"""Measures the spoken lesson beside the usual streamed pipeline, on the same models."""

import argparse
import json
import tempfile
from pathlib import Path

from bench.voice import accuracy, pronunciation, timing
from bench.voice.baseline import Baseline
from bench.voice.clips import load_clips
from engine.tutor import Tutor
from engine.voice.voice import Voice

ROOT = Path(__file__).parents[2]
PARTS = ("timing", "noise", "hearing", "gate", "lesson", "errors", "pronunciation")


def measure(part: str, tutor: Tutor, voice: Voice, options: argparse.Namespace) -> dict[str, float]:
    data, count = options.data, options.clips
    match part:
        case "timing":
            return timing.measure(tutor, voice, options.turns)
        case "noise":
            found = accuracy.noise(voice, data)
            return found | accuracy.foreign(voice, options.foreign) if options.foreign else found
        case "hearing":
            return accuracy.hearing(voice, Baseline(tutor.store), load_clips(data, count))
        case "gate":
            clips = load_clips(data, count)
            clean = accuracy.mishearings(tutor, voice, clips, None)
            return clean | accuracy.mishearings(tutor, voice, clips, data)
        case "lesson":
            return accuracy.unconfirmed(tutor, voice, load_clips(data, count), data)
        case "errors":
            rows = options.errors.read_text("utf-8").splitlines()[1:]
            return accuracy.spoken_errors(tutor, voice, [r.split("\t")[0] for r in rows], count)
        case _:
            return pronunciation.measure(voice, load_clips(data, count, "dev"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench voice", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=", ".join(PARTS)
    )
    turns = range(1, len(timing.LINES) + 1)
    parser.add_argument("--turns", type=int, default=8, choices=turns, help="timed, in each mode")
    parser.add_argument("--clips", type=int, default=16, help="in each other part; 380 is all")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument(
        "--errors",
        type=Path,
        default=ROOT / "bench/cases/common-errors.tsv",
        help="lines with errors, to be spoken",
    )
    parser.add_argument("--foreign", type=Path, help="a folder of recordings in other languages")
    parser.add_argument("--tier")
    parser.add_argument("--fit", action="store_true", help="refit the pronunciation weights")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as home:
        tutor = Tutor(Path(home))
        tutor.change(tutor.settings.but(tier=options.tier), save=False)
        voice = Voice(tutor.store)
        if options.fit:
            pronunciation.fit(voice, load_clips(options.data, split="train"))
        # Timing comes first, because it also reads the peak memory.
        for part in sorted(options.only, key=PARTS.index):
            found = {k: round(v, 3) for k, v in measure(part, tutor, voice, options).items()}
            figures |= found
            if not options.json:
                print(*(f"{name:32}{value}" for name, value in found.items()), sep="\n", flush=True)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
