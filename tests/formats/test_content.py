"""A version 1 teacher's scene and cards open without loss, wherever they were stored."""

import pytest

from engine.school.pupil import Offer, Satchel
from tests.formats.support import V1_DIRECTORY, create_tutor, get_fields


@pytest.fixture(params=["teacher_home", "pupil_home", "week3.assignment"])
def tutor(request, home):
    if request.param.endswith("_home"):
        return create_tutor(home, request.param)
    tutor = create_tutor(home)
    offer = Offer.read(V1_DIRECTORY / request.param, tutor.policy)
    with tutor.profiles.create("Leo") as profile:
        Satchel(profile, tutor.policy).accept(offer, offer.file.seats[1], tutor.shelf, tutor.cards)
    tutor.refresh()
    return tutor


@pytest.fixture
def scene(tutor):
    assert tutor.shelf.problems == []
    return tutor.shelf.scene("bike_shop")


def get_phrasings(graded):
    return [*graded.easy, *graded.medium, *graded.hard]


def test_scene_fields(scene):
    assert get_fields(scene, "title.en title.zh") == ("At the bike shop", "在自行车店")
    assert get_fields(scene, "levels audience learner") == (("A2", "B1"), "children", "Cyclist")
    assert get_fields(scene.setting, "en zh") == ("Your bike is broken.", "你的自行车坏了。")
    character = get_fields(scene.character, "name role manner voice")
    assert character == ("Ravi", "a bike mechanic", "calm and funny", "male")
    assert scene.details == {"price": ("$12", "$15")}
    assert [get_fields(fact, "say asked") for fact in scene.facts] == [
        (("A repair costs {price}.",), ("How much is it?",))
    ]
    assert scene.opening == ("Hello! Bring your bike in.",)
    assert get_fields(scene, "closing unknown") == (("Ride safely!",), ("I will ask my boss.",))
    culture = get_fields(scene.culture, "en zh")
    assert culture == ("Many shops lend a pump for free.", "很多店免费提供打气筒。")
    assert [get_fields(word, "text meaning zh level example") for word in scene.words] == [
        ("brake", "the part that stops a bike", "刹车", "B1", "Pull the brake.")
    ]
    (exam_point,) = scene.exam_points
    assert get_fields(exam_point, "kind after") == ("past_tense", "part")
    assert get_phrasings(exam_point.ask) == [
        "Where did you ride?",
        "Where did you buy it?",
        "What happened on your last ride?",
    ]


def test_goal_fields(scene):
    (goal,) = scene.goals
    assert get_fields(goal, "id answer implied cues") == ("part", "choice", True, ("broken",))
    assert get_fields(goal.title, "en zh") == ("Say what is broken", "说出哪里坏了")
    assert get_phrasings(goal.ask) == [
        "What is broken?",
        "Which part is broken?",
        "What seems to be the trouble?",
    ]
    assert goal.examples == ("The brake is broken.", "My wheel is flat.")
    assert goal.choices == {"brake": ("brake", "brakes"), "wheel": ("wheel", "tyre")}
    assert (goal.done, goal.declined) == (("I can fix the {part}.",), ("I will look myself.",))
    assert get_phrasings(goal.follow_ups) == [
        "Is it an old bike?",
        "When did it break?",
        "How did that come about?",
    ]
    hint = get_fields(goal.hint, "word frame example zh")
    assert hint == ("brake", "The ___ is broken.", "The brake is broken.", "说出坏了的零件。")


def test_branch_fields(scene):
    first, second = scene.branches
    assert get_fields(first, "id title.en title.zh") == ("no_parts", "No spare parts", "没有配件")
    assert first.examples == ("Do you have the part?",)
    assert get_fields(first, "cues after") == (("spare",), "part")
    assert first.say == ("I have no parts today. Can you come tomorrow?",)
    assert get_fields(second, "id follows on") == ("comes_back", "no_parts", "yes")
    assert second.say == ("See you tomorrow.",)


def test_card_fields(tutor):
    assert tutor.cards.problems == []
    card = tutor.cards.card("lights")
    assert get_fields(card, "title reason") == ("Turning things on", "Say {right}, not {wrong}.")
    assert get_fields(card, "pattern level seriousness") == ("turn on + a machine", "B1", 3)
    assert card.examples == ("Please turn on the light.",)
    assert card.matches == ("open the light -> turn on the light",)
    assert get_phrasings(card.drills) == [
        "Please [turn on] the light. (open / turn on)",
        "Open the TV. -> Turn on the TV.",
        "She [turned on] the radio. (turn on)",
    ]
    translation = get_fields(tutor.cards.card("lights", "zh"), "title reason")
    assert translation == ("开电器", "要说 {right}，不说 {wrong}。")
    assert tutor.cards.card("plural").cases["count"] == "Count them: {right}."
