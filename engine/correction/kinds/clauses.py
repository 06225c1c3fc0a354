"""Questions, negatives, word order and the joints between clauses."""

from collections import Counter

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found
from engine.correction.kinds.harmless import NO_ERROR
from engine.correction.kinds.sentence import Sentence

_ASKING = lex.words("know tell ask wonder remember understand sure idea explain show see forget")
_NEGATIVES = {
    "no": "any",
    "nothing": "anything",
    "nobody": "anybody",
    "nowhere": "anywhere",
    "never": "ever",
}
_ANSWERS = lex.words("yes yeah no")


def _difference(change: Change) -> tuple[list[str], list[str]]:
    """The words lost and gained, leaving out those that only move or change form."""
    lost = list((Counter(change.old) - Counter(change.new)).elements())
    gained = list((Counter(change.new) - Counter(change.old)).elements())
    for word in list(lost):
        twins = (
            other for other in gained if lex.related(word, other) or {word, other} == {"a", "an"}
        )
        twin = next(twins, None)
        if twin:
            lost.remove(word)
            gained.remove(twin)
    return lost, gained


def _question_start(line: Sentence, helper: int) -> int:
    start = helper
    while line.before(start) and line[start] not in lex.QUESTION_WORDS:
        start -= 1
    return start if line[start] in lex.QUESTION_WORDS else helper


def question(change: Change) -> Finding | None:
    line, at = change.line, change.at
    lost, gained = _difference(change)
    if finding := _short_answer(change) or _indirect(change, lost, gained):
        return finding
    helpers = [i for i in range(at, change.end) if line[i] in lex.AUXILIARIES and line.inverts(i)]
    subject = line.subject(helpers[0]) if helpers else None
    if not subject or len(gained) > 2 or len(lost) > 1:
        return None
    helper = helpers[0]
    word, start = line[helper], _question_start(line, helper)
    end = max(line.on(subject.stop - 1) + 1, subject.stop)
    end = end if word not in lex.BE or lex.readings(line[end - 1]) else subject.stop
    slots = {"word": word, "phrase": line.written(start, max(end, change.end))}
    if change.old == ("to",) and start < helper:
        return found("question_do", "how_to", word=line[start], phrase=slots["phrase"])
    if word in lex.DO and word in gained and set(gained) <= {word, "not"}:
        if not lost:
            return found("question_do", "missing", **slots)
        if lost[0] in lex.BE:
            return found("question_do", "not_be", cue=lost[0], **slots)
    if word in lex.BE and gained == [word] and set(lost) <= lex.DO and lost:
        return found("missing_be", "not_do", cue=lost[0], **slots)
    if (
        not gained
        and set(lost) <= lex.DO
        and (len(change.old) > 1)
        and (lost or (change.old[0] != line[at] and (not lex.related(change.old[0], line[at]))))
    ):
        if start >= at and line[start] in lex.QUESTION_WORDS:
            return found(
                "question_order", "question_word", word=line[start], phrase=slots["phrase"]
            )
        return found(
            "question_order", "swap", cue=line.written(subject.start, subject.stop), **slots
        )
    return None


def _short_answer(change: Change) -> Finding | None:
    """`Yes, I am` for `Yes, I do`, and the tag at the end of a sentence."""
    line, at = change.line, change.at
    if not change.old or not change.new or line[at] not in lex.AUXILIARIES:
        return None
    rest = [word for word in line.words[at + 1 :] if word != "not"]
    if at > 2 and line.opens(at) and len(rest) == 1 and rest[0] in lex.SUBJECTS | {"there"}:
        return found("question_tag", "tag", phrase=line.written(at, len(line.words)))
    end = at + 1 + (line.after(at) == "not")
    if at == 2 and line[0] in _ANSWERS and line[1] in lex.SUBJECTS and line.opens(end):
        if lex.related(change.old[0], change.asked_with):
            return found(NO_ERROR, "context") if change.old[0] == change.asked_with else None
        if len(change.old) == 1 and not lex.related(change.old[0], line[at]):
            return found("short_answer", "helper", phrase=line.written(0, end))
    return None


def _indirect(change: Change, lost: list[str], gained: list[str]) -> Finding | None:
    line, at = change.line, change.at
    if not change.old or change.old[0] not in lex.AUXILIARIES or not set(lost) <= lex.DO:
        return None
    if gained not in ([], ["if"], ["whether"]) or (not lost and len(change.old) < 2):
        return None
    if change.new and lex.related(change.old[0], change.new[0]):
        return None
    links = [i for i in range(max(at - 4, 1), at + 1) if line[i] in lex.QUESTION_WORDS | {"if"}]
    if not links:
        return None
    earlier = line.words[max(links[0] - 3, 0) : links[0]]
    if not any(lex.lemmas(word) & _ASKING for word in earlier):
        return None
    end = line.clause(max(change.end - 1, at)).stop
    phrase = line.written(links[0], min(end, max(change.end, at + 4)))
    return found("indirect_question", "no_do" if lost else "order", phrase=phrase)


