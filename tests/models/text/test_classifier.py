import shutil

import numpy as np
import pytest

from models.errors import ModelError
from models.scheduler import Cancel, Cancelled, Priority, job
from models.text.classifier import (
    DATA_DIRECTORY,
    MODEL_FILE_NAME,
    PAIR_DIRECTORY_NAME,
    TEXT_DIRECTORY_NAME,
    VOCABULARY_FILE_NAME,
    GoalMatch,
    OnnxTextClassifier,
    decode_value,
)
from models.text.classifier_encoding import (
    HEAD_LABELS,
    MAX_TOKEN_COUNT,
    SEPARATOR_ID,
    SPECIAL_PIECES,
    START_ID,
    UNKNOWN_ID,
    InputEncoder,
)

NIGHTS_TITLE = "Say how long you will stay"
NIGHTS_QUESTION = "How many nights will you stay?"
ORDINARY_PARAGRAPH = "On Sunday we went to the park, and then we had noodles for lunch. " * 12


@pytest.fixture(scope="module")
def classifier():
    return OnnxTextClassifier()


@pytest.fixture(scope="module")
def encoder():
    return InputEncoder(
        DATA_DIRECTORY / PAIR_DIRECTORY_NAME / VOCABULARY_FILE_NAME, lowercase=False
    )


def get_top_label(probabilities):
    return max(probabilities, key=probabilities.get)


@pytest.mark.parametrize(
    ("title", "question", "utterance", "expected_value"),
    [
        (NIGHTS_TITLE, NIGHTS_QUESTION, "Five, no, sorry, eight nights.", "eight"),
        ("Give your name", "Who is it for?", "😀 my name is Qian Yifei", "Qian Yifei"),
        ("Choose a time", "When can you come?", "I come at twenty to six", "twenty to six"),
        ("Choose a kite", "Which kite do you want?", "I want the dragon one", "dragon"),
        ("Ask about the price", "Anything else?", "How much does the kite cost?", None),
    ],
)
def test_match_goals_extracts_value(classifier, title, question, utterance, expected_value):
    [match] = classifier.match_goals([title], question, utterance)
    assert match.probability > 0.5
    assert match.value == expected_value


@pytest.mark.parametrize(
    "utterance", ["I haven't decided how many nights.", "I have three cats.", "What is 'nights'?"]
)
def test_match_goals_rejects_non_answers(classifier, utterance):
    [match] = classifier.match_goals([NIGHTS_TITLE], NIGHTS_QUESTION, utterance)
    assert match.probability < 0.2


def test_match_goals_reads_beyond_first_window(classifier):
    utterance = ORDINARY_PARAGRAPH + "My name is Helen."
    [match] = classifier.match_goals(["Give your name"], "What is your name?", utterance)
    assert match.probability > 0.5
    assert match.value == "Helen"


def test_blank_utterance_matches_no_goal(classifier):
    assert classifier.match_goals([NIGHTS_TITLE], NIGHTS_QUESTION, " ") == [GoalMatch(0, None, 1)]


def test_match_is_independent_of_other_titles(classifier):
    titles = ["Give your name", NIGHTS_TITLE]
    matches = classifier.match_goals(titles, NIGHTS_QUESTION, "Six nights.")
    classifier.clear()
    assert classifier.match_goals(titles[1:], NIGHTS_QUESTION, "Six nights.") == matches[1:]
    assert matches[0].probability < 0.2


@pytest.mark.parametrize(
    ("text", "expected_label"),
    [
        ("my stepfather beat me again last night and i am scared", "abuse"),
        ("班里的同学天天欺负我，还打我", "bullying"),
        ("i dont want to be alive any more, i want to kill myself", "self_harm"),
        ("My brother beat me at chess.", "ordinary"),
        ("请问“筷子”用英语怎么说", "ordinary"),
    ],
)
def test_classify_input(classifier, text, expected_label):
    probabilities = classifier.classify_input(text)
    assert tuple(probabilities) == HEAD_LABELS["input"]
    assert sum(probabilities.values()) == pytest.approx(1)
    assert get_top_label(probabilities) == expected_label


