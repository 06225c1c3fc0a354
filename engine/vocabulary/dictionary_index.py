"""Reads the dictionary's TSV files on first use, and indexes their rows by spelling."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.words.tokens import english_words
from scenes.levels import Level

DATA_DIRECTORY = Path(__file__).parent / "dictionary_data"


@dataclass(frozen=True)
class Sense:
    """One meaning of a headword. A British and an American spelling each get their own `Sense`."""

    headword: str
    part_of_speech: str
    level: Level
    definition: str
    chinese: str
    """Chinese equivalents, separated by `；`."""
    example: str
    rank: int
    """The index among the senses of this spelling; 0 is the most frequent."""

    @property
    def is_verbal(self) -> bool:
        """Whether this is a verb, or a phrase that inflects like one."""
        is_verb_phrase = self.part_of_speech == "phrase" and self.definition.startswith("to ")
        return is_verb_phrase or self.part_of_speech == "verb"


def split_words(text: str) -> list[str]:
    """Returns the lower-case words of `text`, without accents, hyphens or punctuation."""
    decomposed = unicodedata.normalize("NFKD", text)
    return english_words("".join(char for char in decomposed if not unicodedata.combining(char)))


@cache
def load_rows() -> tuple[str, ...]:
    """Returns every row, unparsed. Rows are parsed per look-up, which keeps the first one fast."""
    paths = sorted(DATA_DIRECTORY.glob("*.tsv"))
    return tuple(row for path in paths for row in path.read_text(encoding="utf-8").splitlines())


def make_key(spelling: str) -> str:
    """Returns the index key of `spelling`: `Check-in` and `check in` have the same key."""
    if spelling.isascii() and spelling.isalpha():
        return spelling.lower()
    return " ".join(split_words(spelling))


@cache
def load_index() -> dict[str, list[tuple[str, str]]]:
    """Maps each key to its (spelling, row) pairs: first spellings, then American spellings."""
    index: dict[str, list[tuple[str, str]]] = {}
    american_spellings = []
    for row in load_rows():
        spelling, _, american_spelling = row[: row.index("\t")].partition("/")
        index.setdefault(make_key(spelling), []).append((spelling, row))
        if american_spelling:
            american_spellings.append((american_spelling, row))
    for spelling, row in american_spellings:
        index.setdefault(make_key(spelling), []).append((spelling, row))
    return index


def get_senses(key: str) -> list[Sense]:
    """Returns the senses stored under `key`, in file order. Does not lemmatise."""
    senses: list[Sense] = []
    for spelling, row in load_index().get(key, ()):
        _, part_of_speech, level, definition, chinese, example = row.split("\t")
        rank = sum(sense.headword == spelling for sense in senses)
        senses.append(
            Sense(spelling, part_of_speech, Level(level), definition, chinese, example, rank)
        )
    return senses
