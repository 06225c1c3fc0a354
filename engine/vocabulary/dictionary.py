"""The learner's dictionary: look-up of English in context, and search from English or Chinese."""

import re
from collections.abc import Iterator, Sequence

from engine.correction import lexicon
from engine.vocabulary.dictionary_index import (
    Sense,
    get_senses,
    load_index,
    load_rows,
    make_key,
    split_words,
)
from engine.vocabulary.sense_ranking import (
    BOUNDARY,
    Occurrence,
    score_senses,
    starts_noun_phrase,
    tokenize_sentence,
)

MAX_PHRASE_WORD_COUNT = 6
MAX_LIKELY_SENSE_COUNT = 3
# A sense whose score is this close to the best is also likely.
_LIKELY_SCORE_MARGIN = 1.2
_CHINESE = re.compile("[\u3400-\u9fff]")
_CHINESE_NOTE = re.compile("（[^）]*）|……")
_PARTS_BY_FORM = {
    **dict.fromkeys(lexicon.VERB_FORMS, ("verb", "phrase")),
    **dict.fromkeys(("singular", "plural"), ("noun", "number")),
    **dict.fromkeys(("comparative", "superlative"), ("adjective", "adverb")),
}
# Suffix, replacement and form, for words that the lexicon's table lacks.
_SUFFIX_RULES = (
    *(("s", "", "plural"), ("es", "", "plural"), ("ies", "y", "plural")),
    *(("s", "", "s"), ("es", "", "s"), ("ed", "", "past"), ("ed", "e", "past")),
    *(("ing", "", "ing"), ("ing", "e", "ing"), ("er", "", "comparative")),
    *(("est", "", "superlative"), ("ier", "y", "comparative"), ("iest", "y", "superlative")),
)
# A phrase is stored with `your` and `yourself`: change your mind, enjoy yourself.
_PLACEHOLDERS = dict.fromkeys(lexicon.POSSESSIVES, "your") | dict.fromkeys(
    lexicon.words("myself himself herself ourselves themselves yourselves"), "yourself"
)
_PARTICLES = lexicon.words("up down out off away back over on in through behind")


def contains_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def _get_readings(word: str) -> list[tuple[str, str]]:
    """Returns the (lemma, form) pairs of which `word` is an inflection."""
    readings = sorted((lemma, form) for lemma, form in lexicon.readings(word) if lemma != word)
    if word in load_index() or word in lexicon.CLOSED:
        return readings
    return readings + [
        (word.removesuffix(suffix) + replacement, form)
        for suffix, replacement, form in _SUFFIX_RULES
        if word.endswith(suffix) and len(word) > len(suffix) + 2
        # The lexicon knows that `cares` is no form of `car`, but lacks the plural `bars`.
        if not readings or (suffix == "s" and form == "plural")
    ]


def _find_senses(words: Sequence[str]) -> list[Sense]:
    """Returns the senses of `words` as written, and with the first or last word lemmatised."""
    senses = get_senses(" ".join(words))
    words = [words[0], *(_PLACEHOLDERS.get(word, word) for word in words[1:])]
    senses += get_senses(" ".join(words))
    for index in {0, len(words) - 1}:
        for lemma, form in _get_readings(words[index]):
            key = " ".join([*words[:index], lemma, *words[index + 1 :]])
            parts = _PARTS_BY_FORM.get(form, ())
            senses += [sense for sense in get_senses(key) if sense.part_of_speech in parts]
    return list(dict.fromkeys(senses))


def _find_spelling_variants(words: Sequence[str]) -> list[Sense]:
    """Covers a clitic (`teacher's`), hyphenation (`e-mail`, `wifi`) and a dropped plural."""
    joined = "".join(words)
    if len(words) > 1:
        return _find_senses([joined])
    keys = [f"{joined[:index]} {joined[index:]}" for index in range(1, len(joined))]
    senses = [sense for key in keys for sense in get_senses(key)]
    if "'" in joined:
        return _find_senses([joined.removesuffix("n't").partition("'")[0]])
    return senses or [sense for sense in get_senses(f"{joined}s") if sense.part_of_speech == "noun"]


