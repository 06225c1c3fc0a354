"""Pronouns, and saying who owns a thing."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found

_FORMS = ("subject", "object", "before_noun", "alone", "self")
_PERSONS = [
    row.split()
    for row in (
        "i me my mine myself",
        "you you your yours yourself",
        "he him his his himself",
        "she her her hers herself",
        "it it its its itself",
        "we us our ours ourselves",
        "they them their theirs themselves",
    )
]
_HE, _SHE, _IT, _THEY = (_PERSONS[index] for index in (2, 3, 4, 6))


def pronoun(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    if old in _HE and new in _SHE:
        return found("he_she", "she")
    if old in _SHE and new in _HE:
        return found("he_she", "he")
    first_old, first_new = (change.old or ("",))[0], (change.new or ("",))[0]
    if (
        (len(change.old) == len(change.new) == 1 or change.new[1:2] in (("are",), ("were",)))
        and first_old in _IT
        and first_new in _THEY
    ):
        return found("it_they", "many")
    if old in _THEY and new in _IT:
        return found("it_they", "one")
    for person in _PERSONS:
        if old in person and new in person:
            forms = [form for form, word in zip(_FORMS, person, strict=True) if word == new]
            owns = (
                change.following not in lex.DETERMINERS
                and line.phrase_end(at) > at + 1
                or change.following
                and line.is_nominal(at + 1)
            )
            if len(forms) > 1 and "before_noun" in forms:
                forms = ["before_noun"] if owns else [f for f in forms if f != "before_noun"]
            elif len(forms) > 1:
                forms = ["subject" if line.starts_clause(at) else "object"]
            verb = line[line.on(at)]
            if forms[0] == "subject" and not (lex.is_verb(verb) or verb in lex.MODALS | {"and"}):
                return found("pronoun_form")
            return None if old == "its" else found("pronoun_form", forms[0])
    if (
        change.new[-1:] == ("'s",)
        and change.following
        and (not old or (len(change.new) == 2 and old in (change.new[0], change.new[0] + "s")))
    ):
        owner = line.phrase_start(change.end - 2)
        return found("possessive", "owner", phrase=line.phrase(owner, change.end))
    if (old, new) == ("'s", "") and line.is_nominal(at) and lex.is_noun(line[at - 1]):
        return found("possessive", "describes", word=line[at - 1], phrase=line.phrase(at - 1, at))
    if new in lex.POSSESSIVES and old in ("", "the", "a"):
        return found("possessive", "whose", phrase=line.phrase(at))
    return _missing(change) if not old else _repeated(change) if not new else None


def _missing(change: Change) -> Finding | None:
    line, at, new = change.line, change.at, change.new
    verb = line.on(at)
    acts = line[verb] in lex.AUXILIARIES or lex.can_be(line[verb], "base", "s", "past")
    if len(new) == 1 and new[0] in lex.SUBJECTS:
        if acts and (line.starts_clause(at) or line[verb] in lex.AUXILIARIES):
            return found(
                "missing_subject",
                "verb",
                word=line.written(at, at + 1),
                phrase=line.written(at, verb + 1),
            )
        if line.inverts(at - 1):
            return found(
                "missing_subject", "verb", word=line.written(at, at + 1), phrase=change.around(1, 1)
            )
    if len(new) == 2 and new[0] in lex.SUBJECTS and new[1] in lex.FINITE_BE:
        return found(
            "missing_subject",
            "with_be",
            word=line.written(at, at + 2),
            phrase=line.phrase(at, at + 2),
        )
    if len(new) == 1 and new[0] in lex.OBJECTS | {"one"}:
        verbs = lex.lemmas(change.previous, *lex.VERB_FORMS)
        if verbs and not lex.is_adjective(change.previous) or verbs & lists.NEEDS_OBJECT:
            return found("missing_object", "verb", word=change.previous, phrase=change.around(1))
        if change.previous in lex.PREPOSITIONS:
            return found("missing_object", "verb", word=change.previous, phrase=change.around(2))
    return None


def _repeated(change: Change) -> Finding | None:
    line, at, old = change.line, change.at, change.pair[0]
    if old in lex.SUBJECTS and at > 0:
        subject = line.subject(at - (line[at - 1] in ("here", "there")))
        if (
            subject
            and line.is_nominal(subject[-1])
            and subject.start < at
            and (lex.is_verb(line[at]) or line[at] in lex.MODALS)
        ):
            noun = line.written(subject.start, subject.stop)
            return found("double_subject", "subject", word=noun, cue=old)
    return None
