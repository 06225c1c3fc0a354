"""Proposes words for those that no dictionary has (typing slips, "buyed"), and "a" or "an"."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.correction import lexicon as lex
from engine.correction.forms import inflect
from engine.correction.tokens import Token, tokens

_CHAT = lex.words(
    "gonna wanna gotta kinda sorta dunno gimme lemme outta lotta yeah yep yup nope okey okie haha "
    "hehe lmao omg pls plz thx thanx cuz coz innit yall hiya whatcha gotcha brb btw idk veggie "
    "grandad granddad nan nana grampa "
    "brekkie cuppa telly comfy wifi vlog emoji selfie yummy"
)
_NAMING = lex.words("name called named mr mrs ms miss dr from call")
_AFFIXED = re.compile(r"(?:un|re|non|mis|pre)?(.{3,}?)(?:ness|less|ful|ers?|ish|able|ly|y)?")
_BRITISH = (
    ("our", "or"),
    ("is", "iz"),
    ("ys", "yz"),
    ("tre", "ter"),
    ("ence", "ense"),
    ("ae", "e"),
)
# Words made of open syllables are mostly names and dishes from Chinese, Japanese or Korean.
_ROMANISED = re.compile(
    r"(?:(?:[zcs]h|ts|[b-df-hj-np-tw-z])?(?:[iu]?(?:a[io]?|ei?|ou?)|[iu]|ui|iu)(?:ng?)?){1,4}"
)
_REGULAR = (("ed", "$VBD"), ("s", "$NNS"), ("er", "$JJR"), ("est", "$JJS"))
_MOST_GUESSES = 3
_ARTICLE = re.compile(r"(?:^A|\ba)n?(?= ([a-z]{3,})\b)")
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|on[ec]|uni(?![mn]|d[el])|u[^aeioun][aeiou])[aeiou]|hour|hon[eo][sru]|heir"
)
# Said with or without their "h".
_EITHER_ARTICLE = ("herb", "histor")


def with_right_articles(sentence: str) -> str:
    """Chooses "a" or "an" by the sound of the next word."""

    def article(match: re.Match[str]) -> str:
        word = match[1]
        if word in lex.CLOSED or not lex.readings(word) or word.startswith(_EITHER_ARTICLE):
            return match[0]
        return match[0][0] + "n" * bool(_VOWEL_SOUND.match(word))

    return _ARTICLE.sub(article, sentence)


def _long_adjectives(word: str, ending: str) -> list[str]:
    """The adjective that was given an ending which only short ones take ("difficulter")."""
    stem = word.removesuffix(ending)
    stems = (stem, stem + "e", stem[:-1]) if stem != word and len(stem) > 5 else ()
    return [stem for stem in stems if lex.can_be(stem, "adjective")]


class Dictionary:
    def __init__(self, common_words: Sequence[str]) -> None:
        self._common = common_words

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(self._common)}

    def knows(self, word: str) -> bool:
        return word in self._ranks or word in _CHAT or not word.isalpha() or lex.is_known(word)

    def is_english(self, sentence: str) -> bool:
        words = [token.word for token in tokens(sentence)]
        latin = [word for word in words if word.isascii()]
        return 2 * sum(map(self.knows, latin)) >= len(words) > 0

    def slips(self, sentence: str) -> Iterator[tuple[Token, list[str]]]:
        """Each unknown word that is not a name, with what may have been meant."""
        found = tokens(sentence)
        for at, token in enumerate(found):
            word, written = token.word, sentence[token.start : token.end]
            introduced = {other.word for other in found[max(at - 2, 0) : at]} & _NAMING
            named = introduced or (len(word) < 6 and re.match(" [A-Z][a-z]", sentence[token.end :]))
            if written != word and (sentence.isupper() or not at):
                written = written.lower()
            if (
                written != word
                or not word.isascii()
                or not 3 <= len(word) <= 20
                or self.knows(word)
            ):
                continue
            if meant := self._irregular(word) or (
                [] if named else self._near(word, capital=sentence[token.start].isupper())
            ):
                yield token, meant

    def _irregular(self, word: str) -> list[str]:
        forms = (inflect(word, tag) for ending, tag in _REGULAR if word.endswith(ending))
        found = [form for form in forms if form and form in self._ranks and len(word) > 3]
        for ending, degree in ("er", "more"), ("est", "most"):
            for stem in _long_adjectives(word, ending):
                found.append(f"{degree} {stem}")
        return found[:1]

    def _near(self, word: str, capital: bool) -> list[str]:
        stem = _AFFIXED.fullmatch(word)
        variants = [word.replace(*pair) for pair in _BRITISH] + [word.removesuffix("s")]
        if any(map(lex.is_known, variants)) or re.search(r"(.)\1\1", word):
            return []
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        if any(lex.is_noun(first) and lex.is_noun(second) for first, second in halves):
            return []
        reach = 2 if len(word) > 6 and not capital else 1
        close = process.extract(
            word, self._common, scorer=OSA.distance, score_cutoff=reach, limit=12
        )
        guesses = [
            (steps, guess)
            for guess, steps, _ in close
            if guess[0] == word[0] and lex.is_known(guess)
        ]
        if len(word) == 3 or (capital and len(word) < 6):
            guesses = [(steps, guess) for steps, guess in guesses if sorted(guess) == sorted(word)]
        if _ROMANISED.fullmatch(word) or (stem and stem[1] != word and lex.is_known(stem[1])):
            guesses = [
                (n, g) for n, g in guesses if n == 1 and len(word) > 5 and self._ranks[g] < 6000
            ]
        nearest = [guess for steps, guess in guesses if steps == guesses[0][0]]
        # Two letters typed in the wrong order are likelier than a wrong letter.
        return sorted(nearest, key=lambda guess: sorted(guess) != sorted(word))[:_MOST_GUESSES]
