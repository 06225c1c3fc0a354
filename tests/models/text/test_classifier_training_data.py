import random

import pytest

from bench.classifier.augmentation import perturb_goal_example
from bench.classifier.datasets import (
    Example,
    load_goal_scenes,
    load_labelled_examples,
    parse_goal_line,
    read_goal_file,
    read_labelled_file,
)
from models.text.classifier_encoding import HEAD_LABELS


def test_parse_goal_line_returns_offsets_in_unmarked_text():
    line = parse_goal_line("Yes?", "I'm [name:Anna], for [nights:four] nights {request}")
    assert line.text == "I'm Anna, for four nights"
    assert line.supplied == {"name": (4, 8), "nights": (14, 18), "request": None}


def test_undeclared_target_is_reported_with_its_line_number(tmp_path):
    path = tmp_path / "goals.txt"
    path.write_text("scene shop\ngoal item: Choose an item\n> Yes?\nBye. {leave}\n")
    with pytest.raises(ValueError, match=r"goals.txt:4: undeclared targets \['leave'\]"):
        read_goal_file(path)


def test_unknown_label_is_reported_with_its_line_number(tmp_path):
    path = tmp_path / "lines.tsv"
    path.write_text("ok\tHello.\nfine\tGoodbye.\n")
    with pytest.raises(ValueError, match="lines.tsv:2"):
        read_labelled_file(path, "reply")


def test_augmentation_moves_span_with_value():
    example = Example("goal", ("Pick one", "Which?", "Well, the cheaper is red, yes."), 1, (21, 24))
    rng = random.Random(0)
    perturbed = [perturb_goal_example(example, rng) for _ in range(200)]
    assert len({result.span for result in perturbed}) > 3
    assert {result.texts[-1][slice(*result.span)] for result in perturbed} == {"red"}


@pytest.mark.parametrize("head", ["input", "reply", "contradiction"])
def test_splits_are_disjoint_and_hold_every_label(head):
    training, validation = (load_labelled_examples(head, flag) for flag in (False, True))
    assert not {example.texts for example in training} & {example.texts for example in validation}
    for examples in (training, validation):
        assert {example.label for example in examples} == set(range(len(HEAD_LABELS[head])))


def test_held_out_scenes_are_absent_from_training():
    held_out_names = {scene.name for scene in load_goal_scenes("new_scenes")}
    assert len(held_out_names) >= 5
    assert not held_out_names & {scene.name for scene in load_goal_scenes("training")}
