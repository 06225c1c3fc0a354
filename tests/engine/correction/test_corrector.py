import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.correction.corrector import Corrector, Refusal
from engine.correction.forms import inflect
from engine.correction.spelling import with_right_articles
from engine.errors import TutorError
from engine.lines import MAX_LINE_CHARACTERS
from models.tagger_words import ADD, DELETE, MOVE, REPLACE, Tag
from scenes.cards import Cards
from scenes.levels import Level
from tests.engine.correction.scripted import TAGS, ScriptedModel, ScriptedTagger, scripted


@pytest.fixture(scope="module")
def corrector():
    return scripted()


@pytest.mark.parametrize(
    ("text", "corrected", "kind"),
    [
        ("She go home.", "She goes home.", "third_person"),
        ("Hi!  I need umbrella", "Hi!  I need an umbrella", "missing_article"),
        ("Where you are going?", "Where are you going?", "question_order"),
        ("he dont mind", "he doesn't mind", "third_person"),
        ("He don’t mind.", "He doesn't mind.", "third_person"),
        ("SHE GO HOME", "SHE GOES HOME", "third_person"),
        ("I buyed it.", "I bought it.", "irregular_past"),
    ],
)
def test_mends_the_error_and_leaves_the_rest_as_typed(corrector, text, corrected, kind):
    (found,) = corrector.find(text)
    assert (found.corrected, found.model_sentence, found.kind) == (corrected, corrected, kind)
    assert found.explanation


def test_each_correction_is_one_fix_and_the_model_sentence_has_all(corrector):
    found = corrector.find("She go home. I have two book.")
    assert {fix.corrected for fix in found} == {
        "She goes home. I have two book.",
        "She go home. I have two books.",
    }
    assert {fix.model_sentence for fix in found} == {"She goes home. I have two books."}


def test_a_slip_is_a_spelling_note_that_comes_after_grammar(corrector):
    grammar, slip = corrector.find("My freind says she go there.")
    assert (grammar.is_grammar, slip.is_grammar, slip.correction) == (True, False, "friend")


@pytest.mark.parametrize(
    "text",
    [
        "Take the lift.",
        "my name is lilly",
        "I met Libary.",
        "i like baozi",
        "你好 she go 学校 吗 呢",
        "",
    ],
)
def test_leaves_usage_names_and_other_languages_alone(corrector, text):
    assert corrector.find(text) == []


def test_an_error_beyond_the_learner_comes_later(tmp_path):
    (tmp_path / "levels.yaml").write_text(
        "cards:\n  plural: {level: B2, seriousness: 3}\n  third_person: {level: A1, seriousness: 2}"
    )
    corrector = scripted(cards=Cards(tmp_path))
    line = "I have two book. She go home."
    assert corrector.find(line, level=Level.A1)[0].kind == "third_person"
    assert corrector.find(line, level=Level.B2)[0].kind == "plural"


def test_the_language_model_alone_cannot_force_a_paraphrase():
    model = ScriptedModel({"I want tea.": "I adore tea."}, dislikes=["want"])
    assert scripted(model=model).find("I want tea.", thorough=True) == []


def test_the_language_model_can_overrule_the_tagger():
    tagger = ScriptedTagger({"the book": Tag(0, "$NNS", 0.6)})
    model = ScriptedModel({"I like the book.": "I like the book."}, dislikes=["books"])
    assert scripted(tagger, model).find("I like the book.") == []


def test_a_line_beyond_doubt_costs_the_language_model_nothing_until_the_review():
    model = ScriptedModel()
    corrector = scripted(model=model)
    corrector.find("I like tea.")
    assert not model.prompts
    corrector.find("I like tea.", thorough=True)
    assert model.prompts


def test_the_tagger_hears_only_a_question_about_the_past():
    tagger = ScriptedTagger()
    corrector = scripted(tagger)
    corrector.find("I swim.", "Nice. What did you do?")
    corrector.find("I swim.", "What do you do?")
    assert [asked for asked, _ in tagger.read] == [["What", "did", "you", "do", "?"], []]


def test_works_without_a_language_model():
    assert Corrector(ScriptedTagger(), None, Cards()).find("She go home.")[0].correction == "goes"


def test_judge_accepts_a_true_fix_however_widely_it_is_quoted(corrector):
    line = "She go home with two book."
    found = corrector.judge(line, "", "she go home", "she goes home")
    assert (found.original, found.correction) == ("go", "goes")
    assert found.model_sentence == "She goes home with two books."


