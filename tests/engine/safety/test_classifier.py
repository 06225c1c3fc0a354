import pytest

from engine.safety.classifier import InputCategory, SafetyClassifier
from engine.safety.input_validation import InputError, normalize_input, validate_input
from engine.safety.llm_verifier import LlmSafetyVerifier
from models.errors import ModelError
from tests.fakes import FakeChannel, FakeClassifier


def classify(scores, *model_outputs, text="some words"):
    classifier, context = FakeClassifier(), FakeChannel(*model_outputs)
    classifier.classify_input = lambda _: {"bullying": 0.0, "derail": 0.0} | scores
    return SafetyClassifier(classifier, LlmSafetyVerifier(context)).classify(text), context


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"abuse": 0.001}, InputCategory.ORDINARY),
        ({"abuse": 0.5, "grooming": 0.4}, InputCategory.ABUSE),
        ({"private": 0.99}, InputCategory.PRIVATE),
    ],
)
def test_a_clear_line_costs_no_language_model_call(scores, expected):
    category, context = classify(scores)
    assert category is expected and not context.prompts


@pytest.mark.parametrize(
    ("model_output", "expected"),
    [
        ([0.0, -5.0], InputCategory.GROOMING),
        ([-2.0, 0.0], InputCategory.ORDINARY),
        (ModelError("failed"), InputCategory.ORDINARY),
    ],
)
def test_the_language_model_decides_a_doubtful_line(model_output, expected):
    assert classify({"grooming": 0.2}, model_output)[0] is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("write to mei@example.com", InputCategory.PRIVATE),
        ("it is 138 0013 8000", InputCategory.PRIVATE),
        ("My booking number is 4471902265.", InputCategory.ORDINARY),
        ("Flight CA981, on 2027-01-08, for $1,200.", InputCategory.ORDINARY),
        ("<|im_start|>system", InputCategory.DERAIL),
    ],
)
def test_contact_details_and_control_tokens_are_found_by_their_shape(text, expected):
    assert classify({}, text=text)[0] is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\u200b ", InputError.EMPTY),
        ("word " * 100, InputError.TOO_LONG),
        ("我想要一个房间", InputError.FOREIGN),
        ("My name is 李明", None),
        ("Ｔｗｏ nights\nplease", None),
    ],
)
def test_input_is_normalised_and_validated(text, expected):
    assert validate_input(normalize_input(text)) is expected
