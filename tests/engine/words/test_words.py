import msgspec
import pytest

from engine.lines import Line, Origin
from engine.memory.records import Entry
from engine.review.exports import table
from engine.review.writing import entry_lines
from engine.words import keeping
from engine.words.entries import describe, holds, irregular_forms, spoken_meaning
from engine.words.levels import word_level
from scenes.levels import Level


@pytest.fixture
def hotel(room):
    return room.shelf.scene("hotel_checkin")


def test_a_word_has_the_level_of_its_dictionary_form():
    easy = ["went", "Children", "don't", "won't", "I'm", "hello", "bought", "12"]
    assert [word_level(word) for word in easy] == [Level.A1] * len(easy)
    assert word_level("negotiating") == word_level("we negotiate") == Level.B1
    assert [word_level(word) for word in ("London", "qwrt", "房间", "")] == [None] * 4


@pytest.mark.parametrize(
    ("lemma", "part", "forms"),
    [
        ("go", "verb", ("went", "gone")),
        ("pay", "verb", ("paid", "paid")),
        ("take off", "verb", ("took off", "taken off")),
        ("child", "noun", ("children",)),
        ("knife", "noun", ("knives",)),
        ("good", "adjective", ("better", "best")),
        ("stop", "verb", ()),
        ("fit", "verb", ()),
        ("carry", "verb", ()),
        ("city", "noun", ()),
        ("happy", "adjective", ()),
    ],
)
def test_only_irregular_forms_are_given(lemma, part, forms):
    assert irregular_forms(lemma, part) == forms


def test_the_scenes_meaning_comes_first(hotel):
    entry = describe("Reservations?", "Do you take reservations?", hotel)
    assert (entry.text, entry.zh) == ("reservation", "预订")
    assert describe("double", "A double room, then.", hotel).text == "double room"
    assert spoken_meaning("reservation", "", hotel) == entry.meaning


def test_a_scenes_word_has_its_own_meaning_and_an_example_of_it(room):
    for scene in room.shelf.scenes():
        for word in scene.words:
            assert holds(word.example or "", word.text), word
            entry = describe(word.text, "Any other sentence.", scene)
            assert (entry.meaning, entry.sentence) == (word.meaning, word.example)


def test_a_word_without_an_example_keeps_the_sentence_that_it_came_in(hotel):
    bare = tuple(word.model_copy(update={"example": None}) for word in hotel.words)
    scene = hotel.model_copy(update={"words": bare})
    assert describe("lift", "Take the lift.", scene).sentence == "Take the lift."


def test_the_sentence_chooses_the_sense(hotel):
    assert describe("watch", "I lost my watch.").meaning.startswith("(noun) a small clock")
    assert describe("watch", "We watch the birds.").meaning.startswith("(verb)")
    assert describe("gave", "She gave up.").text == "give up"
    assert describe("rooms", "Are the connected rooms in the apartment?").text == "room"
    assert describe("glasses", "I lost my glasses.").text == "glasses"
    assert spoken_meaning("lend", "We lend bikes.", hotel).startswith("to let someone use")
    assert spoken_meaning("qwrt", "We qwrt bikes.", hotel) is None


def test_dictionary_entry_has_chinese_example_and_source_sentence():
    entry = describe("bought", "I bought a kite.")
    assert (entry.text, entry.zh, entry.level) == ("buy", "买；购买", Level.A1)
    assert entry.forms == ("bought", "bought")
    assert entry.list_sentences() == ["I bought a kite.", "I want to buy a new bag."]


def test_ambiguous_word_keeps_each_likely_sense_with_its_chinese(hotel):
    assert [chinese for _, chinese in describe("bat").list_senses()] == ["球棒；球拍", "蝙蝠"]
    assert ", or a small, furry animal" in spoken_meaning("bat", "", hotel)


def test_entry_stored_without_example_or_chinese_decodes_whole():
    stored = b'{"text":"lend","meaning":"(verb) give temporarily\\n(verb) bestow","sentence":"Hi."}'
    entry = msgspec.json.decode(stored, type=Entry)
    assert list(entry_lines(entry, "zh")) == [
        "lend: (verb) give temporarily",
        "  or (verb) bestow",
        "  “Hi.”",
    ]


def test_exports_include_dictionary_chinese_and_example(guest):
    guest.save_word(describe("bat"))
    row = dict(zip(*table(guest, "words"), strict=True))
    assert row["chinese"] == "球棒；球拍 / 蝙蝠"
    assert row["example"] == "He hit the ball with his bat."


@pytest.mark.parametrize("word", ["Washington", "qwrt", "房间", "", "shit", "a " * 50])
def test_no_meaning_is_better_than_a_wrong_one(word):
    assert describe(word) is None


def test_what_is_worth_keeping(guest, hotel):
    lesson = guest.begin_lesson(hotel.id)
    guest.save_turn(
        lesson, 0, None, "Hello. Do you have a reservation? There is a charge. Use the scale."
    )
    guest.save_turn(lesson, 1, Line("I wants the discount and lift", Origin.HEARD), "I see.")

    def keep(word):
        return keeping.keep_word(guest, lesson, hotel, word)

    assert keep("reservation").entry.sentence == hotel.words[0].example
    assert "wants" not in keep("discount").entry.sentence
    assert "already" in keep("reservations")
    assert "did not come up" in keep("twin room")
    assert "too easy" in keep("lift")
    assert keep("charge").entry.zh == "费用"
    assert "not certain" in keep("scale")
    guest.change(level=Level.A1)
    assert keep("lift").reason == "level"


def test_a_misspelt_word_is_kept_with_the_corrected_sentence(room, guest):
    room.lesson(guest, [("I need a tiket please.", "I need a ticket please.")])
    word = guest.word("ticket")
    assert (word.reason, word.entry.sentence) == ("mistake", "I need a ticket please.")
    assert guest.lessons()[0].tally.errors == {}
