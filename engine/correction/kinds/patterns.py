"""What follows a verb: `to`, `-ing` or the plain form."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.sentence import Sentence


def verb_pattern(change: Change) -> Finding | None:
    line, old, new = change.line, change.old, change.new
    if (
        old[:1] == ("that",)
        and new[-1:] == ("to",)
        and lex.lemmas(change.previous) & lists.TAKES_OBJECT_TO
    ):
        return found("to_infinitive", "object", word=change.previous, phrase=change.around(1, 1))
    if len(old) > 2 or len(new) > 2:
        return None
    same_verb = bool(old and new) and bool(
        lex.lemmas(old[-1], *lex.VERB_FORMS) & lex.lemmas(new[-1], *lex.VERB_FORMS)
    )
    lost, gained = (old[:-1], new[:-1]) if same_verb else (old, new)
    at = change.end - same_verb
    verb = line[at]
    is_base = lex.can_be(verb, "base") and verb not in ("am", "are")
    if gained == ("to",) and lost in ((), ("for",)) and is_base:
        return _to(line, at, same_verb)
    if (old, new) in ((("do", "not"), ("not", "to")), (("not",), ("not", "to"))):
        return found("negation", "to", phrase=change.around(1, 1))
    if gained:
        return None
    if same_verb and lex.can_be(verb, "ing") and lost in ((), ("to",), ("for",)):
        return _ing(line, at)
    if (
        same_verb
        and not lost
        and line.before(at) in ("and", "or")
        and lex.can_be(old[0], "ing")
        and is_base
    ):
        first = [
            line[i + 1]
            for i in range(at - 2)
            if line[i] in lex.MODALS | {"to"} and lex.can_be(line[i + 1], "base")
        ]
        return found("to_infinitive", "list", word=first[-1]) if first else None
    if is_base and (lost == ("to",) or (same_verb and not lost)):
        return _plain(line, at, bool(lost), bool(change.shared("singular", "plural")))
    return None


def _owner(line: Sentence, at: int) -> int:
    """The verb before the object that ends just before `at`, as `ask` in `ask my friend to`."""
    if line.before(at) in lex.OBJECTS | lex.INDEFINITES:
        return at - 2
    return line.phrase_start(at - 1) - 1 if at > 1 and line.is_nominal(at - 1) else -1


def _to(line: Sentence, at: int, inflected: bool) -> Finding | None:
    back = line.back(at - 1)
    word, owner = line[back], _owner(line, at - 1)
    lemmas = lex.lemmas(word, *lex.VERB_FORMS)
    slots = {"word": word, "phrase": line.written(back, at + 1)}
    if lex.is_noun(line[at]) and not inflected:
        if lemmas & (lists.MOTION | {"listen", "belong"}) and line[at] in lists.ROUTINE_PLACES:
            return None
        if not lemmas & lists.TAKES_TO and not line.after(at):
            return None
    if lemmas & lists.TAKES_TO or word == "going":
        return found("to_infinitive", "verb", **slots)
    # "I want a ticket to go" has a thing where "I want Tom to go" has a person.
    is_person = (
        word in lex.OBJECTS - {"it"}
        or line.is_name(back)
        or not lex.lemmas(line[owner]) & {"want", "need", "like", "expect", "allow"}
    )
    if lex.lemmas(line[owner]) & lists.TAKES_OBJECT_TO and is_person:
        phrase = line.written(owner, at + 1)
        return found("to_infinitive", "object", word=line[owner], phrase=phrase)
    if word in lex.QUESTION_WORDS or (lex.is_adjective(word) and line.has_verb_before(back)):
        return found("to_infinitive", "verb", **slots)
    verbs = {lemma for index in line.clause(at) if index < at for lemma in lex.lemmas(line[index])}
    if verbs & lex.words("go come") and (inflected or line.after(at)):
        return found("to_infinitive", "purpose", phrase=line.written(at - 1, at + 1))
    if (
        lex.is_noun(line[at])
        and line.after(at) not in lex.DETERMINERS | lex.OBJECTS
        and not inflected
    ):
        return None
    return found("to_infinitive", phrase=line.written(at - 1, at + 1))


def _ing(line: Sentence, at: int) -> Finding | None:
    back = line.back(at)
    word = line[back]
    lemmas = lex.lemmas(word, *lex.VERB_FORMS)
    slots = {"word": word, "phrase": line.written(back, at + 1)}
    if word == "to":
        if line[back - 1] not in ("forward", "used"):
            return None
        start = back - 1 - (line[back - 1] == "forward")
        lead = line.written(start, at) if line[back - 1] == "forward" else "be used to"
        return found("gerund", "to", word=lead, phrase=line.written(start, at + 1))
    if word in lex.PREPOSITIONS:
        return found("gerund", "preposition", **slots)
    if (
        lemmas & lists.TAKES_ING
        or word == "worth"
        or line.words[back - 1 : at] == ("first", "time")
    ):
        return found("gerund", "verb", **slots)
    if "go" in lemmas:
        return found("gerund", "go", **slots)
    if line.starts_clause(at) and word not in ("and", "or"):
        verbs = [index for index in line.clause(at) if index > at and line[index] in lex.FINITE_BE]
        return found("gerund", "subject") if verbs else None
    if word in ("and", "or"):
        first = [w for w in line.words[:back] if lex.can_be(w, "ing") and w not in lists.DAY_PARTS]
        return found("gerund", "list", word=first[-1]) if first else None
    if lex.lemmas(line[_owner(line, at)]) & {"see", "hear", "watch"} or (
        "there" in line.words[:2] and line.is_nominal(back)
    ):
        return found("gerund", "doing", phrase=line.written(back, at + 1))
    if any("spend" in lex.lemmas(earlier) for earlier in line.words[max(at - 5, 0) : at]):
        return found("gerund", "spend")
    return None


def _plain(line: Sentence, at: int, had_to: bool, may_be_noun: bool) -> Finding | None:
    back = line.governor(at)
    word, owner = line[back], _owner(line, at)
    slots = {"word": word, "phrase": line.written(back, at + 1)}
    if had_to and word in lex.DO and line[back + 1] == "not":
        return found("do_base", "after_do", **slots)
    if had_to and word in lex.MODALS:
        return found("modal", "no_to", **slots)
    if word in ("better", "rather") and line[back - 1] in ("had", "would"):
        lead = f"{line[back - 1]} {word}"
        return found("modal", "base", word=lead, phrase=f"{lead} {line[at]}")
    if (causes := (lex.lemmas(line[owner], *lex.VERB_FORMS) & {"let", "make"})) and (
        had_to or not may_be_noun or line[at - 1] in lex.OBJECTS - {"her"}
    ):
        phrase = line.written(owner, at + 1)
        return found("bare_infinitive", "cause", word=min(causes), phrase=phrase)
    if word == "to" and not had_to:
        takes_to = lex.lemmas(line[back - 1]) & lists.TAKES_TO
        return found("to_infinitive", "base", **slots) if takes_to or not may_be_noun else None
    return None
