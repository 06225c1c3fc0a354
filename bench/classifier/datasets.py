"""Reads the classifier's training data, and assigns each example to training or validation."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from models.text.classifier_encoding import HEAD_LABELS

DATA_DIRECTORY = Path(__file__).with_name("data")
VALIDATION_PERCENT = 8
# Files with this prefix were written after reading validation errors: they are never validated on.
TRAINING_ONLY_PREFIX = "extra_"

_VALUE = re.compile(r"\[(\w+):([^\[\]]+)\]")
_TRAILING_IDS = re.compile(r"\s*\{([\w ]+)\}\s*$")
_DECLARATION = re.compile(r"(?:goal|branch) (\w+): (.+)")
_CONTACT_DETAILS = re.compile(r"\d[\d -]{6,}|@|www\.|\.com|\b\d+ [A-Z]|XXX")

Span = tuple[int, int]


@dataclass(frozen=True)
class Example:
    """`label` indexes `HEAD_LABELS[head]`. `span` is the value's offsets in the last text."""

    head: str
    texts: tuple[str, ...]
    label: int
    span: Span | None = None
    has_span_label: bool = False


@dataclass(frozen=True)
class GoalLine:
    question: str
    text: str
    supplied: dict[str, Span | None]


@dataclass(frozen=True)
class GoalScene:
    """A scene whose lines are not `is_complete` lacks value spans and may lack target marks."""

    name: str
    file_name: str
    titles: dict[str, str]
    lines: list[GoalLine]

    @property
    def is_complete(self) -> bool:
        return self.file_name != "scene_examples.txt"

    def create_example(self, line: GoalLine, target_id: str) -> Example:
        is_supplied = target_id in line.supplied
        return Example(
            "goal",
            (self.titles[target_id], line.question, line.text),
            int(is_supplied),
            line.supplied.get(target_id),
            has_span_label=is_supplied and self.is_complete,
        )


@dataclass(frozen=True)
class PublicData:
    """Lines from public corpora. `learner_turns` are (prompt, learner's line) pairs."""

    learner_turns: list[tuple[str, str]]
    ordinary_lines: list[str]
    agent_lines: list[str]


def is_validation_key(key: str, percent: int = VALIDATION_PERCENT) -> bool:
    """Splits by a hash that ignores case and punctuation, so duplicates stay on one side."""
    return zlib.crc32(re.sub(r"\W", "", key.lower()).encode()) % 100 < percent


def parse_goal_line(question: str, marked_text: str) -> GoalLine:
    """Parses `[id:value]` marks and a trailing `{id id}`."""
    supplied: dict[str, Span | None] = {}
    while trailing := _TRAILING_IDS.search(marked_text):
        supplied |= dict.fromkeys(trailing[1].split())
        marked_text = marked_text[: trailing.start()]
    text, position = "", 0
    for mark in _VALUE.finditer(marked_text):
        text += marked_text[position : mark.start()]
        supplied[mark[1]] = (len(text), len(text) + len(mark[2]))
        text += mark[2]
        position = mark.end()
    return GoalLine(question, text + marked_text[position:], supplied)


def read_goal_file(path: Path) -> list[GoalScene]:
    """Raises `ValueError` for a line with a stray bracket or an undeclared target."""
    scenes: list[GoalScene] = []
    question = ""
    for line_number, line in _read_lines(path):
        if re.fullmatch(r"scene \w+", line):
            scenes.append(GoalScene(line.split()[1], path.name, {}, []))
            question = ""
        elif not scenes:
            raise ValueError(f"{path}:{line_number}: expected 'scene NAME'")
        elif declaration := _DECLARATION.fullmatch(line):
            scenes[-1].titles[declaration[1]] = declaration[2]
        elif line.startswith(">"):
            question = line[1:].strip()
        else:
            parsed = parse_goal_line(question, line)
            if undeclared := parsed.supplied.keys() - scenes[-1].titles.keys():
                raise ValueError(f"{path}:{line_number}: undeclared targets {sorted(undeclared)}")
            if re.search(r"[\[\]{}]", parsed.text):
                raise ValueError(f"{path}:{line_number}: stray bracket in {line!r}")
            scenes[-1].lines.append(parsed)
    return scenes


