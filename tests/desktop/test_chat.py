import io
import json
import os
import subprocess
import sys

import pytest

from desktop.cli import main
from engine.memory import Profiles
from engine.runtime import Runtime
from tests.fakes import fake_runtime, heard
from tests.scenes.test_shelf import BAKERY


@pytest.fixture
def run(monkeypatch, capsys):
    """The real command line on scripted models. Returns the exit code, the output and stderr."""
    monkeypatch.setattr(Runtime, "load", lambda *_: fake_runtime())
    monkeypatch.setattr("desktop.chat.ensure_models", lambda *_, **__: None)
    monkeypatch.setattr("desktop.first_run.ensure_models", lambda *_, **__: None)
    monkeypatch.setattr("models.store.ModelStore.path", lambda *_: None)
    monkeypatch.setattr("engine.voice.voice.Voice.hear_file", lambda _, path: heard(str(path)))

    def command(*arguments, lines=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\r\n" for line in lines)))
        code = main([*map(str, arguments)])
        out, err = capsys.readouterr()
        return code, list(map(json.loads, out.splitlines())) if "--json" in arguments else out, err

    return command


def names(events):
    return [event["event"] for event in events if event["event"] not in ("clause", "tool")]


def test_a_lesson_is_there_the_next_day(run):
    lines = ["\ufeffI want booking a room", "/hint", "/end", "not read"]
    code, events, _ = run("chat", "hotel_checkin", "--learner", "Mei", "--json", lines=lines)
    assert code == 0 and all(event["t"] >= 0 for event in events)
    expected = "stage reply stage reply goal correction hint stage review"
    assert names(events) == expected.split()
    _, (stored,), _ = run("export", "--learner", "Mei", "--json")
    assert [one["corrected"] for one in stored["corrections"]] == ["I want to book a room"]


def test_people_see_the_reply_then_the_correction(run):
    _, out, _ = run("chat", "hotel_checkin", "--guest", lines=["I want booking a room"])
    assert out.count("Sam:") == 2
    assert out.rindex("Sam:") < out.index("Say: I want to book a room")


def test_yes_confirms_only_the_question_just_asked(run):
    lines = ["/audio I want booking a room", "Hello", "/yes", "/audio I buyed it", "/yes"]
    _, events, _ = run("chat", "hotel_checkin", "--guest", "--json", lines=lines)
    assert [event["span"] for event in events if event["event"] == "confirm"] == [
        "I want booking a room",
        "I buyed it",
    ]
    assert [event["original"] for event in events if event["event"] == "correction"] == ["buyed"]


def test_immersion_asks_after_the_review_and_reviews_again(run):
    lines = ["/audio I buyed it", "/end", "/yes"]
    _, events, _ = run("chat", "taxi", "--guest", "--mode", "immersion", "--json", lines=lines)
    assert names(events)[-4:] == ["review", "confirm", "correction", "review"]
    assert events[-1]["errors"]


def test_a_pasted_book_is_one_refused_line(run):
    _, events, _ = run("chat", "taxi", "--guest", "--json", lines=["word " * 50_000, "Hello"])
    assert names(events)[3:5] == ["notice", "reply"]


def test_an_unknown_scene_creates_no_learner(run, home):
    code, _, err = run("chat", "hotl_checkin", "--learner", "Mei")
    assert code == 1 and "Did you mean hotel_checkin" in err
    assert list(home.iterdir()) == []


def test_scenes_are_listed_and_checked(run, tmp_path):
    _, scenes, _ = run("scenes", "--json")
    airport = next(scene for scene in scenes if scene["id"] == "airport_checkin")
    assert "seat" in airport["goals"] and "heavy_bag" in airport["branches"]
    (path := tmp_path / "bakery.yaml").write_text(BAKERY, encoding="utf-8")
    assert run("scenes", "check", path)[0] == 0
    point = "exam_points:\n  - {kind: pats_tense, after: bread, ask: Why did you come?}\n"
    path.write_text(BAKERY + point.replace("Why did you come?", '"Why?"'), encoding="utf-8")
    code, _, err = run("scenes", "check", path)
    assert code == 1 and "line 19, exam_points.kind: pats_tense" in err


def test_eval_writes_a_report_in_which_text_stays_text(run, tmp_path):
    (lines := tmp_path / "class.txt").write_text("<script>I buyed it</script>\n")
    report = tmp_path / "report.html"
    options = ["--learners", "cooperative", "--lines", lines, "--turns", "4", "--report", report]
    code, (figures,), _ = run("eval", "taxi", *options, "--json")
    assert code == 0 and figures["goal_lines_recognised"]["of"] > 0
    page = report.read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "<script>" not in page and "fit to level" in page


@pytest.mark.models
def test_a_whole_lesson_on_the_default_models_uses_every_tool():
    lines = "I want booking a room\nI have a reservation for two nights.\n"
    done = subprocess.run(
        [sys.executable, "-m", "desktop", "chat", "hotel_checkin", "--learner", "Mei", "--json"]
        + ["--tier", "standard", "--seed", "1"],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        cwd=os.path.dirname(os.path.dirname(os.path.dirname(__file__))),
        check=True,
    )
    events = list(map(json.loads, done.stdout.splitlines()))
    accepted = {
        e["name"] for e in events if e["event"] == "tool" and e["result"]["status"] == "accepted"
    }
    assert accepted == {
        "complete_goal",
        "correct_error",
        "save_vocab",
        "assess_level",
        "end_session",
    }
    (correction,) = (event for event in events if event["event"] == "correction")
    assert correction["corrected"] == "I want to book a room" and correction["explanation"]
    assert names(events).count("reply") == 3 and events[-1]["event"] == "review"
    assert done.stderr == ""


def test_a_new_learner_gets_the_pin_from_the_environment(run, home, monkeypatch):
    monkeypatch.setenv("GREENROOM_PIN", "2468")
    run("chat", "hotel_checkin", "--learner", "Mei", "--json", lines=["Hello"])
    run("learners", "create", "Tom", "--json", lines=[])
    for name in ("Mei", "Tom"):
        assert Profiles(home).has_pin(name)
        Profiles(home).check_pin(name, "2468")


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ((), ["My dad hits me"]),
        ((), ["/help my dad hits me"]),
        ((), ["/edit my dad hits me"]),
        (("--mode", "immersion"), ["/audio I buyed a hat", "/end", "My dad hits me"]),
        (("--topic", "爸爸打我"), []),
    ],
)
def test_a_disclosure_gets_one_bilingual_care_notice(run, options, lines):
    code, events, _ = run("chat", "free_talk", "--guest", "--json", *options, lines=lines)
    (notice,) = [event for event in events if event.get("kind") == "care"]
    assert code == 0 and notice["event"] == "notice"
    assert "not your fault" in notice["text"] and "不是你的错" in notice["text"]
    assert "hits me" not in json.dumps(events)
