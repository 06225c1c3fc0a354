"""Edits that mend no error of grammar: other ways to say a thing, and typing slips."""

from rapidfuzz.distance import OSA

from engine.correction import lexicon as lex
from engine.correction.kinds import equivalents as same
from engine.correction.kinds import wordlists as lists
from engine.correction.kinds.context import Change, Finding, found

NO_ERROR = "no_error"


def no_error(change: Change) -> Finding | None:
    """The learner's words were good English too. The case says why."""
    for reason, test in (
        ("punctuation", _same_but_for_marks),
        ("regional", _regional),
        ("informal", _informal),
        ("style", _style),
        ("name", _name),
        ("meaning", _reads_as_meant),
        ("meaning", _present_state_with_past_cause),
    ):
        if test(change):
            return found(NO_ERROR, reason)
    return None


def slip(change: Change) -> Finding | None:
    """A word that is misspelt, as opposed to a wrong form of the right word."""
    old, new = change.pair
    if not old or not new:
        return None
    if _either(same.SOUND_ALIKE, old, new) or old.replace(" ", "") == new.replace(" ", ""):
        return found("spelling")
    if len(change.old) != 1 or len(change.new) != 1 or lex.is_known(old) or not old.isalpha():
        return None
    close = OSA.distance(old, new) <= (1 if len(new) < 5 else 2 if len(new) < 9 else 3)
    return found("spelling") if close else None


def _either(groups: list[frozenset[str]], old: str, new: str) -> bool:
    return any(old in group and new in group for group in groups)


def _swapped(groups: list[frozenset[str]], change: Change) -> bool:
    """Whether one expression of a group stands for another, in the same form."""
    old, new = change.pair
    if not old or not new:
        return False
    for before, after in ((0, 0), (1, 0), (0, 1)):
        head = change.line.words[change.at - before : change.at]
        tail = change.line.words[change.end : change.end + after]
        if _either(groups, " ".join(head + change.old + tail), " ".join(head + change.new + tail)):
            return True
    return any(
        one.form == other.form and one.lemma != other.lemma and _either(groups, one[0], other[0])
        for one in lex.readings(old)
        for other in lex.readings(new)
    )


def _present_state_with_past_cause(change: Change) -> bool:
    """In "I am tired because I ran", the learner has chosen each tense."""
    line, rest = change.line, change.line.words[change.end :]
    to_past = change.old in (("am",), ("is",), ("are",)) and change.new in (("was",), ("were",))
    if not to_past or "because" not in rest or line.past_time(change.at):
        return False
    cause = rest[rest.index("because") :]
    return any(lex.can_be(word, "past") and not lex.can_be(word, "base") for word in cause)


def _same_but_for_marks(change: Change) -> bool:
    old, new = change.pair
    bare = {"its": "it", "id": "i", "ill": "i", "lets": "let", "were": "we", "well": "we"}
    if len(change.new) == 2 and bare.get(old) == change.new[0]:
        return change.new[1] in lex.words("is has would had will us are")
    if change.new[1:] in (("'s",), ("is",)) and old == change.new[0] + "s":
        return True
    if "'s" in (old, new) and {old, new} & {"is", "has"}:
        return True
    if old.replace(" ", "") == new.replace(" ", ""):
        return old.replace(" ", "") in lex.words("wifi email checkin checkout online tshirt")
    return False


def _american(word: str) -> str:
    for british, american in same.SPELLINGS:
        word = british.sub(american, word)
    return word


