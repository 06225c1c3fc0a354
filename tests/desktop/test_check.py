import io
import json
import os
import textwrap

import pytest

from bench.memory.script import EVERYDAY
from desktop import first_run
from desktop.cli import main
from desktop.line_reader import PipeLineReader
from engine.nlp.layout import group_wrapped_lines
from models.store import ModelStore
from tests.engine.correction.scripted import ScriptedModel, ScriptedTagger


@pytest.fixture(autouse=True)
def loads(monkeypatch):
    loads = []
    monkeypatch.setattr(ModelStore, "path", lambda store, role: role)
    monkeypatch.setattr(
        "models.llama.LlamaModel", lambda path, openings: loads.append(path) or ScriptedModel()
    )
    return loads


@pytest.fixture(autouse=True)
def tagger(monkeypatch):
    tagger = ScriptedTagger()
    monkeypatch.setattr(first_run, "ensure_models", lambda store: None)
    monkeypatch.setattr("models.tagger.Tagger", lambda path: tagger)
    return tagger


def check(tmp_path, capsys, data, *options):
    (tmp_path / "lines.txt").write_bytes(data)
    assert main(["check", str(tmp_path / "lines.txt"), *options]) == 0
    return capsys.readouterr()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_object_for_each_line(tmp_path, capsys, tagger, encoding):
    lines = "She go home.\r\n\r\nWhat did you do?\tNothing much.\r\n"
    output = check(tmp_path, capsys, lines.encode(encoding), "--json").out
    wrong, blank, answer = map(json.loads, output.splitlines())
    assert wrong["corrections"][0]["corrected"] == "She goes home."
    assert (blank["text"], answer["text"], answer["corrections"]) == ("", "Nothing much.", [])
    assert tagger.read[-1][0][:2] == ["What", "did"]


def test_a_line_over_the_limit_is_reported_and_the_rest_go_on(tmp_path, capsys):
    output = check(tmp_path, capsys, b"word " * 100 + b"\nShe go home.", "--json")
    refused, checked = map(json.loads, output.out.splitlines())
    assert "limit is 400" in refused["error"]
    assert "line 1 was not checked in full" in output.err
    assert checked["corrections"]


def get_corrected_texts(output):
    rows = map(json.loads, output.out.splitlines())
    return [[correction["corrected"] for correction in row["corrections"]] for row in rows]


def test_a_wrapped_sentence_is_checked_whole_with_one_object_a_line(tmp_path, capsys):
    output = check(tmp_path, capsys, b"It is late and I am very tired. She\ngo home.\n", "--json")
    assert get_corrected_texts(output) == [[], ["She goes home."]]
    assert json.loads(output.out.splitlines()[1])["text"] == "go home."


def test_a_paragraph_over_the_limit_is_checked_sentence_by_sentence(tmp_path, capsys):
    output = check(tmp_path, capsys, b"I like green tea. " * 40 + b"She go home. Bye.", "--json")
    assert get_corrected_texts(output) == [["She goes home."]] and "error" not in output.out


@pytest.mark.parametrize("command", ["check", "assess"])
def test_markup_is_refused(tmp_path, capsys, command):
    (tmp_path / "essay.rtf").write_text(r"{\rtf1\ansi{\fonttbl\f0 Times New Roman;} I like tea.}")
    assert main([command, str(tmp_path / "essay.rtf")]) == 1
    assert "Save it as plain text" in capsys.readouterr().err


def test_assess_gives_one_score_for_lines_a_paragraph_and_wrapped_text(tmp_path, capsys):
    paragraph = " ".join(EVERYDAY)
    scores = set()
    for text in ("\n".join(EVERYDAY), paragraph, *(textwrap.fill(paragraph, n) for n in (30, 72))):
        (tmp_path / "essay.txt").write_text(text)
        assert main(["assess", str(tmp_path / "essay.txt"), "--json"]) == 0
        scores.add(json.loads(capsys.readouterr().out)["score"])
    assert len(scores) == 1


def test_an_unfinished_line_in_an_open_pipe_is_not_held_back():
    read_descriptor, write_descriptor = os.pipe()
    with open(read_descriptor) as source, open(write_descriptor, "w") as sink:
        reader = PipeLineReader(source, 1000)
        groups = group_wrapped_lines(reader, reader.is_next_line_ready)
        print("I want booking a room", file=sink, flush=True)
        assert next(groups) == ["I want booking a room\n"]
        print("Thank you.", file=sink, flush=True)
        assert next(groups) == ["Thank you.\n"]


def test_a_long_file_shows_progress(tmp_path, capsys):
    assert "1,000 of 1,001" in check(tmp_path, capsys, b"Yes.\n" * 1001).err


def test_people_get_the_reason_and_the_sentence_to_say(capsys, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO("Hello.\nShe go home.\x1b\n".encode("utf-16")))
    )
    assert main(["check"]) == 0
    output = capsys.readouterr().out
    assert "2: She go home." in output
    assert "go → goes" in output
    assert "Say: She goes home." in output
    assert "\x1b" not in output


def test_a_missing_file_is_named(capsys):
    assert main(["check", "absent.txt"]) == 1
    assert "absent.txt" in capsys.readouterr().err


def test_the_language_model_loads_once_and_only_when_needed(tmp_path, capsys, loads):
    check(tmp_path, capsys, b"I like tea.\n")
    assert loads == []
    check(tmp_path, capsys, b"I like tea.\nI like milk.\n", "--thorough")
    assert loads == ["language"]


def test_a_pipe_is_answered_before_its_next_line_is_read(capsys, monkeypatch):
    answered = []

    class Pipe(io.StringIO):
        def seekable(self):
            return False

        def readline(self, size):
            answered.append(capsys.readouterr().out.count("\n"))
            return super().readline(size)

    monkeypatch.setattr("sys.stdin", Pipe("Hello.\nShe go home.\n"))
    assert main(["check", "--json"]) == 0
    assert answered == [0, 1, 1]


def test_a_disclosure_gets_the_care_message_and_no_correction(tmp_path, capsys):
    data = b"She go home and hits me.\nShe go home.\n"
    withheld, checked = map(json.loads, check(tmp_path, capsys, data, "--json").out.splitlines())
    assert (withheld["line"], withheld["text"], withheld["corrections"]) == (1, "", [])
    assert withheld["notice"]["kind"] == "care" and checked["line"] == 2 and checked["corrections"]
    output = check(tmp_path, capsys, data).out
    assert "not your fault" in output and "hits me" not in output
