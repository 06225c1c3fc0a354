"""Word sense disambiguation by frequency, part of speech, collocation and lexical overlap."""

import math
import re
from dataclasses import dataclass

from engine.correction import lexicon
from engine.vocabulary.dictionary_index import Sense, split_words

BOUNDARY = "."
"""The token that stands for punctuation, and for the start and the end of the text."""
_PUNCTUATION = re.compile(r"[,;:!?—–()\"“”]|\.(?:\s|$)")
_NOMINAL = {"noun": 3.0, "adjective": 2.0, "number": 2.0, "pronoun": 1.0}
_FUNCTION_PARTS = ("preposition", "conjunction", "determiner", "pronoun", "number", "phrase")
_LINKING_VERBS = lexicon.BE | lexicon.words("feel feels look looks sound sounds seem seems")
_NOUN_PHRASE_STARTS = lexicon.DETERMINERS | lexicon.OBJECTS | lexicon.NUMBERS | lexicon.INDEFINITES


@dataclass(frozen=True)
class Occurrence:
    """The span `tokens[start:end]` of a tokenised sentence."""

    tokens: tuple[str, ...]
    start: int
    end: int

    @property
    def previous_token(self) -> str:
        return self.tokens[self.start - 1]

    @property
    def next_token(self) -> str:
        return self.tokens[self.end]


def tokenize_sentence(sentence: str) -> tuple[str, ...]:
    """Returns the words of `sentence`, with `BOUNDARY` around each clause."""
    tokens = [BOUNDARY]
    for clause in _PUNCTUATION.split(sentence):
        if words := split_words(clause):
            tokens += [*words, BOUNDARY]
    return tuple(tokens)


def starts_noun_phrase(token: str) -> bool:
    return token in _NOUN_PHRASE_STARTS or token[0].isdigit() or _is_noun(token)


def _is_noun(token: str) -> bool:
    """Also true of a token without lower-case readings, which is usually a name."""
    is_name = token.isalpha() and token not in lexicon.CLOSED and not lexicon.readings(token)
    return lexicon.is_noun(token) or is_name


def _is_linking_verb(token: str) -> bool:
    return token.removesuffix("n't") in _LINKING_VERBS or token.endswith(("'m", "'re", "'s"))


def _score_parts_of_speech(occurrence: Occurrence) -> dict[str, float]:
    """Scores each part of speech from the neighbouring tokens; an absent one scores 0."""
    tokens, index = occurrence.tokens, occurrence.start - 1
    word, next_token = tokens[occurrence.start], occurrence.next_token
    while tokens[index] in lexicon.ADVERBS:
        index -= 1
    previous = tokens[index]
    is_participle = lexicon.can_be(word, "ing", "participle")
    precedes_noun = _is_noun(next_token)
    precedes_object = next_token in _NOUN_PHRASE_STARTS

    if word in lexicon.CLOSED and word not in lexicon.AUXILIARIES:
        if next_token in lexicon.SUBJECTS - {"you", "it"}:
            return {"conjunction": 2.0}
        if starts_noun_phrase(next_token):
            return {"preposition": 1.5, "determiner": 1.5 * precedes_noun}
        return {"adverb": 1.5, "pronoun": 1.5, "exclamation": 1.5 * (previous == BOUNDARY)}
    if previous == BOUNDARY:
        if next_token == BOUNDARY:
            return {"exclamation": 2.0, "adjective": 1.0}
        if next_token in lexicon.FINITE_BE:
            return {"noun": 3.0}
        if precedes_object or next_token in lexicon.SUBJECTS:
            return {"verb": 3.0, "adverb": 1.0}
        return {"verb": 1.0, "exclamation": 1.0, "adjective": 1.5 * precedes_noun}
    if previous in lexicon.SUBJECTS and _is_linking_verb(tokens[index - 1]):
        previous = "is"
    if previous in lexicon.DEGREES and _is_linking_verb(tokens[index - 1]):
        return {"adjective": 3.0, "adverb": 1.0}
    if previous != "let's" and _is_linking_verb(previous):
        return {"adjective": 3.0, "adverb": 1.5, "noun": 1.0, "verb": 2.8 * is_participle}
    is_comparison = previous == next_token == "as"
    if previous in lexicon.DEGREES - {"more", "most", "less"} | {"how"} or is_comparison:
        is_attributive = precedes_noun or any(map(_is_linking_verb, tokens[:index]))
        return {"adjective": 3.0 if is_attributive else 2.0, "adverb": 2.5}
    if previous in lexicon.DEMONSTRATIVES and lexicon.can_be(word, "s"):
        return {"verb": 3.0}
    if previous in lexicon.DETERMINERS or lexicon.is_number(previous):
        return _NOMINAL | {"adjective": 3.5 if precedes_noun or next_token == "one" else 1.0}
    if (
        previous in lexicon.SUBJECTS | lexicon.MODALS | {"please", "let's", "who"}
        or previous.endswith(("'ll", "'d", "'ve", "n't"))
        or (previous in lexicon.HAVE and is_participle)
    ):
        return {"verb": 3.0, "adverb": 1.0}
    if previous == "to":
        return {"verb": 3.0 if precedes_object else 2.0, "noun": 1.0}
    if precedes_object and previous not in lexicon.PREPOSITIONS:
        return {"verb": 2.0, "preposition": 2.0, "noun": 1.0 * lexicon.is_adjective(previous)}
    if previous in lexicon.PREPOSITIONS:
        return _NOMINAL | {"adjective": 3.5 * precedes_noun, "verb": 2.5 * word.endswith("ing")}
    if lexicon.is_adjective(previous) or previous in ("what", "which"):
        return {"noun": 2.0, "adjective": 2.0 * precedes_noun}
    if lexicon.is_plural(previous) and not lexicon.can_be(previous, "s"):
        return {"verb": 2.0, "adverb": 1.0, "adjective": 1.0}
    if lexicon.is_noun(previous) and lexicon.can_be(word, "s", "past"):
        return {"verb": 1.0, "noun": 0.5}
    return {"noun": 1.0, "adverb": 1.0, "adjective": 1.5 if precedes_noun else 0.5}


