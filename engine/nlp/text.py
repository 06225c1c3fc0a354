"""Normalises text, and splits it into sentences and words."""

import re
import unicodedata

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|\d+", re.IGNORECASE)
_SENTENCE_BOUNDARY = re.compile(r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!Mrs\.)(?<=[.!?;])\s+")
_ASCII_PUNCTUATION = str.maketrans("‘’`“”。", "'''\"\".")
_STOP_WORDS = frozenset(
    "a an the i me my you your we our it its is am are was were be to of in on at for and or but "  # noqa: SIM905
    "so do does did have has had this that there here please thanks thank yes no not ok okay i'm "
    "it's i'd i'll like want would will can could very just with what how".split()
)
_UNFINISHED_WORDS = frozenset(
    """a an the my your our their to of in at for from with about and but or because if
    um uh er erm hmm i i'm i'd i'll we're want wants need very""".split()  # noqa: SIM905
)


def normalize_punctuation(text: str) -> str:
    """Replaces full-width forms and curly quotation marks with their ASCII equivalents."""
    return unicodedata.normalize("NFKC", text).translate(_ASCII_PUNCTUATION)


def normalize_text(text: str) -> str:
    return normalize_punctuation(text).lower()


def split_words(text: str) -> list[str]:
    """Returns lower-case words and digit runs."""
    return _WORD.findall(normalize_text(text))


def split_sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BOUNDARY.split(text) if sentence]


def get_content_words(text: str) -> set[str]:
    """Returns the words that are not stop words, without a final "s"."""
    return {word.removesuffix("s") for word in split_words(text) if word not in _STOP_WORDS}


def contains_phrase(text: str, phrase: str) -> bool:
    """Matches whole words in any case, and the phrase's plural."""
    pattern = rf"\b{re.escape(' '.join(split_words(phrase)))}(?:e?s)?\b"
    return bool(split_words(phrase) and re.search(pattern, " ".join(split_words(text))))


def has_non_latin_script(text: str) -> bool:
    return any(character.isalpha() and character > "\u024f" for character in text)


def is_unfinished(text: str) -> bool:
    """Whether `text` ends in a word or a mark after which more must follow."""
    words = split_words(text)
    if not words or text.endswith("?"):
        return False
    return text.endswith(("...", "…", ",", "-")) or words[-1] in _UNFINISHED_WORDS
