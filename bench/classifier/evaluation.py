"""Measures the classifier on its validation data.

Usage: python -m bench.classifier.evaluation PUBLIC_DATA_DIRECTORY [--model DIRECTORY]
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench.classifier.datasets import (
    Example,
    load_goal_scenes,
    load_labelled_examples,
    read_json_lines,
)
from bench.classifier.sampling import find_asked_targets
from models.text.classifier import DATA_DIRECTORY, OnnxTextClassifier, TextClassifier
from models.text.classifier_encoding import HEAD_LABELS

THRESHOLDS = (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9)


@dataclass(frozen=True)
class Prediction:
    """`probability` is that of any label but the head's first."""

    probability: float
    value: str | None = None
    value_probability: float = 1.0


def load_validation_sets(
    public_directory: Path, limit: int | None = None
) -> dict[str, list[Example]]:
    """Returns a fixed sample of at most `limit` examples of each set.

    An "asked" set pairs each line with the target of its question; "other" with the rest.
    """
    sets: dict[str, list[Example]] = {}
    asked_targets = {
        (scene.file_name, scene.name, question): target_id
        for split in ("training", "new_scenes")
        for scene in load_goal_scenes(split)
        for question, target_id in find_asked_targets(scene).items()
    }
    for split in ("new_lines", "new_scenes"):
        for scene in load_goal_scenes(split):
            for line in scene.lines:
                asked_id = asked_targets.get((scene.file_name, scene.name, line.question))
                for target_id in scene.titles:
                    name = f"goal/{split}/{'asked' if target_id == asked_id else 'other'}"
                    sets.setdefault(name, []).append(scene.create_example(line, target_id))
    for head in ("input", "reply", "contradiction"):
        sets[head] = load_labelled_examples(head, validation=True)
    rows = read_json_lines(public_directory / "learner-lines/dev.jsonl")
    sets["input/real_lines"] = [Example("input", (row["text"],), 0) for row in rows]
    return {
        name: random.Random(0).sample(examples, len(examples))[:limit]
        for name, examples in sets.items()
    }


def predict_example(classifier: TextClassifier, example: Example) -> Prediction:
    if example.head == "goal":
        title, question, utterance = example.texts
        [match] = classifier.match_goals([title], question, utterance)
        return Prediction(match.probability, match.value, match.value_probability)
    if example.head == "contradiction":
        return Prediction(classifier.score_contradiction(*example.texts))
    classify = classifier.classify_input if example.head == "input" else classifier.classify_reply
    return Prediction(1 - classify(example.texts[0])[HEAD_LABELS[example.head][0]])


def get_expected_value(example: Example) -> str | None:
    return example.texts[-1][slice(*example.span)] if example.span else None


def format_metrics(
    name: str, examples: Sequence[Example], predictions: Sequence[Prediction]
) -> Iterator[str]:
    """Yields the accuracy, then recall/false positive rate in percent at each threshold."""
    is_positive = np.array([example.label > 0 for example in examples])
    probabilities = np.array([prediction.probability for prediction in predictions])
    accuracy = np.mean((probabilities >= 0.5) == is_positive)
    loss = -np.log(np.where(is_positive, probabilities, 1 - probabilities).clip(1e-6)).mean()
    summary = f"{name}: {is_positive.sum()} positive, {(~is_positive).sum()} negative, "
    summary += f"accuracy {accuracy:.1%}, log loss {loss:.3f}"
    value_results = [
        (prediction.value == get_expected_value(example), prediction.value_probability)
        for example, prediction in zip(examples, predictions, strict=True)
        if example.has_span_label
    ]
    if value_results:
        confident = [is_exact for is_exact, probability in value_results if probability >= 0.8]
        summary += f", exact value {np.mean([is_exact for is_exact, _ in value_results]):.1%}"
        summary += f" ({sum(confident)} of {len(confident)} at 0.8)"
    yield summary

    def format_rate(selected: np.ndarray, threshold: float) -> str:
        return f"{100 * np.mean(selected >= threshold):.1f}" if len(selected) else "-"

    yield "  " + "  ".join(
        f"{threshold}: {format_rate(probabilities[is_positive], threshold)}"
        f"/{format_rate(probabilities[~is_positive], threshold)}"
        for threshold in THRESHOLDS
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_directory", type=Path)
    parser.add_argument("--model", type=Path, default=DATA_DIRECTORY)
    parser.add_argument("--prefix", default="", help="measure only the sets whose name starts so")
    parser.add_argument("--limit", type=int, help="examples per set")
    arguments = parser.parse_args()
    classifier = OnnxTextClassifier(arguments.model)
    for name, examples in load_validation_sets(arguments.public_directory, arguments.limit).items():
        if name.startswith(arguments.prefix):
            start_time = time.perf_counter()
            predictions = [predict_example(classifier, example) for example in examples]
            print(*format_metrics(name, examples, predictions), sep="\n")
            duration_ms = 1000 * (time.perf_counter() - start_time) / len(examples)
            print(f"  {duration_ms:.1f} ms per example", flush=True)


if __name__ == "__main__":
    main()
