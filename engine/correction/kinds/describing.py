"""Adjectives and adverbs, and one member of a word's family for another."""

from os.path import commonprefix

from rapidfuzz.distance import OSA

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found

_GRADES = ("adjective", "adverb", "comparative", "superlative")
_IRREGULAR = lex.words("better best worse worst")
_FAMILIES = [
    lex.words(family)
    for family in (
        "die dead death died",
        "live life alive",
        "choose choice",
        "hot heat",
        "long length",
        "high height",
        "strong strength",
        "china chinese",
        "true truth",
        "proud pride",
        "sun sunny",
        "fun funny",
    )
]


def comparison(change: Change) -> Finding | None:
    line, at, old, new = change.line, change.at, change.old, change.new
    if change.pair in (
        ("as", "than"),
        ("that", "than"),
        ("from", "than"),
        ("to", "than"),
        ("", "than"),
    ):
        compares = any(
            lex.can_be(w, "comparative") or w in ("more", "less") for w in line.words[:at]
        )
        return found("comparative", "than") if compares and change.previous != "more" else None
    if change.pair in (("than", "as"), ("like", "as")) and "as" in line.words[:at][-3:]:
        return found("comparative", "as")
    if change.pair == ("very", "much") and (
        lex.can_be(change.following, "comparative") or change.following == "more"
    ):
        return found(
            "comparative", "much", phrase=change.around(after=1 + (change.following == "more"))
        )
    if old[:1] == ("the",) or new[:1] == ("the",):
        at += new[:1] == ("the",)
        old, new = tuple(w for w in old if w != "the"), tuple(w for w in new if w != "the")
    for helper, kind in (("more", "comparative"), ("most", "superlative")):
        if old == (helper,) and not new and lex.can_be(line[at], kind):
            return found(kind, "double", word=line[at])
        if (
            new == (helper,)
            and old in ((), ("more",), ("most",))
            and lex.can_be(change.following, "adjective", "adverb", "participle", "ing")
        ):
            return found(kind, "long", phrase=change.around(after=1))
        if not old or not new:
            continue
        if len(new) == 2 and new[0] == helper and len(old) == 1 and old[0].startswith(new[1][:-1]):
            return found(kind, "long", phrase=line.written(at, at + 2))
        if len(new) != 1 or not set(old[:-1]) <= {"more", "most"}:
            continue
        for plain in lex.lemmas(new[0], kind) - {"much", "well"} if new[0] != "elder" else ():
            if plain in lex.lemmas(old[-1], *_GRADES) or old[-1].startswith(plain[:-1]):
                if new[0] in _IRREGULAR:
                    return found(kind, "irregular", word=plain, right=new[0])
                made_up = len(old) > 1 or not lex.is_known(old[0])
                return found(kind, "short" if made_up else "", word=plain, right=new[0])
    if line[at - 1] == "as" == change.following and change.shared(*_GRADES):
        return found("comparative", "as")
    return None


def feeling(change: Change) -> Finding | None:
    old, new = change.pair
    verb = change.shared(*lex.VERB_FORMS)
    line = change.line
    before = line[line.governor(change.at)]
    describes = before in lex.DEGREES | lex.ARTICLES or lex.lemmas(before) & lists.LINKING
    if (
        verb in lists.FEELINGS
        and describes
        and change.following not in lex.DETERMINERS | lex.OBJECTS
    ):
        if new.endswith("ed"):
            return found("ed_ing", "ed")
        if new.endswith("ing") and (
            old.endswith("ed") or verb not in ("move", "touch", "relax", "worry")
        ):
            return found("ed_ing", "ing")
    return None


def degree(change: Change) -> Finding | None:
    if change.pair == ("so", "such") or (change.old[:1], change.new[:1]) in (
        (("so",), ("such",)),
        (("a",), ("such",)),
    ):
        return found("so_such", "such", phrase=change.line.phrase(change.at, change.at + 1))
    if change.pair == ("such", "so"):
        return found("so_such", "so", phrase=change.around(after=1))
    if (
        change.pair == ("much", "")
        and change.previous in ("too", "very", "so")
        and lex.can_be(change.following, "adjective")
    ):
        return found("so_such", "no_much", word=change.previous, phrase=change.around(1, 1))
    if change.old == ("too",) and change.pair[1] in ("very", "so", "really"):
        return found("too_very", "very", phrase=change.around(after=1))
    return None


def word_form(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    if len(change.old) != 1 or len(change.new) != 1 or not lex.is_known(old):
        return None
    stem = len(commonprefix([old, new]))
    if (
        (old, new) == ("good", "well")
        or (new.endswith("ly") and old != new and (stem >= len(old) - 2 > 0))
    ) and (lex.is_adjective(old) and (not lex.can_be(new, "adjective")) or new == "well"):
        of_adjective = lex.is_adjective(change.following) and not lex.is_noun(change.following)
        return found("adverb", "" if of_adjective else "how")
    before = line[line.back(at)]
    linked = bool(lex.lemmas(before) & lists.LINKING) or before in lex.DEGREES
    if (old, new) == ("well", "good") or (
        old.endswith("ly") and stem >= len(new) - 2 > 0 and lex.is_adjective(new)
    ):
        if (old, new) in (("hardly", "hard"), ("lately", "late"), ("fastly", "fast")):
            return found("adverb", "no_ly")
        return found("adverb", "adjective")
    if old == new + "ed" and before in lex.BE and lex.is_adjective(new):
        return found("word_form", "adjective")
    if (
        change.shared(*lex.VERB_FORMS)
        and lex.can_be(new, "participle")
        and not lex.can_be(new, "base")
    ):
        beside_noun = (
            line.is_nominal(at + 1)
            and not line.starts_clause(at)
            or line.is_nominal(at - 1)
            and line.has_verb_before(at - 1)
        )
        return found("passive", "describes", phrase=change.around(1, 1)) if beside_noun else None
    family = any({old, new} <= words for words in _FAMILIES)
    if not family and (stem < 4 or stem < min(len(old), len(new)) - 3 or lex.related(old, new)):
        return None
    if not family and OSA.distance(old, new) == 1 and stem < min(len(old), len(new)):
        return None
    if not family and stem < 5 and stem < min(len(old), len(new)) - 1:
        return None
    describes = lex.is_adjective(new) or new in lists.SUBJECTS_AT_SCHOOL
    if describes and not lex.can_be(old, "adjective") and (linked or line.is_nominal(at + 1)):
        return found("word_form", "adjective")
    if (
        lex.is_noun(new)
        and (lex.is_adjective(old) or not lex.is_noun(old))
        and not describes
        and not lex.is_verb(new)
    ):
        return found("word_form", "noun")
    if lex.is_verb(new) and not lex.is_verb(old) and before in lex.SUBJECTS | lex.MODALS | {"to"}:
        return found("word_form", "verb")
    return None
