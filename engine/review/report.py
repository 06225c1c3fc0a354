"""The review of one lesson. It is built afresh from the profile each time that it is shown."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.correction import lexicon
from engine.errors import TutorError
from engine.lines import Correction, Line, Origin
from engine.memory.profile import Profile
from engine.memory.records import Entry, Evidence, GoalResult, Lesson, Quote, Suggestion, Text
from engine.review.evidence import measure
from engine.review.facts import select_attested_facts
from engine.review.praise import find_verified_phrases, is_vocabulary_question
from engine.review.recommend import Recommendation, kind_title, recommend
from engine.review.scores import Scores, pace, score
from engine.review.texts import joined, plain, say
from engine.words import keeping
from engine.words.entries import holds
from engine.words.tokens import WORD, english_words
from scenes.cards import Cards
from scenes.levels import Level
from scenes.schema import Scene
from scenes.shelf import Shelf

MOST_QUOTES, MOST_EXPRESSIONS = 2, 5
# The longer a line, the likelier it is to hide an error that was missed.
LONGEST_QUOTE = 12


@dataclass(frozen=True)
class ReviewedError:
    id: int
    """For `Profile.remove_correction`."""
    turn: int
    fix: Correction
    reason: Text
    origin: Origin


@dataclass(frozen=True)
class ErrorGroup:
    kind: str
    title: Text
    items: tuple[ReviewedError, ...]


@dataclass(frozen=True)
class Praise:
    quote: str
    """The learner's own words. Empty for praise of the whole lesson."""
    note: Text


@dataclass(frozen=True)
class Speaking:
    seconds: float
    words_a_minute: int | None
    pauses: int


@dataclass(frozen=True)
class Review:
    lesson: str
    scene: str
    title: Text
    scores: Scores
    summary: Text
    goals: tuple[GoalResult, ...]
    praise: tuple[Praise, ...]
    errors: tuple[ErrorGroup, ...]
    errors_note: Text
    expressions: tuple[Entry, ...]
    speaking: Speaking | None
    level: Level
    level_note: Text
    suggestion: Text | None
    next_scene: Recommendation | None

    def to_json(self, language: str = "en") -> dict[str, Any]:
        """Plain data, with each text in one language and each error as `check` gives it."""
        data = plain(self, language)
        for group, written in zip(self.errors, data["errors"], strict=True):
            written["items"] = [
                {"id": item.id, "turn": item.turn, "text": item.fix.text, "origin": item.origin}
                | item.fix.summary()
                | {"explanation": item.reason.text(language)}
                for item in group.items
            ]
        return data


def finish(
    profile: Profile,
    lesson: str,
    scene: Scene | None,
    goals_met: Collection[str],
    shelf: Shelf,
    cards: Cards,
    facts: Mapping[str, str] | None = None,
) -> Review | None:
    """Closes a lesson and reviews it. Call it again after later answers or disputes.

    Returns None, and leaves no record, if the learner said nothing.
    """
    with profile.database.transaction():
        profile.drop_if_empty(lesson)
        if not profile.has_lesson(lesson):
            return None
        record = profile.lesson(lesson)
        for saved in profile.corrections(lesson):
            keeping.keep_mistaken(profile, saved, scene)
        _credit_due_errors(profile, record)
        profile.carry_facts(lesson, select_attested_facts(profile, lesson, scene, facts or {}))
        if record.evidence is None:
            lines = [turn.line for turn in profile.turns(lesson) if turn.line]
            known = _select_unaided_texts(profile, lesson, lines)
            clean = [quote.text for quote in profile.quotes(lesson) if quote.text in known]
            praisable = [known[text] for text in clean]
            evidence = measure(lines, record.scene, scene, goals_met, praisable)
            _credit_due_words(profile, lesson, " . ".join(known.values()))
            if scene and evidence.lines:
                keeping.top_up(profile, lesson, scene)
            profile.finish_lesson(lesson, evidence, outcome(evidence).en)
        quoted = [quote.turn for quote in _quotes(profile, lesson)]
        discarded = profile.discard_quotes(lesson, quoted)
    if discarded or not record.finished:
        # The text is overwritten already, so a disk too full to rebuild on costs no review.
        with suppress(TutorError):
            profile.database.scrub()
    return review_of(profile, lesson, shelf, cards)


def review_of(profile: Profile, lesson: str, shelf: Shelf, cards: Cards) -> Review | None:
    """The review of a finished lesson, as it stands now. It writes nothing."""
    record = profile.lesson(lesson)
    evidence = record.evidence
    if evidence is None:
        return None
    errors, level = _errors(profile, lesson, cards), profile.level
    summary = [outcome(evidence)]
    summary += [say("summary_missed", goal=g.title) for g in evidence.goals if not g.met][:1]
    summary += [
        say("summary_focus", kind=group.title)
        for group in errors
        if group.kind not in ("other", "spelling")
    ][:1]
    found = "some" if errors else "none" if record.tally.checked_words else "unchecked"
    speaking = Speaking(evidence.spoken_seconds, pace(evidence), evidence.pauses)
    return Review(
        lesson=lesson,
        scene=record.scene,
        title=evidence.title,
        scores=score(evidence, record.tally),
        summary=joined(*summary),
        goals=evidence.goals,
        praise=_praise(profile, lesson, evidence, errors, cards),
        errors=errors,
        errors_note=say(f"errors_{found}"),
        expressions=_expressions(profile, record, shelf),
        speaking=speaking if evidence.spoken_words else None,
        level=level,
        level_note=say("level", level=level),
        suggestion=_format_suggestion(record.suggestion) if record.suggestion else None,
        next_scene=recommend(profile, shelf, cards),
    )


