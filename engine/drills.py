"""One short exercise: where it comes from, how it is put, and how an answer is marked."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from engine.correction import lexicon as lex
from engine.correction.edits import apply, edits
from engine.correction.kinds import NO_ERROR, classify
from engine.correction.kinds.context import Change
from engine.correction.tokens import plain, tokens
from engine.correction.usage import beyond_doubt, uses
from engine.lines import MAX_LINE_CHARACTERS, Correction
from scenes.cards import Card, Cards, Gap, parse_drill
from scenes.schema import Scene

EASY, MEDIUM, HARD = GRADES = (0, 1, 2)
Result = Literal["right", "wrong", "unclear"]
_INFLECTED = ("past", "participle", "ing", "comparative", "superlative")
_GIVING_UP = {plain(text) for text in ("I don't know", "don't know", "no idea", "not sure")}
_GIVING_UP |= {plain("I'm not sure"), plain("I have no idea")}


@dataclass(frozen=True)
class Drill:
    """`before`, one of `answers`, then `after` make a correct sentence."""

    text: str
    grade: int
    before: str
    answers: tuple[str, ...]
    after: str
    mistakes: tuple[str, ...]
    """What is known to be wrong in the place of an answer."""

    @property
    def model(self) -> str:
        return self.filled(self.answers[0])

    def filled(self, words: str) -> str:
        return self.before + words + self.after

    def mark(self, text: str, cards: Cards) -> Result:
        """Wrong is only what is known to be wrong: other English is `unclear`."""
        text = text[:MAX_LINE_CHARACTERS]
        said = plain(text)
        if not said:
            return "unclear"
        # The learner may retype their whole line, of which the drill is one sentence.
        sentences = {
            tuple(t.word for t in group) for _, group in groupby(tokens(text), lambda t: t.sentence)
        }
        if any(plain(self.filled(answer)) in sentences for answer in self.answers):
            return "right"
        if any(self._gives(said, answer) or self._mends(said, answer) for answer in self.answers):
            return "right"
        if any(self._gives(said, mistake) for mistake in self.mistakes):
            return "wrong"
        whole = (
            text
            if self._overlap(said) > 0.5 or not (self.before or self.after)
            else self.filled(text)
        )
        verdicts = {self._compared(whole, self.filled(answer), cards) for answer in self.answers}
        return "right" if "right" in verdicts else "wrong" if "wrong" in verdicts else "unclear"

    def is_attempt(self, text: str, cards: Cards) -> bool:
        said = plain(text[:MAX_LINE_CHARACTERS])
        if said in _GIVING_UP or self.mark(text, cards) != "unclear" or self._overlap(said) > 0.5:
            return True
        offered = [plain(words) for words in self.answers + self.mistakes]
        if not said or len(said) > max(map(len, offered)) + 2:
            return False
        wanted = {word for words in offered for word in words}
        if any(
            set(said) <= group and wanted & group
            for group in (lex.PREPOSITIONS, lex.DETERMINERS, lex.AUXILIARIES)
        ):
            return True
        if len(said) == 1 and any(
            lex.can_be(said[0], form) and lex.can_be(self.answers[0], form) for form in _INFLECTED
        ):
            return True
        content = wanted - lex.CLOSED
        return any(lex.related(a, b) or a[:4] == b[:4] for a in said for b in content)

    def _gives(self, said: Sequence[str], words: str) -> bool:
        """Whether `said` is `words` alone, or with more of the sentence on either side."""
        sentence, head, tail = plain(self.filled(words)), plain(self.before), plain(self.after)
        return tuple(said) == plain(words) or any(
            sentence[start : start + len(said)] == tuple(said)
            and start + len(said) >= len(sentence) - len(tail)
            for start in range(len(head) + 1)
        )

    def _mends(self, said: Sequence[str], answer: str) -> bool:
        """Whether `said` is just the words that had to change."""
        right = self.filled(answer)
        fixes = edits(self.filled(self.mistakes[0]), right) if self.mistakes else []
        changed = len(fixes) == 1 and said in (fixes[0].new, plain(fixes[0].correction))
        return changed and all(said != plain(mistake) for mistake in self.mistakes)

    def _overlap(self, said: Sequence[str]) -> float:
        """How much of the sentence `said` repeats, less any words that are new."""
        sentence = set(plain(self.model))
        shared = sum(any(lex.related(word, other) for other in sentence) for word in set(said))
        return shared / max(len(sentence), len(set(said)))

    def _compared(self, whole: str, model: str, cards: Cards) -> Result:
        gap = range(len(self.before), len(model) - len(self.after))
        doubtful = sure = False
        for edit in edits(whole, model):
            finding = classify(edit, cards)
            start = tokens(model)[min(edit.span.c, len(tokens(model)) - 1)].start
            typing_slip = finding.kind == "spelling" and start not in gap
            if finding.kind == NO_ERROR and finding.case != "informal" or typing_slip:
                continue
            if beyond_doubt(finding):
                sure = True
            else:
                doubtful = True
        return "unclear" if doubtful else "wrong" if sure else "right"


def own_drills(correction: Correction, chance: random.Random) -> list[Drill]:
    """The learner's sentence at each grade, with its other errors already mended."""
    text, start, end = correction.text, correction.start, correction.end
    others = edits(text, correction.model_sentence)
    before = apply(text[:start], (edit for edit in others if edit.end <= start))
    after = apply(text, (edit for edit in others if edit.start >= end))[end:]
    if plain(before + correction.correction + after) != plain(correction.model_sentence):
        # The fixes are entangled, so the whole line is the exercise.
        return _graded("", correction.model_sentence, "", text, chance)
    line = tokens(before + correction.correction + after)
    gap = range(len(before), len(before) + len(correction.correction))
    inside = {token.sentence for token in line if token.start in gap}
    first = min((token.start for token in line if token.sentence in inside), default=0)
    later = (token.start for token in line if token.sentence > max(inside, default=0))
    after = after[: min(later, default=gap.stop + len(after)) - gap.stop].rstrip()
    return _graded(before[first:], correction.correction, after, correction.original, chance)


