import random
from datetime import datetime

import pytest

from bench.memory import learning
from bench.memory.script import EVERYDAY, MISTAKES
from engine.memory.records import Evidence, Lesson, Tally, Text
from engine.memory.standing import level_history, strengths, weak_points
from scenes.levels import Level


def lesson(shown, words=80, top=Level.C1):
    evidence = Evidence(Text(""), (Level.A1, top), (), 10, 10, words, words, shown, "", 0, 0, 0)
    day = datetime.min
    return Lesson("", 0, "", "", day, day, day, 0, "", {}, None, evidence, Tally())


def after(chosen, lessons):
    return level_history(chosen, lessons)[-1]


def test_one_bad_day_never_moves_the_band():
    chance = random.Random(0)
    for _ in range(500):
        chosen = chance.choice(list(Level))
        usual = [
            lesson(chosen.rank + chance.uniform(-0.49, 0.49), chance.randint(20, 200))
            for _ in range(chance.randint(0, 12))
        ]
        history = level_history(chosen, [*usual, lesson(0, 500), lesson(chosen.rank)])
        assert [standing.level for standing in history[-2:]] == [chosen, chosen]


@pytest.mark.parametrize("before", [0, 25])
@pytest.mark.parametrize("words", [40, 150])
@pytest.mark.parametrize("to", [Level.A2, Level.B2])
def test_five_consistent_lessons_do(before, words, to):
    assert after(Level.B1, [lesson(3, words)] * before + [lesson(to.rank, words)] * 5).level == to


def test_weight_grows_with_the_evidence():
    moved = [after(Level.A2, [lesson(3, words)]).value for words in (5, 25, 50, 80)]
    assert moved == sorted(set(moved)) and moved[0] == 2 and moved[-1] < 2.5


def test_an_easy_scene_does_not_pull_a_strong_learner_down():
    assert after(Level.C1, [lesson(2, top=Level.A2)] * 10).value == 5


def test_choosing_a_level_starts_afresh(room, guest):
    for _ in range(3):
        room.lesson(guest, EVERYDAY)
    guest.change(level=Level.B2)
    assert guest.standing().value == 4


def kinds(*tallies):
    return [point.kind for point in weak_points(tallies)]


def test_a_weak_point_needs_two_errors_and_fades_only_with_use():
    error, use = Tally(errors={"plural": 1}), Tally(correct={"plural": 9})
    assert kinds(error) == kinds(Tally(errors={"other": 5})) == []
    assert kinds(error, error, *[Tally()] * 20) == kinds(error, error, use) == ["plural"]
    assert kinds(error, error, use, use) == kinds(error, error, use, use, use, error) == []
    assert strengths([error, error, use]) == [] and strengths([error, error, use, use]) == [
        "plural"
    ]


def test_an_error_in_every_lesson_stays_weak_among_many_correct_uses():
    mixed = Tally(errors={"plural": 1}, correct={"plural": 8})
    assert all(kinds(*[mixed] * count) == ["plural"] for count in range(2, 8))


@pytest.mark.parametrize("spoken", [False, True])
def test_a_planted_weakness_is_named_drawn_out_and_gone(room, spoken):
    found = learning.planted(room, "past_tense", spoken)
    assert found["named_after"] == 2 and found["drawn_out"] and 2 <= found["gone_after"] <= 5


def test_unconfirmed_errors_count_nowhere(room, profiles, guest):
    pairs = [pair for kind in MISTAKES.values() for pair in kind]
    review = room.lesson(guest, pairs, spoken=True, confirms=False)
    assert review.scores.grammar.value is None and review.scores.fluency.value
    assert not (guest.history() or guest.weak_points() or review.errors)
    assert all(len(praise.quote.split()) < 3 for praise in review.praise)
    with profiles.guest() as unchecked:
        room.lesson(unchecked, [text for text, _ in pairs], spoken=True, confirms=False)
        assert unchecked.standing() == guest.standing()


def test_a_week_by_voice_moves_the_level_as_typing_does(room):
    pool = [(line, line) for line in EVERYDAY] + [p for kind in MISTAKES.values() for p in kind]
    figures = learning.voice_week(room, [pool], 1)
    assert figures["voice_level_gap_max"] < 0.5 and figures["voice_invented_weak_points"] == 0
