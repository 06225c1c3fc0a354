import json
import subprocess
import sys

import pytest

from desktop.cli import main
from engine.vocabulary.dictionary import look_up_senses, search_chinese, search_dictionary


@pytest.mark.parametrize(
    ("text", "headword"),
    [
        ("went", "go"),
        ("Knives", "knife"),
        ("happiest", "happy"),
        ("selfies", "selfie"),
        ("bars", "bar"),
        ("colors", "color"),
        ("apologized", "apologize"),
        ("gave up", "give up"),
        ("bus stops", "bus stop"),
        ("changed my mind", "change your mind"),
        ("teacher’s", "teacher"),
        ("café", "cafe"),
        ("wifi", "Wi-Fi"),
        ("e-mail", "email"),
        ("chopstick", "chopsticks"),
        ("don't", "don't"),
        ("May", "May"),
        ("may", "may"),
        ("IT", "IT"),
        ("It", "it"),
        ("check-in", "check-in"),
        ("check in", "check in"),
    ],
)
def test_look_up_finds_headword(text, headword):
    assert look_up_senses(text)[0].headword == headword


@pytest.mark.parametrize(
    ("text", "sentence", "chinese"),
    [
        ("book", "Can I book a table?", "预订"),
        ("book", "This is my book.", "书"),
        ("saw", "I saw a bird.", "看见"),
        ("saw", "Cut it with the saw.", "锯子"),
        ("left", "She left the house.", "离开"),
        ("charge", "Where can I charge my phone?", "充电"),
        ("bank", "We fished from the bank of the river.", "河岸"),
        ("May", "May I come in?", "可以"),
        ("May", "We leave in May.", "五月"),
        ("room", "Wait in the living room.", "客厅"),
        ("pick", "I will pick you up at four.", "接"),
        ("off", "Turn the light off.", "关掉"),
        ("like", "Would you like some tea?", "想要"),
        ("come", "Can you come on Monday?", "来"),
        ("kind", "What kind of tea is it?", "种类"),
        ("going", "I am going to the park.", "去"),
        ("going", "I am going to swim.", "打算"),
        ("give", "I can give. Up to you.", "给"),
    ],
)
def test_context_selects_sense(text, sentence, chinese):
    assert chinese in look_up_senses(text, sentence)[0].chinese.split("；")


@pytest.mark.parametrize("text", ["", "?!", "qwrt", "'", "123", "房间", "go " * 1000, "\0"])
def test_unknown_text_has_no_senses(text):
    assert look_up_senses(text, text) == []


@pytest.mark.parametrize(
    ("query", "headword"),
    [("草莓", "strawberry"), ("书", "book"), ("害羞", "shy"), ("饿了", "hungry"), (" 猫？", "cat")],
)
def test_chinese_search_ranks_exact_match_first(query, headword):
    assert search_chinese(query)[0].headword == headword


def test_search_groups_senses_and_applies_limit():
    groups = search_dictionary("bat", 3)
    assert [group[0].headword for group in groups] == ["bat", "bath", "battle"]
    assert len(groups[0]) == 2
    assert search_dictionary(" ", 3) == search_dictionary("龘", 3) == []


def test_import_reads_no_data():
    code = (
        "import engine.words.entries, engine.vocabulary.dictionary_index as index;"
        "print(index.load_rows.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


def test_define_command_prints_text_and_json(capsys):
    assert main(["define", "gave", "up"]) == 0
    assert "放弃" in capsys.readouterr().out
    assert main(["define", "草莓", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "headword": "strawberry",
        "part_of_speech": "noun",
        "level": "A1",
        "definition": "a soft red fruit with tiny seeds outside",
        "chinese": "草莓",
        "example": "I love strawberry ice cream.",
    }


def test_define_command_reports_unknown_word_with_suggestions(capsys):
    assert main(["define", "strawb"]) == 1
    output = capsys.readouterr()
    assert output.out == "" and "'strawb'" in output.err and "strawberry" in output.err
