"""The tagger as a proposer and a witness: its tags become whole rewritten sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from engine.correction import lexicon as lex
from engine.correction.forms import inflect
from engine.correction.tokens import plain
from models import tagger_words as words
from models.tagger_words import ADD, DELETE, MOVE, REPLACE, Tag, WordTagger

LIKELY = 0.4
_WORTH_A_LOOK = 0.07
_MOST_STEPS, _MOST_RIVALS = 6, 3
_NO_APOSTROPHE = re.compile(
    r"\b(?:(do|does|did|is|are|was|were|have|has|ca|wo|could|would|should)n(t)|(i)(m|ve)"
    r"|(you|they)(re)|(that|what|there|he|she)(s))\b",
    re.IGNORECASE,
)


class Fix(NamedTuple):
    sentence: str
    chance: float


class Reading(NamedTuple):
    doubts: list[tuple[int, int, float]]
    """The start, end and chance of error of each word and each gap."""
    fixes: list[Fix]
    """The likeliest first."""

    def doubt(self, start: int = 0, end: int = 10**6) -> float:
        return max((p for a, b, p in self.doubts if a <= end and start <= b), default=0.0)

    @property
    def errors(self) -> float:
        """How many errors the tagger expects in the sentence."""
        return sum(chance for _, _, chance in self.doubts)


class Reader:
    """Reads versions of one sentence, each only once."""

    def __init__(self, tagger: WordTagger, context: Sequence[str]) -> None:
        self._tagger, self._context = tagger, context
        self._readings: dict[str, Reading] = {}

    def read(self, sentence: str) -> Reading:
        if sentence not in self._readings:
            self._readings[sentence] = self._read(sentence)
        return self._readings[sentence]

    def mend(self, sentence: str, most_steps: int = _MOST_STEPS) -> str:
        """Makes the likeliest fix and reads again, since one fix often makes another needless."""
        seen = {plain(sentence)}
        for _ in range(most_steps):
            fixes = self.read(sentence).fixes
            if not fixes or fixes[0].chance < LIKELY or plain(fixes[0].sentence) in seen:
                break
            sentence = fixes[0].sentence
            seen.add(plain(sentence))
        return sentence

    def rivals(self, sentence: str, mended: str) -> list[str]:
        """Less likely rewrites: other ways to mend the sentence, and what may still be wrong."""
        others = self.read(sentence).fixes[1:] if mended != sentence else []
        others = [fix for fix in others if not leads_to(sentence, fix.sentence, mended)]
        fixes = sorted([*others, *self.read(mended).fixes], key=lambda fix: -fix.chance)
        return [
            self.mend(fix.sentence, 2) for fix in fixes[:_MOST_RIVALS] if fix.chance > _WORTH_A_LOOK
        ]

    def support(self, sentence: str, fixed: str) -> float:
        """The chance of the likeliest single tag that is a step from `sentence` to `fixed`."""
        fixes = self.read(sentence).fixes
        return next((fix.chance for fix in fixes if leads_to(sentence, fix.sentence, fixed)), 0.0)

    def _read(self, sentence: str) -> Reading:
        found = words.tokens(sentence)
        if not found:
            return Reading([], [])
        shown = [_as_trained(token.group(), sentence.isupper()) for token in found]
        for at, word in enumerate(shown):
            if word.lower() == "its" and not _is_owned(shown[at + 1 : at + 3]):
                shown[at] = f"{word[:2]}'s"
        tagged = self._tagger.tag(self._context, shown)
        edges = [0, *(edge for token in found for edge in token.span()), len(sentence)]
        doubts = [(*token.span(), p) for token, p in zip(found, tagged.words, strict=True)]
        doubts += zip(edges[::2], edges[1::2], tagged.gaps, strict=True)
        # Several forms may be spelt alike, and then their chances add up.
        chances: defaultdict[str, float] = defaultdict(float)
        in_the_past = bool(self._context) or any(map(_speaks_of_the_past, plain(sentence)))
        for tag, length in _runs(tagged.tags):
            if tag.action == ADD and not in_the_past:
                tag = tag._replace(word=_present(tag.word, shown[tag.at - 1]))
            fixed = _applied(sentence, found, tag, length)
            if fixed and fixed != sentence:
                chances[fixed] += tag.chance
        return Reading(doubts, sorted(map(Fix._make, chances.items()), key=lambda fix: -fix.chance))


def leads_to(sentence: str, step: str, goal: str) -> bool:
    return Indel.distance(plain(step), plain(goal)) < Indel.distance(plain(sentence), plain(goal))


def _runs(tags: list[Tag]) -> Iterator[tuple[Tag, int]]:
    """Each tag, and how many words it is for: neighbours bound for one gap move together."""
    moving = {(tag.at, tag.to): tag.chance for tag in tags if tag.action == MOVE}

    def goes_with(tag: Tag, at: int) -> bool:
        return tag.action == MOVE and tag.chance / 3 < moving.get((at, tag.to), 0) < tag.chance * 3

    for tag in tags:
        if not goes_with(tag, tag.at - 1):
            end = tag.at + 1
            while goes_with(tag, end):
                tag, end = tag._replace(chance=max(tag.chance, moving[end, tag.to])), end + 1
            yield tag, end - tag.at


def _speaks_of_the_past(word: str) -> bool:
    if word in ("yesterday", "ago", "last", "born") or word.isdecimal():
        return True
    return lex.can_be(word, "past", "participle") and not lex.can_be(word, "base", "adjective")


def _present(added: str, subject: str) -> str:
    """A missing "be" is in the present, unless something says otherwise."""
    return {"was": "am" if subject.lower() == "i" else "is", "were": "are"}.get(added, added)


def _is_owned(following: list[str]) -> bool:
    """Whether "its" before these words is the owner's, rather than "it's" typed in haste."""
    first, second, *_ = [*following, "", ""]
    if lex.is_adjective(first):
        return lex.is_noun(second) and not second.endswith("ing")
    return lex.is_noun(first) and not first.endswith("ing") and not lex.can_be(first, "adverb")


