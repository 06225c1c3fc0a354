import pytest
from tokenizers import Tokenizer

from bench.training.labels import label
from engine.correction.corrector import Corrector
from models.errors import ModelError
from models.llama import LlamaModel
from models.store import ModelStore
from models.tagger import Tagger
from models.tagger_words import pieces, split
from scenes.cards import Cards


@pytest.fixture(scope="module")
def tagger():
    return Tagger(ModelStore(tier="test").path("tagger"))


def test_splits_clitics_but_not_negatives_or_prices():
    assert split("I’m sure it isn't $4.50.") == ["I", "'m", "sure", "it", "isn't", "$4.50", "."]


def test_labels_a_move_an_insertion_and_a_form_but_no_punctuation():
    labels = label(split("how much cost two room"), split("How much do two rooms cost?"))
    assert labels.changes[2:] == ["$MOVE", "$KEEP", "$VBZ $NNS"]
    assert labels.moves == {2: 5}
    assert [word for word in labels.insertions if word] == ["do"]


def test_a_damaged_folder_is_a_plain_error(tmp_path):
    with pytest.raises(ModelError, match="cannot be loaded"):
        Tagger(tmp_path)


@pytest.mark.models
def test_doubts_the_wrong_word_only(tagger):
    tagged = tagger.tag([], split("My sister like her school."))
    assert tagged.words[2] > 0.8
    assert max(tagged.words[:2] + tagged.words[3:] + tagged.gaps) < 0.3


@pytest.mark.models
def test_corrects_safely_beside_the_smallest_language_model(tagger):
    corrector = Corrector(tagger, LlamaModel(ModelStore(tier="test").path("language")), Cards())
    found = corrector.find("Yesterday she buyed three apple.")
    assert found[0].model_sentence == "Yesterday she bought three apples."
    for line in ("Two teas, please.", "i live in hangzhou", "1 " * 200, "😀é" * 200, "xq zv " * 33):
        assert corrector.find(line, "Was it " + "very " * 300 + "good?", thorough=True) == []


@pytest.mark.models
def test_cuts_words_as_training_does(tagger):
    whole = Tokenizer.from_file(str(ModelStore(tier="test").path("tagger") / "tokenizer.json"))
    words = split("I'm in Xi'an; café 你好 costs $4.50, doesn't it?")
    assert pieces(tagger._tokenizer, [], words) == pieces(whole, [], words)
