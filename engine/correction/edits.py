"""The separate edits between a line and its rewrite.

Case, punctuation and contractions make no edit. Changes that only make sense together, such as a
moved word or `cost this` → `does this cost`, are one edit; independent neighbours are two.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import Indel

from engine.correction import lexicon as lex
from engine.correction.tokens import Token, plain, tokens

_MOVE_REACH = 9
_TWINS = ({"me", "i"}, {"no", "not"})
_VERB_GROUP = lex.AUXILIARIES | {"to", "not", "no", "going"}
_SMALL = lex.ARTICLES | lex.PREPOSITIONS | {"and", "'s"}
_CLASSES = (
    lex.ARTICLES | lex.POSSESSIVES,
    lex.PREPOSITIONS,
    lex.AUXILIARIES,
    lex.SUBJECTS | lex.OBJECTS | lex.POSSESSIVES,
    lex.DETERMINERS,
    lex.words("no not"),
)


class Span(NamedTuple):
    """Tokens `a:b` of the line become tokens `c:d` of the rewrite."""

    a: int
    b: int
    c: int
    d: int

    def joined(self, later: "Span") -> "Span":
        return Span(self.a, max(self.b, later.b), self.c, max(self.d, later.d))


@dataclass(frozen=True)
class Edit:
    """`text[start:end]` becomes `correction`. Both are whole words, and neither is empty."""

    text: str
    start: int
    end: int
    correction: str
    rewrite: str = field(compare=False)
    """The line with all its edits: the context in which this one is explained."""
    span: Span = field(compare=False)
    """The tokens that really change, without a neighbour taken in."""

    @property
    def original(self) -> str:
        return self.text[self.start : self.end]

    @property
    def corrected(self) -> str:
        return apply(self.text, [self])

    @property
    def old(self) -> tuple[str, ...]:
        return plain(self.text)[self.span.a : self.span.b]

    @property
    def new(self) -> tuple[str, ...]:
        return plain(self.rewrite)[self.span.c : self.span.d]

    def overlaps(self, other: "Edit") -> bool:
        return self.start < other.end and other.start < self.end


def edits(text: str, rewrite: str) -> list[Edit]:
    """The edits from left to right. They never overlap, so any of them can be applied together."""
    source, target = tokens(text), tokens(rewrite)
    if not source or not target:
        return []
    spans = _grouped(_aligned(plain(text), plain(rewrite)), source, target)
    found = []
    for core, (a, b, c, d) in _widened(spans, source, target):
        start, end = source[a].start, source[b - 1].end
        correction = rewrite[target[c].start : target[d - 1].end]
        if text[start].islower() and target[c].pause and target[c].word != "i":
            correction = correction[0].lower() + correction[1:]
        found.append(Edit(text, start, end, correction, rewrite, core))
    return found


def apply(text: str, chosen: Iterable[Edit]) -> str:
    """`text` with edits that do not overlap."""
    for edit in sorted(chosen, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.correction + text[edit.end :]
    return text


def _cost(old: str, new: str) -> float:
    """Of putting one word for another, where adding or dropping a word costs 1."""
    if old == new:
        return 0
    if lex.related(old, new):
        return 0.9
    if any(old in group and new in group for group in _CLASSES):
        return 1.3
    if lex.is_verb(old) and lex.is_verb(new):
        return 1.2 + 0.5 * Indel.normalized_distance(old, new)
    if (old in lex.CLOSED) != (new in lex.CLOSED) or old in lex.ARTICLES or new in lex.ARTICLES:
        return 1.95
    return 1.1 + 0.7 * Indel.normalized_distance(old, new)


def _aligned(old: Sequence[str], new: Sequence[str]) -> list[Span]:
    """The cheapest changes, of one word each."""
    head, n, m = 0, len(old), len(new)
    while head < min(n, m) and old[head] == new[head]:
        head += 1
    while head < min(n, m) and old[n - 1] == new[m - 1]:
        n, m = n - 1, m - 1
    best: dict[tuple[int, int], tuple[float, int, int]] = {(head, head): (0, 0, 0)}
    for i in range(head, n + 1):
        for j in range(head + (i == head), m + 1):
            ways = [(best[i - 1, j][0] + 1, 1, 0)] if i > head else []
            if j > head:
                ways.append((best[i, j - 1][0] + 1, 0, 1))
            if i > head and j > head and best[i - 1, j - 1][0] < min(ways)[0]:
                ways.append((best[i - 1, j - 1][0] + _cost(old[i - 1], new[j - 1]), 1, 1))
            best[i, j] = min(ways)
    spans = []
    while (n, m) != (head, head):
        _, down, across = best[n, m]
        if old[n - down : n] != new[m - across : m]:
            spans.append(Span(n - down, n, m - across, m))
        n, m = n - down, m - across
    return spans[::-1]


class _Change(NamedTuple):
    span: Span
    old: str
    new: str

    @property
    def words(self) -> set[str]:
        return {self.old, self.new} - {""}

    @property
    def inflects(self) -> bool:
        return bool(self.old and self.new) and lex.related(self.old, self.new)

    def inflects_as(self, *forms: str) -> bool:
        return bool(lex.lemmas(self.old, *forms) & lex.lemmas(self.new, *forms))


def _grouped(spans: list[Span], source: Sequence[Token], target: Sequence[Token]) -> list[Span]:
    changes = [
        _Change(s, source[s.a].word if s.b > s.a else "", target[s.c].word if s.d > s.c else "")
        for s in spans
    ]
    tied: set[int] = set()
    for (i, first), (j, second) in combinations(enumerate(changes), 2):
        if second.span.a - first.span.b > _MOVE_REACH:
            continue
        sides = source[first.span.a : second.span.b], target[first.span.c : second.span.d]
        if any(side and side[0].sentence != side[-1].sentence for side in sides):
            continue
        between = [token.word for token in source[first.span.b : second.span.a]]
        if (
            _moved(first, second, between)
            or (j == i + 1 and not between and _one_phrase(first, second))
            or _one_verb(first, second, between, _asks(first, target))
            or (j == i + 1 and _one_noun(first, second, between))
            or (j == i + 1 and _one_subject(first, second, between))
        ):
            tied.update(range(i + 1, j + 1))
    groups: list[Span] = []
    for index, span in enumerate(spans):
        groups.append(groups.pop().joined(span) if index in tied else span)
    return groups


def _moved(first: _Change, second: _Change, between: list[str]) -> bool:
    if first.inflects or second.inflects:
        return False
    for gone, come in ((first.old, second.new), (second.old, first.new)):
        if gone in _SMALL:
            if gone == come and len(between) == 1 and between[0] in lex.CLOSED | {"half"}:
                return True
        elif gone and come and (lex.related(gone, come) or {gone, come} in _TWINS):
            return True
    reframed = first.words == {"that"} and second.words == {"to"} and len(between) <= 2
    return (reframed and bool(first.old) != bool(second.old)) or (first.old, second.new) == (
        "very",
        "lot",
    )


def _one_phrase(first: _Change, second: _Change) -> bool:
    """Whether two changes side by side are one."""
    if not first.old and not second.old or not first.new and not second.new:
        ends_in_article = second.words <= lex.ARTICLES and not second.old
        return not (ends_in_article and first.words <= lex.PREPOSITIONS | lex.BE)
    if first.words <= lex.words("more most") or second.words == {"'s"}:
        return True

    def stands_alone(change: _Change) -> bool:
        return change.inflects or any(change.words <= group for group in _CLASSES)

    if first.words <= lex.ARTICLES or second.words <= lex.ARTICLES:
        other = second if first.words <= lex.ARTICLES else first
        return not (stands_alone(other) or (other.old and other.new and other is first))
    if first.inflects or second.inflects:
        other = second if first.inflects else first
        return not (stands_alone(other) or (other.old and other.new))
    return not (stands_alone(first) and stands_alone(second)) or (
        first.words | second.words <= lex.PREPOSITIONS
    )


def _asks(change: _Change, target: Sequence[Token]) -> bool:
    """Whether the change is where a question has its helping verb."""
    at = min(change.span.c, len(target) - 1)
    before = {token.word for token in target[max(at - 4, 0) : at]}
    return target[at].pause or bool(before & lex.QUESTION_WORDS)


def _one_verb(first: _Change, second: _Change, between: list[str], asks: bool) -> bool:
    """A helping verb and the form of the verb that it governs change together."""
    if first.old in lex.HAVE and first.new in lex.BE and second.new == "old":
        return True
    if not first.words & _VERB_GROUP and not (first.words <= lex.PREPOSITIONS and not between):
        return False
    adjacent = all(word in lex.ADVERBS for word in between)
    if not first.words & _VERB_GROUP:
        return second.inflects and lex.can_be(second.new, "ing") and bool(first.old)
    if adjacent and second.words <= _VERB_GROUP:
        return not (first.inflects and second.words == {"to"} and first.words <= lex.BE)
    if not (second.inflects_as(*lex.VERB_FORMS) or second.new == "been"):
        return False
    if first.words == {"to"} and second.inflects_as("singular", "plural"):
        return lex.can_be(second.new, "base") or lex.can_be(second.old, "ing")
    subject_between = len(between) <= 4 and not set(between) & (lex.CONJUNCTIONS | lex.AUXILIARIES)
    governed = lex.can_be(second.new, "base", "ing", "participle") or first.old in lex.DO
    return adjacent or (asks and subject_between and governed)


def _one_noun(first: _Change, second: _Change, between: list[str]) -> bool:
    """`a` or `this` changes together with the number of its noun."""
    if len(between) > 2 or set(between) & (lex.CLOSED - lex.DEGREES):
        return False
    counts = first.words & (lex.words("a an another much") | lex.DEMONSTRATIVES)
    return bool(counts) and second.inflects_as("singular", "plural")


def _one_subject(first: _Change, second: _Change, between: list[str]) -> bool:
    """`it is` → `they are`, and `isn't it` → `don't you`."""
    pronoun, verb = (first, second) if first.old == "it" else (second, first)
    replaced = pronoun.old == "it" and pronoun.new in lex.SUBJECTS
    return replaced and {verb.old, verb.new} <= lex.AUXILIARIES and between in ([], ["not"])


def _widened(
    spans: list[Span], source: Sequence[Token], target: Sequence[Token]
) -> list[tuple[Span, Span]]:
    """Each span with the whole written words that show it, joining those that must share one."""
    done: list[tuple[Span, Span]] = []
    waiting = spans[::-1]
    while waiting:
        core = waiting.pop()
        a, b, c, d = _whole_words(core, source, target)
        floor = done[-1][1] if done else Span(0, 0, 0, 0)
        limit = waiting[-1] if waiting else Span(len(source), 0, len(target), 0)
        if a == b or c == d:
            side, first, last = (target, c, d) if a == b else (source, a, b)
            if first == last:
                continue
            left = a > 0 and c > 0 and not side[first].pause
            right = b < len(source) and d < len(target) and not side[last].pause
            leans_left = side[first].word in lex.PREPOSITIONS | lex.FINITE_BE | {"'s"}
            free_left, free_right = left and a > floor.b, right and b < limit.a
            if free_left and (leans_left or not free_right):
                go_left = True
            else:
                go_left = not right and a > 0 and c > 0 or b == len(source) or d == len(target)
            wider = Span(a - 1, b, c - 1, d) if go_left else Span(a, b + 1, c, d + 1)
            a, b, c, d = _whole_words(wider, source, target)
        if done and (a < floor.b or c < floor.d):
            waiting.append(done.pop()[0].joined(core))
        elif waiting and (b > limit.a or d > limit.c):
            waiting.append(core.joined(waiting.pop()))
        else:
            done.append((core, Span(a, b, c, d)))
    return done


def _whole_words(span: Span, source: Sequence[Token], target: Sequence[Token]) -> Span:
    def splits(side: Sequence[Token], at: int) -> bool:
        return 0 < at < len(side) and side[at - 1].start == side[at].start

    a, b, c, d = span
    while splits(source, a) or splits(target, c):
        a, c = a - 1, c - 1
    while splits(source, b) or splits(target, d):
        b, d = b + 1, d + 1
    return Span(a, b, c, d)
