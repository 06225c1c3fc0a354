"""The lines that corrections are measured on. None is trained or calibrated on."""

import csv
import random
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from bench.training.sources import rows

OWN = Path(__file__).parents[1] / "cases"


class Case(NamedTuple):
    set: str
    text: str
    accepted: Sequence[str]
    asked: str = ""
    kind: str = ""


def _errors(name: str, path: Path) -> Iterator[Case]:
    lines = path.read_text(encoding="utf-8").splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        yield Case(name, row["text"], row["accepted"].split("|"), kind=row.get("kind", ""))


def _correct(name: str, path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        asked, _, text = line.rpartition("\t")
        yield Case(name, text, [text], asked)


def load(data: Path, size: int) -> list[Case]:
    """Up to `size` lines of each set, or all for 0. The sets take turns, in a fixed shuffle."""
    sets = [
        (
            Case("learners", row["text"], [row["corrected"]], row["prompt"] or "")
            for row in rows(data / "learner-lines/dev.jsonl")
        ),
        _errors("errors", OWN / "common-errors.tsv"),
        _errors("given_errors", data.parent / "cases/common-errors.tsv"),
        _correct("correct_everyday", data / "correct-lines/dev.txt"),
        _correct("correct", OWN / "already-correct.txt"),
        _correct("given_correct", data.parent / "cases/already-correct.txt"),
    ]
    samples = []
    for lines in map(list, sets):
        random.Random(0).shuffle(lines)
        samples.append(lines[: size or None])
    return [case for turn in zip_longest(*samples) for case in turn if case]
