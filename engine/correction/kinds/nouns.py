"""Articles, number and the words that count."""

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.sentence import PLURAL_CUES, Sentence

_A = lex.words("a an")
_AMOUNTS = lex.words("lot little few bit couple while hundred thousand million")
_NUMBER_FORMS = ("singular", "plural")


def article(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    if {old, new} == _A:
        return found("a_an", new, word=line.written(at + 1, at + 2), phrase=change.around(after=1))
    if new in lex.ARTICLES and line.phrase_end(at) == at + 1:
        return None
    if new == "the" and old in _A | {""}:
        return _the(line, at, "article_choice" if old else "missing_article")
    if new in _A and old in ("some", "any") and not lex.is_plural(line[line.phrase_end(at) - 1]):
        old = ""
    if new in _A and old in ("", "the"):
        end = line.phrase_end(at)
        phrase = line.written(at, end)
        if line[at + 1] in _AMOUNTS or change.previous in ("such", "what", "half", "once", "twice"):
            start = at - (line[at + 1] not in _AMOUNTS)
            phrase = line.written(start, at + 2 if start == at else end)
            return found("missing_article", "fixed", word=new, phrase=phrase)
        if old:
            return found("article_choice", "a", word=new, phrase=phrase)
        is_job = line[end - 1] in lists.JOBS and line[line.back(at)] in lex.BE | {"as", "become"}
        return found("missing_article", "job" if is_job else "one", word=new, phrase=phrase)
    if old in lex.ARTICLES and not new:
        return _no_article(line, at, old)
    if old in _A and new == "some" and line[line.phrase_end(at) - 1] in lists.OFTEN_UNCOUNTABLE:
        return found("uncountable", "no_a", word=line[line.phrase_end(at) - 1])
    return None


def _the(line: Sentence, at: int, kind: str) -> Finding:
    end = line.phrase_end(at)
    first, head, phrase = line[at + 1], line[end - 1], line.written(at, end)
    if end == at + 2 and lex.can_be(first, "comparative"):
        return found(kind, "phrase", phrase=line.written(at - 1, end))
    if lex.can_be(first, "superlative") or (first == "most" and end > at + 2):
        return found("superlative", "the", phrase=phrase)
    if (
        first in lists.ORDINALS | lex.words("same only last")
        or first[:1].isdigit()
        and first[-1:] in "tdh"
    ):
        return found(kind, "only_one", word=first, phrase=line.written(at, max(end, at + 2)))
    if head in lists.UNIQUE:
        return found(kind, "unique", word=head, phrase=phrase)
    if line.is_name(at + 1) and line.is_name(end - 1):
        return found(kind, "name", phrase=phrase)
    if head in lists.EVERYDAY_PLACES and end == at + 2 and line.before(at) in lex.PREPOSITIONS:
        return found(kind, "phrase", phrase=line.written(at - 1, end))
    return found(kind, "the", phrase=phrase)


def _no_article(line: Sentence, at: int, old: str) -> Finding | None:
    if not line[at]:
        return None
    end = line.phrase_end(at)
    first, head, previous = line[at], line[end - 1], line.before(at)
    slots = {"word": old, "phrase": line.written(at - bool(previous), end)}
    if first in lex.DETERMINERS - {"most", "few"} or previous in lex.POSSESSIVES:
        return found(
            "extra_article", "two", cue=previous if previous in lex.POSSESSIVES else first, **slots
        )
    if old in _A and head in lists.OFTEN_UNCOUNTABLE and not lex.is_plural(head):
        return found("uncountable", "no_a", word=head)
    if old in _A and lex.is_plural(head):
        return found("extra_article", "plural", cue=head, **slots)
    if old in _A and lex.is_adjective(head) and line[line.back(at)] in lex.BE:
        return found("extra_article", "adjective", **slots)
    studied = line.is_name(at) and bool(lex.lemmas(previous) & {"learn", "speak", "study", "teach"})
    for case, applies in (
        ("meal", first in lists.MEALS and end == at + 1),
        ("game", first in lists.GAMES and "play" in lex.lemmas(previous)),
        ("subject", (first in lists.SUBJECTS_AT_SCHOOL or studied) and end == at + 1),
        ("by", previous == "by" and head in lists.VEHICLES),
        ("name", line.is_name(at) and line.is_name(end - 1)),
        (
            "routine",
            first in lists.ROUTINE_PLACES and end == at + 1 and previous in ("to", "at", "in"),
        ),
    ):
        if applies:
            return found("extra_article", case, **slots)
    general = lex.is_plural(head) or head in lists.OFTEN_UNCOUNTABLE | {"life", "nature"}
    if old == "the" and general and not lex.is_number(first):
        return found("extra_article", "general", word=old, phrase=line.written(at, end))
    return found("extra_article", "plain", **slots)


def made_up_plural(change: Change) -> Finding | None:
    """`childs` for `children`, and `furnitures` for `furniture`."""
    *amount, old = change.old or ("",)
    *new_amount, new = change.new or ("",)
    if not old.endswith("s") or not {*amount, *new_amount} <= lex.QUANTIFIERS | lex.words(
        "a lot of little"
    ):
        return None
    stems = {old[:-1], old[:-2], old[:-3] + "y"}
    acts = change.line[change.line.governor(change.at)] in lex.SUBJECTS | lex.MODALS | lex.DO | {
        "to"
    }
    if new in stems and new in lists.UNCOUNTABLE and not (acts and lex.is_verb(new)):
        return found("uncountable", "no_s", word=new)
    for noun in lex.lemmas(new, "plural"):
        same_either_way = new == noun and noun in lex.words("sheep fish deer")
        if stems & {noun, new} and (same_either_way or new != noun and not new.endswith("s")):
            return found("irregular_plural", "form", word=noun)
        if noun in stems and noun.endswith(("f", "fe")) and new.endswith("ves") and old != new:
            return found("irregular_plural", "form", word=noun)
    if new in stems and new in ("hundred", "thousand", "million"):
        return found("singular", "number", word=new, phrase=change.around(1, 1))
    if new == "people" and old == "peoples":
        return found("irregular_plural", "form", word="person")
    return None


def number(change: Change) -> Finding | None:
    line, old, new = change.line, change.old, change.new
    if not old or not new:
        return None
    regular = old[-1] + "s" == new[-1] and old[-1] not in lex.CLOSED
    regular = regular and (not lex.readings(new[-1]) or change.previous in lex.DETERMINERS)
    nouns = lex.lemmas(old[-1], *_NUMBER_FORMS) & lex.lemmas(new[-1], *_NUMBER_FORMS)
    if old[-1] == new[-1] or not (nouns or regular):
        return None
    lost, gained = set(old[:-1]) - set(new), set(new[:-1]) - set(old)
    if not lost | gained <= lex.ARTICLES | lex.DEMONSTRATIVES | {"some", "much", "many"}:
        return None
    at = change.end - 1
    start = line.phrase_start(at)
    if line.is_name(at) and lex.readings(line[at]) and line[start] not in lex.DETERMINERS:
        return None
    if regular or lex.is_plural(new[-1]):
        just_one = line[start] in _A and line[start + 1] not in _AMOUNTS
        return None if just_one or old[-1] in lists.UNCOUNTABLE else _plural(line, start, at)
    if new[-1] in lists.OFTEN_UNCOUNTABLE and line[start] not in _A | {"one", "every", "each"}:
        return found("uncountable", "no_s", word=new[-1])
    phrase = line.written(start, at + 1)
    if lex.is_adjective(new[-1]) and line.after(at) and line.is_nominal(at + 1):
        return found("adjective_order", "no_s", word=new[-1], phrase=line.phrase(at))
    if (
        line.after(at)
        and (line.is_nominal(at + 1) or line[at + 1] == "old")
        and (line.phrase_end(start) > at + 1 or line[at + 1] == "old")
    ):
        return found(
            "singular",
            "describes",
            phrase=line.written(start, max(line.phrase_end(at + 1), at + 2)),
        )
    if line[start] in ("every", "each"):
        return found("singular", "every", cue=line[start], phrase=phrase)
    if line[start] in _A | lex.words("one another this that") and not gained:
        return found("singular", "one", cue=line[start], phrase=phrase)
    return found("singular", phrase=phrase)


def _plural(line: Sentence, start: int, at: int) -> Finding:
    word, phrase = line[at], line.written(start, at + 1)
    if word in lists.PLURAL_ONLY - {"people", "glasses"}:
        return found("plural", "always", right=word)
    for index in range(at - 1, start - 1, -1):
        if line[index] in PLURAL_CUES or (line[index].isdecimal() and 1 < int(line[index]) < 1000):
            cue = line.written(index - (line[index - 1] == "a"), index + 1)
            return found("plural", "count", cue=cue, phrase=phrase)
    if line.before(start) == "of":
        amount = line[start - 2]
        if amount == "one":
            return found("plural", "one_of", phrase=line.written(start - 2, at + 1))
        if amount in lex.words("lot lots couple plenty"):
            first = start - 2 - (line[start - 3] == "a")
            cue, phrase = line.written(first, start), line.written(first, at + 1)
            return found("plural", "count", cue=cue, phrase=phrase)
    if line[start] in ("some", "all"):
        return found("plural", "several", phrase=phrase)
    verb = lex.lemmas(line.before(start))
    if line[start] not in lex.DETERMINERS and verb & lex.words("like love hate prefer enjoy"):
        return found("plural", "general", phrase=line.written(start - 1, at + 1))
    return found("plural", phrase=phrase)


def quantity(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    end = line.phrase_end(change.end) if change.following else change.end
    head, phrase = line[end - 1], line.written(at, end)
    plural = lex.is_plural(head) or head == "people"
    slots = {"word": head, "phrase": phrase}
    if (old, new) in (("much", "many"), ("little", "few"), ("much", "a lot of")) and plural:
        return found("much_many", "countable", **slots)
    if old in ("many", "few", "fewer") and new in ("much", "little", "less", "a lot of"):
        counted = plural or not lex.is_noun(head)
        return found("much_many") if counted else found("much_many", "uncountable", **slots)
    if {old, new} in ({"much", "many"}, {"little", "few"}):
        return found("much_many")
    if {old, new} in ({"this", "these"}, {"that", "those"}):
        return found("this_these", "many" if new in ("these", "those") else "one", phrase=phrase)
    if old.replace("some", "any", 1) == new != old and {"not", "never"} & set(line.words[:at]):
        return found("some_any", "negative")
    if new.replace("some", "any", 1) == old != new and not line.is_question:
        return None if {"not", "never"} & set(line.words) else found("some_any", "positive")
    others = lex.words("other others another")
    if old in others and new in others:
        return found(
            "other_another", new, phrase=line.written(at, end if new != "others" else at + 1)
        )
    if (
        (old, new) == ("of", "")
        and change.previous in lex.words("most some many all both few")
        and line[at] not in lex.DETERMINERS | lex.OBJECTS
    ):
        return found("most_of", "no_of", word=change.previous, phrase=line.phrase(at - 1, at))
    if (old, new) == ("", "of") and change.previous in lex.words("most some many one none each"):
        return found(
            "most_of",
            "of",
            word=change.previous,
            cue=line[at + 1],
            phrase=line.phrase(at - 1, at + 1),
        )
    if (old, new) == ("almost", "most") or (old, new, change.previous) == ("", "all", "almost"):
        return found("most_of", "almost", phrase=line.phrase(at - (not old), at + 1))
    return None
