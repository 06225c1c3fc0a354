"""How the tagger sees a line and what its tags mean. Training and the product share this."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from tokenizers import Tokenizer

KEEP, DELETE, MOVE, REPLACE, UNKNOWN = "$KEEP", "$DELETE", "$MOVE", "$REPLACE", "$UNKNOWN"
ADD = "$ADD"
# Penn Treebank names for the form that a word should take.
FORMS = ("$VB", "$VBZ", "$VBD", "$VBG", "$VBN", "$NN", "$NNS", "$JJ", "$JJR", "$JJS", "$RB")
ACTIONS = (DELETE, MOVE, REPLACE, *FORMS)

_CLITIC = r"'(?:s|m|re|ve|ll|d)\b"
_TOKEN = re.compile(
    rf"(?<=\w){_CLITIC}|[$£€¥]?\w+(?:(?:-|(?!{_CLITIC})'|(?<=\d)[.,:/](?=\d))\w+)*|\S",
    re.IGNORECASE,
)
_PAST_QUESTION = re.compile(r"\b(did|didn't|was|were|happened|yesterday|ago|last)\b", re.IGNORECASE)
_CONTEXT_TOKENS = 12
_START, _END = 0, 2
_WORD_PIECES = 6


class Tag(NamedTuple):
    """One action on word `at`, or for ADD in the gap before it."""

    at: int
    action: str
    chance: float
    word: str = ""
    """For ADD and REPLACE."""
    to: int = 0
    """The gap, for MOVE."""


class Tagged(NamedTuple):
    words: list[float]
    """The chance that each word is wrong."""
    gaps: list[float]
    """The chance that something is missing before each word, and after the last."""
    tags: list[Tag]


class WordTagger(Protocol):
    @property
    def common_words(self) -> Sequence[str]:
        """The words and names that the encoder knows whole, in lower case, commonest first."""

    def tag(self, asked: Sequence[str], words: Sequence[str]) -> Tagged: ...


def tokens(text: str) -> list[re.Match[str]]:
    """Words, marks and clitics: "I'm" is two tokens, so that either half can be mended."""
    return list(_TOKEN.finditer(re.sub("[’‘`´＇]", "'", text)))


def split(text: str) -> list[str]:
    return [token.group() for token in tokens(text)]


def is_word(token: str) -> bool:
    return token[-1].isalnum()


def spaced(token: str) -> str:
    """The token as running text holds it."""
    return f" {token}" if is_word(token) and token[0] != "'" else token


def context(asked: str) -> list[str]:
    """The part of the other side's line worth reading: a last question that is about the past."""
    question = re.split(r"(?<=[.!?])\s+", asked.strip())[-1]
    if not (question.endswith("?") and _PAST_QUESTION.search(question)):
        return []
    return split(question)[-_CONTEXT_TOKENS:]


class Pieces(NamedTuple):
    """The encoder's input, and where each word's pieces are. The line's two ends count as words."""

    ids: list[int]
    firsts: list[int]
    lasts: list[int]


def pieces(tokenizer: "Tokenizer", asked: Sequence[str], words: Sequence[str]) -> Pieces:
    def encoded(word: str) -> list[int]:
        return tokenizer.encode(spaced(word), add_special_tokens=False).ids[:_WORD_PIECES]

    ids = [_START]
    if asked:
        ids += [*(piece for word in asked for piece in encoded(word)), _END]
    firsts, lasts = [len(ids) - 1], [len(ids) - 1]
    for found in [*map(encoded, words), [_END]]:
        firsts.append(len(ids))
        ids += found
        lasts.append(len(ids) - 1)
    return Pieces(ids, firsts, lasts)
