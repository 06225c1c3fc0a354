"""The forms of English words, from lemminflect's table, and the closed classes of grammar."""

import gzip
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


@cache
def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = words("a an the")
POSSESSIVES = words("my your his her its our their")
DEMONSTRATIVES = words("this that these those")
QUANTIFIERS = words("some any no every each many much few several both all another most")
DETERMINERS = ARTICLES | POSSESSIVES | DEMONSTRATIVES | QUANTIFIERS
SUBJECTS = words("i you he she it we they")
OBJECTS = words("me you him her it us them")
INDEFINITES = words(
    "everyone everybody everything someone somebody something anyone anybody anything "
    "nobody nothing"
)
FINITE_BE = words("am is are was were")
BE = FINITE_BE | words("be been being")
HAVE = words("have has had")
DO = words("do does did")
MODALS = words("can could will would shall should may might must")
AUXILIARIES = BE | HAVE | DO | MODALS
QUESTION_WORDS = words("what where when why who whom whose which how")
PREPOSITIONS = words(
    "in on at to for of with by from about into onto during until till since over under through "
    "between among around near behind beside across along against without within toward towards "
    "after before above below off as"
)
CONJUNCTIONS = words("and but or so because if although though while unless whether than")
ADVERBS = words(
    "not always usually often sometimes never ever already just still also really only even "
    "actually probably seldom rarely normally finally mostly definitely all both once"
)
DEGREES = words("very so too quite really pretty rather more most less")
NUMBERS = words(
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
    "thousand million"
)
CLOSED = (
    DETERMINERS | SUBJECTS | OBJECTS | INDEFINITES | AUXILIARIES | QUESTION_WORDS | PREPOSITIONS
    | CONJUNCTIONS | ADVERBS | NUMBERS
    | words(
        "very too quite more less there here then now yes yeah please ok okay oh up down out one "
        "mine yours hers ours theirs myself yourself himself herself itself ourselves themselves "
        "yourselves 's ago yet today tomorrow yesterday tonight maybe again together else either "
        "neither nor none such hello hi others besides except"
    )
)  # fmt: skip

_COLUMNS = {
    "noun": ("singular", "plural"),
    "verb": ("base", "past", "participle", "ing", "s"),
    "adj": ("adjective", "comparative", "superlative"),
    "adv": ("adverb", "comparative", "superlative"),
}
VERB_FORMS = _COLUMNS["verb"]
# Where the table is silent or gives a form that a learner should not be taught.
_ROWS = """
be,verb,was/were,been,being,is
person,noun,people/persons
child,noun,children
fish,noun,fish
stay,verb,stayed,stayed,staying,stays
put,verb,put,put,putting,puts
learn,verb,learned/learnt,learned/learnt,learning,learns
quit,verb,quit/quitted,quit/quitted,quitting,quits
wrong,adj
bad,adj,worse,worst
far,adj,farther/further,farthest/furthest
"""
_REPLACED = {tuple(row.split(",")[:2]) for row in _ROWS.split()}
# Rare words that would hide the everyday reading of "saw", "found", "rent" or "people".
_REPLACED |= {(verb, "verb") for verb in words("saw found fell rend people ground wound")}
_REPLACED |= {(noun, "noun") for noun in words("go saw comes beef")}


class Reading(NamedTuple):
    """One way to take a word: `went` is the `past` of `go`."""

    lemma: str
    form: str


@cache
def _table() -> tuple[str, str]:
    """The table, and a copy of equal length that holds only its words, each between commas."""
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    path = Path(spec.origin).parent / "resources" / "infl_lu.csv.gz"
    table = flat = _ROWS + gzip.decompress(path.read_bytes()).decode()
    for part in _COLUMNS:
        flat = flat.replace(f",{part},", "," * (len(part) + 2))
    return table, flat.replace("\n", ",").replace("/", ",")


@cache
def _index(initials: str) -> dict[str, list[int]]:
    """Where the rows start, for each word that begins with these two letters.

    An index of the whole table, such as lemminflect's own, would take 50 MB and slow the start.
    """
    table, flat = _table()
    index: dict[str, list[int]] = {}
    for match in re.finditer(f",({initials}[^,]*)", flat):
        index.setdefault(match[1], []).append(table.rfind("\n", 0, match.start(1)) + 1)
    return index


@lru_cache(maxsize=8192)
def _rows(word: str) -> tuple[dict[str, list[str]], ...]:
    """Each row that holds `word`, as the spellings of each form."""
    if not (word.isascii() and word.isalpha()):
        return ()
    table, found = _table()[0], []
    for start in dict.fromkeys(_index(word[:2]).get(word, ())):
        lemma, part, *cells = table[start : table.index("\n", start)].split(",")
        if part in _COLUMNS and (start < len(_ROWS) or (lemma, part) not in _REPLACED):
            spellings = (cell.split("/") if cell else [] for cell in (lemma, *cells))
            row = dict(zip(_COLUMNS[part], spellings, strict=False))
            if part == "verb":
                row["participle"] = row.get("participle") or row.get("past", [])
            found.append(row)
    return tuple(found)


@lru_cache(maxsize=8192)
def readings(word: str) -> frozenset[Reading]:
    if word in ("am", "are"):
        return frozenset({Reading("be", "base")})
    if word in CLOSED and word not in BE | HAVE | DO:
        return frozenset()
    return frozenset(
        Reading(next(iter(row.values()))[0], form)
        for row in _rows(word)
        for form, spellings in row.items()
        if word in spellings
    )


@lru_cache(maxsize=8192)
def lemmas(word: str, *forms: str) -> frozenset[str]:
    """The words of which `word` is one of `forms`, or any form if none is named."""
    return frozenset(lemma for lemma, form in readings(word) if not forms or form in forms)


def can_be(word: str, *forms: str) -> bool:
    return bool(lemmas(word, *forms))


def inflections(lemma: str, form: str) -> list[str]:
    """The spellings of one form of `lemma`, the usual one first."""
    rows = (row for row in _rows(lemma) if next(iter(row.values())) == [lemma])
    return [spelling for row in rows for spelling in row.get(form, ())]


def related(one: str, other: str) -> bool:
    """Whether two words are forms of one word."""
    return one == other or bool(lemmas(one) & lemmas(other))


def is_known(word: str) -> bool:
    return word in CLOSED or bool(readings(word) or _rows(word.capitalize()))


def is_verb(word: str) -> bool:
    return can_be(word, *VERB_FORMS)


def is_noun(word: str) -> bool:
    return word not in CLOSED and can_be(word, "singular", "plural")


def is_plural(word: str) -> bool:
    """Whether `word` is the plural of some other word."""
    return word not in CLOSED and bool(lemmas(word, "plural") - {word})


def is_adjective(word: str) -> bool:
    return can_be(word, "adjective", "comparative", "superlative")


def is_adverb(word: str) -> bool:
    """Whether `word` can stand between a subject, its helping verb and its verb."""
    only_adverb = {form for _, form in readings(word)} == {"adverb"}
    return word in ADVERBS or (only_adverb and word.endswith("ly"))


def is_number(word: str) -> bool:
    return word in NUMBERS or word == "one" or word[:1].isdigit()
