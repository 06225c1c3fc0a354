"""Tenses, and helping verbs that are missing, extra or the wrong ones."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.verbs import is_finite

_PAST = lex.words("was were had did could would")
_TIME_LINKS = lex.words("when after before until while") | {"as soon as"}


def tense(change: Change) -> Finding | None:
    """One verb in another tense, with or without helping verbs."""
    line = change.line
    old, new = _verb_words(change.old), _verb_words(change.new)
    if len(change.old) - len(old) != len(change.new) - len(new):
        return None
    same_verb = bool(old and new) and bool(
        lex.lemmas(old[-1], *lex.VERB_FORMS) & lex.lemmas(new[-1], *lex.VERB_FORMS)
        or {old[-1], new[-1]} in ({"go", "been"}, {"went", "been"})
    )
    lost, gained = (old[:-1], new[:-1]) if same_verb else (old, new)
    if not set(lost + gained) <= lex.AUXILIARIES | {"going", "to"} or "to" in lost[:1] + gained[:1]:
        return None
    if same_verb:
        before, verb = old[-1], new[-1]
    else:
        before = verb = line[line.on(change.end - 1)] if change.new else line[change.end]
    if not lost and not gained:
        return _simple_tense(change, before, verb) if same_verb and is_finite(change) else None
    first, was = (gained or ("",))[0], (lost or ("",))[0]
    if first in ("will", "would") or was in ("will", "would") or gained[1:] == ("going", "to"):
        return _unreal(change, was, first) or _to_come(change, was, first, verb)
    if first in lex.HAVE and lex.can_be((*gained, verb)[1], "participle"):
        return _with_have(change, was, first)
    if was in ("have", "has") and not gained and lex.can_be(verb, "past"):
        cue = line.past_time(change.at)
        return found("past_tense", "finished" if cue else "", cue=cue, right=verb)
    if was in lex.BE and not gained:
        return _without_be(change, before, verb)
    if first in lex.BE and not lost:
        return _with_be(change, before, verb)
    if (was, first) == ("can", "could") and not line.is_question:
        return _past(change)
    return None


def _to_come(change: Change, was: str, first: str, verb: str) -> Finding | None:
    line, phrase = change.line, _verb_phrase(change)
    after_past = any(_only_past(word) for word in line.words[: change.at])
    if first == "would":
        if verb == "like" and not was and line[line.back(change.at)] in lex.SUBJECTS:
            return found("would_like", "wish", phrase=phrase)
        later = after_past and was in ("", "will") and "if" not in line.words
        return found("future", "in_past", phrase=phrase) if later else None
    if was == "will" and not first and not line.future_time(change.at):
        return _past(change) if _only_past(verb) else _present(change)
    if first not in lex.FINITE_BE | {"will"} or was in lex.MODALS - {"would"}:
        return None
    cue = line.future_time(change.at)
    return (
        None if first in _PAST else found("future", "time" if cue else "", cue=cue, phrase=phrase)
    )


def _with_have(change: Change, was: str, first: str) -> Finding | None:
    line = change.line
    helper = line.governor(change.at)
    if first == "have" and line[helper] in lex.MODALS - {"will"}:
        phrase = line.written(helper, max(line.on(change.at) + 1, change.end))
        return found("modal", "perfect", word=line[helper], phrase=phrase)
    if first == "had":
        return found("past_perfect", phrase=_verb_phrase(change))
    return None if was in lex.HAVE or line[helper] in ("to", "will") else _perfect(change)


def _only_past(word: str) -> bool:
    return lex.can_be(word, "past") and not lex.can_be(word, "base")


def _verb_words(side: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in side if word not in lex.ADVERBS | lex.SUBJECTS)


def _verb_phrase(change: Change) -> str:
    """The changed verb with its subject, if that is a pronoun, and its main verb."""
    line = change.line
    start, end = change.at, max(change.end, change.at + 1)
    while line[end - 1] in lex.AUXILIARIES and lex.is_verb(line[line.on(end - 1)]):
        end = line.on(end - 1) + 1
    if line[line.back(start)] in lex.SUBJECTS:
        start = line.back(start)
    return line.written(start, end)


def _simple_tense(change: Change, old: str, new: str) -> Finding | None:
    line = change.line
    if new == "had" and old in lex.HAVE and lex.can_be(line[line.on(change.at)], "participle"):
        return found("past_perfect", phrase=_verb_phrase(change))
    is_past, is_present = lex.can_be(new, "past"), lex.can_be(new, "base", "s")
    if is_past and not is_present and not lex.can_be(old, "past") or (new, old) == ("was", "be"):
        if "wish" in line.words[: change.at] or (
            line.link(change.at) == "if" and "would" in line.words
        ):
            return found("conditional", "unreal")
        return _past(change)
    if is_past and is_present and line.past_time(change.at):
        return _past(change)
    if is_present and not is_past and lex.can_be(old, "past"):
        return _present(change)
    if is_present and lex.can_be(old, "ing"):
        return found("present_simple", "ing_alone", phrase=_verb_phrase(change))
    return None


def _past(change: Change) -> Finding:
    line = change.line
    right = change.around(after=change.following == "not")
    if cue := line.past_time(change.at):
        return found("past_tense", "time", cue=cue, right=right)
    if change.asked_with in ("did", "was", "were") and line.tokens[0].sentence == 0:
        return found("past_tense", "asked", right=right)
    return found("past_tense", right=right)


def _present(change: Change) -> Finding:
    cue = change.line.habit(change.at)
    return found("present_simple", "habit" if cue else "", cue=cue, phrase=_verb_phrase(change))


def _perfect(change: Change) -> Finding:
    line, phrase = change.line, _verb_phrase(change)
    for at in range(change.at, len(line.words)):
        end = line.phrase_end(at + 1)
        if line[at] == "since" or (line[at] == "for" and line[end - 1] in lists.DURATIONS):
            cue = line.written(at, end) if line[at + 1] not in lex.SUBJECTS else "since"
            return found("present_perfect", "until_now", cue=cue, phrase=phrase)
    counted = any(
        lex.is_number(line[i - 1]) for i, word in enumerate(line.words) if word == "times"
    )
    if counted or set(line.words) & lex.words("ever never twice") or line.words[-1] == "before":
        return found("present_perfect", "experience", phrase=phrase)
    return found("present_perfect", phrase=phrase)


def _unreal(change: Change, was: str, first: str) -> Finding | None:
    line, link = change.line, change.line.link(change.at)
    lead = line.words[: line.clause(change.at).start][-3:]
    asks = (
        set(lead) & lex.words("know wonder ask asked sure see")
        or line.words[:1] == ("tell",)
        or "me" in lead
        and "tell" in lead
    )
    if was == "will" and first not in lex.MODALS and not asks:
        if link in ("if", "unless"):
            return found("conditional", "no_will", word=link, phrase=_verb_phrase(change))
        if link in _TIME_LINKS:
            return found("time_clause", "no_will", word=link, phrase=_verb_phrase(change))
    if "if" not in line.words or asks:
        return None
    if was == "would" and link == "if" and first not in lex.MODALS:
        return found("conditional", "no_would", phrase=_verb_phrase(change))
    if first == "would" and link != "if" and line[line.on(change.at)] != "like":
        return found("conditional", "would", phrase=_verb_phrase(change))
    return None


def _without_be(change: Change, old: str, verb: str) -> Finding | None:
    line, phrase = change.line, _verb_phrase(change)
    lemmas = lex.lemmas(verb, *lex.VERB_FORMS)
    if lex.can_be(old, "ing"):
        if lemmas & lists.STATES:
            return found("present_simple", "state", word=min(lemmas), phrase=phrase)
        if old == verb:
            return None
        return _present(change) if lex.can_be(verb, "base", "s") else None
    if lemmas & lists.NEVER_PASSIVE and lex.can_be(old, "participle") and old not in lemmas:
        return found("passive", "never", word=min(lemmas), phrase=phrase)
    if (lemmas or verb in lex.MODALS) and not line.starts_clause(change.at):
        be = next(word for word in change.old if word in lex.BE)
        return found("extra_be", "verb", word=verb, cue=be, phrase=phrase)
    return None


def _with_be(change: Change, old: str, verb: str) -> Finding | None:
    line, at, phrase = change.line, change.at, _verb_phrase(change)
    be = next(word for word in change.new if word in lex.BE)
    feeling = lex.lemmas(verb, "ing", "participle") & lists.FEELINGS
    if lex.can_be(verb, "ing") and not feeling:
        if old == verb:
            return found("missing_be", "ing", word=be, cue=verb, phrase=phrase)
        if be in ("was", "were"):
            return found("continuous", "past", phrase=phrase)
        later = line.future_time(at) or verb == "going" and change.following == "to"
        return found("future" if later else "continuous", "plan" if later else "", phrase=phrase)
    if verb == "born":
        return found("passive", "born", phrase=phrase)
    if lex.can_be(verb, "participle") and not feeling and not lex.is_adjective(verb):
        described = verb in lists.DESCRIBING
        if not described and (old != verb or not lex.is_noun(verb)):
            return found("passive", "be", phrase=phrase)
    if old != verb:
        return found("ed_ing", "ed", right=verb) if feeling and verb.endswith("ed") else None
    subject = line.subject(at)
    start = min(subject.start, at) if subject else at - bool(line.before(at))
    if line.inverts(at):
        start = line.clause(at).start
        start -= line.before(start) in lex.QUESTION_WORDS
    elif line[line.back(at)] in lex.MODALS | {"to"}:
        start = line.back(at)
    elif line.has_verb_before(at) and not subject and change.previous not in lex.SUBJECTS:
        return found("missing_be", word=be, phrase=change.around(1, 1))
    rest = line.on(at) if line.on(at) > 0 else at
    end = line.phrase_end(rest + (line[rest] in lex.PREPOSITIONS))
    described = (
        lex.is_adjective(line[end - 1]) and line[rest] not in lex.DETERMINERS | lex.PREPOSITIONS
    )
    return found(
        "missing_be", "adjective" if described else "link", word=be, phrase=line.written(start, end)
    )


def wrong_verb(change: Change) -> Finding | None:
    """`have` for `be`, or no verb at all."""
    line, at, (old, new) = change.line, change.at, change.pair
    phrase = line.phrase(line.back(at) if change.previous in lex.SUBJECTS else at, at + 1)
    if old in lex.HAVE and new in lex.BE and lex.is_adjective(line[line.phrase_end(at + 1) - 1]):
        return found("be_have", "be", phrase=phrase)
    if (
        old in lex.BE
        and new in lex.HAVE
        and (change.following in lex.DETERMINERS or line.is_nominal(at + 1))
    ):
        return found("be_have", "have", phrase=phrase)
    if old in lex.BE and new in lex.HAVE and lex.can_be(line[line.on(at)], "participle"):
        return found("present_perfect", phrase=_verb_phrase(change)) if new != "had" else None
    needs_verb = line[line.back(at)] in lex.SUBJECTS | lex.MODALS | {"to"}
    if (
        not old
        and needs_verb
        and lex.is_verb(new)
        and (new not in lex.BE)
        and (not lex.is_verb(change.following) or lex.is_noun(change.following))
    ):
        return found("missing_verb", "verb", word=new, phrase=line.phrase(at - 1, at + 1))
    return None
