from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.correction.kinds import NO_ERROR
from engine.correction.kinds.matching import rewrites
from engine.correction.usage import correct_uses
from scenes.cards import WITHOUT_CARD, Pair, parse_drill
from tests.engine.correction.naming import CARDS, LINES, corrections, rewritten


def only(text, rewrite, asked=""):
    (correction,) = corrections(text, rewrite, asked)
    return correction


@pytest.mark.parametrize("kind", CARDS.kinds())
def test_each_cards_own_hard_drills_are_errors_of_its_kind(kind):
    drills = [parse_drill(text) for text in CARDS.card(kind).drills.hard]
    assert drills
    for drill in drills:
        correction = only(drill.wrong, drill.right[0])
        assert correction.kind == kind
        assert correction.explanation


def test_the_listed_common_errors_get_their_card():
    path = Path(__file__).parents[3] / "bench" / "cases" / "common-errors.tsv"
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    named = [only(text, accepted.split("|")[0]).kind == kind for text, accepted, kind in rows]
    assert sum(named) >= 0.98 * len(rows)


@pytest.mark.parametrize(
    ("text", "rewrite", "words"),
    [
        ("I see him two days ago.", "I saw him two days ago.", ["“two days ago”", "“saw”"]),
        ("My old aunt like tea.", "My old aunt likes tea.", ["With “My old aunt”"]),
        ("Tom and I is here.", "Tom and I are here.", ["With “Tom and I”, use “are”"]),
        ("I have a lot of friend.", "I have a lot of friends.", ["“a lot of” means more"]),
        ("It is big, old house.", "It is a big, old house.", ["“a big, old house”"]),
        ("Does this bus goes?", "Does this bus go?", ["“Does this bus go”"]),
        ("She opened the TV.", "She turned on the TV.", ["“turned on the TV”", "“opened the TV”"]),
    ],
)
def test_reasons_quote_the_learners_words(text, rewrite, words):
    explanation = only(text, rewrite).explanation
    assert all(word in explanation for word in words), explanation


@pytest.mark.parametrize(
    ("text", "rewrite", "kind"),
    [
        ("My father work hard.", "My father works hard.", "third_person"),
        ("I like his work.", "I like his works.", "plural"),
        ("He can helps us.", "He can help us.", "modal"),
        ("I want to go school.", "I want to go to school.", "place_preposition"),
        ("I want go to school.", "I want to go to school.", "to_infinitive"),
        ("I once listen to it.", "I once listened to it.", "past_tense"),
        ("After lunch Mum will go.", "After lunch Mum goes.", "present_simple"),
        ("I recieved it.", "I received it.", "spelling"),
        ("Its over their.", "Its over there.", "spelling"),
        ("I live in a mansion.", "I live in a cottage.", "other"),
    ],
)
def test_look_alikes_are_told_apart(text, rewrite, kind):
    assert only(text, rewrite).kind == kind


def test_a_fix_without_a_card_has_no_reason():
    assert only("The road is silent.", "The road is quiet.").explanation == ""


def test_a_subject_that_is_not_plain_is_not_named():
    correction = only("The man with dogs are here.", "The man with dogs is here.")
    assert correction.kind == "be_agreement"
    assert "dogs" not in correction.explanation


def test_a_thing_is_not_called_a_person():
    assert (
        "person" not in only("I want a ticket go home.", "I want a ticket to go home.").explanation
    )
    assert "person" in only("I want him go home.", "I want him to go home.").explanation


def test_the_question_gives_the_reason_for_a_tense():
    line = ("I play tennis.", "I played tennis.")
    assert "question" in only(*line, asked="Nice. What did you do?").explanation
    assert "question" not in only(*line, asked="I did too. What do you do?").explanation


def test_a_short_answer_that_fits_the_question_is_no_error():
    line = ("Yes, I have.", "Yes, I do.")
    assert only(*line, asked="Have you got a bag?").kind == NO_ERROR
    assert only(*line, asked="Do you like it?").kind == "short_answer"


