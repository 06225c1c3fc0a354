"""Loads model-labelled corrections of the learner transcripts in `levels/train.jsonl`.

`labels_data/*.jsonl` stores edits only, never corpus text, with one row per labelled speaker:

- `speaker`: the speaker's id in the corpus.
- `minimum_word_count`: lines with fewer whitespace-separated words are unlabelled.
- `skipped`: indexes of lines that are unlabelled because their meaning is unclear.
- `edits`: maps a line index to `[start, end, replacement]` triples of character offsets.

Every other line of that speaker is labelled correct.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

LABELS_DIRECTORY = Path(__file__).parent / "labels_data"


class LabelledLine(NamedTuple):
    """`previous_line` is the same speaker's preceding line, uncorrected; "" at index 0."""

    speaker: str
    previous_line: str
    text: str
    corrected: str


def _read_rows(path: Path) -> Iterator[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def _apply_edits(text: str, edits: Sequence[tuple[int, int, str]], location: str) -> str:
    parts = []
    offset = 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        if not offset <= start <= end <= len(text):
            raise ValueError(
                f"{location}: edit span [{start}, {end}] overlaps another edit "
                f"or is out of range for a line of {len(text)} characters"
            )
        parts += [text[offset:start], replacement]
        offset = end
    return "".join(parts) + text[offset:]


def load_labelled_lines(
    data_directory: Path, labels_directory: Path = LABELS_DIRECTORY
) -> Iterator[LabelledLine]:
    """Yields every labelled line; `corrected == text` for a line labelled correct.

    Raises ValueError if a speaker, line index or edit span does not exist in the corpus.
    """
    corpus_path = data_directory / "levels/train.jsonl"
    lines_by_speaker = {row["speaker"]: row["lines"] for row in _read_rows(corpus_path)}
    for labels_path in sorted(labels_directory.glob("*.jsonl")):
        for row in _read_rows(labels_path):
            speaker = row["speaker"]
            location = f"{labels_path.name}, speaker {speaker}"
            if speaker not in lines_by_speaker:
                raise ValueError(f"{location}: speaker not found in {corpus_path}")
            lines = lines_by_speaker[speaker]
            if invalid_indexes := [key for key in row["edits"] if not 0 <= int(key) < len(lines)]:
                raise ValueError(f"{location}: line index {invalid_indexes[0]} is out of range")
            for index, text in enumerate(lines):
                if index in row["skipped"] or len(text.split()) < row["minimum_word_count"]:
                    continue
                edits = row["edits"].get(str(index), [])
                corrected = _apply_edits(text, edits, f"{location}, line {index}")
                yield LabelledLine(speaker, lines[index - 1] if index else "", text, corrected)
