import pytest

from bench.memory.script import EVERYDAY, MISTAKES
from engine.lines import Attested, Delivery, Line, Origin
from engine.memory.records import Entry
from scenes.levels import Level
from tests.engine.memory.fixtures import typed

TEXT, RIGHT = "My sister like two apple.", "My sister likes two apples."


@pytest.fixture
def lesson(guest):
    return guest.begin_lesson("restaurant", "trip")


def confirmed(fix):
    return Attested(fix.text, fix.start, fix.end, Origin.CONFIRMED)


def test_a_cut_off_lesson_resumes_for_an_hour(profiles, calendar):
    heard = Line("Two nights", Origin.HEARD, Delivery(1.5, 1), recording=object())
    with profiles.create("Mei") as profile:
        lesson = profile.begin_lesson("hotel_checkin")
        profile.save_turn(lesson, 0, None, "Hello.")
        profile.save_turn(lesson, 1, heard, "Fine. And", ["nights"], "{}")
        profile.save_turn(lesson, 1, heard, "Fine.", ["nights"], '{"turn": 1}')
    calendar.wait(minutes=59)
    with profiles.open("Mei") as profile:
        left = profile.unfinished()
        last = left.turns[-1]
        assert (last.line, last.reply, last.state) == (heard, "Fine.", '{"turn": 1}')
        assert last.line.recording is None and left.goals == {"nights"} and not left.stale
        calendar.wait(minutes=2)
        assert profile.unfinished().stale


def test_a_silent_lesson_leaves_only_the_words_picked(profiles):
    with profiles.create("Mei") as profile:
        lesson = profile.begin_lesson("hotel_checkin")
        profile.save_turn(lesson, 0, None, "Do you have a reservation?")
        profile.save_word(Entry("reservation"), "picked", lesson)
        assert profile.unfinished() is None and profile.lessons() == []
    with profiles.read("Mei") as profile:
        assert not profile.has_lesson(lesson) and profile.word_count() == 1


def test_only_attested_words_can_be_corrected(room, guest, lesson):
    guest.save_turn(lesson, 1, Line(TEXT, Origin.HEARD), "Yes.")
    verb, noun = room.fixes(TEXT, RIGHT)
    with pytest.raises(ValueError, match="neither typed nor confirmed"):
        guest.add_correction(lesson, 1, confirmed(verb), noun, True)
    with pytest.raises(ValueError, match="heard"):
        guest.add_correction(lesson, 1, typed(TEXT), noun, True)
    assert guest.history() == []
    guest.add_correction(lesson, 1, confirmed(verb), verb, True)
    tally = guest.lesson(lesson).tally
    assert (tally.checked_words, tally.errors, tally.is_fair) == (1, {"third_person": 1}, False)


def test_nothing_is_counted_twice(room, guest, lesson):
    guest.save_turn(lesson, 1, Line(TEXT), "Yes.")
    fix = room.fixes(TEXT, RIGHT)[0]
    ids = {guest.add_correction(lesson, 1, typed(TEXT), fix, shown) for shown in (False, True)}
    for _ in range(2):
        guest.record_check(lesson, 1, typed(TEXT), {"possessive", fix.kind})
    tally = guest.lesson(lesson).tally
    assert len(ids) == 1 and guest.history()[0].shown
    assert (tally.checked_words, tally.error_count, tally.correct) == (5, 1, {"possessive": 1})


@pytest.mark.parametrize("replaced", [False, True])
def test_a_retracted_turn_takes_all_that_rested_on_it(room, guest, lesson, replaced):
    guest.save_turn(lesson, 1, Line(TEXT), "Yes.")
    fix = room.fixes(TEXT, RIGHT)[0]
    guest.add_correction(lesson, 1, typed(TEXT), fix, True)
    guest.save_word(Entry("apple"), "level", lesson, 1)
    assert guest.suggest_level(lesson, Level.A1, "like two apple") is None
    if replaced:
        guest.save_turn(lesson, 1, Line("Something else."), "Yes.")
    else:
        guest.retract_turn(lesson, 1)
    assert guest.add_correction(lesson, 1, typed(TEXT), fix, True) is None
    record = guest.lesson(lesson)
    assert (guest.history(), guest.words(), record.suggestion) == ([], [], None)
    assert record.tally.checked_words == 0


def test_a_dispute_undoes_all_that_was_derived(room, profiles, guest, calendar):
    wrong = [
        ("I buyed a ticket there.", "I bought a ticket there."),
        ("We goed home.", "We went home."),
    ]
    review = room.lesson(guest, [*EVERYDAY, *wrong])
    guest.record_drill(review.lesson, "irregular_past", False, Origin.TYPED, guest.history()[0].id)
    assert guest.briefing().weak_points == ("irregular_past",) and guest.word("buy")
    for saved in guest.history():
        assert guest.strike_correction(saved.key)
        assert (
            guest.add_correction(saved.lesson, saved.turn, typed(saved.fix.text), saved.fix, True)
            is None
        )
    calendar.wait(days=2)
    with profiles.guest() as twin:
        never = room.lesson(twin, [*EVERYDAY, *(text for text, _ in wrong)])
        assert guest.standing() == twin.standing()
    after = room.close(guest, review.lesson)
    assert after.scores == never.scores != review.scores and not after.errors
    assert not guest.weak_points() and not guest.due_corrections(5) and not guest.word("buy")
    assert guest.lesson(review.lesson).tally.drilled == {}


def test_a_dispute_leaves_the_other_model_sentences(room, guest):
    room.lesson(guest, [(TEXT, RIGHT)])
    guest.remove_correction(guest.history()[0].id)
    assert [saved.fix.model_sentence for saved in guest.history()] == ["My sister likes two apple."]


def test_a_heard_drill_is_never_failed(guest, lesson):
    guest.record_drill(lesson, "plural", True, Origin.HEARD)
    guest.record_drill(lesson, "plural", False, Origin.HEARD)
    assert guest.lesson(lesson).tally.drilled == {"plural": 1}


def test_a_suggested_level_needs_a_quote_and_the_evidence(room, guest, lesson):
    room.talk(guest, lesson, [*EVERYDAY, *MISTAKES["plural"]])
    assert "exact words" in guest.suggest_level(lesson, Level.A2, "I adore hotels")
    assert "exact words" in guest.suggest_level(lesson, Level.A2, "")
    assert "Too far" in guest.suggest_level(lesson, Level.C1, "I will pay by card")
    assert guest.suggest_level(lesson, Level.A2, "i will pay by card") is None
    assert "“i will pay by card”" in room.close(guest, lesson).suggestion.en


def test_facts_travel_only_along_their_journey(guest, lesson):
    alone = guest.begin_lesson("restaurant")
    guest.carry_facts(lesson, {"name": "Mei", "city": "Leeds"})
    guest.carry_facts(guest.begin_lesson("taxi", "trip"), {"city": "York"})
    guest.carry_facts(alone, {"name": "Tom"})
    assert guest.briefing("trip").facts == {"name": "Mei", "city": "York"}
    assert guest.briefing().facts == guest.lesson(alone).facts == {}
