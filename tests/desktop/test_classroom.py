import argparse
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from desktop.cli import build_parser, main
from engine.school import policy
from engine.tutor import Tutor
from tests.engine.school.helpers import play


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.setenv("GREENROOM_TEACHER_PIN", "1234")

    def run(command, status=0):
        result = main(shlex.split(command))
        output = capsys.readouterr()
        assert result == status, output.err
        return output.out + output.err

    return run


@pytest.fixture
def assigned(run, tmp_path):
    (tmp_path / "7B.csv").write_text("Name,ID\nMei,1\n李伟,2\n李伟,3\n", "utf-8")
    run("class pin --new-pin 1234")
    assert "--yes" in run("class import 7B 7B.csv", 1)
    assert "no classes" in run("class list")
    run("class import 7B 7B.csv --yes")
    run("assignment set 7B Week hotel_checkin --due 2027-03-05 --to week.assignment")
    run("learners create 李伟")


def test_a_week_of_homework(run, assigned, tmp_path, request):
    assert "李伟 (2) or 李伟 (3)" in run("assignment open week.assignment --learner 李伟", 1)
    run("assignment open week.assignment --learner 李伟 --as '李伟 (3)'")
    with Tutor().profiles.open("李伟") as profile:
        play(Tutor(), profile)
    assert "done  hotel_checkin" in run("assignment list --learner 李伟")
    assert "I have two bag." in run("hand-in . --learner 李伟", 1)
    assert not list(tmp_path.glob("*.report"))
    run("hand-in . --learner 李伟 --yes")
    assert "New: 李伟 (3)" in run("class collect .")
    assert "Already collected" in run("class collect .")
    view = json.loads(run("class overview 7B --json"))
    assert [pupil["status"] for pupil in view["pupils"]] == ["not handed in"] * 2 + ["done"]
    run(f"class strike 7B {view['corrections'][0]['fix']['key']}")
    assert "[struck]" in run("class overview 7B --corrections")
    run("class overview 7B --to out.csv")
    assert '"李伟 (3)","Done"' in (tmp_path / "out.csv").read_text("utf-8")
    # A PDF needs Qt's fonts, which the command must find without a display.
    command = [
        sys.executable,
        "-m",
        "desktop",
        "class",
        "overview",
        "7B",
        "--to",
        tmp_path / "o.pdf",
    ]
    subprocess.run(
        command, check=True, cwd=request.config.rootpath, env=os.environ | {"DISPLAY": ""}
    )
    assert (tmp_path / "o.pdf").read_bytes().startswith(b"%PDF")


def test_setting_an_assignment_again_changes_only_the_given_options(run, assigned):
    def set_assignment(options):
        fields = json.loads(run(f"assignment set 7B Week restaurant --json {options}"))
        return fields["note"], fields["due"]

    assert set_assignment("--note Speak") == ("Speak", "2027-03-05")
    assert set_assignment("") == ("Speak", "2027-03-05")
    assert set_assignment("--no-due") == ("Speak", None)
    assert set_assignment("--note '' --due 2027-04-01") == ("", "2027-04-01")


def test_excluded_sentence_stays_out_of_later_hand_ins(run, assigned):
    def collect_sentences():
        run("hand-in . --learner Mei --yes")
        run("class collect .")
        view = json.loads(run("class overview 7B --json"))
        return [row["fix"]["text"] for row in view["corrections"]]

    run("assignment open week.assignment --learner Mei")
    with Tutor().profiles.open("Mei") as profile:
        play(Tutor(), profile, kinds=["past_tense", "plural"])
    assert "no sentence 3: the report has 2" in run("hand-in --learner Mei --exclude 3", 1)
    assert "1. [left out] Yesterday I go home." in run("hand-in --learner Mei --exclude 1")
    assert collect_sentences() == ["I have two bag."]
    run("hand-in --learner Mei --include 1")
    assert collect_sentences() == ["Yesterday I go home.", "I have two bag."]


def test_pin_reset_needs_the_pupils_option(run, assigned):
    run("assignment open week.assignment --learner Mei --pin 4321")
    assert "has not allowed" in run("class reset-pin Mei", 1)
    output = run("assignment open week.assignment --learner Mei --pin 4321 --allow-pin-reset")
    assert "can reset your PIN" in output
    assert "now has no PIN" in run("class reset-pin Mei")


def test_changed_class_key_needs_the_pupils_option(run, assigned, home):
    run("assignment open week.assignment --learner Mei")
    shutil.rmtree(home / "teacher" / "keys")
    fields = json.loads(run("assignment set 7B Week hotel_checkin --to week.assignment --json"))
    error = run("assignment open week.assignment --learner Mei", 1)
    assert fields["class_key"] in error and "--trust-new-key" in error
    run("assignment open week.assignment --learner Mei --trust-new-key")
    run("hand-in . --learner Mei --yes")
    assert "New: Mei" in run("class collect .")


def test_a_new_laptop_makes_the_learner_only_for_a_name_on_the_list(run, assigned):
    assert "--as" in run("assignment open week.assignment --learner May", 1)
    assert "May" not in run("learners")
    assert "for 李伟 (2)" in run("assignment open week.assignment --learner May --as 2")
    assert "May" in run("learners")


def test_the_overview_does_not_overwrite_the_class_list(run, assigned, tmp_path):
    assert "--replace" in run("class overview 7B --to 7B.csv", 1)
    assert (tmp_path / "7B.csv").read_text("utf-8").startswith("Name,ID")


def test_a_years_list_gives_the_class_of_that_name(run, assigned, tmp_path):
    (tmp_path / "year.csv").write_text("Name,Class\nJon,7C\nNa,7D\n")
    assert "Pupils: 1" in run("class import 7D year.csv --yes")


def test_every_example_in_the_help_is_a_command():
    def parsers(parser):
        yield parser
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for each in action.choices.values():
                    yield from parsers(each)

    top = build_parser()
    for parser in list(parsers(top))[1:]:
        for example in parser.epilog.splitlines()[1:]:
            command = re.split(" [<>#] ", example.partition("greenroom ")[2])[0]
            assert "--help" in command or top.parse_args(shlex.split(command)).run


@pytest.mark.parametrize(
    "command",
    [
        "class list 7B --codes",
        "class reset-pin 李伟",
        "class remove 7B --yes",
        "class pin --new-pin 5555",
    ],
)
def test_the_teachers_commands_need_the_pin(run, assigned, command):
    assert "not right" in run(f"{command} --pin 0000", 1)


def test_guest_only_blocks_saving_and_handing_in(run, assigned):
    policy.POLICY_FILE.write_text("guest_only: yes")
    for command in (
        "hand-in . --learner 李伟 --yes",
        "assignment open week.assignment --learner 李伟",
        "class import 7C 7B.csv --yes",
        "learners",
        "learners create Tom",
        "progress --learner 李伟",
        "import x.json",
        "export --learner 李伟",
    ):
        assert "guest lessons only" in run(command, 1)