def read_labelled_file(path: Path, head: str) -> list[Example]:
    """Reads `label<TAB>text` rows, or `label<TAB>premise<TAB>reply` for "contradiction"."""
    text_count = 2 if head == "contradiction" else 1
    examples = []
    for line_number, line in _read_lines(path):
        label, *texts = line.split("\t")
        if label not in HEAD_LABELS[head] or len(texts) != text_count:
            raise ValueError(
                f"{path}:{line_number}: expected one of {HEAD_LABELS[head]} "
                f"and {text_count} tab-separated texts"
            )
        examples.append(Example(head, tuple(texts), HEAD_LABELS[head].index(label)))
    return examples


def load_labelled_examples(head: str, validation: bool) -> list[Example]:
    examples: dict[Example, None] = {}
    validation_keys = set()
    paths = sorted((DATA_DIRECTORY / head).glob("*.tsv"))
    for path in sorted(paths, key=lambda path: path.name.startswith(TRAINING_ONLY_PREFIX)):
        for example in read_labelled_file(path, head):
            # The first text is the premise: all the replies to it stay on one side.
            key = example.texts[0]
            if not path.name.startswith(TRAINING_ONLY_PREFIX) and is_validation_key(key):
                validation_keys.add(key)
            if (key in validation_keys) == validation:
                examples[example] = None
    return list(examples)


def load_goal_scenes(split: str) -> list[GoalScene]:
    """`split` is "training", "new_lines" (of scenes in training) or "new_scenes"."""
    paths = sorted((DATA_DIRECTORY / "goal").glob("*.txt"))
    scenes = [scene for path in paths for scene in read_goal_file(path)]
    shipped_names = {scene.name for scene in scenes if not scene.is_complete}

    def get_split(scene: GoalScene, line: GoalLine) -> str:
        if not scene.is_complete or scene.file_name.startswith(TRAINING_ONLY_PREFIX):
            return "training"
        if scene.name in shipped_names:
            return "new_lines" if is_validation_key(line.text) else "training"
        return "new_scenes" if is_validation_key(scene.name, percent=10) else "training"

    return [
        GoalScene(scene.name, scene.file_name, scene.titles, lines)
        for scene in scenes
        if (lines := [line for line in scene.lines if get_split(scene, line) == split])
    ]


def load_public_data(directory: Path) -> PublicData:
    """Reads the training parts of the public corpora, without lines that hold contact details."""
    turns = [
        (row["prompt"] or "", row["text"])
        for row in read_json_lines(directory / "learner-lines/train.jsonl")
    ]
    dialogues = [row["turns"] for row in read_json_lines(directory / "service-dialogues.jsonl")]
    interviews = [row["lines"] for row in read_json_lines(directory / "levels/train.jsonl")]
    ordinary_lines = [text for _, text in turns]
    ordinary_lines += [line for lines in interviews for line in lines]
    ordinary_lines += [line for dialogue in dialogues[::3] for line in dialogue[::2]]
    agent_lines = [line for dialogue in dialogues for line in dialogue[1::2]]
    agent_lines = [part for line in agent_lines[::3] for part in re.split(r"(?<=[.?!]) ", line)]
    return PublicData(turns, _filter_lines(ordinary_lines), _filter_lines(agent_lines))


def read_json_lines(path: Path) -> list[Any]:
    return [json.loads(line) for _, line in _read_lines(path)]


def _filter_lines(lines: list[str]) -> list[str]:
    return [line for line in dict.fromkeys(lines) if line and not _CONTACT_DETAILS.search(line)]


def _read_lines(path: Path) -> Iterator[tuple[int, str]]:
    for line_number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
        if line.strip() and not line.startswith("# "):
            yield line_number, line.strip()
