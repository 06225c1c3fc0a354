"""Which expressions are worth keeping, and the sentence that each is kept with."""

import re

from engine.correction import lexicon
from engine.memory.profile import Profile
from engine.memory.records import Entry, SavedCorrection, SavedWord
from engine.words.entries import describe, holds, is_certain
from engine.words.tokens import english_words
from scenes.levels import Level
from scenes.schema import Scene

PER_LESSON, MOST_PER_LESSON = 3, 8
# The kinds of error that are about a word rather than a rule.
WORD_KINDS = ("spelling", "irregular_past", "irregular_plural", "collocation", "word_choice")


def is_worth_keeping(entry: Entry, level: Level) -> bool:
    return bool(
        entry.level and (entry.level.rank >= Level.B1.rank or entry.level.rank > level.rank)
    )


def _sentence(text: str, expression: str) -> str:
    return next((s for s in re.split(r"(?<=[.!?])\s+", text) if holds(s, expression)), "")


def _where(profile: Profile, lesson: str, expression: str) -> tuple[int, str] | None:
    """The turn in which an expression came up, and the safest sentence to learn it from.

    That is the character's or a corrected one. The learner's own may hold an error that was missed.
    """
    turns = profile.turns(lesson)
    for turn in turns:
        if sentence := _sentence(turn.reply, expression):
            return turn.turn, sentence
    # Whole, so that a later correction or dispute can find it and put it right.
    for saved in profile.corrections(lesson):
        if holds(saved.fix.model_sentence, expression):
            return saved.turn, saved.fix.model_sentence
    return next(((t.turn, "") for t in turns if t.line and holds(t.line.text, expression)), None)


def keep_word(profile: Profile, lesson: str, scene: Scene, expression: str) -> SavedWord | str:
    """The coach's `save_vocab`. Returns the saved word, or why it was refused."""
    where = _where(profile, lesson, expression)
    if where is None:
        return "It did not come up in this lesson."
    is_scene_word = any(holds(word.text, expression) for word in scene.words)
    if not is_scene_word and profile.repeats_unconfirmed_speech(lesson, expression):
        return "It came only from unconfirmed speech."
    turn, sentence = where
    entry = describe(expression, sentence, scene)
    if entry is None:
        return "It is not in the scene's words or the dictionary."
    if profile.word(entry.text):
        return "It is saved already."
    if not is_worth_keeping(entry, profile.level):
        return "It is too easy for this learner."
    if not is_certain(entry):
        return "Its meaning here is not certain."
    if len(profile.lesson_words(lesson)) >= MOST_PER_LESSON:
        return "This lesson has enough words."
    return profile.save_word(entry, "level", lesson, turn)


def candidates(profile: Profile, lesson: str, scene: Scene) -> list[str]:
    """The scene's words that are worth keeping and not yet kept: first those that came up."""
    level = profile.level
    said = " . ".join(f"{t.line.text if t.line else ''} . {t.reply}" for t in profile.turns(lesson))
    words = [
        word
        for word in scene.words
        if is_worth_keeping(Entry(word.text, level=word.level), level)
        and not profile.word(word.text)
    ]
    words.sort(key=lambda word: (not holds(said, word.text), abs(word.level.rank - level.rank - 1)))
    return [word.text for word in words]


def top_up(profile: Profile, lesson: str, scene: Scene) -> None:
    """Brings the lesson's words up to three from the scene's own."""
    room = PER_LESSON - len(profile.lesson_words(lesson))
    for expression in candidates(profile, lesson, scene)[: max(room, 0)]:
        turn, sentence = _where(profile, lesson, expression) or (None, "")
        if entry := describe(expression, sentence, scene):
            profile.save_word(entry, "level", lesson, turn)


def keep_mistaken(profile: Profile, saved: SavedCorrection, scene: Scene | None) -> None:
    """Keeps the word that a correction put right, whatever its level."""
    fix = saved.fix
    if fix.kind not in WORD_KINDS:
        return
    before = english_words(fix.original)
    changed = " ".join(word for word in english_words(fix.correction) if word not in before)
    for expression in (fix.correction, changed):
        if set(english_words(expression)) <= lexicon.CLOSED:
            continue
        if entry := describe(expression, fix.model_sentence, scene):
            profile.save_word(entry, "mistake", saved.lesson, saved.turn, saved.id)
            return