@pytest.mark.parametrize(
    ("original", "correction", "reason"),
    [
        ("went", "goes", "did not say"),
        ("", "goes", "did not say"),
        ("She", "she,", "changes no word"),
        ("go", "going", "better fix"),
        ("flat", "apartment", "good English"),
        ("flat", "office", "not sure"),
        ("go", "x" * 500, "too long"),
    ],
)
def test_judge_says_why_it_refuses(corrector, original, correction, reason):
    result = corrector.judge("She go to my flat.", "", original, correction)
    assert isinstance(result, Refusal)
    assert reason in result.reason


def test_refuses_a_line_over_the_limit(corrector):
    with pytest.raises(TutorError, match=str(MAX_LINE_CHARACTERS)):
        corrector.find("a" * (MAX_LINE_CHARACTERS + 1))


def test_clear_forgets_the_last_line():
    tagger, model = ScriptedTagger(), ScriptedModel()
    corrector = scripted(tagger, model)
    corrector.find("She go home.")
    corrector.clear()
    tagger.read.clear()
    assert not model.prompts
    corrector.find("She go home.")
    assert tagger.read


@pytest.mark.parametrize(
    ("word", "tag", "form"),
    [
        ("goed", "$VBD", "went"),
        ("found", "$VB", "find"),
        ("childs", "$NNS", "children"),
        ("gooder", "$JJR", "better"),
        ("easy", "$RB", "easily"),
        ("learn", "$VBN", "learned"),
        ("stay", "$VBD", "stayed"),
        ("is", "$VBD", None),
    ],
)
def test_inflects(word, tag, form):
    assert inflect(word, tag) == form


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*TAGS, "I'm", "freind", "Mr.", " "]) | st.text(max_size=4), max_size=8
    )
)
def test_any_line_gets_separate_corrections_of_its_own_words(corrector, parts):
    text = " ".join(parts)
    found = sorted(corrector.find(text), key=lambda fix: fix.start)
    assert all(fix.text == text and fix.original and fix.corrected != text for fix in found)
    assert all(one.end <= other.start for one, other in zip(found, found[1:], strict=False))


def test_a_teachers_own_pair_is_found_and_trusted(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "cards:\n  tests: {title: T, reason: Sit it., matches: [join a test -> sit a test]}"
    )
    (found,) = scripted(cards=Cards(tmp_path)).find("We join a test today.")
    assert (found.corrected, found.explanation) == ("We sit a test today.", "Sit it.")


def test_chooses_a_or_an_by_sound():
    said = "A hour, a umbrella, an university, a unimportant one, an ewe, a ugly cat, plan a is it"
    right = (
        "An hour, an umbrella, a university, an unimportant one, a ewe, an ugly cat, plan a is it"
    )
    assert with_right_articles(said) == right


def test_its_is_read_as_it_is_unless_it_owns_something():
    tagger = ScriptedTagger()
    scripted(tagger).find("its a cat and its tail is long")
    assert [word for word in tagger.read[0][1] if word.startswith("it")] == ["it's", "its"]


def test_neighbours_bound_for_one_place_move_together():
    moves = {"like very": Tag(0, MOVE, 0.95, to=3), "like very much": Tag(0, MOVE, 0.99, to=2)}
    (found,) = scripted(ScriptedTagger(moves)).find("I like very much tea.")
    assert found.corrected == "I like tea very much."


def test_two_fixes_for_one_error_are_not_both_made():
    tags = {
        "lift don't": Tag(0, REPLACE, 0.99, "doesn't"),
        "the lift don't": Tag(-1, "$NNS", 0.97),
        "the lift doesn't": Tag(-1, "$NNS", 0.3),
        "lifts doesn't": Tag(0, REPLACE, 0.99, "don't"),
    }
    corrector = scripted(ScriptedTagger(tags), ScriptedModel(dislikes=["lift"]))
    (found,) = corrector.find("The lift don't work.")
    assert found.model_sentence == "The lift doesn't work."


@pytest.mark.parametrize(("cue", "added"), [("turn on", "on"), ("many lights", "a lot of")])
def test_a_fix_never_says_a_thing_twice(cue, added):
    tagger = ScriptedTagger({cue: Tag(0, ADD, 0.99, added)})
    (weighed,) = scripted(tagger).weigh("Please turn on many lights.")
    assert weighed.verdicts == []


@pytest.mark.parametrize(
    ("text", "cue", "tag"),
    [
        ("I eat rice every day.", "i eat", Tag(0, "$VBD", 0.99)),
        ("How tall he is!", "he is", Tag(0, MOVE, 0.99, to=-1)),
        ("I am like a cat.", "i am", Tag(0, DELETE, 0.99)),
        ("I want cake.", "want cake", Tag(0, ADD, 0.99, "a")),
    ],
)
def test_leaves_good_english_that_the_tagger_doubts(text, cue, tag):
    assert scripted(ScriptedTagger({cue: tag})).find(text, "What did you do?") == []
