"""Puts a word into the form that one of the tagger's tags names."""

from functools import lru_cache

from engine.correction import lexicon as lex

_FORMS = {
    "$VB": "base",
    "$VBZ": "s",
    "$VBD": "past",
    "$VBG": "ing",
    "$VBN": "participle",
    "$NN": "singular",
    "$NNS": "plural",
    "$JJ": "adjective",
    "$JJR": "comparative",
    "$JJS": "superlative",
}
_FAMILIES = {
    "V": (lex.VERB_FORMS, ("ed", "s", "ing")),
    "N": (("singular", "plural"), ("s", "es")),
    "J": (("adjective", "comparative", "superlative"), ("er", "est")),
}
_EXCEPTIONS = {
    ("people", "$NNS"): "people",
    ("peoples", "$NNS"): "people",
    ("putted", "$VBD"): "put",
}


def _stems(word: str, endings: tuple[str, ...]) -> list[str]:
    """What a word may have been before it was wrongly given a regular ending ("buyed")."""
    stems = []
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            stems += [stem + "e", stem] if len(stem) > 2 else [stem]
            stems += [stem[:-1]] * (stem[-1] == stem[-2]) + [stem[:-1] + "y"] * (stem[-1] == "i")
    return stems


@lru_cache(maxsize=8192)
def inflect(word: str, tag: str) -> str | None:
    """The lower-case `word` in that form, if it has one."""
    if tag == "$RB":
        guesses = (word + "ly", word[:-1] + "ily", word[:-1] + "y", word + "ally")
        return next((guess for guess in guesses if lex.can_be(guess, "adverb")), None)
    if tag == "$JJ" and word.endswith("ly"):
        guesses = (word[:-2], word[:-3] + "y", word[:-1] + "e", word[:-4])
        return next((guess for guess in guesses if lex.is_adjective(guess)), None)
    family, endings = _FAMILIES[tag[1]]
    stems = [word] if lex.can_be(word, *family) else _stems(word, endings)
    lemmas = next((found for stem in stems if (found := lex.lemmas(stem, *family))), {""})
    # "Found" is more often the past of "find" than a verb of its own, and "people" a plural.
    lemma = min(lemmas, key=lambda lemma: (lemma == word, len(lemma), lemma))
    if (word, tag) in _EXCEPTIONS:
        return _EXCEPTIONS[word, tag]
    # "Be" depends on its subject, so its finite forms are tags of their own.
    if not lemma or (lemma == "be" and tag in ("$VBD", "$VBZ")):
        return None
    return next(iter(lex.inflections(lemma, _FORMS[tag])), None)