def _takes_object(sense: Sense) -> bool:
    """Whether a noun phrase follows the verb or the particle in the phrasal verb's example."""
    tokens, words = tokenize_sentence(sense.example), split_words(sense.headword)
    return any(
        starts_noun_phrase(tokens[index + 1])
        for index, token in enumerate(tokens[:-1])
        if token == words[-1] or lexicon.related(token, words[0])
    )


def _is_phrase_usage(sense: Sense, occurrence: Occurrence) -> bool:
    """Rejects words that are only adjacent: `come on Monday`, `what kind of`, `going to school`."""
    previous, next_token = occurrence.previous_token, occurrence.next_token
    last_word = occurrence.tokens[occurrence.end - 1]
    if sense.headword == "kind of":
        return previous not in lexicon.DETERMINERS | lexicon.QUESTION_WORDS
    if sense.headword == "going to":
        is_destination = next_token in ("school", "bed", "work", "class")
        return lexicon.can_be(next_token, "base") and not is_destination
    if sense.headword == "a little":
        return not lexicon.is_noun(next_token) or lexicon.is_adjective(next_token)
    first_word = occurrence.tokens[occurrence.start]
    if sense.part_of_speech == "phrase" and not sense.is_verbal:
        # A formula such as `I see` or `come on` is not inflected, and takes no object.
        starts_with_verb = first_word not in lexicon.CLOSED and lexicon.is_verb(first_word)
        if sense.headword == "I see" or (
            starts_with_verb and sense.example.startswith(sense.headword.capitalize())
        ):
            is_inflected = first_word != split_words(sense.headword)[0]
            takes_object = starts_noun_phrase(next_token) and last_word != "to"
            return not is_inflected and not takes_object
    if sense.is_verbal:
        if previous in lexicon.ARTICLES | lexicon.POSSESSIVES:
            return False
        if last_word in ("on", "in", "over") and starts_noun_phrase(next_token):
            return _takes_object(sense)
    return True


def _find_phrase_spans(occurrence: Occurrence) -> Iterator[tuple[list[str], Occurrence]]:
    """Yields the words and the span of each possible phrase around `occurrence`, longest first."""
    tokens = occurrence.tokens
    for length in range(MAX_PHRASE_WORD_COUNT, occurrence.end - occurrence.start, -1):
        for start in range(max(occurrence.end - length, 1), occurrence.start + 1):
            words = list(tokens[start : start + length])
            if BOUNDARY not in words:
                yield words, Occurrence(tokens, start, start + length)
    if occurrence.end - occurrence.start > 1:
        return
    # A question puts the subject inside the phrase: would you like.
    start = occurrence.start - 2
    if start > 0 and tokens[start] in lexicon.MODALS and tokens[start + 1] in lexicon.SUBJECTS:
        yield [tokens[start], tokens[start + 2]], Occurrence(tokens, start, occurrence.end)
    # A phrasal verb with its object before the particle: pick you up, turn the light off.
    for start in range(max(occurrence.start - 3, 1), occurrence.start + 1):
        object_length = 1 if tokens[start + 1] in lexicon.OBJECTS else 2
        end = start + object_length + 2
        if (
            end < len(tokens)
            and occurrence.start in (start, end - 1)
            and tokens[start + 1] in lexicon.OBJECTS | lexicon.DETERMINERS
            and BOUNDARY not in tokens[start:end]
            and tokens[end - 1] in _PARTICLES
            and not (tokens[end - 1] in lexicon.PREPOSITIONS and starts_noun_phrase(tokens[end]))
        ):
            yield [tokens[start], tokens[end - 1]], Occurrence(tokens, start, end)


def _find_occurrence(words: list[str], sentence: str) -> Occurrence | None:
    """Returns the first span of `sentence` that is `words`, or else an inflection of them."""
    tokens = tokenize_sentence(sentence)
    for is_match in (str.__eq__, lexicon.related):
        for start in range(1, len(tokens) - len(words)):
            if all(map(is_match, tokens[start : start + len(words)], words)):
                return Occurrence(tokens, start, start + len(words))
    return None


def _score_spelling(sense: Sense, text: str, occurrence: Occurrence | None) -> float:
    """Prefers the headword with the case and hyphens of `text`: may or May, check-in."""
    if sense.headword[0].isupper():
        if text.islower() or (sense.headword.isupper() and not text.isupper()):
            return -4.0
        is_clause_initial = occurrence and occurrence.previous_token == BOUNDARY
        return 0.0 if is_clause_initial else 4.0 * (sense.headword == text)
    if sense.headword != text.lower():
        return 0.0
    return 0.8 if text.isalpha() else 2.0


