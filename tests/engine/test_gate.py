import json
import random

import pytest

from engine import events as ev
from engine.lines import Attested, Origin
from engine.memory.records import Entry
from engine.memory.transfer import export_learner, write_export
from engine.practice import Practice
from engine.review import exports
from engine.review.report import review_of
from tests.engine.memory.fixtures import on_disk
from tests.fakes import Played, heard, only

WRONG = ("I want booking a room", "I have two suitcase.", "I stay three night.", "I buyed a orange")
RIGHT = ("My sister works in a bank.", "I came here by train yesterday.", "Two nights, please.")


def test_heard_words_cannot_be_attested():
    with pytest.raises(ValueError, match="hearsay"):
        Attested("I goed", 0, 6, Origin.HEARD)


def test_the_question_comes_before_any_fix_and_only_yes_stores_it(tutor):
    played = Played(tutor)
    events = played.say(heard("I buyed a orange"))
    (question,) = only(ev.Confirm, events)
    assert question.line.text[question.start : question.end] == "I buyed a orange"
    assert not only(ev.Corrected | ev.ToolUsed, events)
    assert played.profile.history() == []
    assert only(ev.Corrected, played.do("answer", question.id, "yes"))
    assert [saved.fix.original for saved in played.profile.history()] == ["a", "buyed"]


@pytest.mark.parametrize("answer", ["no", "unsure"])
def test_an_answer_cannot_be_changed_to_yes(tutor, answer):
    played = Played(tutor)
    (question,) = only(ev.Confirm, played.say(heard("I buyed a orange")))
    assert played.do("answer", question.id, answer) + played.do("answer", question.id, "yes") == []
    assert not only(ev.Confirm, played.do("end"))
    assert played.profile.history() == []


def test_nothing_is_asked_when_the_audio_does_not_favour_the_error(tutor):
    played = Played(tutor)
    assert not only(ev.Confirm, played.say(heard(WRONG[0], clear=False)) + played.do("end"))


def test_immersion_asks_at_the_review_with_clean_lines_among_the_errors(tutor):
    played = Played(tutor, mode="immersion")
    for line in (WRONG[0], *RIGHT[:2]):
        assert not only(ev.Confirm, played.say(heard(line)))
    questions = only(ev.Confirm, played.do("end"))
    assert [question.line.text for question in questions] == [WRONG[0], *RIGHT[:2]]
    for question in questions:
        (reviewed,) = only(ev.Reviewed, played.do("answer", question.id, "yes"))
    assert len(reviewed.review.errors) == 1
    assert played.profile.lessons()[0].tally.correct


@pytest.mark.parametrize("seed", range(12))
def test_unconfirmed_words_count_against_the_learner_by_no_route(tutor, seed):
    """Whole spoken lessons, with edits, drills, resumes and late answers."""
    chance, confirmed, answered = random.Random(seed), set(), set()
    agrees = seed % 3 > 0

    def answer_some(played):
        for question in only(ev.Confirm, played.events):
            if (played, question.id) not in answered and chance.random() < 0.7:
                answered.add((played, question.id))
                answer = chance.choice(["yes", "no", "unsure"][0 if agrees else 1 :])
                if answer == "yes":
                    confirmed.add(question.line.text[question.start : question.end])
                played.do("answer", question.id, answer)

    with tutor.profiles.create("Mei") as profile:
        for _ in range(2):
            played = Played(tutor, profile, mode=chance.choice(["coach", "immersion"]))
            for _ in range(10):
                line = heard(chance.choice(WRONG + RIGHT), clear=chance.random() < 0.8)
                match chance.choice(["say"] * 5 + ["edit", "prepare", "resume"]):
                    case "say":
                        played.say(line)
                    case "edit":
                        played.do("edit", line.text)
                    case "prepare":
                        played.do("prepare", line)
                    case "resume" if played.state.turn:
                        played = Played(tutor, profile, resume=True)
                answer_some(played)
            assert all(mark.result != "wrong" for mark in only(ev.DrillMarked, played.events))
            played.do("end")
            answer_some(played)
        tutor.close()
        stored = profile.history()
        assert {one.fix.text for one in stored} <= confirmed
        assert all(one.origin == Origin.CONFIRMED for one in stored)
        kinds = {one.fix.kind for one in stored}
        assert {point.kind for point in profile.weak_points()} <= kinds
        for lesson in profile.lessons():
            assert set(lesson.tally.errors) <= kinds
            assert all(net >= 0 for net in lesson.tally.drilled.values())
        if not agrees:
            exported = export_learner(profile)
            assert exported["corrections"] == exported["weak_points"] == []
            kept = json.dumps([exported["vocabulary"], [one.summary for one in profile.lessons()]])
            assert not any(slip in kept for slip in ("buyed", "bought", "want booking"))


def confirm_all(played, answer="yes"):
    return [
        event
        for question in only(ev.Confirm, played.events)
        for event in played.do("answer", question.id, answer)
    ]


def test_the_sentence_to_copy_and_the_drill_hold_only_the_confirmed_phrase(tutor):
    played = Played(tutor)
    (question,) = only(ev.Confirm, played.say(heard("Yesterday I buyed a hat with my friend you")))
    assert question.line.text[question.start : question.end] == "Yesterday I buyed a hat"
    (corrected,) = only(ev.Corrected, confirm_all(played))
    assert corrected.correction.model_sentence == "Yesterday I bought a hat"
    (drill,) = only(ev.Drill, played.do("try_again", played.profile.history()[0].id))
    assert drill.text.endswith("Yesterday I [buyed] a hat")


