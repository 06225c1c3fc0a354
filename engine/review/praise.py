"""Positive evidence for praise: phrases in which a grammar rule is verifiably followed.

A line in which no error was found may still be wrong English, so a whole line is never praised
for that reason alone.
"""

import re

from engine.correction import lexicon
from engine.correction.tokens import plain
from engine.correction.usage import Use, uses
from engine.words.tokens import english_words

MAX_PHRASE_WORDS = 5
# By error type, the rule cases whose phrase annotators seldom edited in learners' lines.
_RELIABLE_CASES = {
    "a_an": {"an"},
    "article_choice": {"only_one", "unique"},
    "comparative": {"double"},
    "do_base": {"after_do"},
    "irregular_past": {"past"},
    "irregular_plural": {"form"},
    "missing_article": {"job", "phrase"},
    "modal": {"base"},
    "negation": {"do"},
    "past_tense": {"time"},
    "plural": {"count", "general"},
    "present_perfect": {"experience"},
    "question_do": {"missing"},
    "superlative": {"double"},
    "third_person": {"subject"},
    "time_preposition": {"clock"},
    "to_infinitive": {"verb"},
    "transport": {"by"},
    "would_like": {"wish"},
}
_VOCABULARY_QUESTION = re.compile(
    r"\b(mean|means|meaning|spell|pronounce|translate|understand|in (english|chinese))\b"
    r"|\bhow (do \w+|can \w+|to) say\b|\bdon['’]?t know\b"
    r"|\bwhat(['’]s| is| are) (an? )?\W?[\w-]+( [\w-]+)?\W*$|[\u4e00-\u9fff]",
    re.IGNORECASE,
)


def is_vocabulary_question(text: str) -> bool:
    """Whether `text` may ask about a word, so that its words are no evidence of knowing them."""
    return bool(_VOCABULARY_QUESTION.search(text))


def find_verified_phrases(text: str) -> dict[str, str]:
    """By error type, the longest phrase of `text` that follows that type's rule."""
    phrases: dict[str, str] = {}
    for use in uses(text):
        kind = use.finding.kind
        if use.finding.case in _RELIABLE_CASES.get(kind, ()):
            phrase = _get_phrase(use)
            words = english_words(phrase)
            if (
                phrase in text
                and 0 < len(words) <= MAX_PHRASE_WORDS
                and not _lacks_apostrophe(words)
            ):
                phrases[kind] = max(phrases.get(kind, ""), phrase, key=len)
    return phrases


def _lacks_apostrophe(words: list[str]) -> bool:
    """The corrector accepts "dont" and "cant", but they must not be shown as models."""
    return any("'" not in word and word != "cannot" and len(plain(word)) > 1 for word in words)


def _get_phrase(use: Use) -> str:
    if phrase := dict(use.finding.slots).get("phrase"):
        return phrase
    line, index = use.slip.line, use.slip.at
    has_subject = line.before(index) in lexicon.SUBJECTS
    return line.written(index - has_subject, max(use.slip.end, index + 1))