def negation(change: Change) -> Finding | None:
    line, at, (old, new) = change.line, change.at, change.pair
    lost, gained = _difference(change)
    negative = bool({"not", "never"} & set(line.words[line.clause(at).start : at]))
    if negative and _NEGATIVES.get(old) == new:
        return found("negation", "double")
    if not negative and (old, new) == ("either", "too"):
        return found("too_either", "positive")
    if negative and (old, new) in (("too", "either"), ("also", "either"), ("as well", "either")):
        return found("too_either", "negative")
    if "no any" in " ".join(change.learner_words) and {"no", "any"} & set(lost):
        return found("negation", "no_any", phrase=change.around(1, 1))
    end = max(line.on(at) + 1, change.end)
    phrase = line.written(at, end)
    if old == "no" and line[at] in lex.FINITE_BE and change.new[1:] == ("not",):
        return found("negation", "be", word=line[at], phrase=change.around(1, 1))
    if line[at] in lex.DO and line[at] in gained and line[at + 1] == "not":
        if (
            set(lost) <= {"no"}
            and set(gained) <= {line[at], "not", "a", "an"}
            and len(change.old) <= 2
        ):
            return found("negation", "do", phrase=phrase)
        if len(lost) == 1 == len(gained) and lost[0] in lex.BE:
            return found("negation", "not_be", cue=lost[0], phrase=phrase)
    if len(lost) == 1 and lost[0] in lex.DO and gained == [line[at]] and line[at] in lex.FINITE_BE:
        return found("missing_be", "not_do", word=line[at], cue=lost[0], phrase=phrase)
    if (old, new) == ("no", "not") and change.previous in lex.AUXILIARIES:
        return found("negation", "not", word=change.previous, phrase=change.around(1, 1))
    if (old, new) == ("no", "not"):
        return found("negation", "no_not", phrase=change.around(after=1))
    if change.old[:1] in (("no",), ("not",)) and change.new[:2] == (*change.old[1:2], "no"):
        return found("negation", "do_or_no", phrase=change.around(after=1))
    if (
        line[at] in lex.MODALS | lex.FINITE_BE
        and line[at + 1] == "not"
        and (not gained)
        and change.old[:1] in (("not",), ("do",), ("does",))
        and set(lost) <= lex.DO
    ):
        return found("negation", "not", word=line[at], phrase=phrase)
    return None


def frame(change: Change) -> Finding | None:
    """Sentence frames that other languages build differently."""
    line, at, (old, new) = change.line, change.at, change.pair
    had, words = set(change.old) & lex.HAVE, line.words
    is_age = any(words[i : i + 2] in (("years", "old"), ("year", "old")) for i in range(at, at + 5))
    if (
        had
        and line[at] in lex.BE
        and (is_age or (lex.is_number(line[at + 1]) and line.opens(at + 2)))
        and change.previous != "there"
    ):
        end = words.index("old", at) + 1 if is_age else at + 2
        return found("age", "be", phrase=line.written((line.subject(at) or [at])[0], end))
    if (
        (old, new) == ("there", "it")
        and line[at + 1] in lex.FINITE_BE
        and lex.is_adjective(line[line.phrase_end(at + 2) - 1])
    ):
        return found("there_is", "it", phrase=line.phrase(at, at + 2))
    if (
        not old
        and new in ("if", "whether", "when", "because")
        and change.following in lex.SUBJECTS | lex.DETERMINERS
    ):
        return found("missing_link", "link", word=new, phrase=change.around(after=2))
    if (
        (old, new) == ("here", "there")
        and line.inverts(at - 1)
        and change.following in ("a", "an", "any")
    ):
        return found("there_is", phrase=line.phrase(at - 1, at + 1))
    if (
        old in ("it", "them", "him", "her")
        and not new
        and {"which", "who", "whom"} & set(words[1:at])
    ):
        return found("relative", "again", cue=old)
    if (
        (old, new) == ("ever", "")
        and change.previous in ("have", "has")
        and lex.can_be(line[at], "participle")
        and not line.is_question
        and "the" not in words[:at]
    ):
        return found("present_perfect", "ever", phrase=change.around(2, 1))
    if (old, new) == ("before", "ago"):
        return found("time_preposition", "ago", phrase=change.around(2))
    if (old, new) == ("", "old") and change.previous == "years":
        return found("age", "old", phrase=change.around(2))
    beside = set(words[max(at - 2, 0) : change.end + 1])
    if "there" in beside and beside & lex.BE and len(change.new) <= 3 and len(change.old) <= 3:
        start = words.index("there", max(at - 2, 0))
        start -= line[start - 1] in lex.BE and line.inverts(start - 1)
        phrase = line.phrase(start, max(change.end, start + 2))
        if had and set(change.new) & lex.BE:
            return found("there_is", "have", phrase=phrase)
        if change.new[:1] == ("there",) and old in ("", "it") and line[at + 1] in lex.BE:
            return found("there_is", phrase=phrase)
    for first, second in (("although", "but"), ("though", "but"), ("because", "so")):
        dropped_second = old == second and first in words[:at]
        if not new and (dropped_second or (old == first and second in words[at:])):
            return found("double_link", "both", word=first, cue=second)
    if (
        old in lex.QUESTION_WORDS | {""}
        and new in ("who", "which", "that", "where", "whose")
        and at > 0
        and (line.is_nominal(at - 1) or line[at - 1] in lex.INDEFINITES | {"all"})
    ):
        case = new if new in ("who", "which") and old else "plain"
        return found("relative", case, word=new, phrase=change.around(1, 1))
    if {old, new} == {"how", "what"}:
        return found("question_word", "swap", phrase=line.written(at, line.clause(at + 1).stop))
    return None