def test_a_denied_spans_fix_is_not_stored(tutor):
    played = Played(tutor)
    (first,) = only(ev.Confirm, played.say(heard("I buyed a hat, and my wife don't like it.")))
    played.do("answer", first.id, "yes")
    (second,) = only(ev.Confirm, played.do("end"))
    assert first.end <= second.start
    played.do("answer", second.id, "no")
    (saved,) = played.profile.history()
    assert (saved.fix.text, saved.fix.model_sentence) == ("I buyed a hat", "I bought a hat")


def test_two_phrases_of_one_line_are_stored_and_disputed_separately(tutor):
    played = Played(tutor, mode="immersion")
    played.say(heard("I buyed a hat. I buyed a cap."))
    played.do("end")
    confirm_all(played)
    first, second = played.profile.corrections(played.session.id)
    assert first.key != second.key
    played.do("dispute", first.id)
    assert [saved.fix.model_sentence for saved in played.profile.history()] == ["I bought a cap."]


def test_a_later_error_inside_a_confirmed_phrase_needs_no_second_question(tutor):
    corrector = tutor.corrector
    find_all = corrector.find
    corrector.find = lambda text, asked, level=None, thorough=False: find_all(text)[: 1 + thorough]
    played = Played(tutor)
    played.say(heard("I buyed a orange"))
    confirm_all(played)
    assert not only(ev.Confirm, played.do("end"))
    assert len(played.profile.history()) == 2


# A dictionary word, above B1, so that praise and the word book would both accept it.
MARKER = "hesitate"
MARKED_LINES = (
    f"My name is {MARKER.title()}.",
    f"I {MARKER} about the reservation for breakfast tonight and tomorrow.",
    f"Yesterday I buyed a hat with my friend {MARKER}",
    f"We all {MARKER} here, and I have two suitcase.",
    f"I stay three night. Please {MARKER} now.",
    f"My wife don't {MARKER} much, but I want booking a room",
)


def write_every_export(tutor, profile, output_directory):
    output_directory.mkdir()
    write_export(profile, output_directory / "export.json")
    for table in ("words", "corrections", "lessons"):
        exports.write_table(profile, table, output_directory / f"{table}.csv")
    texts = [repr(profile.briefing("trip_abroad")), repr(list(exports._anki_notes(profile)))]
    texts += [Practice.single(saved.fix, tutor.cards).text for saved in profile.history()]
    for lesson in profile.lessons():
        texts.append(repr(review_of(profile, lesson.id, tutor.shelf, tutor.cards)))
    (output_directory / "shown.txt").write_text("\n".join(texts), encoding="utf-8")


@pytest.mark.parametrize("keep_transcripts", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_a_marker_word_in_unconfirmed_speech_reaches_no_file(
    tutor, home, tmp_path, seed, keep_transcripts
):
    """The learner confirms only spans without the marker."""
    rng = random.Random(seed)
    tutor.change(tutor.settings.but(debug_log=True))

    def answer_questions(played):
        for question in only(ev.Confirm, played.events):
            is_misheard = MARKER in question.line.text[question.start : question.end].lower()
            if rng.random() < 0.9:
                played.do("answer", question.id, "no" if is_misheard else "yes")

    with tutor.profiles.create("Mei") as profile:
        profile.change(keep_transcripts=keep_transcripts)
        mode = ("coach", "immersion")[seed % 2]
        played = Played(tutor, profile, mode=mode, journey="trip_abroad")
        for text in rng.sample(MARKED_LINES, len(MARKED_LINES)):
            played.say(heard(text))
            profile.save_word(Entry(f"word {len(text)}", sentence=text), lesson=played.session.id)
            answer_questions(played)
            played.do("skip")
            match rng.choice(["type", "edit", "resume", "nothing"]):
                case "type":
                    played.say(rng.choice(RIGHT))
                case "edit":
                    played.do("edit", rng.choice(RIGHT))
                case "resume":
                    played = Played(tutor, profile, resume=True)
        assert on_disk(home, MARKER)
        write_every_export(tutor, profile, tmp_path / "unfinished")
        if seed < 6:
            played.do("end")
            answer_questions(played)
        tutor.close()
        tutor.close_unfinished(profile)
        assert profile.history() or seed >= 6
        write_every_export(tutor, profile, tmp_path / "finished")
        assert bool(profile.turns(played.session.id)) == keep_transcripts
    assert not on_disk(home, MARKER) and not on_disk(tmp_path, MARKER)


def test_a_kept_transcript_holds_typed_and_confirmed_words_only(tutor):
    played = Played(tutor, mode="immersion")
    played.profile.change(keep_transcripts=True)
    played.say(heard(f"My name is {MARKER.title()}."))
    played.say("What time is breakfast?")
    played.say(heard(f"I buyed a hat. Please {MARKER} now."))
    questions = only(ev.Confirm, played.do("end"))

    def get_lines():
        return [turn.line.text for turn in played.profile.turns(played.session.id)[1:]]

    assert get_lines() == ["…", "What time is breakfast?", "…"]
    (question,) = [question for question in questions if question.turn == 3]
    played.do("answer", question.id, "yes")
    assert get_lines() == ["…", "What time is breakfast?", "I buyed a hat. …"]
    assert len(played.profile.history()) == 1