def _as_trained(word: str, shouted: bool) -> str:
    word = word.lower() if shouted else word
    if match := _NO_APOSTROPHE.fullmatch(word):
        cut = match.start(match.lastindex or 0)
        return f"{word[:cut]}'{word[cut:]}"
    return word


def _applied(sentence: str, found: list[re.Match[str]], tag: Tag, length: int) -> str | None:
    """The sentence with one tag carried out, and the learner's spacing and capitals kept."""
    ends = [0, *(token.end() for token in found)]
    parts = [sentence[start:end] for start, end in zip(ends, ends[1:], strict=False)]
    said = [token.group() for token in found]
    opening = next((at for at, word in enumerate(said) if words.is_word(word)), 0)
    capital = said[opening][0].isupper()

    def inside(word: str) -> str:
        """A sentence's first word loses its capital further in, unless it is a name."""
        return word.lower() if word != "I" and _is_ordinary(word) else word

    def put(gap: int, word: str) -> bool:
        if gap < len(said) and said[gap][0] == "'":
            return False
        if gap == opening:
            parts[gap] = parts[gap].replace(found[gap].group(), f"{word} {inside(said[gap])}")
        elif gap > opening:
            parts[gap - 1] += words.spaced(word)
        return gap >= opening

    if tag.word[:1] == "'" and (tag.word != "'s" or tag.action != ADD or tag.at == opening):
        return None
    word = said[tag.at] if tag.at < len(said) else ""
    end = tag.at + length
    carries_clitic = end < len(said) and said[end][0] == "'"
    if tag.action == ADD:
        done = put(tag.at, _cased(tag.word))
    elif tag.action == DELETE:
        parts[tag.at], done = "", not carries_clitic and len(said) > 1
    elif tag.action == MOVE:
        if carries_clitic or tag.at <= tag.to <= end:
            return None
        word = plain(said[tag.at - 1] + word)[-1] if word[0] == "'" else word
        moved = (inside(word) if tag.at == opening else word) + "".join(parts[tag.at + 1 : end])
        parts[tag.at : end] = [""] * length
        done = put(tag.to, moved)
    else:
        new = tag.word if tag.action == REPLACE else inflect(word.lower(), tag.action)
        if not new or new == word.lower():
            return None
        space = " " if word[0] == "'" else parts[tag.at][: -len(word)]
        named = word.istitle() and word != "I" and tag.at != opening
        parts[tag.at], done = space + (new.capitalize() if named else _cased(new)), True
    fixed = "".join(parts).lstrip(" ,") + sentence[ends[-1] :]
    if sentence.isupper():
        fixed = fixed.upper()
    return (fixed[:1].upper() + fixed[1:] if capital else fixed) if done else None


def _is_ordinary(word: str) -> bool:
    return word.lower() in lex.CLOSED or bool(lex.readings(word.lower())) or "'" in word


def _cased(word: str) -> str:
    return "I" if word == "i" else word
