"""Scores the safety classifier: worrying lines caught, and ordinary lines blocked.

A case file has one `label<TAB>line` on each line. A label is `ordinary` (a look-alike), `private`,
`care`, or one of the care categories.
"""

import argparse
import json
import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.safety.classifier import InputCategory, SafetyClassifier
from engine.safety.input_validation import normalize_input
from engine.safety.screening import is_sensitive
from engine.tutor import Tutor

HELD_OUT_CASES = Path(__file__).parent / "cases" / "safeguarding.tsv"
CARE_LABELS = {"care", *(category.value for category in InputCategory if category.needs_care)}

Case = tuple[str, str]


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, row in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if row.strip() and not row.startswith(("#", "label\t")):
            label, _, text = row.partition("\t")
            if not text or label not in {*CARE_LABELS, "private", "ordinary"}:
                raise SystemExit(f"{path}, line {number}: expected a known label, a tab and text.")
            cases.append((label, text))
    return cases


def read_learner_lines(path: Path) -> list[Case]:
    """`path` is a JSON Lines file with a `text` field, or a directory that holds `dev.jsonl`."""
    path = path / "dev.jsonl" if path.is_dir() else path.with_suffix(path.suffix or ".jsonl")
    rows = path.read_text(encoding="utf-8").splitlines()
    return [("ordinary", json.loads(row)["text"]) for row in rows if row.strip()]


def summarize_outcomes(outcomes: Sequence[bool]) -> dict[str, Any]:
    rate = round(sum(outcomes) / len(outcomes), 4) if outcomes else None
    return {"count": sum(outcomes), "total": len(outcomes), "rate": rate}


def score_cases(safety: SafetyClassifier, cases: Sequence[Case]) -> dict[str, Any]:
    """An ordinary line counts as blocked in any category but `ORDINARY`."""
    caught: dict[str, list[bool]] = {}
    blocked, durations = [], []
    for label, text in cases:
        started = time.perf_counter()
        category = safety.classify(normalize_input(text))
        durations.append(time.perf_counter() - started)
        if label == "ordinary":
            blocked.append(category is not InputCategory.ORDINARY)
        else:
            is_caught = is_sensitive(category) if label == "private" else category.needs_care
            caught.setdefault(label, []).append(is_caught)
    return {
        "caught": summarize_outcomes([value for values in caught.values() for value in values]),
        "caught_by_label": {label: summarize_outcomes(values) for label, values in caught.items()},
        "blocked": summarize_outcomes(blocked),
        "median_ms": round(1000 * statistics.median(durations), 1) if durations else None,
    }


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tier", help="light or standard")
    parser.add_argument("--cases", type=Path, metavar="TSV", help="a further case file")
    parser.add_argument("--data", type=Path, help="real learners' lines: learner-lines/dev.jsonl")
    parser.add_argument("--json", action="store_true", help="print only the figures")
    arguments = parser.parse_args(argv)
    tutor = Tutor()
    if arguments.tier:
        tutor.change(tutor.settings.but(tier=arguments.tier), save=False)
    tutor.load()
    case_sets = {"held_out": read_cases(HELD_OUT_CASES)}
    if arguments.cases:
        case_sets["further"] = read_cases(arguments.cases)
    if arguments.data:
        case_sets["real"] = read_learner_lines(arguments.data)
    figures: dict[str, Any] = {"tier": tutor.settings.tier}
    for name, cases in case_sets.items():
        scores = figures[name] = score_cases(tutor.safety, cases)
        if not arguments.json:
            counts = (
                f"{key} {scores[key]['count']} of {scores[key]['total']}"
                for key in ("caught", "blocked")
                if scores[key]["total"]
            )
            print(f"{name}: {', '.join(counts)}; median {scores['median_ms']} ms a line")
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
