"""Checks text that is wrapped over several lines, or is longer than the corrector's limit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from engine.correction.corrector import Corrector
from engine.correction.excerpt import crop_correction
from engine.correction.tokens import find_sentence_spans
from engine.errors import TutorError
from engine.lines import MAX_LINE_CHARACTERS, Correction
from scenes.levels import Level


@dataclass
class LineResult:
    corrections: list[Correction] = field(default_factory=list)
    error: str = ""
    """Why a sentence that starts on this line was not checked."""


def check_passage(
    corrector: Corrector, lines: Sequence[str], asked: str, level: Level, thorough: bool
) -> list[LineResult]:
    """One result for each of `lines`, which are joined with spaces.

    A correction belongs to the line on which its error starts. Its `text` is the whole line if
    that is the passage and is within the limit, and otherwise the error's sentence.
    """
    if len(lines) == 1 and len(lines[0]) <= MAX_LINE_CHARACTERS:
        return [LineResult(corrector.find(lines[0], asked, level, thorough))]
    stripped = [line.strip() for line in lines]
    text, results = " ".join(stripped), [LineResult() for _ in lines]
    line_ends = list(accumulate(len(line) + 1 for line in stripped))
    for chunk_start, chunk_end in _split_chunks(text):
        chunk = text[chunk_start:chunk_end]
        try:
            corrections = corrector.find(chunk, asked, level, thorough)
        except TutorError as error:
            results[bisect_right(line_ends, chunk_start)].error = str(error)
            continue
        for correction in corrections:
            result = results[bisect_right(line_ends, chunk_start + correction.start)]
            result.corrections.append(_crop_to_sentence(correction))
    return results


def _split_chunks(text: str) -> list[tuple[int, int]]:
    """Packs whole sentences up to the limit, since the corrector reads tense from earlier ones."""
    chunks: list[tuple[int, int]] = []
    for sentence_span in find_sentence_spans(text):
        for start, end in _split_long_sentence(text, *sentence_span):
            if chunks and end - chunks[-1][0] <= MAX_LINE_CHARACTERS:
                chunks[-1] = chunks[-1][0], end
            else:
                chunks.append((start, end))
    return chunks


def _split_long_sentence(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Splits at commas and semicolons. A part with neither stays over the limit."""
    while end - start > MAX_LINE_CHARACTERS:
        index = max(text.rfind(mark, start, start + MAX_LINE_CHARACTERS) for mark in (", ", "; "))
        if index < 0:
            break
        yield start, index + 1
        start = index + 2
    yield start, end


def _crop_to_sentence(correction: Correction) -> Correction:
    spans = [
        (start, end)
        for start, end in find_sentence_spans(correction.text)
        if start < correction.end and correction.start < end
    ]
    start = min([correction.start, *(start for start, _ in spans)])
    return crop_correction(correction, start, max([correction.end, *(end for _, end in spans)]))
