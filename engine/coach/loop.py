"""Reason, act, observe: the model writes a call under a grammar and reads what came of it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from engine import prompts
from engine.coach.dispatch import NO_CALL, Call, Tool, dispatch, format_call, grammar
from engine.coach.tools import TOOLS, ClosingDesk, LineDesk, correct_error
from engine.correction.corrector import Corrector
from engine.correction.proofreader import FAINT, Proofreader
from engine.dialogue.prompt_builder import sanitize_utterance
from engine.events import Stage
from engine.gate import CLEAN_WORDS
from engine.lines import Correction, Line, Origin
from engine.memory.profile import Profile
from engine.words import keeping
from engine.words.entries import holds
from models.errors import ModelError
from models.language import Completer
from scenes.levels import Level
from scenes.schema import Scene

CONTEXT_TOKENS = 512
CALL_TOKENS = 40
STEPS_FOR_A_LINE = 2
"""A call, and a retry if it is refused."""
MIN_DOUBT_FOR_CALL = 0.7
STEPS_AT_CLOSING = 6
QUOTES, QUOTE_WORDS, WORD_CHOICES = 3, 12, 5

Desk = TypeVar("Desk")


@dataclass(frozen=True, eq=False)
class Task:
    """A committed line to mark."""

    turn: int
    line: Line
    asked: str
    level: Level
    seen: Mapping[str, int]
    second_reading: bool = False


@dataclass(frozen=True)
class Marking:
    task: Task
    corrections: tuple[Correction, ...]
    """Best first. Of a heard line, only those where the audio favours the error."""
    is_clean: bool = False
    """No error was found or suspected. If heard, it is also clear enough to be confirmed."""


@dataclass(frozen=True)
class Calls:
    """The model's calls about one line, and what each was answered."""

    task: Task
    calls: tuple[Call, ...]


def prefix() -> str:
    """The tools and the examples, with which every prompt of the coach's begins."""
    tools = "\n".join(one.description for one in TOOLS)
    return f"{prompts.load('coach')['prefix'].format(tools=tools)}\n"


class Coach:
    def __init__(self, channel: Completer, corrector: Corrector, proofreader: Proofreader) -> None:
        self._channel, self._corrector, self._proofreader = channel, corrector, proofreader
        self._prefix = prefix()

    def prime(self) -> None:
        self._corrector.prime()
        self._channel.prime(self._prefix.rstrip())

    def mark(self, task: Task) -> Iterator[Marking | Calls]:
        """The model is asked only where the tagger doubts a line and no fix was verified.

        A verified fix stands whatever the model would call, so its call is made without it.
        """
        text = task.line.text
        found = self._corrector.find(text, task.asked, task.level, task.second_reading)
        desk = LineDesk(self._corrector, text, task.asked, task.seen)
        calls = []
        if found and not task.second_reading:
            arguments = format_call(correct_error, found[0].original, found[0].correction)
            calls = [_add_stage(dispatch(arguments, desk.offered(), desk), Stage.DIALOGUE)]
        elif not task.second_reading and self._proofreader.doubts(text, MIN_DOUBT_FOR_CALL):
            situation = prompts.load("coach")["line"].format(line=sanitize_utterance(text))
            calls = self._loop(situation, desk, desk.offered, Stage.DIALOGUE, STEPS_FOR_A_LINE)
        yield self._marking(task, found or list(filter(None, [desk.accepted])))
        if calls:
            yield Calls(task, tuple(calls))

    def _marking(self, task: Task, found: Sequence[Correction]) -> Marking:
        clean = not found and not self._proofreader.doubts(task.line.text, FAINT)
        marking = Marking(task, tuple(found), clean)
        return marking if task.line.origin is Origin.TYPED else _against_the_audio(marking)

    def close(self, profile: Profile, lesson: str, scene: Scene) -> list[Call]:
        turns = profile.turns(lesson)
        lines = [
            sanitize_utterance(turn.line.text) for turn in turns if turn.line and turn.line.text
        ]
        said = " . ".join([*lines, *(turn.reply for turn in turns)])
        words = [word for word in keeping.candidates(profile, lesson, scene) if holds(said, word)]
        # With none that came up, the tool still gets to say so about the likeliest.
        words = words[:WORD_CHOICES] or [word.text for word in scene.words[:1]]
        attested = [sanitize_utterance(text) for _, text in profile.get_attested_texts(lesson)]
        quotes = [" ".join(re.sub('"', "", line).split()[:QUOTE_WORDS]) for line in attested]
        quotes = sorted(filter(None, dict.fromkeys(quotes)), key=len, reverse=True)[:QUOTES]
        desk = ClosingDesk(profile, lesson, scene, quotes, words)
        opening = prompts.load("coach")["closing"].format(
            level=profile.level,
            lines="\n".join(f'"{quote}"' for quote in quotes),
            words=", ".join(words),
        )
        return self._loop(opening, desk, desk.offered, Stage.CLOSING, STEPS_AT_CLOSING)

    def _loop(
        self,
        situation: str,
        desk: Desk,
        offered: Callable[[], Sequence[Tool[Desk]]],
        stage: Stage,
        steps: int,
    ) -> list[Call]:
        prompt, calls = self._prefix + situation, list[Call]()
        # A server that is down, or a line too long for the context, must not lose the findings.
        with suppress(ModelError):
            while len(calls) < steps and (tools := offered()):
                rules = grammar(tools, desk, may_pass=stage is Stage.DIALOGUE)
                prompt += "Call:"
                written = self._channel.complete_under(prompt, rules, max_tokens=CALL_TOKENS)
                if written.strip() == NO_CALL:
                    break
                call = dispatch(written, tools, desk)
                calls.append(_add_stage(call, stage))
                prompt += f"{written}\nResult: {call.observation}\n"
        return calls


def _add_stage(call: Call, stage: Stage) -> Call:
    return replace(call, result=call.result | {"stage": stage})


def _against_the_audio(marking: Marking) -> Marking:
    """Drops a correction unless the recording clearly says the error and not the fix."""
    task = marking.task
    text, recording = task.line.text, task.line.recording
    if recording is None:
        return Marking(task, ())
    # Nobody speaks a misspelling.
    spoken = (fix for fix in marking.corrections if fix.is_grammar)
    heard = tuple(fix for fix in spoken if recording.favours(text, fix.corrected))
    worth_asking = marking.is_clean and not task.second_reading and len(text.split()) in CLEAN_WORDS
    return replace(marking, corrections=heard, is_clean=worth_asking and recording.is_clear(text))
