"""The public text that the tagger learns from. Only `train` files are read."""

import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bench.training.model_labels import load_labelled_lines
from models.tagger_words import split

_HELD_OUT_ONE_IN = 5


class Pair(NamedTuple):
    asked: str
    text: str
    corrected: str


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def held_out(name: str) -> bool:
    """Whether this speaker or sentence is kept from the tagger, for the verifier to learn from."""
    return zlib.crc32(name.encode()) % _HELD_OUT_ONE_IN == 0


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text.strip())


def learner_pairs(data: Path) -> Iterator[Pair]:
    """Real turns, cut into sentences where the annotator kept them apart."""
    for row in rows(data / "learner-lines/train.jsonl"):
        if held_out(row["speaker"]):
            continue
        said, corrected = sentences(row["text"]), sentences(row["corrected"])
        if len(said) != len(corrected):
            said, corrected = [row["text"]], [row["corrected"]]
        for index, pair in enumerate(zip(said, corrected, strict=True)):
            yield Pair("" if index else row["prompt"] or "", *pair)


def load_model_labelled_pairs(data_directory: Path) -> Iterator[Pair]:
    """Yields model-labelled transcript lines per sentence, excluding held-out speakers.

    `asked` is empty because the corpus does not include the examiner's utterances.
    """
    for line in load_labelled_lines(data_directory):
        if held_out(line.speaker):
            continue
        original, corrected = sentences(line.text), sentences(line.corrected)
        if len(original) != len(corrected):
            original, corrected = [line.text], [line.corrected]
        for pair in zip(original, corrected, strict=True):
            yield Pair("", *pair)


def correct_sentences(data: Path, chance: random.Random) -> list[str]:
    """Everyday sentences, service talk, and the speech of examiners and advanced learners."""

    def usable(texts: list[str], most: int) -> list[str]:
        found = {part for text in texts for part in sentences(text) if 3 <= len(split(part)) <= 20}
        return chance.sample(sorted(found), min(most, len(found)))

    everyday = (data / "correct-lines/train.txt").read_text(encoding="utf-8").splitlines()
    turns = [turn for row in rows(data / "service-dialogues.jsonl") for turn in row["turns"]]
    learners = [r for r in rows(data / "learner-lines/train.jsonl") if not held_out(r["speaker"])]
    advanced = [
        line
        for row in rows(data / "levels/train.jsonl")
        if row["level"] >= 8 and not held_out(row["speaker"])
        for line in row["lines"]
    ]
    return [
        *usable([line for line in everyday if not held_out(line)], 20_000),
        *usable([turn for turn in turns if not re.search(r"\d{3}", turn)], 6_000),
        *usable([row["prompt"] or "" for row in learners], 4_000),
        *usable([row["corrected"] for row in learners], 6_000),
        *usable([line for line in advanced if line.endswith((".", "?"))], 4_000),
    ]
