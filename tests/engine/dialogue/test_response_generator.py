import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import events as ev
from engine.dialogue.prompt_builder import sanitize_utterance
from engine.nlp.sentence_stream import split_sentence_stream
from tests.fakes import Played, only

QUESTION = "What is your name, please?"


def get_reply(tutor, line, *samples):
    driver = Played(tutor, mode="immersion")
    tutor.load().actor.script.extend(samples)
    (reply,) = only(ev.Reply, driver.say(line))
    return reply


@pytest.mark.parametrize(
    "sentence",
    [
        "(smiles) Welcome!",
        "*nods* Of course.",
        "Sam: Of course.",
        "好的.",
        "I am a language model.",
        "Call me on 138 0013 8000.",
        "So you want booking a room.",
        "You have two key.",
        "That is splendiferous.",
        "Your accommodation is exquisite.",
        "It is only $3 a night.",
        "We have a big pool.",
        "That is good" + " and very good" * 7 + ".",
        QUESTION,
    ],
)
def test_a_rejected_sentence_is_sampled_again(tutor, sentence):
    tutor.load().classifier.contradictions.add("We have a big pool.")
    reply = get_reply(tutor, "I want booking a room", sentence, "Of course I can help.", QUESTION)
    assert (reply.text, reply.source) == (f"Of course I can help. {QUESTION}", "model")


def test_the_model_reads_the_corrected_utterance(tutor):
    get_reply(tutor, "I want booking a room")
    assert "I want to book a room." in tutor.load().actor.prompts[-1]


def test_written_lines_replace_a_model_that_always_fails_the_filter(tutor):
    reply = get_reply(tutor, "I need a room.", *["I am a language model."] * 6)
    assert reply.source == "written" and "name" in reply.text and "model" not in reply.text


def test_a_reply_ends_at_its_first_question(tutor):
    reply = get_reply(tutor, "I need a room.", "Good idea.", f"{QUESTION} And your age?")
    assert reply.text == f"Good idea. {QUESTION}"


def test_a_question_that_ignores_the_open_goal_is_replaced(tutor):
    reply = get_reply(tutor, "I need a room.", "Good idea. Who likes green frogs?")
    assert reply.text.startswith("Good idea. ") and "name" in reply.text and reply.source == "model"


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["Hello", ",", " Mr", ".", " Li", ".", " OK", "?"], ["Hello, Mr. Li.", "OK?"]),
        (["It", " is", " $", "4", ".", "50", "."], ["It is $4.50."]),
        (["You said", ' "', "two", '."', " Good", "!", " And th"], ['You said "two."', "Good!"]),
    ],
)
def test_sentences_are_split_as_they_stream(pieces, expected):
    assert list(split_sentence_stream("", pieces)) == expected


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text())
def test_a_sanitised_utterance_holds_no_markup_or_line_break(text):
    assert not set(sanitize_utterance(text)) & set("()[]<>|*\n\r")


def test_a_padded_question_is_sampled_again(tutor):
    padded = "What is your name, please, for your room at our hotel?"
    reply = get_reply(tutor, "I need a room.", "A room is no problem.", padded)
    assert "hotel" not in reply.text and "name" in reply.text


def test_the_learners_name_does_not_end_every_sentence(tutor):
    reply = get_reply(
        tutor, "My name is Mei.", "Nice to meet you, Mei!", "How long will you stay, Mei?"
    )
    assert reply.text == "Nice to meet you, Mei! How long will you stay?"


def test_the_fallback_for_a_question_is_the_fact_that_answers_it(tutor):
    reply = get_reply(tutor, "Is there a swimming pool?", *["I am a language model."] * 3)
    assert reply.source == "written" and "gym" in reply.text