def outcome(evidence: Evidence) -> Text:
    """Made by code from the goals, so that no learner's text can reach a later prompt."""
    return say(
        "summary" if evidence.goals else "summary_no_goals",
        title=evidence.title,
        met=evidence.goals_met,
        goals=len(evidence.goals),
        lines=evidence.lines,
    )


def _format_suggestion(suggestion: Suggestion) -> Text:
    key = "suggestion" if suggestion.quote else "suggestion_unquoted"
    return say(key, level=suggestion.level, quote=suggestion.quote)


def _select_unaided_texts(profile: Profile, lesson: str, lines: Sequence[Line]) -> dict[str, str]:
    """Maps each line's text to that text without the words that the learner asked about."""
    questions = [line.text for line in lines if is_vocabulary_question(line.text)]
    looked_up = [
        word.entry.text for word in profile.lesson_words(lesson) if word.reason == "picked"
    ]
    aided_words = set(english_words(" ".join([*questions, *looked_up]))) - lexicon.CLOSED

    def mask_word(match: re.Match[str]) -> str:
        word = match[0].lower()
        return "." if any(lexicon.related(word, aided) for aided in aided_words) else match[0]

    return {line.text: WORD.sub(mask_word, line.text) for line in lines}


def _expressions(profile: Profile, lesson: Lesson, shelf: Shelf) -> tuple[Entry, ...]:
    """The lesson's own words. A scene played again brings back those not yet learned."""
    words = profile.lesson_words(lesson.id)[:MOST_EXPRESSIONS]
    for known in shelf.scene(lesson.scene).words if lesson.scene in shelf.ids() else ():
        saved = profile.word(known.text) if len(words) < keeping.PER_LESSON else None
        if saved and not saved.learned and saved not in words:
            words.append(saved)
    return tuple(word.entry for word in words)


def _credit_due_words(profile: Profile, lesson: str, said: str) -> None:
    """Using a word that was due, in a scene, counts as remembering it."""
    wrong = " . ".join(saved.fix.original for saved in profile.corrections(lesson))
    for word in profile.due_words(50):
        if holds(said, word.entry.text) and not holds(wrong, word.entry.text):
            profile.grade_word(word.id, "good")


def _credit_due_errors(profile: Profile, lesson: Lesson) -> None:
    mended = lesson.tally.correct.keys() - lesson.tally.errors.keys()
    for saved in profile.due_corrections(50) if mended else ():
        if saved.fix.kind in mended and saved.lesson != lesson.id:
            profile.grade_correction(saved.id, "good")


def _errors(profile: Profile, lesson: str, cards: Cards) -> tuple[ErrorGroup, ...]:
    groups: dict[str, list[ReviewedError]] = {}
    for saved in profile.corrections(lesson):
        fix = saved.fix
        reason = Text(fix.explanation, cards.explain(fix.kind, fix.slots, "zh"))
        item = ReviewedError(saved.id, saved.turn, fix, reason, saved.origin)
        groups.setdefault(fix.kind, []).append(item)

    def importance(kind: str) -> tuple[bool, int, int]:
        card = cards.card(kind)
        return kind not in ("other", "spelling"), len(groups[kind]), card.seriousness if card else 0

    kinds = sorted(groups, key=importance, reverse=True)
    return tuple(ErrorGroup(kind, kind_title(kind, cards), tuple(groups[kind])) for kind in kinds)


def _quotes(profile: Profile, lesson: str) -> list[Quote]:
    """The lines to praise. The choice rests on the lines alone, so it is the same each time."""
    sized = {
        quote.text: (quote, len(english_words(quote.text))) for quote in profile.quotes(lesson)
    }
    candidates = [
        (min(len(phrases), 3), min(size, 9), quote)
        for quote, size in sized.values()
        if 4 <= size <= LONGEST_QUOTE and (phrases := find_verified_phrases(quote.text))
    ]
    candidates.sort(key=lambda candidate: (-candidate[0], -candidate[1]))
    return [quote for *_, quote in candidates[:MOST_QUOTES]]


def _praise(
    profile: Profile, lesson: str, evidence: Evidence, errors: tuple[ErrorGroup, ...], cards: Cards
) -> tuple[Praise, ...]:
    """Quotes only typed or confirmed words, and only the phrase that shows the rule."""
    weak = {point.kind for point in profile.weak_points()}
    taken = {group.kind for group in errors}

    def merit(kind: str) -> tuple[bool, int]:
        card = cards.card(kind)
        return kind in weak, card.level.rank if card else 0

    praise = []
    for quote in _quotes(profile, lesson):
        phrases = find_verified_phrases(quote.text)
        if kind := max((kind for kind in phrases if kind not in taken), key=merit, default=""):
            taken.add(kind)
            key = "praise_recovered" if kind in weak else "praise_kind"
            praise.append(Praise(phrases[kind], say(key, kind=kind_title(kind, cards))))
    wrong = " . ".join(item.fix.original for group in errors for item in group.items)
    if evidence.good_word and not holds(wrong, evidence.good_word):
        praise.append(Praise(evidence.good_word, say("praise_word")))
    if evidence.goals and evidence.goals_met == len(evidence.goals):
        praise.append(Praise("", say("praise_goals")))
    return tuple(praise)
