"""Fits the verifier to lines that the tagger never trained on, and saves the weights."""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from bench.corrections.remembered import RememberedModel
from bench.scoring import is_closer
from bench.training.sources import held_out, rows
from engine.correction.corrector import Corrector
from engine.correction.edits import edits
from engine.correction.inquiry import Evidence
from engine.correction.tokens import plain
from engine.correction.verifier import CALIBRATION, Verifier
from engine.lines import MAX_LINE_CHARACTERS
from models.llama import LlamaModel
from models.store import ModelStore
from models.tagger import Tagger
from scenes.cards import Cards

WRITTEN = Path(__file__).parent / "training" / "lines.txt"
# Lines written with one right answer are labelled more truly than transcripts are.
_WEIGHTS = {"written": 3.0, "learner": 1.0, "correct": 1.5}
_CORRECT_LINES = 700


class Case(NamedTuple):
    source: str
    asked: str
    text: str
    accepted: Sequence[str]


class Sample(NamedTuple):
    evidence: Evidence
    right: bool
    weight: float


def cases(data: Path) -> list[Case]:
    found = []
    for line in WRITTEN.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            asked, _, rest = line.rpartition(" :: ")
            text, _, answers = rest.partition(" => ")
            found.append(Case("written", asked, text, (answers or text).split(" | ")))
    found += [
        Case("learner", row["prompt"] or "", row["text"], [row["corrected"]])
        for row in rows(data / "learner-lines/train.jsonl")
        if held_out(row["speaker"]) and len(row["text"]) <= MAX_LINE_CHARACTERS
    ]
    everyday = (data / "correct-lines/train.txt").read_text(encoding="utf-8").splitlines()
    found += [Case("correct", "", line, [line]) for line in everyday if held_out(line)][
        :_CORRECT_LINES
    ]
    random.Random(0).shuffle(found)
    return found


def _is_right(case: Case, changed: str) -> bool:
    """A written line has every right answer listed, so half a fix or a near miss is wrong."""
    if case.source == "written":
        fixes = (edit.corrected for goal in case.accepted for edit in edits(case.text, goal))
        return plain(changed) in map(plain, [*case.accepted, *fixes])
    # Spelt out, so that "I'm" for "I am" is no difference.
    return is_closer(*(" ".join(plain(line)) for line in (case.text, changed, case.accepted[0])))


def samples(corrector: Corrector, case: Case) -> Iterator[Sample]:
    for offset, inquiry, verdicts in corrector.weigh(case.text, case.asked):
        before, after = case.text[:offset], case.text[offset + len(inquiry.sentence) :]
        for proposal, _, evidence in verdicts:
            if evidence:
                right = _is_right(case, before + proposal.edit.corrected + after)
                yield Sample(evidence, right, _WEIGHTS[case.source])


def fitted(known: list[Sample], prior: dict[str, float], pull: float) -> dict[str, float]:
    """Logistic regression by Newton's method, with each weight pulled toward `prior`.

    `pull` is for the kinds' weights, many of which rest on a few lines.
    """
    names = sorted({name for sample in known for name in sample.evidence} | prior.keys())
    table = np.array([[sample.evidence.get(name, 0.0) for name in names] for sample in known])
    right, counts = np.array([[sample.right, sample.weight] for sample in known]).T
    start = np.array([prior.get(name, 0.0) for name in names])
    pulls = np.array([pull if name.startswith("kind ") else 2.0 for name in names])
    weights = np.zeros(len(names))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (counts * (chances - right)) + pulls * (weights - start)
        curve = table.T * (counts * chances * (1 - chances)) @ table + np.diag(pulls)
        weights -= np.linalg.solve(curve, slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def gathered(corrector: Corrector, lines: list[Case], stage: str) -> list[Sample]:
    return [
        sample for case in tqdm(lines, stage, mininterval=10) for sample in samples(corrector, case)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data")
    parser.add_argument(
        "--size", type=int, help="lines that the language model hears (default: all)"
    )
    parser.add_argument(
        "--answers",
        type=Path,
        default=Path(__file__).parents[1] / "build/calibration-answers.jsonl",
        help="where the language model's answers are kept, so that a second run is quick",
    )
    parser.add_argument("--json", action="store_true")
    arguments, store = parser.parse_args(), ModelStore("standard")
    tagger, lines, cards = Tagger(store.path("tagger")), cases(arguments.data), Cards()
    unheard = gathered(Corrector(tagger, None, cards), lines, "Tagger")
    quick = fitted(unheard, {}, 8.0)
    # The language model hears only what `quick` leaves open, so `full` starts from `quick`.
    model = RememberedModel(LlamaModel(store.path("language"), store.openings), arguments.answers)
    both = Corrector(tagger, model, cards, Verifier({"quick": quick, "full": quick}))
    heard = gathered(both, lines[: arguments.size], "Language model")
    heard = [sample for sample in heard if "likelihood" in sample.evidence]
    calibration = {"quick": quick, "full": fitted(heard, quick, 25.0)}
    CALIBRATION.write_text(json.dumps(calibration, indent=1) + "\n")
    print(json.dumps({"lines": len(lines), "proposals": len(unheard), "heard": len(heard)}))


if __name__ == "__main__":
    main()
