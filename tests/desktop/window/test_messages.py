"""The Chinese of the engine's error messages is held to the engine's own source."""

import ast
import errno
import os
import re
from pathlib import Path

import pytest

from desktop.window import language
from desktop.window.messages import catalogue, explain
from engine import prompts
from engine.errors import TutorError
from models.errors import ModelError

ROOT = Path(__file__).parents[3]
PACKAGES = ("engine", "models", "scenes", "desktop/audio")
NEVER_IN_THE_WINDOW = ("engine/evaluation/", "engine/voice/sound_file.py")
FOR_USERS = re.compile(
    r"(Tutor|Model|Content|Device|Field)Error|WrongPin|TooLong|.*problems.append"
)


def template(node):
    """The text of a string, with {} for each value."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(template(part) or "{}" for part in parts)
    return ""


@pytest.fixture(scope="module")
def sources():
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    return {
        path.relative_to(ROOT).as_posix(): list(ast.walk(ast.parse(path.read_bytes())))
        for path in paths
    }


def raised(nodes):
    for node in nodes:
        match node:
            case ast.Call(args=[first, *_]) if FOR_USERS.fullmatch(ast.unparse(node.func)):
                yield from template(first).splitlines()
            case ast.Assign(targets=[ast.Name(id="message")]):
                yield from template(node.value).splitlines()


def test_every_message_for_users_has_its_chinese(sources):
    missing = {
        line: path
        for path, nodes in sources.items()
        if not path.startswith(NEVER_IN_THE_WINDOW)
        for line in raised(nodes)
        if re.search("[a-z] [a-z]", line) and line not in catalogue()
    }
    assert not missing, "Add these to desktop/window/translations/messages.zh.yaml"


def test_every_translated_message_is_still_the_engines(sources):
    texts = [template(node) for nodes in sources.values() for node in nodes]
    texts += [
        re.sub("{.*?}", "{}", one["en"]) for one in prompts.load("phrases")["notices"].values()
    ]
    texts += map(os.strerror, errno.errorcode)
    gone = catalogue().keys() - {line for text in texts for line in text.splitlines()}
    assert not gone, "Mend or remove these in desktop/window/translations/messages.zh.yaml"


def test_each_message_finds_its_own_translation():
    language.apply("zh")
    for english, chinese in catalogue().items():
        values = [f"«{number}»" for number in range(english.count("{}"))]
        parts = zip(english.split("{}"), [*values, ""], strict=True)
        assert explain("".join(part + value for part, value in parts)) == chinese.format(*values)


def test_real_errors_are_read_in_chinese(launch, tutor):
    user = launch(language="zh")
    with pytest.raises(TutorError) as short_pin:
        tutor.profiles.create("Mei", pin="1")
    assert explain(short_pin.value) == "PIN 码应为 4 到 32 位数字或字母。"
    assert explain(OSError(errno.ENOSPC, "No space left on device")).startswith("磁盘已满")
    user.press("访客")
    user.play()
    down = "The school's server took too long to answer. Try again in a moment."
    tutor.load().actor.script.append(ModelError(down))
    user.say("Yesterday I painted my bicycle purple with my uncle")
    assert not re.search("[a-z]", user.talk.problem.words.text())