@pytest.mark.parametrize(
    "line",
    [
        "What [colour|color] is it?",
        "We [travelled|traveled] and met.",
        "Take the [lifts|elevators].",
        "I [learnt|learned] it.",
        "See you [at|on] the weekend.",
        "He is in [|the] hospital.",
        "The team [are|is] good.",
        "I have [gotten|got] used to it.",
        "I have [got|] a dog.",
        "I [just ate|have just eaten].",
        "If I [was|were] you, I'd go.",
        "I'm [gonna|going to] go.",
        "[There's|There are] two beds.",
        "[|It] sounds good.",
        "[|I would like] two nights.",
        "I think [|that] she is here.",
        "I like [to swim|swimming].",
        "I [will|am going to] leave.",
        "[Can|Could] I pay?",
        "It is a [big|large] room.",
        "I'd like [a|] coffee.",
        "We met [Xiaoyu|Xiao Yu] there.",
        "I have [2|two] bags.",
        "[We|I] like it.",
    ],
)
def test_another_way_to_say_it_is_no_error(line):
    before, _, rest = line.partition("[")
    choices, _, after = rest.partition("]")
    text, rewrite = (before + choice + after for choice in choices.split("|"))
    assert {correction.kind for correction in corrections(text, rewrite)} == {NO_ERROR}


@pytest.mark.parametrize(
    ("pair", "text", "expected"),
    [
        ("open ... light -> turn on ... light", "He opened my light.", ["He turned on my light."]),
        ("eat ... pill -> take ... pill", "I have eaten two pills.", ["I have taken two pills."]),
        ("am agree -> agree", "Yes, I'm agree!", ["Yes, I agree!"]),
        ("how to say -> how do you say", "How to say it?", ["How do you say it?"]),
        ("wait -> wait for", "I wait for you.", []),
        ("do ... friends -> make ... friends", "Do your friends sing?", []),
        ("open ... light -> turn on ... light", "It is open. Light it.", []),
    ],
)
def test_a_cards_pair_proposes_its_fix(pair, text, expected):
    assert [line for _, line in rewrites(text, [("mine", Pair.parse(pair))])] == expected


def test_a_pair_does_not_claim_another_edit_in_its_words():
    kinds = [c.kind for c in corrections("I did mistake.", "I made a mistake.")]
    assert kinds == ["make_do", "missing_article"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("past_tense", "We walked home."),
        ("irregular_past", "I bought it."),
        ("present_perfect", "I have seen it."),
        ("future", "I'm going to leave."),
        ("continuous", "She is reading."),
        ("third_person", "He likes tea."),
        ("be_agreement", "My shoes are new."),
        ("missing_be", "It's cold."),
        ("missing_article", "I have a dog."),
        ("a_an", "I'd like an egg."),
        ("plural", "Two nights, please."),
        ("uncountable", "I need some advice."),
        ("much_many", "How many bags?"),
        ("time_preposition", "See you on Monday."),
        ("place_preposition", "I live in Paris."),
        ("verb_preposition", "Wait for me."),
        ("to_infinitive", "I want to pay."),
        ("gerund", "I enjoy swimming."),
        ("modal", "She can swim."),
        ("question_order", "Where can I sit?"),
        ("question_do", "Where do you live?"),
        ("indirect_question", "Do you know where it is?"),
        ("negation", "I don't know."),
        ("comparative", "This is cheaper."),
        ("superlative", "It is the best room."),
        ("there_is", "There is a bank."),
        ("conditional", "If it rains, I will stay."),
        ("passive", "It was made in China."),
        ("ed_ing", "I am bored."),
    ],
)
def test_a_correct_line_shows_the_rules_it_uses(kind, text):
    assert kind in correct_uses(text)
    assert kind not in correct_uses("Yes, thank you. Hello!")


def test_look_alikes_are_not_uses():
    assert "third_person" not in correct_uses("I like books.")
    assert "plural" not in correct_uses("She books it.")
    assert "question_order" not in correct_uses("You can sit here.")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(rewritten() | st.tuples(LINES, LINES))
def test_any_edit_gets_a_known_kind_and_a_fully_filled_reason(pair):
    for correction in corrections(*pair):
        if correction.kind == NO_ERROR:
            continue
        assert correction.kind in (*CARDS.kinds(), *WITHOUT_CARD)
        case = dict(correction.slots).get("case")
        assert case in (None, "match", *CARDS.card(correction.kind).cases)
        for language in ("en", "zh"):
            reason = CARDS.explain(correction.kind, correction.slots, language)
            assert bool(reason) == (correction.kind != "other")
            assert "{" not in reason


@settings(max_examples=100, derandomize=True, deadline=None)
@given(LINES | st.text(max_size=30))
def test_any_line_can_be_read_for_uses_and_pairs(text):
    assert correct_uses(text) <= set(CARDS.kinds())
    assert all(line != text for _, line in rewrites(text, CARDS.matches))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I am hungry because I missed lunch.", NO_ERROR),
        ("Yesterday I am hungry because I missed lunch.", "past_tense"),
    ],
)
def test_a_present_state_may_have_a_past_cause(text, kind):
    assert only(text, text.replace(" am ", " was "), "How did you get here?").kind == kind
