"""`greenroom check`: what a lesson would correct, line by line."""

import argparse
import io
import sys
import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from desktop.line_reader import PipeLineReader
from desktop.terminal import (
    STANDARD_INPUT,
    Commands,
    add_command,
    add_model_options,
    complain,
    input_text,
    say,
    tutor_for,
)

if TYPE_CHECKING:
    from engine.correction.corrector import Corrector
    from engine.lines import Correction
    from engine.tutor import Tutor
    from models.language import Channel, LanguageModel
    from models.llm.messages import Prompt
    from models.store import ModelStore

MAX_FILE_BYTES = 20_000_000
_LEVELS = ("A1", "A2", "B1", "B2", "C1")


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "check",
        run,
        "show what a lesson would correct, line by line",
        "greenroom check homework.txt",
        "greenroom check --level B1 --json answers.tsv",
        'echo "She go to school by the bus." | greenroom check',
    )
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a text file, or standard input if left out. A line may be what was asked, a tab, "
        "then the learner's answer",
    )
    parser.add_argument(
        "--level",
        type=str.upper,
        choices=_LEVELS,
        default="A2",
        help="the learner's level, which decides the error that comes first (default: A2)",
    )
    parser.add_argument(
        "--thorough", action="store_true", help="read as the review does, which is slower"
    )
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from engine.correction.passage import check_passage
    from engine.safety.care_message import build_care_message
    from engine.safety.screening import classify_passage
    from scenes.levels import Level

    groups = _read_line_groups(arguments.file)
    tutor = tutor_for(arguments)
    corrector, level = _corrector(tutor), Level(arguments.level)
    for problem in corrector.cards.problems:
        complain(problem)
    line_number = checked_count = faulty_count = 0
    for group in groups:
        fields = [line.removeprefix("\ufeff").rstrip().rpartition("\t") for line in group]
        asked, texts = fields[0][0], [text for _, _, text in fields]
        category = classify_passage(tutor.safety, " ".join(texts))
        if category.needs_care:
            care_text = build_care_message(category, tutor.policy).bilingual_text
            notice = {"kind": "care", "text": care_text}
            for index in range(len(texts)):
                line_number += 1
                shown = "" if index else f"{line_number}: {care_text}\n"
                say(arguments, shown, line=line_number, text="", corrections=[], notice=notice)
            continue
        results = check_passage(corrector, texts, asked, level, arguments.thorough)
        for text, result in zip(texts, results, strict=True):
            line_number += 1
            checked_count += bool(text and (result.corrections or not result.error))
            faulty_count += bool(result.corrections)
            if result.error:
                complain(f"line {line_number} was not checked in full. {result.error}")
            say(
                arguments,
                _format_corrections(line_number, result.corrections),
                line=line_number,
                text=text,
                corrections=[correction.summary() for correction in result.corrections],
                **({"error": result.error} if result.error else {}),
            )
    totals = f"Lines checked: {checked_count:,}. Lines with something to correct: {faulty_count:,}."
    say(arguments, totals)
    return 0


class _WhenNeeded:
    """A language model that loads on first use, since the tagger settles most lines alone."""

    def __init__(self, store: "ModelStore") -> None:
        self._paths = store.path("language"), store.openings

    @cached_property
    def _model(self) -> "LanguageModel":
        from models.llama import LlamaModel

        return LlamaModel(*self._paths)

    def channel(self, tokens: int, opening: "Prompt" = "", sequence_count: int = 1) -> "Channel":
        return self._model.channel(tokens, opening, sequence_count)


def _corrector(tutor: "Tutor") -> "Corrector":
    from desktop.first_run import ensure_models
    from engine.correction.corrector import Corrector
    from models.tagger import Tagger

    ensure_models(tutor.store)
    return Corrector(Tagger(tutor.store.path("tagger")), _WhenNeeded(tutor.store), tutor.cards)


def _read_line_groups(name: str) -> Iterator[list[str]]:
    """A file is read whole, to learn its encoding; a pipe or a terminal is answered as it comes."""
    from engine.nlp.layout import check_plain_text, group_wrapped_lines

    if name == "-" and (sys.stdin.isatty() or not sys.stdin.seekable()):
        reader = PipeLineReader(sys.stdin, MAX_FILE_BYTES)
        groups = group_wrapped_lines(_check_first_line(reader), reader.is_next_line_ready)
        return groups if sys.stdin.isatty() else _report_progress(groups, None)
    text = input_text(name, MAX_FILE_BYTES)
    check_plain_text(text, STANDARD_INPUT if name == "-" else name)
    lines = list(io.StringIO(text, newline=None))
    return _report_progress(group_wrapped_lines(lines), len(lines))


def _check_first_line(lines: Iterable[str]) -> Iterator[str]:
    from engine.nlp.layout import check_plain_text

    for index, line in enumerate(lines):
        if index == 0:
            check_plain_text(line, STANDARD_INPUT)
        yield line


def _report_progress(groups: Iterable[list[str]], line_count: int | None) -> Iterator[list[str]]:
    """Says on stderr how far a long check has come."""
    total = f" of {line_count:,}" if line_count else ""
    done_count, reported_at = 0, time.monotonic()
    for group in groups:
        yield group
        done_count += len(group)
        if time.monotonic() - reported_at > 10 or done_count % 1000 < len(group):
            print(f"Checked {done_count:,}{total} lines", file=sys.stderr, flush=True)
            reported_at = time.monotonic()


def _format_corrections(line_number: int, corrections: "list[Correction]") -> str:
    rows = []
    for text in dict.fromkeys(correction.text for correction in corrections):
        same_text = [correction for correction in corrections if correction.text == text]
        rows.append(f"{line_number}: {text}")
        for correction in same_text:
            fix = f"{correction.original} → {correction.correction}"
            rows.append(f"   {fix}   {correction.explanation}".rstrip())
        rows.append(f"   Say: {same_text[0].model_sentence}")
    # A file's control characters must not reach the terminal.
    return "".join("".join(c if c.isprintable() else " " for c in row) + "\n" for row in rows)