def _extract_lemmas(text: str) -> set[str]:
    """Returns one lemma for each content word of `text`."""
    return {
        min(lexicon.lemmas(word) or {word}, key=lambda lemma: (len(lemma), lemma))
        for word in split_words(text)
        if word not in lexicon.CLOSED and len(word) > 2 and "'" not in word
    }


def _is_adjective_complement(token: str) -> bool:
    return lexicon.can_be(token, "adjective", "comparative")


def _score_collocations(sense: Sense, occurrence: Occurrence) -> float:
    """Rewards a sense whose example has the same token before or after the headword."""
    tokens, headword = tokenize_sentence(sense.example), split_words(sense.headword)
    score = 0.0
    for index, token in enumerate(tokens[: -len(headword)]):
        if lexicon.related(token, headword[0]):
            pairs = (
                (tokens[index - 1], occurrence.previous_token),
                (tokens[index + len(headword)], occurrence.next_token),
            )
            for example_token, sentence_token in pairs:
                if example_token != BOUNDARY and lexicon.related(example_token, sentence_token):
                    is_weak = example_token in lexicon.DETERMINERS | lexicon.SUBJECTS | lexicon.BE
                    score += 0.2 if is_weak else 0.7
            # A linking use of a verb: get dark, get nervous.
            complements = pairs[1]
            if sense.is_verbal and all(map(_is_adjective_complement, complements)):
                score += 1.0
    return score


def score_senses(senses: list[Sense], occurrence: Occurrence | None, topic: str) -> list[float]:
    """Returns a score for each of `senses`; the highest is the most probable in the context."""
    part_scores = _score_parts_of_speech(occurrence) if occurrence else {}
    sentence_lemmas = _extract_lemmas(" ".join(occurrence.tokens)) if occurrence else set()
    topic_lemmas = _extract_lemmas(topic) - sentence_lemmas
    scores = []
    for sense in senses:
        score = -0.5 * math.log2(1 + sense.rank) - 0.25 * sense.level.rank
        # The neighbouring tokens say little against a function word or a fixed phrase.
        default_score = 1.0 if occurrence and sense.part_of_speech in _FUNCTION_PARTS else 0.0
        if sense.is_verbal:
            default_score = part_scores.get("verb", 0.0)
        score += part_scores.get(sense.part_of_speech, default_score)
        lemmas = _extract_lemmas(f"{sense.definition} {sense.example}")
        lemmas -= _extract_lemmas(sense.headword)
        score += 0.7 * min(len(lemmas & sentence_lemmas), 3)
        score += 0.4 * min(len(lemmas & topic_lemmas), 3)
        scores.append(score + (_score_collocations(sense, occurrence) if occurrence else 0.0))
    return scores
