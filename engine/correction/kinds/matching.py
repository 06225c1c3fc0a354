"""Finds a card's `wrong -> right` pair in a correction.

A plain word also matches its other forms, and `...` matches up to three words of a phrase.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.correction import lexicon as lex
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.sentence import Sentence
from engine.correction.tokens import plain, tokens
from scenes.cards import Pair

_ANY = "..."
_MOST_SKIPPED = 3


def matched(change: Change, matches: Sequence[tuple[str, Pair]]) -> Finding | None:
    if not change.old and not change.new:
        return None
    learner = change.learner_words
    present = _with_lemmas(learner)
    for kind, pair in matches:
        wrong = _pattern(pair.wrong)
        for right in map(_pattern, pair.right) if present.issuperset(wrong) else ():
            exact = _exact(wrong, right)
            old = _covering(wrong, learner, change.at, change.old, change.new, exact)
            new = _covering(right, change.line.words, change.at, change.new, change.old, exact)
            if old and new and _differ(wrong, right, change):
                spelt = {
                    change.line[at]: change.line.written(at, at + 1) for at in range(1, new[-1] + 1)
                }
                had = " ".join(
                    ({"i": "I"} | spelt).get(w, w) for w in learner[old[0] : old[-1] + 1]
                )
                return found(
                    kind, "match", mistake=had, phrase=change.line.written(new[0], new[-1] + 1)
                )
    return None


def _differ(wrong: Sequence[str], right: Sequence[str], change: Change) -> bool:
    """Whether the edit makes the pair's own change, and does not just alter a form within it."""
    lost = [word for word in wrong if word not in right and word != _ANY]
    gained = [word for word in right if word not in wrong and word != _ANY]
    if not lost and not gained:
        return len(change.old) > 1
    return any(lex.related(a, b) for a in lost for b in change.old) or any(
        lex.related(a, b) for a in gained for b in change.new
    )


@lru_cache(maxsize=4096)
def _pattern(text: str) -> tuple[str, ...]:
    parts = [plain(part) for part in text.replace("…", _ANY).split(_ANY)]
    return tuple(word for part in parts if part for word in (_ANY, *part))[1:]


def _covering(
    pattern: Sequence[str],
    words: Sequence[str],
    at: int,
    changed: Sequence[str],
    other: Sequence[str],
    exact: set[str],
) -> list[int]:
    """Where the words of `pattern` are, in a match that accounts for the changed words."""
    needed = {at + index for index, word in enumerate(changed) if word not in other}
    for start in range(max(at - len(pattern) - _MOST_SKIPPED, 0), at + len(changed) + 1):
        for places in _places(pattern, words, start, exact):
            touches = places[0] <= at + len(changed) and at <= places[-1] + 1
            if touches and all(i in places or words[i] in lex.ARTICLES for i in needed):
                return places
    return []


def _places(
    pattern: Sequence[str], words: Sequence[str], at: int, exact: set[str]
) -> Iterator[list[int]]:
    if not pattern:
        yield []
    elif pattern[0] == _ANY:
        for skipped in range(_MOST_SKIPPED + 1):
            if not any(map(_breaks_phrase, words[at : at + skipped])):
                yield from _places(pattern[1:], words, at + skipped, exact)
    elif at < len(words) and (
        words[at] == pattern[0] or (pattern[0] not in exact and pattern[0] in lex.lemmas(words[at]))
    ):
        for rest in _places(pattern[1:], words, at + 1, exact):
            yield [at, *rest]


def rewrites(sentence: str, matches: Sequence[tuple[str, Pair]]) -> Iterator[tuple[str, str]]:
    """For each pair whose wrong words are in `sentence`: its card, and the sentence mended.

    Two words that a card lists both ways round, like `lend` and `borrow`, propose nothing.
    """
    line = Sentence(sentence, tokens(sentence))
    present = _with_lemmas(line.words)
    for kind, pair in matches:
        wrong, right = _pattern(pair.wrong), _pattern(pair.right[0])
        if not present.issuperset(wrong) or (kind, Pair(pair.right[0], (pair.wrong,))) in matches:
            continue
        exact = _exact(wrong, right)
        for start in range(len(line.words)):
            places = next(_places(wrong, line.words, start, exact), None)
            if not places or any(line.opens(at) for at in range(start + 1, places[-1] + 1)):
                continue
            if line.inverts(start):
                continue
            # "wait -> wait for" is no news to a line that already says "wait for".
            starts = range(max(start - len(right), 0), start + 1)
            found_right = (p for at in starts for p in _places(right, line.words, at, exact))
            if not any(set(places) <= set(others) for others in found_right):
                yield kind, _mended(line, wrong, pair.right[0], places)


def _mended(line: Sentence, wrong: Sequence[str], right: str, places: list[int]) -> str:
    """The right words take the forms of the learner's, and `...` keeps what it matched."""
    at_word = dict(zip((word for word in wrong if word != _ANY), places, strict=True))
    gaps = [index - wrong[:index].count(_ANY) for index, word in enumerate(wrong) if word == _ANY]
    skipped = [line.written(places[gap - 1] + 1, places[gap]) for gap in gaps]
    replaced = [word for word in at_word if word not in _pattern(right)]
    pieces = []
    for piece in right.replace("…", _ANY).replace(_ANY, f" {_ANY} ").split():
        if piece == _ANY:
            piece = skipped.pop(0) if skipped else ""
        elif (at := at_word.get(piece.lower())) is not None:
            piece = line.written(at, at + 1) if at or line.is_name(at) else line[at]
        elif replaced:
            lemma = replaced.pop(0)
            piece = _inflected_like(piece, lemma, line, at_word[lemma])
        pieces.append("I" if piece == "i" else piece)
    start, end = line.tokens[places[0]].start, line.tokens[places[-1]].end
    middle = " ".join(filter(None, pieces))
    if places[0] and line.tokens[places[0] - 1].start == start:
        middle = f"{line.written(places[0] - 1, places[0])} {middle}"
    if places[-1] + 1 < len(line.words) and line.tokens[places[-1] + 1].end == end:
        middle = f"{middle} {line[places[-1] + 1]}"
    if line.opens(places[0]) and line.text[start].isupper():
        middle = middle[:1].upper() + middle[1:]
    return line.text[:start] + middle + line.text[end:]


def _inflected_like(word: str, lemma: str, line: Sentence, at: int) -> str:
    if line[at] == lemma:
        return word
    third = line[line.governor(at)] in lex.HAVE | lex.BE
    for form in ("participle",) * third + (
        "past",
        "ing",
        "s",
        "plural",
        "comparative",
        "superlative",
    ):
        if lemma in lex.lemmas(line[at], form) and (spellings := lex.inflections(word, form)):
            return spellings[0]
    return word


def _breaks_phrase(word: str) -> bool:
    """`...` stands for words like `the big`: "do you have friends" is no `do ... friends`."""
    joins = lex.CONJUNCTIONS | lex.PREPOSITIONS | lex.SUBJECTS - {"it"} | {"not", "like"}
    acts = lex.is_verb(word) and not (lex.is_noun(word) or lex.is_adjective(word) or word in lex.BE)
    return word in joins or acts or word in lex.HAVE


def _with_lemmas(words: Sequence[str]) -> set[str]:
    return {_ANY, *words, *(lemma for word in words for lemma in lex.lemmas(word))}


def _exact(wrong: Sequence[str], right: Sequence[str]) -> set[str]:
    """A word whose form is the very point of the pair must be matched as it is written."""
    return {w for a in wrong for b in right if a != b and lex.related(a, b) for w in (a, b)}