def _regional(change: Change) -> bool:
    line, at = change.line, change.at
    old, new = change.pair
    both = {old, new}
    if _swapped(same.REGIONAL, change) or (old and _american(old) == _american(new)):
        return True
    verb = change.shared("past", "participle")
    if verb and {old[-1], new[-1]} == {"t", "d"} and verb in same.EITHER_ENDING:
        return True
    following = line[change.end + (line[change.end] == "the")]
    if both <= {"at", "on", "over"} and following in ("weekend", "weekends"):
        return True
    if both <= {"from", "to", "than"} and "" not in both and change.previous == "different":
        return True
    if both == {"the", ""} and following in ("hospital", "university", "future"):
        return change.previous in ("in", "to", "at")
    if both == {"the", ""} and following in lists.INSTRUMENTS | lists.SEASONS:
        return "play" in lex.lemmas(change.previous) or change.previous == "in"
    if both == {"on", ""} and line[change.end] in lists.DAYS:
        return change.previous not in lex.BE and line[change.end] != "birthday"
    if both == {"in", "on"} and following in ("street", "team"):
        return True
    if both == {"at", ""} and following == "home":
        return change.previous in lex.BE or "stay" in lex.lemmas(change.previous)
    if both == {"got", ""} and line[line.back(at)] in lex.HAVE:
        return True
    if {tuple(sorted(change.old)), tuple(sorted(change.new))} in same.HAVE_GOT:
        return True
    if both == {"have", "take"} and line[change.end + 1] in same.HAVE_OR_TAKE:
        return True
    if change.shared(*lex.VERB_FORMS) and line[line.back(at)] in lists.GROUPS:
        return (
            both in ({"is", "are"}, {"was", "were"})
            or bool(change.shared("base", "s"))
            and line[line.back(at) - 1] != "a"
        )
    if both == {"with", ""} and lex.lemmas(change.previous) & {"meet", "consult"}:
        return True
    if both == {"to", ""} and change.previous in ("go", "come"):
        verb, rest = line[change.end], line.after(change.end)
        return lex.can_be(verb, "base") and (not lex.is_noun(verb) or rest in lex.DETERMINERS)
    recent = set(line.words) & {"just", "already", "yet"}
    was_past = any(lex.can_be(word, "past") for word in change.old) or not change.old
    simple = was_past and (change.old or lex.can_be(line[line.on(at)], "past"))
    return bool(recent and simple and change.new[:1] in (("have",), ("has",)))


def _informal(change: Change) -> bool:
    line, at = change.line, change.at
    old, new = change.pair
    if _swapped(same.INFORMAL, change) or (old in lists.FLAT_ADVERBS and new == old + "ly"):
        return True
    if {old, new} == {"was", "were"} and line[at - 2] in ("if", "wish"):
        return change.previous in ("i", "he", "she", "it")
    if change.typed.lower().replace("’", "").replace("'", "") == "theres" and new == "are":
        return True
    if (old, new) == ("good", "well") and line[line.back(at)] in lex.BE | {"doing", "feel"}:
        return True
    if (old, new) in (("me", "i"), ("me", "i am"), ("me", "i do")):
        return change.previous in ("than", "as", "is", "was")
    if "me" in change.old and "and" in change.old and "i" in change.new:
        return True
    if change.old or line.before(at) not in ("", "yes", "yeah", "no", "oh", "just"):
        return False
    # A short answer, or a line such as "Sounds good", needs no subject put in front of it.
    rest = line.words[change.end :]
    if rest[:1] and rest[0] in lex.words("sounds looks seems depends hope see thank got"):
        return change.new in (("it",), ("that",), ("i",))
    has_verb = bool(set(change.new) & lex.AUXILIARIES) or any(map(lex.is_verb, change.new[1:]))
    acts = lex.can_be(line[change.end], "base", "ing") and not lex.is_noun(line[change.end])
    opens = change.new[0] in lex.SUBJECTS | {"that", "my"}
    return opens and has_verb and len(rest) <= 4 and not acts


