import json

import pytest

from bench.training.model_labels import load_labelled_lines

CORPUS = {
    "first": ["My cat like a milk.", "Yes.", "Blue of the when.", "She sleeps all day."],
    "second": ["I have red bicycle."],
    "unlabelled": ["He go to school."],
}


def write_rows(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def make_label_row(speaker, edits, skipped=()):
    return {"speaker": speaker, "minimum_word_count": 4, "skipped": skipped, "edits": edits}


def load_lines(directory, *label_rows):
    corpus_rows = [{"speaker": speaker, "lines": lines} for speaker, lines in CORPUS.items()]
    write_rows(directory / "levels/train.jsonl", corpus_rows)
    for index, row in enumerate(label_rows):
        write_rows(directory / f"labels/edits_{index}.jsonl", [row])
    return list(load_labelled_lines(directory, directory / "labels"))


def test_applies_edits_from_all_files_and_omits_unlabelled_lines(tmp_path):
    assert load_lines(
        tmp_path,
        make_label_row("first", {"0": [[7, 11, "likes"], [12, 14, ""]]}, skipped=[2]),
        make_label_row("second", {"0": [[7, 7, "a "]]}),
    ) == [
        ("first", "", "My cat like a milk.", "My cat likes milk."),
        ("first", "Blue of the when.", "She sleeps all day.", "She sleeps all day."),
        ("second", "", "I have red bicycle.", "I have a red bicycle."),
    ]


@pytest.mark.parametrize(
    ("speaker", "edits", "expected_message"),
    [
        ("missing", {}, "speaker missing: speaker not found"),
        ("second", {"1": [[0, 1, "We"]]}, "line index 1 is out of range"),
        ("second", {"0": [[11, 99, "car"]]}, r"line 0: edit span \[11, 99\]"),
        ("second", {"0": [[0, 6, "We own"], [2, 6, "had"]]}, r"line 0: edit span \[2, 6\]"),
    ],
)
def test_rejects_labels_that_do_not_match_the_corpus(tmp_path, speaker, edits, expected_message):
    with pytest.raises(ValueError, match=expected_message):
        load_lines(tmp_path, make_label_row(speaker, edits))
