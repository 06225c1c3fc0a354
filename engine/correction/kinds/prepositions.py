"""Prepositions of time and place, and those that go with one verb or adjective."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.sentence import Sentence

_NO_TO = lex.words("home here there abroad upstairs downstairs downtown outside somewhere anywhere")


def preposition(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    if (
        change.new[:1] == ("by",)
        and change.following in lists.VEHICLES | lists.PAYMENTS
        and len(change.new) == 1
        and set(change.old) <= lex.PREPOSITIONS | lex.ARTICLES
    ):
        travels = change.following in lists.VEHICLES
        kind, case = ("transport", "by") if travels else ("preposition", "plain")
        return found(kind, case, word="by", phrase=change.around(after=1))
    if new == "on" and change.following == "foot":
        return found("transport", "foot")
    if {old, new} == {"on", "off"}:
        return None
    if old in lex.PREPOSITIONS and not new:
        return _extra(line, at, old)
    if new not in lex.PREPOSITIONS or not set(change.old) <= lex.PREPOSITIONS | {"than", "like"}:
        return None
    if new == "to" and change.following in _NO_TO:
        return None
    stranded = not change.following or change.following in lex.AUXILIARIES | lex.CONJUNCTIONS
    end = (
        at + 1 if stranded else line.phrase_end(at + 1 + (change.following in ("about", "around")))
    )
    return (
        _time(line, at, end, old)
        or _after_word(line, at, end)
        or _place(line, at, end)
        or found(
            "preposition",
            "plain",
            word=new,
            phrase=line.written(at - (end == at + 1 or new == "of"), end),
        )
    )


def _time(line: Sentence, at: int, end: int, old: str) -> Finding | None:
    word, things = line[at], set(line.words[at + 1 : end])
    head, phrase = line[end - 1], line.written(at, end)
    is_year = len(head) == 4 and head.isdecimal()
    is_clock = not is_year and (
        head in lex.words("am pm noon midnight")
        or line[at + 1] in ("half", "quarter")
        or "o'clock" in things
        or lex.is_number(head)
        and end == at + 2
    )
    lasts = head in lists.DURATIONS and (
        any(map(lex.is_number, things)) or bool(things & lex.words("a an few many several long"))
    )
    is_date = bool(things & lists.MONTHS) and any(
        thing in lists.ORDINALS or thing[0].isdigit() and len(thing) < 5 and not is_year
        for thing in things
    )
    if word == "for" and lasts:
        return found("for_since", "for", phrase=phrase)
    if word == "since":
        return found("for_since", "since", phrase=line.written(at, end + (head in lex.SUBJECTS)))
    for case, applies in (
        ("day", word == "on" and (things & lists.DAYS or is_date or head == "day")),
        (
            "clock",
            word == "at" and is_clock,
        ),
        ("night", word == "at" and head == "night"),
        ("long", word == "in" and (is_year or head in lists.MONTHS | lists.SEASONS)),
        ("day_part", word == "in" and head in lists.DAY_PARTS),
        ("from_now", word == "in" and lasts and old == "after"),
        ("by", (old, word) in (("until", "by"), ("till", "by"))),
        ("until", (old, word) == ("by", "until")),
    ):
        if applies:
            return found("time_preposition", case, word=word, phrase=phrase)
    if head in lists.TIMES | lists.DURATIONS or word == "during":
        return found("time_preposition", "plain", word=word, phrase=phrase)
    return None


def _after_word(line: Sentence, at: int, end: int) -> Finding | None:
    word, previous = line[at], line.before(at)
    if (previous, word) in lists.ADJECTIVE_PREPOSITIONS:
        return found(
            "adjective_preposition",
            "pair",
            word=previous,
            cue=word,
            phrase=line.written(at - 1, end),
        )
    verb = at - 1
    if previous in lex.OBJECTS | lex.words("money time something sorry hello goodbye"):
        verb -= 1
    verbs = lex.lemmas(line[verb], *lex.VERB_FORMS) if previous else set()
    if any((lemma, word) in lists.VERB_PREPOSITIONS for lemma in verbs | {previous}):
        lead = line.written(verb, at)
        return found(
            "verb_preposition", "pair", word=lead, cue=word, phrase=line.written(verb, end)
        )
    return None


def _place(line: Sentence, at: int, end: int) -> Finding | None:
    word, head = line[at], line[end - 1]
    verbs = lex.lemmas(line[at - 1 - (line[at - 1] == "back")], *lex.VERB_FORMS)
    phrase = line.written(at, end)
    if end == at + 1:
        return None
    if "arrive" in verbs and word in ("in", "at"):
        return found("place_preposition", f"arrive_{word}", phrase=line.written(at - 1, end))
    figurative = (
        verbs & {"come", "get", "return"}
        and line[at + 1] not in lex.DETERMINERS
        and not line.is_name(end - 1)
    )
    if figurative and head not in lists.POINTS | lists.ROUTINE_PLACES:
        return None
    if word == "to" and (
        verbs & lists.MOTION or line[at - 1] in ("been", "trip", "way", "welcome")
    ):
        return found("place_preposition", "to", phrase=line.written(at - 1, end))
    for case, applies in (
        ("floor", word == "on" and head == "floor" and end > at + 3),
        ("on", word == "on" and head in lists.SURFACES),
        ("media", word == "on" and head in lists.MEDIA),
        ("aboard", word == "on" and head in lex.words("bus train plane ship subway")),
        ("side", word == "on" and head in ("left", "right", "side")),
        ("picture", word == "in" and head in ("picture", "photo")),
        ("in", word == "in" and (head in lists.CONTAINERS or line.is_name(end - 1))),
        ("at", word == "at" and head in lists.POINTS),
    ):
        if applies and head not in lists.SUBJECTS_AT_SCHOOL:
            return found("place_preposition", case, word=word, phrase=phrase)
    if (
        word in ("in", "on", "at")
        and (head in lists.POINTS | lists.CONTAINERS or line.is_name(end - 1))
        and head not in lists.SUBJECTS_AT_SCHOOL
    ):
        return found("place_preposition", "plain", word=word, phrase=phrase)
    return None


def _extra(line: Sentence, at: int, old: str) -> Finding:
    word, previous = line[at], line[at - 1]
    start = at - bool(line.before(at))
    if word in _NO_TO and old in ("to", "in", "at"):
        return found(
            "extra_preposition", "place", word=word, cue=old, phrase=line.written(start, at + 1)
        )
    is_time = word in ("last", "next", "this", "every") and line[at + 1] in lists.TIMES
    if old in ("in", "on", "at") and (
        is_time or word in ("yesterday", "tomorrow", "today", "tonight")
    ):
        return found(
            "extra_preposition",
            "time",
            word=word,
            cue=old,
            phrase=line.written(at, at + 1 + is_time),
        )
    phrase = line.phrase(start, at) if not line.opens(at) or not at else line.written(at - 2, at)
    if any((verb, old) in lists.TAKES_NO_PREPOSITION for verb in lex.lemmas(previous)):
        return found("extra_preposition", "verb", word=previous, cue=old, phrase=phrase)
    if old == "to" and lex.can_be(word, "base") and not lex.lemmas(previous) & lists.MOTION:
        phrase = line.written(start, at + 1)
    return found("extra_preposition", "plain", cue=old, phrase=phrase)
