import re
from collections import Counter

from engine.correction import lexicon
from engine.vocabulary.dictionary import contains_chinese, look_up_senses
from engine.vocabulary.dictionary_index import DATA_DIRECTORY, load_rows, split_words
from scenes.levels import Level

ROWS = [row.split("\t") for row in load_rows()]
PARTS_OF_SPEECH = lexicon.words(
    "noun verb adjective adverb phrase preposition conjunction determiner pronoun number "
    "exclamation"
)
UNSUITABLE_PATTERN = re.compile(
    r"\b(fuck\w*|shit\w*|bitch|damn|sexy|sexual\w*|porn\w*|rape|naked|penis|suicide|cocaine)\b"
)


def test_every_row_has_six_valid_fields():
    for row in ROWS:
        assert len(row) == 6 and all(field and field == field.strip() for field in row), row
        headword, part_of_speech, level, definition, chinese, example = row
        assert headword.isascii() and headword.count("/") <= 1, row
        assert part_of_speech in PARTS_OF_SPEECH and level in list(Level), row
        assert len(definition.split()) <= 15 and not contains_chinese(definition + example), row
        assert contains_chinese(chinese) and ";" not in chinese, row
        assert re.fullmatch(r'"?[A-Z].*[.!?]"?', example), row
        assert not UNSUITABLE_PATTERN.search(" ".join(row).lower()), row


def test_files_are_sorted_by_headword_and_named_by_initial():
    for path in DATA_DIRECTORY.iterdir():
        lines = path.read_text(encoding="utf-8").splitlines()
        headwords = [re.split("[/\t]", line)[0].lower() for line in lines]
        assert headwords == sorted(headwords)
        assert {f"{headword[0]}.tsv" for headword in headwords} == {path.name}


def test_senses_are_unique_and_cover_4000_headwords():
    counts = Counter((row[0], row[3]) for row in ROWS)
    assert [key for key, count in counts.items() if count > 1] == []
    assert len({row[0] for row in ROWS}) >= 4000


def test_every_example_contains_its_headword():
    def contains_headword(row):
        first_word = split_words(row[0].partition("/")[0])[0]
        return any(
            word.startswith(first_word) or lexicon.related(word, first_word)
            for word in split_words(row[5].replace("'m ", " am ")) + split_words(row[5])
        )

    assert [row for row in ROWS if not contains_headword(row)] == []


def test_every_spelling_is_found_by_look_up():
    for spelling in {spelling for row in ROWS for spelling in row[0].split("/")}:
        assert spelling in [sense.headword for sense in look_up_senses(spelling)]
