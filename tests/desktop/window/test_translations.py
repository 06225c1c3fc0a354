import ast
import random
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from desktop.window import language
from desktop.window.corrections import instruction, options
from engine.drills import card_drills, own_drills
from scenes.cards import Cards
from tests.fakes import FakeCorrector

WINDOW = language.TRANSLATIONS.parent
CATALOGUE = language.TRANSLATIONS / "zh_CN.ts"


def messages(path):
    found = ElementTree.parse(path).iter("message")
    return {one.findtext("source"): one.findtext("translation") for one in found}


def test_every_string_is_translated_and_compiled(tmp_path):
    fresh, lupdate = tmp_path / "fresh.ts", Path(PySide6.__file__).with_name("lupdate")
    subprocess.run([lupdate, "-silent", "-extensions", "py", WINDOW, "-ts", fresh], check=True)
    translated = messages(CATALOGUE)
    assert messages(fresh).keys() == translated.keys()
    language.apply("zh")
    for english, chinese in translated.items():
        assert chinese and language.tr(english) == chinese, english
        assert set(re.findall(r"{.*?}", english)) == set(re.findall(r"{.*?}", chinese)), english


def test_no_string_is_hidden_from_lupdate():
    translated, hidden = messages(CATALOGUE), []
    for path in WINDOW.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = isinstance(call, ast.Call) and call.args and getattr(call.func, "id", "")
            text = getattr(call.args[0], "value", None) if name else None
            english = isinstance(text, str) and re.search("[a-z]{2}", text) and text != "Greenroom"
            if (name == "tr" and text not in translated) or (
                name in ("label", "button") and english
            ):
                hidden.append(f"{path.name}:{call.lineno}")
    assert not hidden


def test_every_kind_of_drill_has_its_instruction_and_its_choices():
    language.apply("zh")
    cards, chance = Cards(), random.Random(1)
    drills = own_drills(FakeCorrector().find("I need two key.")[0], chance)
    drills += [drill for kind in cards.kinds() for drill in card_drills(cards.card(kind), chance)]
    assert all(instruction(drill.text) for drill in drills)
    for drill in (drill for drill in drills if drill.text.startswith("Choose")):
        results = {drill.mark(option, cards) for option in options(drill.text)}
        assert results == {"right", "wrong"}, drill.text
