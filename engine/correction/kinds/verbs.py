"""The form of one verb: irregular, after a helping verb, or agreeing with its subject."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.sentence import Sentence


def regularised(change: Change) -> Finding | None:
    """`buyed` for `bought`."""
    old, new = change.pair
    if " " in old + new or not old.endswith("ed") or new.endswith("ed"):
        return None
    if lex.is_known(old) and old != "costed":
        return None
    for verb in lex.lemmas(new, "past", "participle"):
        stems = {old[:-1], old[:-2], old[:-3], old[:-3] + "y"}
        if stems & {verb, new}:
            helper = change.line[change.line.governor(change.at)]
            if helper in lex.DO | lex.MODALS | {"to"} and new == verb:
                return None
            third = helper in lex.HAVE | lex.BE or not lex.can_be(new, "past")
            return found("irregular_past", "participle" if third else "past", word=verb)
    return None


def governed_form(change: Change) -> Finding | None:
    """The verb has the wrong form for the helping verb before it."""
    line, (old, new) = change.line, change.pair
    verb = change.shared(*lex.VERB_FORMS)
    at = line.governor(change.at)
    helper = line[at]
    if new in lex.MODALS and old == new + "s":
        return found("modal", "no_s", word=new)
    if not verb and (old, new) not in (("go", "been"), ("went", "been")):
        return None
    slots = {"word": helper, "phrase": line.written(at, change.end)}
    is_base = new == verb or new == "be"
    if helper in lex.MODALS and is_base:
        return found("modal", "base", **slots)
    if helper in lex.DO and is_base and (line[at + 1] == "not" or line.inverts(at)):
        return found("do_base", "after_do", **slots)
    if change.shared("singular", "plural") and not lex.can_be(new, "ing", "participle"):
        return None
    if helper in lex.HAVE and lex.can_be(new, "participle") and not lex.can_be(old, "participle"):
        return found("past_participle", "after_have", **slots)
    if helper in lex.BE and lex.can_be(new, "ing") and verb not in lists.FEELINGS:
        if set(line.words[:at]) & lex.words("hobby hobbies job dream thing sport"):
            return found("gerund", "activity")
        return found("continuous", "ing", **slots)
    if helper in lex.BE and lex.can_be(new, "participle") and verb not in lists.FEELINGS:
        if new in lists.DESCRIBING:
            return found("word_form", "adjective")
        return found("passive", "form", **slots)
    return None


def agreement(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    if {old, new} <= lex.words("am is are be") or {old, new} == {"was", "were"}:
        if new == "be" or not old or not new:
            return None
        if "there" in (line[line.back(at)], line.after(at)):
            return found("there_is", "many" if new in ("are", "were") else "one")
        subject = line.subject(at)
        if subject and _fits(line, subject, new):
            return _with_subject("be_agreement", "subject", line, subject, at, right=new)
        return found("be_agreement", right=new)
    if len(change.old) > 1 and change.old[0] in lex.DO and change.new[:1] in (("do",), ("does",)):
        same_verb = len(change.old) == len(change.new) and lex.related(
            change.old[-1], line[change.end - 1]
        )
        if same_verb and change.old[0] != "did":
            return _third_person(line, at, change.new[0] == "does")
    verb = change.shared("base", "s")
    if change.previous in lex.ARTICLES | lex.POSSESSIVES:
        return None
    if not verb or verb == "be" or (change.shared("singular", "plural") and not is_finite(change)):
        return None
    return _third_person(line, at, new != verb)


def _third_person(line: Sentence, at: int, singular: bool) -> Finding:
    subject, right = line.subject(at), line.written(at, at + 1 + (line.after(at) == "not"))
    if not subject or line.is_singular(subject) != singular:
        return found("third_person", "" if singular else "not_one", right=right)
    case = "subject" if singular else "no_s"
    if line[at] in lex.HAVE | lex.DO:
        case = "helper"
    if singular and line[subject[-1]] in lex.INDEFINITES:
        case = "everyone"
    return _with_subject("third_person", case, line, subject, at, right=right)


def _fits(line: Sentence, subject: range, be: str) -> bool:
    if line.words[subject.start : subject.stop] == ("i",):
        return be in ("am", "was")
    return be != "am" and line.is_singular(subject) == (be in ("is", "was"))


def _with_subject(
    kind: str, case: str, line: Sentence, subject: range, verb: int, **slots: str
) -> Finding:
    end = verb + 1 + (line[verb + 1] == "not")
    start = min(subject.start, verb) - (
        verb < subject.start and line.before(verb) in lex.QUESTION_WORDS
    )
    phrase = line.written(start, max(subject.stop, end))
    word = line.written(subject.start, subject.stop)
    return found(kind, case, word=word, phrase=phrase, **slots)


def is_finite(change: Change) -> bool:
    """Whether the changed word is the verb of its clause, where it might be a noun."""
    line, at = change.line, change.at
    back = line.back(at)
    previous, following = line[back], change.following
    if line[at] in lex.AUXILIARIES or previous in lex.SUBJECTS - lex.OBJECTS | {"who", "which"}:
        return True
    if previous == "what":
        return not lex.is_noun(line[at])
    if previous in lex.OBJECTS & lex.SUBJECTS | lex.INDEFINITES:
        return line.starts_clause(back) or not line.has_verb_before(back)
    takes_object = following in lex.ARTICLES | lex.POSSESSIVES | lex.OBJECTS
    if previous in ("and", "but", "then", "that", "this", "or", ""):
        only_verb = not lex.is_noun(line[at]) and not lex.is_adjective(line[at])
        follows_past = lex.can_be(line[at], "past") and any(
            lex.can_be(w, "past") for w in line.words[:back]
        )
        after_verb = lex.can_be(line[back - 1], "s") and not lex.is_noun(line[back - 1])
        return (
            takes_object
            or only_verb
            or follows_past
            or (previous == "and" and after_verb)
            or (following in ("to", "up") and previous != "")
        )
    if not line.is_nominal(back) and previous != "one":
        return False
    if following in lex.AUXILIARIES or line.has_verb_before(at):
        return False
    start = line.phrase_start(back)
    if lex.is_adjective(previous) and not takes_object:
        return False
    counted = lex.is_number(line[start]) or line[start] in lex.QUANTIFIERS - {"every", "each"}
    if counted and lex.can_be(line[at], "s"):
        return False
    if takes_object or not lex.is_noun(line[at]):
        return True
    return bool(following) and following not in ("and", "or", "of")