def word_order(change: Change) -> Finding | None:
    line, at, old, new = change.line, change.at, change.old, change.new
    lost, gained = _difference(change)
    if old[:2] == ("very", "much") == new[-2:]:
        return found("word_order", "very_much", phrase=change.around(1))
    if (old, new, change.previous) == ((), ("much",), "very"):
        return found("very_verb", "much")
    if old[1:2] == ("very",) and lost[:1] == [old[0]] and old[0] in lex.FINITE_BE:
        old = old[1:]
    if old[:1] == ("very",) and line[line.back(at)] not in lex.BE:
        verb = line[at + (new[:1] == ("really",))]
        if lex.is_verb(verb) and (new == ("really",) or set(gained) <= {"much", "a", "lot"}):
            return found(
                "very_verb", "verb", word=verb, phrase=change.around(after=new == ("really",))
            )
    old, new = (tuple("a" if word == "an" else word for word in side) for side in (old, new))
    kept = [[word for word in side if word in old and word in new] for side in (old, new)]
    if kept[0] == kept[1] or not {*lost, *gained} <= lex.ARTICLES | lex.PREPOSITIONS | {"'s"}:
        return None
    if Counter(old) != Counter(new):
        return found("word_order")
    if old == new[1:] + new[:1] or old == new[-1:] + new[:-1]:
        for place in (at, change.end - 1):
            word = line[place]
            rest = tuple(other for other in new if other != word)
            if rest != tuple(other for other in old if other != word):
                continue
            if word in lists.FREQUENCIES | {"also", "still", "already"}:
                return _adverb_place(line, place)
            if word == "enough" and lex.is_adjective(line[place - 1]):
                return found("word_order", "enough", phrase=line.written(place - 1, place + 1))
    if (
        lex.is_adjective(new[-2])
        and lex.is_noun(new[-1])
        and (old[-2:] == (new[-1], new[-2]))
        and (
            not lex.is_adjective(new[-1]) or (len(new) == 2 and change.previous in lex.DETERMINERS)
        )
    ):
        return found("adjective_order", "noun", word=new[-2], cue=new[-1])
    if new[0] in lex.INDEFINITES and len(new) == 2 and lex.is_adjective(new[1]):
        return found("adjective_order", "something", word=new[1], cue=new[0])
    if new[0] in lex.OBJECTS and len(new) == 2 and new[1] in lex.words("up on off out back down"):
        return found("word_order", "particle", word=new[0], phrase=change.around(1))
    if (
        lex.is_verb(new[0])
        and line[line.back(at)] in lex.SUBJECTS | lex.MODALS | {"to"}
        and old[0]
        in lex.PREPOSITIONS | lex.words("every yesterday tomorrow today last next together")
    ):
        return found("word_order", "verb_first")
    return found("word_order")


def _adverb_place(line: Sentence, at: int) -> Finding:
    word = line[at]
    if line.before(at) in lex.FINITE_BE | lex.MODALS:
        return found(
            "adverb_place",
            "after",
            word=word,
            cue=line[at - 1],
            phrase=line.written(at - 1, at + 1),
        )
    if lex.is_verb(line.after(at)) and line[at + 1] not in lex.BE:
        return found(
            "adverb_place", "before", word=word, cue=line[at + 1], phrase=line.written(at, at + 2)
        )
    return found("word_order")
