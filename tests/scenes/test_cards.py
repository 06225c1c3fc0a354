import pytest

from scenes.cards import Cards, parse_cards
from scenes.errors import ContentError
from scenes.schema import PLACEHOLDER
from scenes.shelf import SHIPPED
from scenes.text import read_text
from tests.engine.correction.naming import CARDS, corrections

NEW = """cards:
  crowds:
    title: A lot of people
    reason: Say “{phrase}”, not “{mistake}”.
    matches: people mountain people sea -> very crowded
"""


def folder_with(tmp_path, encoding="utf-8", **files):
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding=encoding)
    return Cards(tmp_path)


def test_every_shipped_card_is_whole_in_both_languages():
    chinese = parse_cards(read_text(SHIPPED / "cards" / "zh.yaml"), "zh.yaml").cards
    assert len(CARDS.kinds()) >= 50
    for kind in CARDS.kinds():
        card, translated = CARDS.card(kind), chinese[kind]
        assert card.pattern and card.examples and all(drills for _, drills in card.drills), kind
        assert (
            translated.title and translated.reason and translated.cases.keys() == card.cases.keys()
        )
        for case, reason in card.cases.items():
            slots = set(PLACEHOLDER.findall(reason)) | {"right", "wrong", "phrase"}
            assert set(PLACEHOLDER.findall(translated.cases[case])) <= slots, (kind, case)


def test_the_most_exact_reason_that_can_be_filled_is_given():
    slots = {"case": "time", "right": "went"}
    assert CARDS.explain("past_tense", slots).startswith("This is about the past")
    assert CARDS.explain("past_tense", slots | {"cue": "yesterday"}).startswith("“yesterday”")
    assert "过去式“went”" in CARDS.explain("past_tense", slots, "zh_CN")
    assert CARDS.explain("past_tense", slots, "fr") == CARDS.explain("past_tense", slots)
    assert CARDS.explain("past_tense", {}) == CARDS.explain("deleted_card", slots) == ""
    assert CARDS.title("deleted_card") == "Deleted card"


def test_a_learners_braces_stay_text():
    assert "“{wrong}”" in CARDS.explain("spelling", {"right": "{wrong}", "wrong": "x"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_teacher_adds_a_card_and_its_translation(tmp_path, encoding):
    chinese = (
        "language: zh\ncards:\n  crowds:\n    reason: 形容人很多的时候，英语要说“{phrase}”。\n"
    )
    folder_with(tmp_path, mine=NEW)
    cards = folder_with(tmp_path, encoding, chinese=chinese)
    (fix,) = corrections("It was people mountain people sea.", "It was very crowded.", cards=cards)
    assert fix.explanation == "Say “very crowded”, not “people mountain people sea”."
    assert cards.explain("crowds", fix.slots, "zh").endswith("英语要说“very crowded”。")
    assert cards.title("crowds", "zh") == "A lot of people"
    assert (cards.own_kinds(), cards.problems) == ({"crowds"}, [])


def test_a_teachers_reason_replaces_the_shipped_ones_and_nothing_else(tmp_path):
    cards = folder_with(tmp_path, mine="cards:\n  past_tense:\n    reason: Finished! Say {right}.")
    (fix,) = corrections("I go yesterday.", "I went yesterday.", cards=cards)
    assert fix.explanation == "Finished! Say went."
    assert cards.card("past_tense").drills == CARDS.card("past_tense").drills
    assert Cards().card("past_tense").cases


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NEW.replace("->", "to"), "line 5, .*matches: write it as `wrong words -> right words`"),
        (NEW.replace("very crowded", "People mountain, people sea"), "must differ"),
        (NEW.replace("{mistake}", "{oops}"), "line 4, .*reason: {oops} cannot be filled"),
        (NEW.replace("{mistake}", "{cue}"), "line 4, .*reason: {cue} is only for `cases`"),
        (NEW.replace("title", "titel"), "line 3, .*titel: there is no such field"),
        (NEW.replace("crowds", "other"), "choose another id"),
        (NEW + "    drills:\n      easy: [No gap here]", "line 7, .*easy: write it as"),
        (NEW + "    seriousness: 9", "line 6, .*seriousness"),
        ("cards:\n  crowds:\n    title: Crowds", "a new card needs `reason`"),
        ("cards:\n  age:\n    cases: {nope: Hi}", "no such case"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(ContentError, match=message):
        parse_cards(text, "mine.yaml")


def test_a_broken_file_is_left_out_and_the_rest_work(tmp_path):
    orphan = "language: zh\ncards:\n  ghost:\n    title: Boo"
    cards = folder_with(tmp_path, broken="cards: [", good=NEW, orphan=orphan)
    assert "crowds" in cards.kinds()
    assert [problem.split(",")[0] for problem in cards.problems] == ["broken.yaml", "orphan.yaml"]
