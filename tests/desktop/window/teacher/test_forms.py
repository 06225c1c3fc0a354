import typing

import pytest
from pydantic import BaseModel
from PySide6.QtWidgets import QPlainTextEdit

from desktop.window.teacher.card_form import CardEditor
from desktop.window.teacher.fields import editor
from desktop.window.teacher.scene_form import SceneEditor, sections
from scenes.cards import Cards
from scenes.reading import parse_document
from scenes.schema import Goal, Scene
from tests.scenes.documents import V1_SCENE


def leaves(model, prefix=""):
    for name, field in model.model_fields.items():
        kinds = (field.annotation, *typing.get_args(field.annotation))
        inner = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
        yield from leaves(inner[0], f"{prefix}{name}.") if inner else [prefix + name]


def fill_lines(user, name, text):
    user.find(name, QPlainTextEdit).setPlainText(text)


def trigger_text_changes(form):
    for section in form.sections:
        for part in form.draft[section.key] if section.key else [form.draft]:
            for spec in section.fields:
                if spec.kind in ("lines", "table", "mapping"):
                    editor(spec, part).appendPlainText("")


def start(teacher, tab, action):
    teacher.page.tabs.setCurrentIndex(tab)
    teacher.settle()
    teacher.press(action)


def test_the_form_covers_the_whole_schema():
    fields = {
        (part.key, spec.path): spec for part in sections({}, {}, True) for spec in part.fields
    }
    paths = {f"{key}.{path}".strip(".01") for key, path in fields}
    assert paths == set(leaves(Scene))
    answers = typing.get_args(Goal.model_fields["answer"].annotation)
    assert set(fields["goals", "answer"].options()) == set(answers)


def test_text_boxes_give_back_what_they_were_given(teacher):
    for name in ("hotel_checkin", "airport_checkin"):
        scene = teacher.tutor.shelf.scene(name)
        form = SceneEditor(teacher.page.desk, scene)
        trigger_text_changes(form)
        assert form.scene() == scene


def test_a_new_scene_from_its_errors_to_try_it_and_save(teacher):
    start(teacher, 2, "New scene")
    answers = {
        "The scene › Title": "At the zoo",
        "Character › Name": "Al",
        "Goals 1 › Goal": "Ask for tickets",
    }
    for location, text in answers.items():
        teacher.press("Try it")
        assert f"{location}: Fill this in." in teacher.sees()
        teacher.window.focusWidget().setText(text)
    teacher.press("Try it")
    assert "Hello!" in teacher.sees() and "Ask for tickets" in teacher.sees()
    assert teacher.profile.is_guest and not teacher.tutor.shelf.own_files
    teacher.press("Leave for now")
    teacher.press("Back")
    assert "will be lost" in teacher.sees()
    teacher.press("Cancel", "Save")
    (name,) = teacher.tutor.shelf.own_files
    goals = [{"id": "goal_1", "title": "Ask for tickets"}]
    expected = Scene(id=name, title="At the zoo", character="Al", goals=goals)
    assert teacher.tutor.shelf.scene(name) == expected


def test_a_new_scene_shows_only_the_required_fields(teacher):
    start(teacher, 2, "New scene")
    form, visible_fields = teacher.window.findChild(SceneEditor), []
    for index in range(form.menu.count()):
        if not form.menu.isRowHidden(index):
            form.menu.setCurrentRow(index)
            teacher.settle()
            visible_fields += [key for key, box in form.controls.items() if box.isVisible()]
    assert visible_fields == [
        ("title", "en"),
        ("character", "name"),
        ("character", "role"),
        ("goals", 0, "title", "en"),
    ]
    teacher.press("More parts")
    assert not any(map(form.menu.isRowHidden, range(form.menu.count())))


@pytest.mark.parametrize("reparse_text_boxes", [False, True])
def test_editing_keeps_totals_and_every_v1_field(teacher, reparse_text_boxes):
    text = V1_SCENE + "totals: {total: price * stamps}\n"
    scene = parse_document(text, Scene, "stamps.yaml")
    form = SceneEditor(teacher.page.desk, scene)
    if reparse_text_boxes:
        trigger_text_changes(form)
    form.draft["learner"] = "Collector"
    assert form.write()
    assert teacher.tutor.shelf.scene(scene.id) == scene.model_copy(update={"learner": "Collector"})


def test_a_default_setting_follows_the_edited_title(teacher):
    form = SceneEditor(teacher.page.desk, Scene(title="Shop", character="Jo", goals=["Pay"]))
    form.draft["title"]["en"] = "Bakery"
    assert form.scene().setting.en == "Bakery"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("total = cost * 2", "cost is not a detail"),
        ("total = price / 2", "write a sum"),
        ("total = price\ntotal = 2", "write a sum"),
        ("total", "total is not a detail"),
        ("price * 2", "Use small English letters"),
    ],
)
def test_an_invalid_total_opens_its_hidden_section(teacher, text, message):
    form = SceneEditor(teacher.page.desk, Scene(title="Shop", character="Jo", goals=["Pay"]))
    form.draft["details"] = {"price": ["$2"]}
    spec = next(spec for part in form.sections for spec in part.fields if spec.path == "totals")
    editor(spec, form.draft).setPlainText(text)
    assert not form.write()
    assert f"Details › Totals: {message}" in form.problem.words.text()
    assert not form.menu.isRowHidden(form.menu.currentRow())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda d: d["goals"][1].update(done=["{cost}"]),
            "Goals 2 › The character replies: {cost}",
        ),
        (lambda d: d["goals"][1].update(id="Two words"), "Goals 2 › Short name: Use small"),
        (lambda d: d.update(levels=["B2", "A1"]), "Lowest level: give the lower level first"),
        (lambda d: d.update(learner="x" * 31), "The learner's role: Keep each line to 30"),
        (lambda d: d["exam_points"][0].update(after="gone"), "Exam points 1 › After this goal"),
        (lambda d: d.update(goals=[]), "Goals: Fill this in."),
    ],
)
def test_an_error_names_its_field(teacher, spoil, message):
    form = SceneEditor(teacher.page.desk, teacher.tutor.shelf.scene("hotel_checkin"), copy=True)
    spoil(form.draft)
    assert not form.write()
    assert message in form.problem.words.text()


def test_a_new_card(teacher):
    start(teacher, 3, "New rule card")
    teacher.fill("Title", "Lights")
    teacher.fill("Reason", "Say “{right}”.")
    fill_lines(teacher, "Errors that it covers", "open the light")
    teacher.press("Save")
    assert "Errors that it covers: write it as" in teacher.sees()
    fill_lines(teacher, "Errors that it covers", "open the light -> turn on the light")
    teacher.press("Save")
    (kind,) = teacher.tutor.cards.own_kinds()
    assert teacher.tutor.cards.explain(kind, {"right": "turn on"}) == "Say “turn on”."
    teacher.press("Erase", "Erase")
    assert not teacher.tutor.cards.own_kinds()


def test_a_changed_card_keeps_the_rest_of_the_shipped_one(teacher):
    form = CardEditor(teacher.page.desk, "plural")
    assert form.write() and not teacher.tutor.cards.own_kinds()
    form.draft["en"]["title"], form.draft["zh"]["title"] = "Plurals", "复数!"
    assert form.write()
    for language, title in (("en", "Plurals"), ("zh", "复数!")):
        expected = Cards().card("plural", language).model_dump() | {"title": title}
        assert teacher.tutor.cards.card("plural", language).model_dump() == expected
    assert CardEditor(teacher.page.desk, "plural").draft["zh"]["title"] == "复数!"