def _rank_senses(text: str, sentence: str, topic: str) -> list[tuple[float, Sense]]:
    words = split_words(text)
    if not 0 < len(words) <= MAX_PHRASE_WORD_COUNT:
        return []
    occurrence = _find_occurrence(words, sentence)
    for phrase_words, span in _find_phrase_spans(occurrence) if occurrence else ():
        senses = [sense for sense in _find_senses(phrase_words) if _is_phrase_usage(sense, span)]
        if senses:
            hyphenated = "-".join(phrase_words)
            text = hyphenated if hyphenated in sentence.lower() else " ".join(phrase_words)
            occurrence = span
            break
    else:
        senses = _find_senses(words) or _find_spelling_variants(words)
    scores = score_senses(senses, occurrence, topic)
    scored = [
        (score + _score_spelling(sense, text.strip(), occurrence), sense)
        for score, sense in zip(scores, senses, strict=True)
    ]
    return sorted(scored, key=lambda pair: -pair[0])


def look_up_senses(text: str, sentence: str = "", topic: str = "") -> list[Sense]:
    """Returns every sense of a word or phrase in any inflection, the most probable first.

    If `text` is part of a phrase in `sentence`, returns the senses of that phrase. `topic` is
    any text about the situation. The result is empty for an unknown word.
    """
    return [sense for _, sense in _rank_senses(text, sentence, topic)]


def look_up_likely_senses(text: str, sentence: str = "", topic: str = "") -> list[Sense]:
    """Like `look_up_senses`, but returns only the best sense and its headword's close rivals."""
    ranked = _rank_senses(text, sentence, topic)
    return [
        sense
        for score, sense in ranked
        if sense.headword == ranked[0][1].headword and score > ranked[0][0] - _LIKELY_SCORE_MARGIN
    ][:MAX_LIKELY_SENSE_COUNT]


def _score_chinese_match(query: str, chinese: str) -> tuple[int, int] | None:
    """Returns a sort key: (0 exact, 1 exact but for 的 or 地, 2 substring; equivalent index)."""
    equivalents = _CHINESE_NOTE.sub("", chinese).split("；")
    matches = [
        (0 if query == equivalent else 1 if query == equivalent.rstrip("的地") else 2, index)
        for index, equivalent in enumerate(equivalents)
        if query in equivalent
    ]
    return min(matches, default=None)


def search_chinese(query: str) -> list[Sense]:
    """Returns the senses with a Chinese equivalent that contains `query`, exact matches first."""
    query = re.sub(r"[\W_]", "", query)
    if not contains_chinese(query):
        return []
    spellings = (re.split("[/\t]", row, maxsplit=1)[0] for row in load_rows() if query[0] in row)
    matches = []
    for spelling in dict.fromkeys(spellings):
        for sense in get_senses(make_key(spelling)):
            match = _score_chinese_match(query, sense.chinese)
            if match and sense.headword == spelling:
                match_type, index = match
                sort_key = match_type // 2, sense.level.rank + index + match_type, sense.rank
                matches.append((sort_key, sense))
    if not matches and len(query) > 1 and query[-1] in "的地了":
        return search_chinese(query[:-1])
    return [sense for _, sense in sorted(matches, key=lambda pair: pair[0])]


def search_dictionary(query: str, limit: int) -> list[list[Sense]]:
    """Returns the matching senses of up to `limit` headwords, grouped by headword, best first.

    An English `query` matches in any inflection, and then as the prefix of a headword.
    """
    if contains_chinese(query):
        senses = search_chinese(query)
    elif prefix := make_key(query):
        keys = sorted((key for key in load_index() if key.startswith(prefix)), key=len)
        senses = look_up_senses(query) + [s for key in keys[:limit] for s in get_senses(key)]
    else:
        senses = []
    groups: dict[str, list[Sense]] = {}
    for sense in dict.fromkeys(senses):
        groups.setdefault(sense.headword, []).append(sense)
    return list(groups.values())[:limit]
