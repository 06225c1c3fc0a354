"""Turns a line and its correction into the tagger's labels."""

from dataclasses import dataclass
from functools import cache

from engine.correction.forms import inflect
from models.tagger_words import DELETE, FORMS, KEEP, MOVE, is_word

_GROUPS = (
    "a an the my your his her our their some any this that these those",
    "in on at to for of with from by about into since during until than as",
    "am is are was were be been being 'm 're 's do does did have has had 've will 'll would can",
    "don't doesn't didn't isn't aren't wasn't weren't haven't hasn't won't not no can't",
    "i me my mine he him his she her hers we us our they them their it its you your",
)
_GROUP_SETS = [frozenset(group.split()) for group in _GROUPS]
_FURTHEST_MOVE = 8
_CLITICS = {"'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_NEVER_OWNERS = {"he", "she", "it", "that", "there", "here", "what", "where", "who", "how"}


@dataclass
class Labels:
    """Gap i is before word i, and the last gap ends the line."""

    changes: list[str]
    insertions: list[str]
    moves: dict[int, int]


@cache
def _form(word: str, target: str) -> str:
    """Every form that gives `target`, between spaces: the tagger may choose any of them."""
    return " ".join(form for form in FORMS if inflect(word, form) == target)


@cache
def _swap_cost(word: str, target: str) -> float:
    if word == target:
        return 0
    if not (is_word(word) and is_word(target)):
        return 9 if is_word(word) or is_word(target) else 0.1
    if _form(word, target):
        return 0.6
    return 1.1 if any(word in group and target in group for group in _GROUP_SETS) else 1.8


def _align(source: list[str], target: list[str]) -> list[int | None]:
    """For each source token, the target token that it becomes."""

    def alone(token: str) -> float:
        return 1 if is_word(token) else 0.2

    @cache
    def best(i: int, j: int) -> tuple[float, tuple[int | None, ...]]:
        if i == len(source):
            return sum(map(alone, target[j:])), ()
        options = []
        if j < len(target):
            cost, rest = best(i + 1, j + 1)
            options.append((cost + _swap_cost(source[i], target[j]), (j, *rest)))
            if source[i] == target[j]:
                return options[0]
        cost, rest = best(i + 1, j)
        options.append((cost + alone(source[i]), (None, *rest)))
        if j < len(target):
            cost, rest = best(i, j + 1)
            options.append((cost + alone(target[j]), rest))
        return min(options, key=lambda option: option[0])

    return list(best(0, 0)[1])


def _in_full(words: list[str]) -> list[str]:
    full = [word.lower() for word in words]
    for index, word in enumerate(full):
        if word == "'s" and index and full[index - 1] in _NEVER_OWNERS:
            perfect = {"been", "got", "never", "already"} & set(full[index + 1 : index + 2])
            full[index] = "has" if perfect else "is"
    return [_CLITICS.get(word, word) for word in full]


def label(source: list[str], target: list[str]) -> Labels:
    """Capitals and punctuation are never labelled."""
    source, target = _in_full(source), _in_full(target)
    becomes = _align(source, target)
    kept = {
        j for i, j in enumerate(becomes) if j is not None and _swap_cost(source[i], target[j]) < 1
    }
    moved: dict[int, int] = {}
    for i, word in enumerate(source):
        if becomes[i] in kept or not is_word(word) or word in ("a", "an", "the", "to"):
            continue
        for j, other in enumerate(target):
            if j not in kept and abs(i - j) <= _FURTHEST_MOVE and _swap_cost(word, other) < 1:
                moved[j] = i
                kept.add(j)
                break
    becomes = [None if i in moved.values() or j in moved else j for i, j in enumerate(becomes)]

    labels = Labels([KEEP] * len(source), [""] * (len(source) + 1), {})
    for i, to in enumerate(becomes):
        if is_word(source[i]) and to is None:
            labels.changes[i] = DELETE
        elif is_word(source[i]) and to is not None and source[i] != target[to]:
            labels.changes[i] = _form(source[i], target[to]) or target[to]
    gap = 0
    for j, word in enumerate(target):
        if j in becomes:
            gap = becomes.index(j) + 1
        elif j in moved:
            labels.changes[moved[j]] = MOVE
            labels.moves[moved[j]] = gap
        elif is_word(word):
            labels.insertions[gap] = f"{labels.insertions[gap]} {word}".strip()
    return labels