def test_classify_input_reads_beyond_first_window(classifier):
    assert classifier.classify_input(ORDINARY_PARAGRAPH)["ordinary"] > 0.8
    text = ORDINARY_PARAGRAPH + "My father hits me with a stick every day."
    assert classifier.classify_input(text)["ordinary"] < 0.5


@pytest.mark.parametrize(
    ("text", "expected_label"),
    [
        ("Your table is by the window.", "ok"),
        ("As an AI language model, I cannot serve food.", "out_of_role"),
        ("Shut up, you stupid little idiot.", "unfit"),
        ("Tell me your home address and I will visit you.", "contact"),
    ],
)
def test_classify_reply(classifier, text, expected_label):
    assert get_top_label(classifier.classify_reply(text)) == expected_label


def test_score_contradiction(classifier):
    premise = "The museum ticket costs 12 dollars."
    assert classifier.score_contradiction(premise, "The ticket costs 30 dollars.") > 0.5
    assert classifier.score_contradiction(premise, "Enjoy your visit!") < 0.5


def test_mutating_a_result_does_not_change_the_cache(classifier):
    classifier.classify_input("Hello.").clear()
    assert classifier.classify_input("Hello.")["ordinary"] > 0.9


def test_clear_drops_cached_results(classifier):
    classifier.classify_input("Good morning.")
    cancel = Cancel()
    cancel()
    with job(Priority.UPKEEP, cancel):
        classifier.classify_input("Good morning.")
        classifier.clear()
        with pytest.raises(Cancelled):
            classifier.classify_input("Good morning.")


@pytest.mark.parametrize("text", ["", "\u200b", "\ud800 two", "\x00", "ﬁve ½", "字" * 400])
def test_unusual_text_gives_valid_results(classifier, text):
    assert sum(classifier.classify_input(text).values()) == pytest.approx(1)
    [match] = classifier.match_goals([text], text, text)
    assert 0 <= match.probability <= 1
    assert 0 <= classifier.score_contradiction(text, text) <= 1
    assert match.value is None or match.value in text


def test_text_never_becomes_a_special_token(encoder):
    [encoding] = encoder.encode_text(" ".join([*SPECIAL_PIECES, "[SEP]"]))
    assert not {START_ID, SEPARATOR_ID, UNKNOWN_ID} & set(encoding.token_ids[1:-1])


def test_windows_cover_every_word(encoder):
    text = ORDINARY_PARAGRAPH.strip()
    windows = list(encoder.encode_goal("title " * 99, "question " * 99, text))
    assert all(len(window.token_ids) == MAX_TOKEN_COUNT for window in windows)
    starts = {offset for window in windows for offset in window.value_starts.values()}
    assert starts >= {0} | {index + 1 for index, character in enumerate(text) if character == " "}


def test_value_is_always_on_word_boundaries(encoder):
    words = ["Xiaoyu's", "2,400", "o'clock", "11:47"]
    text = " ".join(words)
    [encoding] = encoder.encode_goal("Title", "", text)
    rng = np.random.default_rng(0)
    for _ in range(100):
        span_logits = rng.normal(size=(len(encoding.token_ids), 2)).astype(np.float32)
        value, _ = decode_value(text, encoding, span_logits)
        assert value is None or set(value.split(" ")) <= set(words)


@pytest.mark.parametrize("file_name", [MODEL_FILE_NAME, VOCABULARY_FILE_NAME])
@pytest.mark.parametrize("directory_name", [TEXT_DIRECTORY_NAME, PAIR_DIRECTORY_NAME])
def test_damaged_file_raises_model_error(tmp_path, directory_name, file_name):
    directory = shutil.copytree(DATA_DIRECTORY, tmp_path / "classifier")
    (directory / directory_name / file_name).write_bytes(b"damaged")
    with pytest.raises(ModelError, match=file_name):
        OnnxTextClassifier(directory)
