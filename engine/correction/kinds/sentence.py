"""A shallow reading of one correct sentence: its clauses, noun phrases and subjects."""

from collections.abc import Iterator, Sequence
from datetime import date

from engine.correction import lexicon as lex
from engine.correction.kinds import wordlists as lists
from engine.correction.tokens import Token

_OPENERS = lex.words("and but so or then well oh yes yeah no please ok okay sorry also now")
_CLAUSE_LINKS = lex.CONJUNCTIONS | lex.QUESTION_WORDS
_ONLY_SUBJECTS = lex.SUBJECTS - lex.OBJECTS
_THINKING = lex.words("think thought know guess hope believe said say heard that")
_AMOUNTS = lex.words("a an few many several some long couple")
PLURAL_CUES = lex.NUMBERS | lex.words("many several few both these those various")
SINGULAR_CUES = lex.words("a an one another every each this that")


class Sentence:
    """Word lists and position stand in for a parser. A method that is unsure gives nothing."""

    def __init__(self, text: str, tokens: Sequence[Token]):
        self.text, self.tokens = text, tokens
        self.words = tuple(token.word for token in tokens)

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def opens(self, at: int) -> bool:
        """Whether punctuation, or an end of the sentence, comes just before `at`."""
        return not 0 < at < len(self.words) or self.tokens[at].pause

    def before(self, at: int) -> str:
        return "" if at < len(self.words) and self.opens(at) else self[at - 1]

    def after(self, at: int) -> str:
        return "" if self.opens(at + 1) else self[at + 1]

    def written(self, start: int, end: int) -> str:
        """Words `start:end` as they were written, with a contraction that is cut spelt out."""
        start, end = max(start, 0), min(end, len(self.words))
        if start >= end:
            return ""
        if start and self.tokens[start - 1].start == self.tokens[start].start:
            return f"{self[start]} {self.written(start + 1, end)}".strip()
        if end < len(self.words) and self.tokens[end].start == self.tokens[end - 1].start:
            last = "I" if self[end - 1] == "i" else self[end - 1]
            return f"{self.written(start, end - 1)} {last}".strip()
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def is_name(self, at: int) -> bool:
        word = self[at]
        if not word or word in lex.CLOSED or word in lists.DAYS | lists.MONTHS or word == "tv":
            return False
        written = self.text[self.tokens[at].start : self.tokens[at].end]
        capital = written[0].isupper() and len(written) > 1 and not self.text.isupper()
        return capital and (at > 0 or not lex.readings(word))

    def is_nominal(self, at: int) -> bool:
        word = self[at]
        unlisted = word.isalpha() and word not in lex.CLOSED and not lex.readings(word)
        return lex.is_noun(word) or unlisted or self.is_name(at)

    def back(self, at: int) -> int:
        """The place of the word before `at`, past adverbs such as `not`. -1 if there is none."""
        while lex.is_adverb(self.before(at)):
            at -= 1
        return at - 1 if self.before(at) else -1

    def on(self, at: int) -> int:
        """The place of the word after `at`, past adverbs such as `not`. -1 if there is none."""
        while lex.is_adverb(self.after(at)):
            at += 1
        return at + 1 if self.after(at) else -1

    def starts_clause(self, at: int) -> bool:
        return not self.before(at) or self[at - 1] in _CLAUSE_LINKS | _OPENERS | _THINKING

    def clause(self, at: int) -> range:
        start = end = min(at, len(self.words) - 1)
        while self.before(start) and self[start - 1] not in _CLAUSE_LINKS:
            if self[start] in _ONLY_SUBJECTS:
                break
            start -= 1
        while self.after(end) and self[end + 1] not in _CLAUSE_LINKS:
            end += 1
        return range(start, end + 1)

    def has_verb_before(self, at: int) -> bool:
        """Whether the clause already has its verb."""
        start = self.clause(at).start
        for index in range(start, at):
            word = self[index]
            if word in lex.AUXILIARIES or (word in lex.SUBJECTS and self.on(index) != at):
                return True
            if lex.is_verb(word) and self.before(index) not in lex.DETERMINERS:
                if not lex.is_noun(word) and not lex.is_adjective(word):
                    return True
                if self.after(index) in lex.DETERMINERS | lex.OBJECTS | {"to"}:
                    return True
        return False

    def phrase_end(self, start: int) -> int:
        """Where the noun phrase that starts at `start` ends."""
        if self[start] in lex.OBJECTS | lex.SUBJECTS | lex.INDEFINITES and self[start] != "her":
            return start + 1
        at, end, has_noun = start, start + 1, False
        is_object = not self.starts_clause(start) and self[start] not in SINGULAR_CUES
        while self[at]:
            word = self[at]
            joins = word == "and" or (at > start and self.opens(at))
            if joins and (has_noun or not self._lists_adjectives(at)):
                break
            if word == "and":
                at += 1
                continue
            if word in ("'s", "clock") or (word in ("am", "pm") and lex.is_number(self[at - 1])):
                end, has_noun = at + 1, word != "'s"
            elif word in lex.CLOSED or word[0].isdigit():
                if has_noun or not (word in lex.DETERMINERS | lex.DEGREES or lex.is_number(word)):
                    break
                if word in lex.DETERMINERS - {"most", "few"} and end > start + 1:
                    break
                end = at + 1 if lex.is_number(word) else end
            elif has_noun and not self._continues_noun(at, is_object):
                break
            else:
                end = at + 1
                modifies = lex.is_adjective(word) or lex.can_be(word, "ing", "participle", "adverb")
                has_noun = has_noun or (self.is_nominal(at) and not modifies)
            at += 1
        return end

    def _lists_adjectives(self, at: int) -> bool:
        """As in "a big, old house" and "a good and warm party"."""
        sides = self[at - 1], self[at + (self[at] == "and")]
        return all(lex.is_adjective(word) or word == "very" for word in sides)

    def _continues_noun(self, at: int, is_object: bool) -> bool:
        word = self[at]
        if self.is_name(at) or self.text[self.tokens[at].start - 1] == "-":
            return True
        if word in ("last", "next", "right", "home") or lex.is_plural(self[at - 1]):
            return self[at - 1] in ("sports", "clothes") and lex.is_noun(word)
        if lex.can_be(word, "past", "ing", "adverb") or lex.can_be(word, "s") and not is_object:
            return False
        return self.is_nominal(at)

    def phrase(self, start: int, noun_at: int | None = None) -> str:
        """The words from `start` to the end of the noun phrase at `noun_at`."""
        return self.written(start, self.phrase_end(start if noun_at is None else noun_at))

    def phrase_start(self, head: int) -> int:
        """Where the noun phrase that ends at `head` starts."""
        at = head
        while (word := self.before(at)) and self[at] not in lex.DETERMINERS - {"most", "few"}:
            if word == "that" and (self.is_name(at) or lex.is_plural(self[head])):
                break
            if word in lex.DETERMINERS | {"'s", "very"} or lex.is_number(word):
                at -= 1
                continue
            acts = lex.is_verb(word) and self[self.back(at - 1)] in (
                lex.SUBJECTS | lex.AUXILIARIES - lex.BE | {"to", "and"}
            )
            if acts or not (self.is_nominal(at - 1) or lex.is_adjective(word)):
                break
            if word in lex.CLOSED | _THINKING or lex.can_be(word, "s"):
                break
            at -= 1
        return at

    def subject(self, verb: int) -> range | None:
        """The subject of the verb at `verb`, when it is a plain one beside it."""
        if self.inverts(verb):
            start = verb + 1 + (self[verb + 1] == "not")
            verb_next = self[verb] not in lex.BE and not lex.can_be(self[start + 2], "base")
            alone = self[start] == "there" or self[start] in ("that", "this") and verb_next
            end = start + 1 if alone else self.phrase_end(start)
            if self[verb] not in lex.BE and end - start > 2 and lex.can_be(self[end - 1], "base"):
                end -= 1
            return range(start, end)
        head = self.back(verb)
        if self[head] in lex.SUBJECTS | lex.INDEFINITES | lex.DEMONSTRATIVES - {"that"}:
            start = head
        elif head >= 0 and self.is_nominal(head):
            start = self.phrase_start(head)
        else:
            return None
        if self.before(start) == "and" and start > 1 and not self.has_verb_before(start - 1):
            first = self.phrase_start(start - 2)
            start = start if set(self.words[:first]) & _ONLY_SUBJECTS else first
        if self.starts_clause(start) or self[start] in _ONLY_SUBJECTS:
            return range(start, head + 1)
        return None

    def is_singular(self, subject: range) -> bool:
        """Whether it goes with `is` and `likes`."""
        head = self[subject[-1]]
        if "and" in self.words[subject.start : subject.stop]:
            return False
        if head in lex.words("i you we they these those") | lists.PLURAL_ONLY:
            return False
        return head in lists.SINGULAR_IN_S or not lex.is_plural(head)

    def inverts(self, at: int) -> bool:
        """Whether the helping verb at `at` comes before its subject, as in a question."""
        following = at + 1 + (self.after(at) == "not")
        if self[at] not in lex.AUXILIARIES or self.opens(following):
            return False
        start = at
        while self.before(start) and self[start - 1] not in _OPENERS:
            start -= 1
        if start < at and (
            not set(self.words[start : start + 2]) & lex.QUESTION_WORDS
            or set(self.words[start:at]) & (lex.SUBJECTS | lex.AUXILIARIES)
        ):
            return False
        if self[following] in lex.SUBJECTS | {"there"}:
            return self[at] not in lex.HAVE | {"do"} or self[following] != "it"
        starts_noun = self[following] in lex.DETERMINERS | lex.INDEFINITES
        return (starts_noun or self.is_nominal(following)) and (start < at or self.is_question)

    @property
    def is_question(self) -> bool:
        tail = self.text[self.tokens[-1].end :].lstrip()[:1]
        return tail in ("?", "？") or (not tail and self[0] in lex.AUXILIARIES | lex.QUESTION_WORDS)

    def governor(self, verb: int) -> int:
        """The word that decides the form of a verb, even across a question's subject."""
        for at in range(verb - 2, max(verb - 7, -1), -1):
            if self[at] in lex.AUXILIARIES and self.inverts(at):
                subject = self.subject(at)
                if subject and self.back(verb) in subject:
                    return at
        return self.back(verb)

    def link(self, at: int) -> str:
        """The word that opens the clause, such as `if` or `when`."""
        back = self.back(at)
        subject = back if self[back] in lex.SUBJECTS or back < 0 else self.phrase_start(back)
        if self.before(subject) == "as" and self[subject - 2] == "soon":
            return "as soon as"
        is_time = (
            self[subject] in lists.MEALS | lists.ROUTINE_PLACES or self[subject + 1] in lists.TIMES
        )
        if self.before(subject) in ("after", "before", "until") and not is_time:
            return self[subject - 1]
        return self.before(self.clause(at).start)

    def past_time(self, at: int) -> str:
        """Words such as `last week` that put the verb at `at` in the past."""
        for index in self._near(at):
            word, following = self[index], self.after(index)
            if "since" in self.words[max(index - 3, 0) : index]:
                continue
            if word == "yesterday" and following != "'s":
                return self.written(index, index + 1)
            if word == "ago":
                start = index - 1
                while lex.is_number(self[start - 1]) or self[start - 1] in _AMOUNTS:
                    start -= 1
                return self.written(start, index + 1)
            is_year = len(following) == 4 and following.isdecimal()
            if (word == "last" and following in lists.TIMES and self[index - 1] != "the") or (
                word == "in" and is_year and 1000 < int(following) < date.today().year
            ):
                return self.written(index, index + 2)
        return ""

    def future_time(self, at: int) -> str:
        for index in self._near(at):
            if self[index] == "tomorrow":
                return self.written(index, index + 1)
            if (
                self[index] == "next"
                and self[index + 1] in lists.TIMES
                and self[index - 1] != "the"
            ):
                return self.written(index, index + 2)
        return ""

    def habit(self, at: int) -> str:
        for index in self.clause(at):
            if self[index] in lists.FREQUENCIES - {"never"}:
                return self.written(index, index + 1)
            if self[index] == "every" and self[index + 1] in lists.TIMES:
                return self.written(index, index + 2)
        return ""

    def _near(self, at: int) -> Iterator[int]:
        """The clause, then the words that open the sentence if they are no clause themselves."""
        clause = self.clause(at)
        for index in clause:
            if index > at and self[index] in _ONLY_SUBJECTS and not self.inverts(index - 1):
                break
            yield index
        if not set(self.words[: clause.start]) & (lex.SUBJECTS | lex.AUXILIARIES):
            yield from range(min(clause.start, 4))
