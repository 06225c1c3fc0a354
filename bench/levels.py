"""How well `assess` agrees with raters, beside counting words. With --train it refits the model.

The interviews are the NICT JLE Corpus, rated on the nine SST levels.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from engine.review.assessment import WEIGHTS_FILE, assess, features
from engine.words.tokens import english_words
from scenes.levels import Level

HERE = Path(__file__).parent
# SST 1-3 is about A1, 4-5 A2, 6-8 B1, and 9 B2 and up.
SCALE = dict(enumerate((0.6, 0.9, 1.3, 1.8, 2.3, 2.7, 3.05, 3.4, 3.8), 1))
LEAST_SPEAKERS, RIDGE, TYPED_WEIGHT, SEED = 15, 2.5, 8.0, 0


def _interviews(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _typed(part: str) -> list[dict[str, Any]]:
    return list(yaml.load((HERE / "cases" / "levels.yaml").read_bytes(), yaml.CBaseLoader)[part])


def spearman(one: Sequence[float], other: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> Any:
        _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
        return (np.cumsum(counts) - (counts - 1) / 2)[which]

    return round(float(np.corrcoef(ranks(one), ranks(other))[0, 1]), 3)


def train(data: Path) -> None:
    """Ridge regression on extracts of many lengths, so that saying more is not a higher level."""
    chance, speakers = random.Random(SEED), Counter[str]()
    samples = [
        (features(case["lines"])[0], float(Level(case["level"]).rank), TYPED_WEIGHT)
        for case in _typed("train")
    ]
    for interview in _interviews(data / "levels" / "train.jsonl"):
        lines, level = interview["lines"], SCALE[interview["level"]]
        samples.append((features(lines)[0], level, 2.0))
        speakers.update(samples[-1][0].keys())
        samples.append((features(lines[:30])[0], level, 1.0))
        for size, weight in ((30, 0.7), (10, 0.3), (10, 0.3)):
            start = chance.randrange(max(len(lines) - size, 0) + 1)
            samples.append((features(lines[start : start + size])[0], level, weight))

    names = sorted(name for name, count in speakers.items() if count >= LEAST_SPEAKERS)
    inputs = np.array([[found.get(name, 0) for name in names] for found, _, _ in samples], "f")
    levels, weights = np.array([sample[1:] for sample in samples]).T
    centre, mean = np.average(inputs, 0, weights), np.average(levels, 0, weights)
    scaled = (inputs - centre) * np.sqrt(weights)[:, None]
    gram = scaled.T @ scaled + RIDGE * np.eye(len(names))
    residual, fitted = scaled.T @ ((levels - mean) * np.sqrt(weights)), np.zeros(len(names))
    # A pair of words could be an error, or a mishearing, so it may never lower the score.
    floors = [0 if " " in name or name.startswith("#") else -np.inf for name in names]
    for _ in range(60):
        for index, floor in enumerate(floors):
            step = max(fitted[index] + residual[index] / gram[index, index], floor) - fitted[index]
            fitted[index] += step
            residual -= step * gram[index]
    model = {"#": mean - centre @ fitted} | dict(zip(names, fitted, strict=True))
    kept = {name: round(float(value), 3) for name, value in model.items() if abs(value) >= 0.002}
    WEIGHTS_FILE.write_text(json.dumps(kept, separators=(",", ":")) + "\n", encoding="utf-8")


def measure(data: Path, size: int | None) -> dict[str, Any]:
    interviews = _interviews(data / "levels" / "dev.jsonl")[:size]
    rated = [interview["level"] for interview in interviews]
    figures: dict[str, Any] = {"interviews": len(interviews)}
    for name, limit in (("whole", None), ("first_30", 30), ("first_10", 10)):
        extracts = [interview["lines"][:limit] for interview in interviews]
        found = [assess(lines) for lines in extracts]
        counted = [len(english_words(" ".join(lines))) for lines in extracts]
        bands = [Level.nearest(SCALE[level]) for level in rated]
        figures[f"spearman_{name}"] = spearman([each.score for each in found], rated)
        figures[f"counting_words_{name}"] = spearman(counted, rated)
        same = [each.level == band for each, band in zip(found, bands, strict=True)]
        figures[f"same_band_{name}"] = round(sum(same) / len(same), 3)
    gaps = [assess(case["lines"]).level.rank - Level(case["level"]).rank for case in _typed("test")]
    return figures | {
        "typed": len(gaps),
        "typed_same_band": gaps.count(0),
        "typed_within_one_band": sum(abs(gap) <= 1 for gap in gaps),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=HERE.parent.parent / "shared" / "data")
    parser.add_argument("--size", type=int, help="use only this many interviews")
    parser.add_argument("--train", action="store_true", help=f"rewrite {WEIGHTS_FILE.name} first")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.train:
        train(arguments.data)
    figures = measure(arguments.data, arguments.size)
    table = "\n".join(f"{name:<26}{value}" for name, value in figures.items())
    print(json.dumps(figures) if arguments.json else table)


if __name__ == "__main__":
    main()
