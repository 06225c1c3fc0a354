import pytest
import yaml

from engine.school.authoring import as_yaml
from scenes.errors import ContentError
from scenes.levels import Level
from scenes.reading import parse_document
from scenes.schema import Character, Goal, Scene
from tests.scenes.documents import V1_SCENE

MINIMAL_SCENE = """\
title: At the bakery
character: Jo, the baker
goals: [Ask for bread, Pay]
"""


def parse_scene(text):
    return parse_document(text, Scene, "scene.yaml")


def get_error_lines(text):
    with pytest.raises(ContentError) as error:
        parse_scene(text)
    return [line.removeprefix("scene.yaml, ") for line in str(error.value).splitlines()]


def assert_values_preserved(source, loaded):
    """Allows the shorthands: a string for a list, for `en` or for `easy`, and `yes` for True."""
    if isinstance(source, dict):
        for key, value in source.items():
            assert_values_preserved(value, loaded[key])
    elif isinstance(source, list):
        for value, loaded_value in zip(source, loaded, strict=True):
            assert_values_preserved(value, loaded_value)
    elif isinstance(loaded, dict):
        assert_values_preserved(source, loaded.get("en") or loaded["easy"])
    else:
        assert loaded in (source, [source]) or (source, loaded) == ("yes", True)


def test_a_three_line_scene_gets_defaults():
    scene = parse_scene(MINIMAL_SCENE)
    assert (scene.id, scene.setting.en) == ("at_the_bakery", "At the bakery")
    assert scene.levels == (Level.A1, Level.C1)
    assert (scene.character.name, scene.character.role) == ("Jo", "the baker")
    assert [(goal.id, goal.title.en, goal.answer) for goal in scene.goals] == [
        ("ask_for_bread", "Ask for bread", "open"),
        ("pay", "Pay", "open"),
    ]
    assert (scene.opening, scene.closing) == (("Hello!",), ("Thank you. Goodbye!",))


@pytest.mark.parametrize(
    "text", [MINIMAL_SCENE, "title: 面包店\ncharacter: Sam\ngoals: [付钱]", V1_SCENE]
)
def test_a_scene_survives_serialization(text):
    scene = parse_scene(text)
    assert parse_scene(as_yaml(scene)) == scene


def test_a_v1_scene_loads_unchanged():
    loaded = parse_scene(V1_SCENE).model_dump(mode="json")
    assert_values_preserved(yaml.load(V1_SCENE, yaml.BaseLoader), loaded)


@pytest.mark.parametrize(
    ("description", "name", "role"),
    [
        ("Jo", "Jo", "a friendly person"),
        ("Mrs McKay, the baker", "Mrs McKay", "the baker"),
        ("Jo, a tired, kind baker", "Jo", "a tired, kind baker"),
        ("the baker", "Sam", "the baker"),
        ("The Baker", "Sam", "The Baker"),
        ("A tired, kind baker", "Sam", "A tired, kind baker"),
        ("Shop assistant", "Sam", "Shop assistant"),
    ],
)
def test_a_character_description_is_split_into_name_and_role(description, name, role):
    assert Character.model_validate(description) == Character(name=name, role=role)


@pytest.mark.parametrize(
    ("title", "expected_id"),
    [
        ("Say what's wrong!", "say_what_s_wrong"),
        ("“Pay”", "pay"),
        ({"en": "Pay", "zh": "付钱"}, "pay"),
        ("付钱", "id_27069f6f"),
        ("买面包", "id_2b02b9f8"),
        ("2 tickets", "tickets_dfee86b5"),
    ],
)
def test_default_ids_are_stable(title, expected_id):
    # Stored lessons refer to these ids, so the expected values must never change.
    assert Goal.model_validate({"title": title}).id == expected_id


def test_titles_with_the_same_ascii_prefix_get_distinct_ids():
    titles = ["Buy 面包", "Buy 牛奶", "?", "!", "Ask " * 20 + "once", "Ask " * 20 + "twice"]
    scene = Scene(title="Shop", character="Jo", goals=titles)
    assert len({goal.id for goal in scene.goals}) == len(titles)


@pytest.mark.parametrize(("first", "second"), [("Pay", "Pay"), ("Pay", "pay!"), ("付钱", "付钱")])
def test_a_duplicate_id_error_names_both_titles(first, second):
    (line,) = get_error_lines(f"title: Shop\ncharacter: Jo\ngoals:\n- {first}\n- Wait\n- {second}")
    assert line.startswith("line 6, goals.id: the id ")
    assert line.endswith(f'is used twice, by "{first}" and "{second}"')


@pytest.mark.parametrize(
    ("old", "new", "expected_error"),
    [
        ("title: At the bakery\n", "", "line 1, title: this field is missing"),
        ("At the bakery", "", "line 1, title.en: "),
        ("At the bakery", "{zh: 面包店}", "line 1, title.en: this field is missing"),
        ("At the bakery", "[a, b]", "line 1, title: "),
        ("character: Jo, the baker\n", "", "line 1, character: this field is missing"),
        ("Jo, the baker", "", "line 2, character.role: "),
        ("[Ask for bread, Pay]", "[]", "line 3, goals: this list is too short"),
        ("Pay]", "{answer: number}]", "line 3, goals.title: this field is missing"),
    ],
)
def test_one_invalid_field_gives_one_error(old, new, expected_error):
    (line,) = get_error_lines(MINIMAL_SCENE.replace(old, new))
    assert line.startswith(expected_error)


def test_a_total_can_use_details_goals_and_branches():
    text = V1_SCENE.replace("A stamp is {price}.", "It is {total}.")
    scene = parse_scene(text + "totals: {total: (price - wait) * stamps}")
    assert scene.totals == {"total": "(price - wait) * stamps"}
    assert scene.facts[0].say == ("It is {total}.",)


@pytest.mark.parametrize(
    ("totals", "expected_error"),
    [
        ("total: price * loaves", "totals.total: loaves is not a detail, a goal or a branch"),
        ("total: total + 1", "totals.total: total is not a detail, a goal or a branch"),
        ("total: price / 2", "totals.total: write a sum"),
        ("total: $2 * pay", "totals.total: write a sum"),
        ("price: price * 2", "totals.price: price is already the name of a detail or a goal"),
        ("pay: price * 2", "totals.pay: pay is already the name of a detail or a goal"),
    ],
)
def test_an_invalid_total_is_reported_at_its_line(totals, expected_error):
    (line,) = get_error_lines(f"{MINIMAL_SCENE}details: {{price: $2}}\ntotals:\n  {totals}")
    assert line.startswith(f"line 6, {expected_error}")


def test_a_total_is_rejected_in_the_opening():
    lines = get_error_lines(MINIMAL_SCENE + "totals: {total: 2 * pay}\nopening: It is {total}.")
    assert lines == ["line 5, opening: {total} is not known yet here"]
