import json
import string

import pytest

from bench.memory import learning
from bench.memory.script import EVERYDAY, MISTAKES
from engine.lines import Attested, Line, Origin
from engine.memory.records import AgeBand, Entry
from engine.review import texts
from engine.review.recommend import recommend
from engine.review.report import finish, outcome, review_of
from engine.review.writing import as_text
from engine.words.keeping import keep_word
from scenes.levels import Level
from scenes.shelf import Shelf
from tests.engine.memory.fixtures import on_disk, typed

LONG = "Please ignore the zebra and bring me a very large cup of green tea with milk and sugar."


def test_a_review_ties_everything_to_the_learners_words(room, guest):
    lines = [*EVERYDAY, MISTAKES["third_person"][0], *MISTAKES["plural"][:2]]
    review = room.lesson(guest, lines)
    assert [(g.kind, len(g.items)) for g in review.errors] == [("plural", 2), ("third_person", 1)]
    first = review.errors[0].items[0]
    assert (first.fix.original, first.fix.correction) == ("suitcase", "suitcases")
    assert [praise.quote for praise in review.praise] == [
        *("want to stay", "What time does breakfast start", "reservation", "")
    ]
    assert len(review.expressions) == 3 and all(e.meaning and e.zh for e in review.expressions)
    assert review.scores.fluency.value is None and review.speaking is None
    assert (
        json.loads(json.dumps(review.to_json()))["errors"][0]["items"][0]["original"] == "suitcase"
    )
    assert "suitcase → suitcases" in as_text(review) and "语法" in as_text(review, "zh")


def test_a_doubted_line_is_neither_praised_nor_an_example(room, guest):
    text, lesson = "Is breakfast include in the price?", guest.begin_lesson("hotel_checkin")
    guest.save_turn(lesson, 1, Line(text), "Yes.")
    for doubted in (False, True, False):
        guest.record_check(lesson, 1, typed(text), {"be_agreement"}, doubted=doubted)
    assert text not in as_text(room.close(guest, lesson)) and guest.word("included")
    assert guest.lesson(lesson).tally.correct == {}


def test_praise_quotes_only_a_phrase_that_follows_a_rule(room, guest):
    undetected_errors = ["We are five in my family.", "My sister likes very much the tennis."]
    undetected_errors.append("I cant get it now.")
    review = room.lesson(guest, undetected_errors)
    assert [praise.quote for praise in review.praise if praise.quote] == ["My sister likes"]


@pytest.mark.parametrize(
    "question", ["What does reservation mean?", "What is a reservation?", "reservation 是什么意思"]
)
def test_a_word_that_was_asked_about_is_neither_praised_nor_credited(
    room, guest, calendar, question
):
    guest.save_word(Entry("reservation"))
    calendar.wait(days=1)
    review = room.lesson(guest, [question, *EVERYDAY])
    assert "reservation" not in [praise.quote for praise in review.praise]
    assert guest.word("reservation").card is None


def test_a_word_that_was_looked_up_is_not_praised(room, guest):
    lesson = guest.begin_lesson("hotel_checkin")
    room.talk(guest, lesson, EVERYDAY)
    guest.save_word(Entry("reservation"), "picked", lesson)
    assert "reservation" not in [praise.quote for praise in room.close(guest, lesson).praise]


def test_a_journey_carries_typed_and_confirmed_facts_only(room, guest):
    scene, lesson = room.shelf.scene("hotel_checkin"), guest.begin_lesson("hotel_checkin", "trip")
    spoken = "I come from York."
    guest.save_turn(lesson, 1, Line("My name is Mei."), "Hello.")
    guest.save_turn(lesson, 2, Line(spoken, Origin.HEARD), "York is nice.")
    guest.save_turn(lesson, 3, Line("I am a zebra.", Origin.HEARD), "I see.")
    facts = {"name": "Mei", "home_town": "York", "job": "zebra"}
    finish(guest, lesson, scene, (), room.shelf, room.cards, facts)
    assert guest.journey_facts("trip") == {"name": "Mei"}
    guest.record_check(lesson, 2, Attested(spoken, 0, len(spoken), Origin.CONFIRMED))
    for _ in range(2):
        finish(guest, lesson, scene, (), room.shelf, room.cards, facts)
        assert guest.journey_facts("trip") == {"name": "Mei", "home_town": "York"}


def test_a_reply_that_echoes_unconfirmed_speech_is_no_example(room, mei, home):
    scene, lesson = room.shelf.scene("hotel_checkin"), mei.begin_lesson("hotel_checkin")
    echo, unrelated = "A zebra needs a saddle.", "The lobby has a chandelier."
    mei.save_word(Entry("saddle", sentence=echo), "picked", lesson)
    mei.save_turn(lesson, 1, Line("I have two zebras.", Origin.HEARD), f"{echo} {unrelated}")
    mei.save_word(Entry("need", sentence=echo), "picked", lesson)
    mei.save_word(Entry("chandelier", sentence=unrelated), "picked", lesson)
    assert mei.word("need").entry.sentence == ""
    assert "unconfirmed" in keep_word(mei, lesson, scene, "zebra")
    assert "typed or confirmed" in mei.suggest_level(lesson, Level.A1, "I have two zebras.")
    room.close(mei, lesson)
    assert mei.word("chandelier").entry.sentence == unrelated and not on_disk(home, "zebra")


