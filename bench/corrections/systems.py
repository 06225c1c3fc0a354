"""The correctors that are compared. Each answers a list of cases."""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bench.corrections.cases import Case
from bench.scoring import words
from engine.correction.corrector import Corrector
from engine.correction.edits import edits
from engine.correction.opinion import Opinion
from engine.errors import TutorError
from engine.lines import MAX_LINE_CHARACTERS

HARPER = "harper.js@2.10.0"


class Answer(NamedTuple):
    first: str
    """The line with the first correction made."""
    model_sentence: str
    kind: str = ""
    explanation: str = ""
    seconds: float = 0.0


System = Callable[[Sequence[Case]], Iterator[Answer]]


def greenroom(corrector: Corrector, thorough: bool = False) -> System:
    def answers(cases: Sequence[Case]) -> Iterator[Answer]:
        corrector.prime()
        for case in cases:
            started = time.perf_counter()
            try:
                found = corrector.find(case.text, case.asked, thorough=thorough)
            except TutorError:
                found = []
            seconds = time.perf_counter() - started
            if found:
                best = found[0]
                yield Answer(
                    best.corrected, best.model_sentence, best.kind, best.explanation, seconds
                )
            else:
                yield Answer(case.text, case.text, seconds=seconds)

    return answers


def raw_rewrite(opinion: Opinion) -> System:
    """Greenroom's own prompt, written token by token and believed as it stands."""

    def answers(cases: Sequence[Case]) -> Iterator[Answer]:
        opinion.prime()
        for case in cases:
            started = time.perf_counter()
            rewrite = (
                opinion.rewrite(case.text) if len(case.text) <= MAX_LINE_CHARACTERS else case.text
            )
            seconds = time.perf_counter() - started
            first = next((edit.corrected for edit in edits(case.text, rewrite)), case.text)
            yield Answer(first, rewrite, seconds=seconds)

    return answers


def harper(cases: Sequence[Case]) -> Iterator[Answer]:
    """With its defaults. A fix of capitals or punctuation alone is not held against it."""
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit(
            "Harper needs Node.js and npm. Install them, or leave it out of --systems."
        )
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "install", "--silent", "--prefix", folder, HARPER], check=True)
        script = shutil.copy(Path(__file__).with_name("harper.mjs"), folder)
        lines = json.dumps([case.text for case in cases])
        output = subprocess.check_output(["node", script], input=lines, encoding="utf-8")
    for case, result in zip(cases, json.loads(output), strict=True):
        fixes = (fix for fix in result["fixes"] if words(fix) != words(case.text))
        yield Answer(next(fixes, case.text), result["mended"])
