"""How often corrections are right, beside Harper and the raw few-shot rewrite."""

import argparse
import json
import os
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, TextIO

from bench.corrections import systems
from bench.corrections.cases import Case, load
from bench.corrections.systems import Answer, System
from bench.scoring import is_closer, words
from engine.correction.corrector import Corrector
from engine.correction.opinion import Opinion
from engine.correction.tokens import plain
from models.llama import LlamaModel
from models.store import ModelStore
from models.tagger import Tagger
from scenes.cards import Cards

SYSTEMS = ("greenroom", "rewrite", "harper", "tagger", "thorough")
_TELL_EVERY = 60
Results = list[tuple[Case, Answer]]


def _share(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


def _shown(results: Results) -> Results:
    return [(case, answer) for case, answer in results if words(answer.first) != words(case.text)]


def _is_right(case: Case, answer: Answer) -> bool:
    return any(is_closer(case.text, answer.first, goal) for goal in case.accepted)


def _is_fixed(case: Case, answer: Answer) -> bool:
    return plain(answer.model_sentence) in map(plain, case.accepted)


def _by_kind(marks: dict[str, list[bool]]) -> dict[str, str]:
    return {kind: f"{sum(own)}/{len(own)}" for kind, own in sorted(marks.items()) if kind}


def learner_figures(results: Results) -> dict[str, Any]:
    shown = _shown(results)
    right = sum(_is_right(*result) for result in shown)
    faulty = sum(words(case.text) != words(case.accepted[0]) for case, _ in results)
    kinds = defaultdict(list)
    for case, answer in shown:
        kinds[answer.kind].append(_is_right(case, answer))
    return {
        "lines": len(results),
        "shown": len(shown),
        "precision": _share(right, len(shown)),
        "recall": _share(right, faulty),
        "f05": _share(1.25 * right, len(shown) + 0.25 * faulty),
        "with_card": _share(sum(bool(answer.explanation) for _, answer in shown), len(shown)),
        "by_kind": _by_kind(kinds),
    }


def error_figures(results: Results) -> dict[str, Any]:
    """A line is corrected wrongly if the correction shown leads to no accepted answer."""
    kinds = defaultdict(list)
    for case, answer in results:
        kinds[case.kind].append(_is_fixed(case, answer))
    wrongly = sum(not (_is_fixed(*result) or _is_right(*result)) for result in _shown(results))
    return {
        "lines": len(results),
        "fixed": _share(sum(_is_fixed(*result) for result in results), len(results)),
        "wrongly": _share(wrongly, len(results)),
        "by_kind": _by_kind(kinds),
    }


def correct_figures(results: Results) -> dict[str, Any]:
    return {"lines": len(results), "flagged": _share(len(_shown(results)), len(results))}


_MEASURES = {
    "learners": learner_figures,
    **dict.fromkeys(("errors", "given_errors"), error_figures),
    **dict.fromkeys(("correct_everyday", "correct", "given_correct"), correct_figures),
}


def _systems(names: list[str], tier: str) -> dict[str, System]:
    store, cards = ModelStore(tier), Cards()
    tagger = Tagger(store.path("tagger"))
    needs_model = set(names) - {"tagger", "harper"}
    model = LlamaModel(store.path("language"), store.openings) if needs_model else None
    corrector = Corrector(tagger, model, cards)
    known = {
        "greenroom": systems.greenroom(corrector),
        "rewrite": systems.raw_rewrite(Opinion(model)),
        "harper": systems.harper,
        "tagger": systems.greenroom(Corrector(tagger, None, cards)),
        "thorough": systems.greenroom(corrector, thorough=True),
    }
    return {name: known[name] for name in names}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared/data")
    parser.add_argument(
        "--size", type=int, default=12, help="lines from each set; 0 for all (default: 12)"
    )
    parser.add_argument("--sets", nargs="+", choices=_MEASURES, default=_MEASURES)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS[:3])
    parser.add_argument("--tier", default="standard")
    parser.add_argument(
        "--lines",
        type=Path,
        default=Path(os.devnull),
        help="write every line and answer to this file",
    )
    parser.add_argument("--json", action="store_true")
    return parser.parse_args()


def _figures(results: Results) -> dict[str, Any]:
    def timed(results: Results) -> dict[str, float]:
        seconds = statistics.median(answer.seconds for _, answer in results)
        return {"median_seconds": round(seconds, 3)} if seconds else {}

    sets = defaultdict(list)
    for result in results:
        sets[result[0].set].append(result)
    return {name: _MEASURES[name](own) | timed(own) for name, own in sets.items()} | timed(results)


def _run(name: str, system: System, cases: list[Case], log: TextIO) -> Results:
    """Logs each answer as it comes and tells the figures so far, so a run may be cut short."""
    results, told = [], time.monotonic()
    for case, answer in zip(cases, system(cases), strict=True):
        results.append((case, answer))
        row = {"system": name, "case": case._asdict(), **answer._asdict()}
        print(json.dumps(row), file=log, flush=True)
        if time.monotonic() - told > _TELL_EVERY:
            so_far = json.dumps(_figures(results))
            print(f"{name}, {len(results):,} of {len(cases):,} lines: {so_far}", file=sys.stderr)
            told = time.monotonic()
    return results


def main() -> None:
    arguments = _arguments()
    cases = [case for case in load(arguments.data, arguments.size) if case.set in arguments.sets]
    figures: dict[str, Any] = {"tier": arguments.tier}
    with arguments.lines.open("w", encoding="utf-8") as log:
        for name, system in _systems(arguments.systems, arguments.tier).items():
            figures[name] = _figures(_run(name, system, cases, log))
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
