"""How hard a word is, from the CEFR-J word list as cefrpy extends it by frequency."""

from functools import cache, lru_cache
from typing import Any

from engine.correction import lexicon
from engine.words.tokens import english_words
from scenes.levels import Level

# What beginners say from their first day, where the list has nothing or a rarer use.
_FIRST_WORDS = lexicon.words(
    "hello bye goodbye yeah oh ah hmm wow wifi cannot can't won't shan't let's o'clock ma'am "
    "mr mrs ms cafe"
)


@cache
def _analyser() -> Any:
    from cefrpy import CEFRAnalyzer

    return CEFRAnalyzer()


def _listed(word: str) -> list[float]:
    if not (word.isascii() and word.isalpha()):
        return []
    levels = _analyser().get_pos_level_dict_for_word(word, True, True)
    # A word that is listed as a name is hard or easy only as an ordinary word.
    if "NNP" in levels and not lexicon.readings(word):
        return []
    return [level for tag, level in levels.items() if not tag.startswith("NNP")]


@lru_cache(maxsize=8192)
def difficulty(word: str) -> float | None:
    """From 1 (A1) to 6 (C2), for one lower-case word in its easiest use."""
    if word in _FIRST_WORDS or word[:1].isdigit():
        return 1.0
    word = word.removesuffix("n't").split("'")[0]
    levels = _listed(word)
    if word in lexicon.CLOSED:
        return min(levels, default=1.0)
    if min(levels, default=2) > 1:
        levels += [level for lemma in lexicon.lemmas(word) - {word} for level in _listed(lemma)]
    return min(levels, default=None)


def word_level(text: str) -> Level | None:
    """The level of a word in any form, or of a phrase's hardest word.

    None for a name, a misspelling or a word of another language.
    """
    levels = [difficulty(word) for word in english_words(text)]
    if not levels or None in levels:
        return None
    return Level.nearest(max(level or 0 for level in levels))
