"""The coach's tools. Teaching policy lives here, so another model changes none of it.

A tool's docstring is its description in the model's prompt, where every word costs time.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.coach.dispatch import Refused, Result, Tool, tool
from engine.correction.corrector import Corrector
from engine.lines import Correction
from engine.memory.profile import Profile
from engine.words import keeping
from scenes.levels import Level
from scenes.schema import Scene

WORDS_TO_SAVE = 2
TRIES_AT_LEVEL = 2


@dataclass
class LineDesk:
    """One line under review. What is accepted here is stored only if the turn still stands."""

    corrector: Corrector
    text: str
    asked: str
    seen: Mapping[str, int]
    accepted: Correction | None = None

    def offered(self) -> list[Tool["LineDesk"]]:
        return [] if self.accepted else [correct_error]


@dataclass
class ClosingDesk:
    profile: Profile
    lesson: str
    scene: Scene
    quotes: list[str]
    words: list[str]
    words_tried: int = 0
    levels_tried: int = 0
    ended: bool = False
    levels: list[str] = field(default_factory=lambda: list(map(str, Level)))

    def offered(self) -> list[Tool["ClosingDesk"]]:
        """What closing still asks for. The lesson ends only when the rest is done."""
        owed: list[Tool[ClosingDesk]] = []
        owed += [save_vocab] if self.words and self.words_tried < WORDS_TO_SAVE else []
        owed += [assess_level] if self.quotes and self.levels_tried < TRIES_AT_LEVEL else []
        return owed or ([] if self.ended else [end_session])


@tool()
def correct_error(desk: LineDesk, original: str, correction: str) -> Result:
    """fix one real mistake. Not for style, names or short answers."""
    if desk.accepted:
        raise Refused("one correction a turn")
    if original.casefold() not in desk.text.casefold():
        raise Refused("those words are not in the line")
    verdict = desk.corrector.judge(desk.text, desk.asked, original, correction)
    if not isinstance(verdict, Correction):
        raise Refused(verdict.reason)
    desk.accepted = verdict
    return {"kind": verdict.kind, "seen": desk.seen.get(verdict.kind, 0) + 1}


@tool(word=lambda desk: desk.words)
def save_vocab(desk: ClosingDesk, word: str) -> Result:
    """keep a new word. Not an easy one."""
    desk.words_tried += 1
    desk.words = [other for other in desk.words if other != word]
    saved = keeping.keep_word(desk.profile, desk.lesson, desk.scene, word)
    if isinstance(saved, str):
        raise Refused(saved)
    return {}


@tool(level=lambda desk: desk.levels, quote=lambda desk: desk.quotes)
def assess_level(desk: ClosingDesk, level: str, quote: str) -> Result:
    """suggest A1 to C1. Never without a quote."""
    desk.levels_tried += 1
    if level not in desk.levels:
        raise Refused(f"choose from {', '.join(desk.levels)}")
    if reason := desk.profile.suggest_level(desk.lesson, Level(level), quote):
        desk.levels.remove(level)
        raise Refused(reason)
    desk.levels_tried = TRIES_AT_LEVEL
    return {}


@tool()
def end_session(desk: ClosingDesk) -> Result:
    """finish. Not before closing."""
    desk.ended = True
    return {}


TOOLS: tuple[Tool[Any], ...] = (correct_error, save_vocab, assess_level, end_session)