def _style(change: Change) -> bool:
    line, at = change.line, change.at
    old, new = change.pair
    both = {old, new}
    verb = line[line.back(at)] if change.new else change.previous
    if old == "very" and lex.is_verb(change.following) and not lex.is_adjective(change.following):
        return False
    if old == "much" and new == "really":
        return False
    if old == "very" and change.previous in lex.SUBJECTS | {"not"} and new == "really":
        return line[line.back(at)] in lex.BE
    if _swapped(same.SYNONYMS, change):
        return not _is_grammar_after_all(change)
    if set(change.old) | set(change.new) <= same.FILLERS and not (old and new):
        return not _is_grammar_after_all(change)
    if (
        both == {"what", "which"}
        and line.is_question
        or both == {"too", "so"}
        and "not" in line.words
    ):
        return True
    if old in lex.DEMONSTRATIVES and new == "the" or both == {"this", "that"}:
        return True
    if (
        both == {"a", ""}
        and line[change.end] in same.SERVINGS
        and line.phrase_end(change.end) == change.end + 1
    ):
        return True
    if both == {"for", ""} and line[line.phrase_end(change.end) - 1] in lists.DURATIONS:
        return bool(lex.lemmas(change.previous) & lex.words("work stay wait sleep last"))
    if (
        len(change.old) == 2
        and change.old[0] in ("more", "most")
        and change.old[1] in same.EITHER_WAY
    ):
        return lex.related(change.old[1], new)
    if both == {"that", ""}:
        return line[change.end] in lex.SUBJECTS | lex.DETERMINERS | {"there"} and at > 0
    if both in ({"that", "which"}, {"that", "who"}):
        return at > 0
    if both == {"to", ""} and "help" in {n for w in line.words[:at][-3:] for n in lex.lemmas(w)}:
        return True
    if both == {"of", ""} and change.previous in ("all", "both", "half", "outside", "inside"):
        return line[change.end] in lex.POSSESSIVES | lex.DEMONSTRATIVES | {"the"}
    if both == {"to", "with"} and lex.lemmas(verb) & {"talk", "speak", "chat", "compare"}:
        return True
    if both == {"and", ""} or both == {"and", "to"}:
        return verb in ("go", "come", "try")
    sides = sorted((change.old, change.new), key=len)
    if sides[0] == ("will",) and sides[1][1:] == ("going", "to") and sides[1][0] in lex.FINITE_BE:
        return True
    if len(sides[0]) == 1 and sides[1][:1] == ("to",) and len(sides[1]) == 2:
        either = lex.lemmas(verb) & lists.TAKES_EITHER and "would" not in line.words[:at][-3:]
        return bool(either) and sides[1][1] in lex.lemmas(sides[0][0], "ing")
    if old.isdecimal() != new.isdecimal() and old and new:
        return all(lex.is_number(word) or word == "zero" for word in change.old + change.new)
    return both == {"a", "one"} and lex.is_noun(change.following)


def _is_grammar_after_all(change: Change) -> bool:
    line = change.line
    old, new = change.pair
    if (old, new) == ("can", "could"):
        return not line.is_question and bool(line.past_time(change.at) or change.following == "not")
    if old in ("but", "so") and not new:
        return bool(set(line.words[: change.at]) & lex.words("although though because since"))
    return (old, new) == ("very", "") and lex.can_be(change.following, "comparative", "superlative")


def _reads_as_meant(change: Change) -> bool:
    """Good sentences that look like common errors: a habit, an exclamation, "I am like a cat"."""
    line, at, (old, new) = change.line, change.at, change.pair
    if change.shared(*lex.VERB_FORMS) and lex.can_be(old, "base", "s") and lex.can_be(new, "past"):
        others = line.words[:at] + line.words[change.end :]
        past = any(lex.can_be(w, "past") and not lex.can_be(w, "base") for w in others)
        return bool(line.habit(at)) and not (past or line.past_time(at))
    if change.previous == "who" and change.old[:1] == ("did",) and len(change.old) == 2:
        return len(change.new) == 2 and change.new[0] in lex.BE | lex.HAVE
    if line[0] in ("how", "what") and line.text.rstrip().endswith("!"):
        return sorted(change.old) == sorted(change.new) and change.end == len(line.words)
    return old in lex.FINITE_BE and not new and line[at] == "like" and line[at + 1] in ("a", "an")


def _name(change: Change) -> bool:
    """One name for another, or a name respelt."""
    if not change.old or not change.new or set(change.old) & lex.CLOSED:
        return False
    if any(lex.related(a, b) or a + "s" == b for a in change.old for b in change.new):
        return False
    places = range(change.at, change.end)
    common = lists.SUBJECTS_AT_SCHOOL | lex.words("china japan america american england")
    return all(change.line.is_name(at) and change.line[at] not in common for at in places)


def other_meaning(change: Change) -> Finding | None:
    """Tried after every rule: the edit says something else, which is the learner's to choose."""
    old, new = change.pair
    if any(old in group and new in group for group in same.CHOICES):
        return found(NO_ERROR, "meaning")
    optional = lex.ADVERBS | lex.words("some any ago together there here again more much")
    if not (old and new) and set(change.old + change.new) <= optional:
        return found(NO_ERROR, "meaning")
    return None
