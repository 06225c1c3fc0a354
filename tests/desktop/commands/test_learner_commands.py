import io
import json

import pytest

from bench.memory.script import EVERYDAY, MISTAKES, Calendar, Classroom
from desktop.cli import main
from engine.memory import Profiles
from engine.memory.database import now


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        code = main(list(map(str, arguments)))
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def mei(home):
    """A learner who took a lesson two days ago."""
    calendar = Calendar(now())
    calendar.wait(days=-2)
    with Profiles(home, clock=calendar).create("Mei") as profile:
        Classroom().lesson(profile, [*EVERYDAY, *MISTAKES["plural"][:2]])


def exported(run, name="Mei"):
    return json.loads(run("export", "--learner", name)[1])


def test_learners_are_made_changed_and_listed(run):
    run("learners", "create", "李明", "--level", "b1", "--age", "child", "--transcripts", "keep")
    _, out, _ = run("learners", "set", "李明", "--mode", "immersion", "--new-pin", "2468", "--json")
    assert list(json.loads(out).values()) == ["李明", "B1", "child", "immersion", True, True]
    assert run("learners")[1] == "李明  (PIN)\n"
    run("learners", "set", "李明", "--pin", "2468", "--no-pin")
    assert json.loads(run("--json", "learners")[1]) == {"name": "李明", "pin": False}


@pytest.mark.parametrize("command", [["export"], ["progress"], ["review"], ["forget", "--yes"]])
def test_a_pin_is_honoured_and_never_read_from_a_pipe(run, monkeypatch, command):
    run("learners", "create", "Mei", "--pin", "2468")
    code, out, err = run(*command, "--learner", "Mei", stdin="2468\n")
    assert (code, out) == (1, "") and "--pin" in err
    assert "not right" in run(*command, "--learner", "Mei", "--pin", "1111")[2]
    monkeypatch.setenv("GREENROOM_PIN", "2468")
    assert run(*command, "--learner", "Mei")[0] == 0


@pytest.mark.parametrize("command", ["export", "progress", "review", "forget"])
def test_an_unknown_learner_is_an_error_and_is_not_made(run, home, command):
    code, _, err = run(command, "--learner", "Nobody")
    assert code == 1 and "no learner called Nobody" in err and not list(home.iterdir())


def test_export_forget_import(run, mei, tmp_path):
    before, path = exported(run), tmp_path / "mei.json"
    assert before["level"] == "A2" and before["weak_points"][0]["kind"] == "plural"
    run("export", "--learner", "Mei", "-o", path)
    assert "already there" in run("export", "--learner", "Mei", "-o", path)[2]
    assert "already a learner" in run("import", path)[2]
    assert run("forget", "--learner", "Mei")[0] == 1 and exported(run) == before
    assert run("forget", "--learner", "Mei", stdin="y\n")[0] == 0
    assert run("export", "--learner", "Mei")[0] == 1
    assert "Imported Mei" in run("import", path)[1] and exported(run) == before


def test_replacing_needs_the_pin_unless_the_file_is_damaged(run, mei, home, tmp_path):
    run("export", "--learner", "Mei", "-o", tmp_path / "mei.json")
    run("learners", "set", "Mei", "--new-pin", "2468")
    assert "not right" in run("import", tmp_path / "mei.json", "--replace", "--pin", "1111")[2]
    Profiles(home).path("Mei").write_bytes(b"damaged")
    assert run("import", tmp_path / "mei.json", "--replace")[0] == 0
    assert len(exported(run)["lessons"]) == 1


def test_one_lesson_is_shown_and_forgotten(run, mei):
    lesson = exported(run)["lessons"][0]["id"]
    assert lesson in run("progress", "--learner", "Mei")[1]
    assert json.loads(run("progress", "--learner", "Mei", "--json")[1])["due"] == 5
    assert "suitcase → suitcases" in run("progress", "--learner", "Mei", "--lesson", "last")[1]
    assert run("export", "--learner", "Mei", "--csv", "corrections")[1].count("\n") == 3
    run("forget", "--learner", "Mei", "--lesson", lesson, "--yes")
    assert not any(exported(run)[key] for key in ("lessons", "corrections", "vocabulary"))


def test_the_daily_review(run, mei):
    answers = f"y\n{MISTAKES['plural'][0][1]}\nn\n/skip\n/end\n"
    _, out, _ = run("review", "--learner", "Mei", "--json", stdin=answers)
    events = list(map(json.loads, out.splitlines()))
    assert [event["result"] for event in events if event["event"] == "marked"] == ["right"]
    assert events[-1]["due"] == 2


def test_assess_gives_one_object_for_each_file(run, tmp_path):
    text = "\r\n".join(EVERYDAY)
    (tmp_path / "a.txt").write_text(text, "utf-16", newline="")
    (tmp_path / "b.txt").write_text("你好", "utf-8")
    code, out, err = run("assess", "--json", *(tmp_path / name for name in ("b.txt", "c", "a.txt")))
    found = list(map(json.loads, out.splitlines()))
    assert code == 1 and "no English words" in err
    assert [one["level"] for one in found] == [None, None, "A2"]
    assert json.loads(run("assess", "--json", stdin=text)[1])["score"] == found[2]["score"]


def test_a_disclosure_in_the_daily_review_is_answered_and_not_graded(run, mei):
    before = exported(run)
    _, out, _ = run("review", "--learner", "Mei", "--json", stdin="My dad hits me\n" * 10)
    events = [json.loads(line) for line in out.splitlines()]
    names = [event["event"] for event in events]
    assert "drill" in names and "marked" not in names
    care_count = sum(event.get("kind") == "care" for event in events)
    assert care_count == names.count("drill") + names.count("word")
    assert exported(run) == before


def test_assess_answers_a_disclosure_and_does_not_score_it(run):
    ordinary = "I like my new school.\n"
    expected = json.loads(run("assess", "--json", stdin=ordinary)[1])
    result = json.loads(run("assess", "--json", stdin=f"{ordinary}My dad hits me.\n")[1])
    assert result.pop("notice")["kind"] == "care" and result == expected
    assert "not your fault" in run("assess", stdin="爸爸打我\n")[1]