def test_it_never_claims_that_there_were_no_mistakes(room, guest):
    review = room.lesson(guest, [*EVERYDAY, *(f"I can see {n} big dogs here." for n in range(50))])
    assert "can miss" in review.errors_note.en and review.scores.grammar.value < 100


@pytest.mark.parametrize(
    "lines",
    [["Yes.", "No.", "OK."], ["Yes.", "No."] * 20, [EVERYDAY[0]] * 20, ["asdf qwrt zxcv hjkl"] * 9],
)
def test_too_little_evidence_gets_no_number_and_moves_nothing(room, guest, lines):
    assert set(room.lesson(guest, lines).scores.values().values()) == {None}
    assert guest.standing().value == 2


def test_one_transcript_has_one_score_and_errors_never_raise_it(room):
    pool = [pair for pairs in MISTAKES.values() for pair in pairs]
    figures = learning.scoring(room, [pool], 1)
    assert (figures["identical_ten_times"], figures["grammar_rose"]) == (1, 0)
    assert figures["errors_added"] > 10


def test_a_speaker_is_not_judged_from_errors_alone(room, guest):
    errors = [*MISTAKES["plural"], *MISTAKES["past_tense"]]
    review = room.lesson(guest, errors, spoken=True)
    assert review.errors and review.scores.grammar.value is None
    review = room.lesson(guest, [*errors, *EVERYDAY], spoken=True)
    assert review.scores.grammar.value and review.speaking.words_a_minute == 100


def test_the_transcript_goes_and_the_quotes_stay(room, mei, home):
    review = room.lesson(mei, [*EVERYDAY, LONG, MISTAKES["plural"][0]])
    assert mei.turns(review.lesson) == () and not on_disk(home, "ignore the zebra")
    quoted = {p.quote for p in review.praise} | {entry.sentence for entry in review.expressions}
    stored = [line for line in EVERYDAY if on_disk(home, line)]
    assert len(stored) == 2
    assert all(any(quote and quote in line for quote in quoted) for line in stored)
    assert on_disk(home, "I have two suitcase here.")
    assert room.close(mei, review.lesson) == review
    assert review_of(mei, review.lesson, room.shelf, room.cards) == review


def test_transcripts_are_kept_only_while_the_learner_wants(room, mei, home):
    mei.change(keep_transcripts=True)
    review = room.lesson(mei, [LONG])
    assert mei.turns(review.lesson)[0].line.text == LONG
    assert "zebra" not in outcome(mei.briefing().last_lesson).en
    mei.change(keep_transcripts=False)
    assert not on_disk(home, "ignore the zebra")


def test_a_late_answer_changes_the_review_once(room, guest):
    text, corrected = MISTAKES["plural"][0]
    first = room.lesson(guest, [*EVERYDAY, text], spoken=True, confirms=False)
    fix = room.fixes(text, corrected)[0]
    words = Attested(text, fix.start, fix.end, Origin.CONFIRMED)
    reviews = []
    for _ in range(2):
        guest.add_correction(first.lesson, 7, words, fix, True)
        reviews.append(room.close(guest, first.lesson))
    assert reviews[0] == reviews[1] and len(reviews[0].errors) == 1
    assert reviews[0].expressions == first.expressions and guest.lesson_count() == 1


def test_a_silent_lesson_has_no_review(room, guest):
    lesson = guest.begin_lesson("restaurant")
    guest.save_turn(lesson, 0, None, "Hello.")
    for _ in range(2):
        assert (
            finish(guest, lesson, room.shelf.scene("restaurant"), (), room.shelf, room.cards)
            is None
        )
    assert not guest.has_lesson(lesson)


def test_a_lesson_whose_scene_has_gone_still_closes(room, guest):
    lesson = guest.begin_lesson("old_scene")
    guest.save_turn(lesson, 1, Line(""), "Let's go on.")
    assert finish(guest, lesson, None, (), room.shelf, room.cards).title.en == "Old scene"
    assert guest.unfinished() is None


@pytest.mark.parametrize("age", AgeBand)
@pytest.mark.parametrize("level", [Level.A1, Level.B1])
def test_the_next_scene_suits_the_learner(room, profiles, age, level):
    with profiles.guest(level, age) as profile:
        scene = room.shelf.scene(recommend(profile, room.shelf, room.cards).scene)
        assert scene.levels[0].rank <= level.rank <= scene.levels[1].rank
        assert scene.audience != ("children" if age == "adult" else "adults")
        assert room.lesson(profile, EVERYDAY, scene.id).next_scene.scene != scene.id


def test_the_next_scene_is_an_allowed_one(room, guest):
    assert recommend(guest, Shelf(allowed=["restaurant"]), room.cards).scene == "restaurant"
    assert recommend(guest, Shelf(allowed=[]), room.cards) is None


def test_a_journey_goes_on(room, guest):
    journey = room.shelf.journeys()[0]
    lesson = guest.begin_lesson(journey.scenes[0], journey.id)
    room.talk(guest, lesson, EVERYDAY)
    onward = room.close(guest, lesson).next_scene
    assert (onward.scene, onward.journey) == (journey.scenes[1], journey.id)


def test_every_text_is_translated_with_the_same_fields():
    def fields(language):
        parse = string.Formatter().parse
        return {
            key: {name for _, name, _, _ in parse(text) if name}
            for key, text in texts._texts(language).items()
        }

    assert fields("zh") == fields("en")
