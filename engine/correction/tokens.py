"""A line as plain lower-case words with contractions spelt out, and where each was written."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.correction import lexicon as lex

_WORD = re.compile(
    r"""\d+(?:[:.,]\d+)+ | \b[ap]\.m\b
    | \b(?:i|you|he|she|it|we|they|that|there|what|let)\ (?-i:m|s|d|ll|ve|re)(?![\w'’.-])
    | [^\W_]+(?:['’‘`´＇][^\W_]+)*""",
    re.IGNORECASE | re.VERBOSE,
)
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘`´＇ ", "'") | {".": None})
_NEGATIVES = "do does did is are was were have has had could would should must need"
_WHOLE = {
    **{f"{verb}{ending}": f"{verb} not" for verb in _NEGATIVES.split() for ending in ("n't", "nt")},
    **dict.fromkeys(("can't", "cant", "cannot"), "can not"),
    **dict.fromkeys(("won't", "wont"), "will not"),
    "shan't": "shall not",
    "let's": "let us",
    **{f"{word}s": f"{word} is" for word in ("he", "she", "that", "what", "there")},
    "im": "i am",
    "ive": "i have",
    "youre": "you are",
    "theyre": "they are",
}
_ENDINGS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "s": "'s", "d": "'d"}
_NEVER_OWNERS = lex.SUBJECTS | lex.QUESTION_WORDS | lex.words("that there here everything name")
_PERFECT = lex.words("been got gotten had lived come become happened arrived")
_TITLES = lex.words("mr mrs ms dr st am pm")


class Token(NamedTuple):
    """Both halves of a contraction have the offsets of the whole."""

    word: str
    start: int
    end: int
    sentence: int
    """Which sentence of the line it is in, from 0."""
    pause: bool
    """Whether it opens a sentence or follows a comma or the like."""


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[Token, ...]:
    found: list[Token] = []
    sentence = 0
    for match in _WORD.finditer(text):
        gap = unicodedata.normalize("NFKC", text[found[-1].end : match.start()]) if found else ""
        if re.search(r"[?!。]", gap) or ("." in gap and not _abbreviated(found, match[0])):
            sentence += 1
        pause = not found or sentence != found[-1].sentence or bool(re.search('[,;:"“”—(]', gap))
        for index, word in enumerate(_spelt_out(match[0])):
            found.append(Token(word, *match.span(), sentence, pause and not index))
    return tuple(
        token._replace(word=_resolved(found, index)) if token.word in ("'s", "'d") else token
        for index, token in enumerate(found)
    )


def plain(text: str) -> tuple[str, ...]:
    """The words alone: equal for lines that differ in case, punctuation or contractions."""
    return tuple(token.word for token in tokens(text))


def find_sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end offset of each sentence, without trailing whitespace."""
    starts = {token.sentence: token.start for token in reversed(tokens(text))}
    edges = pairwise([*sorted(starts.values()), len(text)])
    return [(start, start + len(text[start:end].rstrip())) for start, end in edges]


def _abbreviated(found: list[Token], following: str) -> bool:
    word = found[-1].word
    return word in _TITLES and (word not in ("am", "pm") or following.islower())


def _spelt_out(written: str) -> list[str]:
    if written[0].isdigit():
        return [unicodedata.normalize("NFKC", written).lower()]
    word = unicodedata.normalize("NFKC", written.translate(_APOSTROPHES)).lower()
    if word in _WHOLE:
        return _WHOLE[word].split()
    stem, _, ending = word.rpartition("'")
    return [stem, _ENDINGS[ending]] if stem and ending in _ENDINGS else [word]


def _resolved(found: list[Token], index: int) -> str:
    """What `'s` or `'d` stands for. An owner's `'s` stays as it is."""
    rest = [t.word for t in found[index + 1 : index + 6] if t.sentence == found[index].sentence]
    following, then, *_ = [word for word in rest if word not in lex.ADVERBS] + ["", ""]
    participle = lex.can_be(following, "participle") and not lex.can_be(following, "base")
    if found[index].word == "'d":
        return "had" if participle or following == "better" else "would"
    if following in _PERFECT:
        return "has"
    if found[index - 1].word in _NEVER_OWNERS:
        takes_object = then in lex.DETERMINERS | lex.OBJECTS and following not in (
            "called",
            "named",
        )
        return "has" if participle and takes_object else "is"
    starts_complement = lex.ARTICLES | lex.POSSESSIVES | lex.words("not very so too here going")
    is_state = lex.is_adjective(following) and not then and not lex.is_noun(following)
    return "is" if rest and (rest[0] in starts_complement or is_state) else "'s"
