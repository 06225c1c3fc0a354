import random
import re

import pytest

from scenes.cards import Cards
from scenes.errors import ContentError
from scenes.reading import parse_document, read_document
from scenes.schema import Scene
from scenes.shelf import SHIPPED, Shelf

BAKERY = """\
id: bakery
title: {en: The café bakery, zh: 面包店}
levels: [A1, A2]
setting: You want some bread.
learner: Customer
character: {name: Jo, role: the baker, manner: kind}
details:
  opens: 7:45
opening: Good morning! We open at {opens}.
closing: Enjoy your bread!
goals:
  - id: bread
    title: Ask for bread
    ask: What would you like?
    examples: [Some bread, no]
    done: Here you are.
    hint: {word: bread, frame: "Some ___, please.", example: "Some bread, please."}
"""


@pytest.fixture(scope="module")
def shipped():
    return Shelf().scenes()


def test_every_shipped_scene_is_complete(shipped):
    assert len(shipped) >= 25
    kinds = set(Cards().kinds())
    for scene in shipped:
        assert scene == read_document(SHIPPED / "library" / f"{scene.id}.yaml", Scene)
        assert scene.title.zh and scene.setting.zh and scene.culture.zh, scene.id
        assert all(goal.title.zh and goal.hint.zh for goal in scene.goals), scene.id
        assert all(word.zh for word in scene.words), scene.id
        assert 3 <= len(scene.branches) <= 6, scene.id
        assert {point.kind for point in scene.exam_points} <= kinds, scene.id


def get_max_word_count(texts):
    return max(len(text.split()) for text in texts)


def test_shipped_lines_fit_in_a_short_reply(shipped):
    for scene in shipped:
        assert get_max_word_count(scene.closing) <= 12, scene.id
        assert all(get_max_word_count(part.say) <= 14 for part in scene.facts + scene.branches), (
            scene.id
        )
        assert all("?" not in branch.say[0][:-1] for branch in scene.branches), scene.id
        for goal in scene.goals:
            assert get_max_word_count(goal.ask.easy) <= 8, (scene.id, goal.id)
            assert goal.done or goal.answer != "question" or scene.is_free_talk, (scene.id, goal.id)
        for part in scene.goals + scene.exam_points:
            for question in part.ask.easy + part.ask.medium + part.ask.hard:
                assert re.fullmatch(r"[^.!?]+\?", question), (scene.id, question)


def test_only_the_opening_of_free_talk_names_the_topic():
    scene = Shelf().scene("free_talk")
    assert all("{topic}" in opening for opening in scene.opening)
    assert "{topic}" not in scene.model_dump_json(exclude={"opening"})


def test_three_journeys_ship_and_a_school_can_narrow_them():
    assert len(Shelf().journeys()) == 3
    narrowed = Shelf(allowed=["taxi"])
    assert (narrowed.ids(), narrowed.journeys()) == (["taxi"], [])
    with pytest.raises(ContentError, match="not allowed"):
        narrowed.scene("hotel_checkin")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_files_from_notepad_read_the_same(tmp_path, encoding):
    (tmp_path / "bakery.yaml.txt").write_bytes(BAKERY.replace("\n", "\r\n").encode(encoding))
    scene = Shelf(tmp_path).scene("bakery")
    assert scene == parse_document(BAKERY, Scene, "clean")
    assert (scene.details["opens"], scene.goals[0].examples[1]) == (("7:45",), "no")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    done:", "    dnoe:", "line 16, goals.dnoe: there is no such field"),
        ("[A1, A2]", "[A1, D9]", "line 3, levels"),
        ("[A1, A2]", "[B1, A2]", "line 3, levels: give the lower level first"),
        ("{opens}", "{shuts}", r"line 9, opening: \{shuts\} is neither"),
        (
            "learner: Customer",
            "learner: A\nlearner: B",
            "line 6, learner: this field is given twice",
        ),
        ("    title: Ask", "\ttitle: Ask", "line 13: indent with ordinary spaces"),
        ("Here you are.", "*anchor", "line 16: put quotes"),
        ("Here you are.", "[" * 500, "line 16: nested too deeply"),
        pytest.param("Here you are.", "[" + "a," * 30_000, "30,000 parts", id="parts"),
        ("learner: Customer", "learner：Customer", "line 5: write an English colon"),
        ("  opens:", "\u3000opens:", "line 8: indent with ordinary spaces"),
        ("[A1, A2]", "[A1，A2]", "line 3: write a list with English marks"),
        ("[Some bread, no]", "[Some bread，no]", "line 15, goals.examples: use an English comma"),
        ("[Some bread, no]", "[“Yes, please.”, no]", "line 15, goals.examples: use straight"),
        ("Here you are.", "It is at till #2.", "line 16: put quotes round text with a #"),
        ("Here you are.", "Here\x1a", "line 16: a control character"),
    ],
)
def test_a_fault_names_its_line_and_field(old, new, message):
    with pytest.raises(ContentError, match=message):
        parse_document(BAKERY.replace(old, new), Scene, "bakery.yaml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Enjoy your bread!", "“Enjoy your bread!”"),
        ("would you like?", "would you like？"),
        ("[A1, A2]", "[a1, a2]"),
        ("    done: ", "\xa0\xa0\xa0\xa0done:\xa0"),
        ("Here you are.", '"Here you are.\\e\u200b"'),
    ],
)
def test_text_is_read_as_it_was_meant(old, new):
    assert parse_document(BAKERY.replace(old, new), Scene, "") == parse_document(BAKERY, Scene, "")


def test_a_broken_file_leaves_the_other_scenes_usable(tmp_path):
    (tmp_path / "good.yaml").write_text(BAKERY, encoding="utf-8")
    (tmp_path / "photo.yaml").write_bytes(bytes(range(256)))
    shelf = Shelf(tmp_path)
    assert "bakery" in shelf.ids()
    assert [problem.split()[0].rstrip(",:") for problem in shelf.problems] == ["photo.yaml"]


def test_an_unknown_scene_suggests_the_nearest():
    with pytest.raises(ContentError, match="Did you mean hotel_checkin"):
        Shelf().scene("hotel")


def test_an_oversized_file_is_refused(tmp_path):
    (path := tmp_path / "big.yaml").write_text("#" * 300_000)
    with pytest.raises(ContentError, match="larger than the limit"):
        read_document(path, Scene)


def test_a_mangled_file_is_read_or_refused_plainly():
    chance, refused = random.Random(4), 0
    for _ in range(600):
        text = list(BAKERY)
        for _ in range(chance.randint(1, 4)):
            text[chance.randrange(len(text))] = chance.choice([*"{}[]:-?!&*#|>'\"\n\t ,%@\x07", ""])
        try:
            assert parse_document("".join(text), Scene, "mangled").goals
        except ContentError as error:
            refused += 1
            assert str(error).startswith("mangled")
    assert 0 < refused < 600