def scene_drills(scene: Scene, kind: str, chance: random.Random) -> list[Drill]:
    """From the scene's lines that use the rule.

    A goal's `examples` are left out, since they include learners' errors on purpose.
    """
    hints = [goal.hint.example for goal in scene.goals if goal.hint.example]
    spoken = [*scene.opening, *scene.closing, *(line for f in scene.facts for line in f.say)]
    for goal in scene.goals:
        spoken += goal.ask.easy + goal.ask.medium + goal.done
    chance.shuffle(hints)
    chance.shuffle(spoken)
    for text in hints + spoken:
        if "{" in text or len(plain(text)) > 12:
            continue
        for finding, slip in uses(text):
            if (
                finding.kind != kind
                or not beyond_doubt(finding, slip.line)
                or _reads_otherwise(slip)
            ):
                continue
            line, at, end = slip.line, slip.at, slip.end
            # The choice needs words on both sides, so a neighbour joins a word that is dropped.
            lone = not slip.old or not slip.new
            first, last = line.tokens[at], line.tokens[min(end - 1 + lone, len(line.words) - 1)]
            if line.written(at, end + lone) != text[first.start : last.end]:
                continue
            wrong = " ".join("I" if w == "i" else w for w in slip.old)
            wrong = f"{wrong} {line.written(end, end + lone)}".strip().replace(" not", "n't")
            if not at:
                wrong = wrong[:1].upper() + wrong[1:]
            right = text[first.start : last.end]
            return _graded(text[: first.start], right, text[last.end :], wrong, chance)
    return []


def _reads_otherwise(slip: Change) -> bool:
    """Whether the slip may leave right English, as `to work` → `work` does in "I need to work"."""
    if slip.old == ("persons",):
        return True
    word = slip.old[0] if slip.old else slip.following
    is_verb_slip = (
        slip.shared(*lex.VERB_FORMS)
        and slip.previous not in lex.SUBJECTS
        and word in lex.lemmas(word, "base")
    )
    has_object = slip.line.after(slip.end - bool(slip.old)) in lex.DETERMINERS | lex.OBJECTS
    other_reading = lex.is_noun(word) or lex.is_adjective(word)
    return (
        bool(is_verb_slip and not lex.can_be(slip.new[0], "s") or slip.new == ("to",))
        and other_reading
        and not has_object
    )


def card_drills(card: Card, chance: random.Random) -> Iterator[Drill]:
    for grade, (_, written) in zip(GRADES, card.drills, strict=True):
        for text in chance.sample(written, len(written)):
            parsed = parse_drill(text)
            if isinstance(parsed, Gap):
                yield _gap(parsed, grade)
            else:
                prompt = f"Fix the sentence: {parsed.wrong}"
                yield Drill(prompt, grade, "", parsed.right, "", (parsed.wrong,))


def _gap(gap: Gap, grade: int) -> Drill:
    right = {plain(answer) for answer in gap.answers}
    mistakes = [choice.strip() for choice in gap.cue.split("/") if choice.strip()]
    task = "Choose" if len(mistakes) > 1 else "Fill the gap"
    mistakes = [choice for choice in mistakes if plain(choice) not in right]
    text = f"{task}: {gap.before}___{gap.after}" + (f" ({gap.cue})" if gap.cue else "")
    return Drill(text, grade, gap.before, gap.answers, gap.after, tuple(mistakes))


def _graded(before: str, right: str, after: str, wrong: str, chance: random.Random) -> list[Drill]:
    drill = Drill("", EASY, before, (right,), after, (wrong,))
    choices = " / ".join(chance.sample((right, wrong), 2))
    fix = f"Fix the sentence: {drill.filled(wrong)}"
    if not before and not after:
        return [replace(drill, text=fix, grade=grade) for grade in GRADES]
    texts = (
        f"Choose: {drill.filled('___')} ({choices})",
        f"Fix the part in brackets: {drill.filled(f'[{wrong}]')}",
        fix,
    )
    return [replace(drill, text=text, grade=grade) for grade, text in enumerate(texts)]
