"""Decides when the learner's turn begins and ends, and puts their pauses to use."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Protocol

from rapidfuzz import fuzz

from engine.lines import Line
from engine.nlp.text import is_unfinished
from engine.voice.activity import LEAD, QUIETER, REACH, SILENT, TAIL, Run, Take, frames_in
from engine.voice.hearing import PIECE, Known
from engine.voice.speaker import Speaker
from engine.voice.spoken import spoken_words
from models.scheduler import Cancel
from models.speech import Samples
from scenes.levels import Level

PAUSES = {Level.A1: 1.8, Level.A2: 1.8, Level.B1: 1.5, Level.B2: 1.2, Level.C1: 1.2}
STRETCH = 1.8
LONGEST_TURN = frames_in(30)
LAST_SYLLABLE = frames_in(0.3)
"""How long a word may run on after the key is let go."""
ECHO_TAIL = frames_in(0.45)
"""How long the tutor's voice may still be reaching the microphone after it stops."""
ABOVE_ECHO = 3
FALSE_START = frames_in(0.8)
"""How long a sound without words holds the reply. It may be a learner's hesitant beginning."""
FIRST_GUESS = -28.0
"""The loudness expected of a learner who has not been heard yet."""
INTERJECTIONS = frozenset({"yes", "yeah", "no", "okay", "ok", "sure", "stop", "wait", "sorry"})


class Partner(Protocol):
    """The part of a session that takes turns."""

    def prepare(self, line: Line, on_clause: Callable[[str], None]) -> None: ...
    def abandon(self) -> None: ...
    def say(self, line: Line) -> None: ...
    def interrupt(self, played_text: str) -> None: ...


@dataclass(eq=False)
class Attempt:
    """The recognition of a turn so far, in case it turns out to be the whole turn."""

    frames: Sequence[Samples]
    runs: Sequence[Run]
    known: Known
    cancel: Cancel = field(default_factory=Cancel)
    done: bool = False
    line: Line | None = None


@dataclass(eq=False)
class _Turn:
    held: bool = False
    take: Take = field(default_factory=Take)
    known: Known = field(default_factory=dict)
    runs: Sequence[Run] = ()
    attempt: Attempt | None = None
    ends_by: int | None = None
    """Set once the learner has said that they are done."""
    expected: float = SILENT
    echo_until: int = 0
    echo_text: str = ""

    @property
    def silence(self) -> int:
        return len(self.take) - self.runs[-1][1] if self.runs else len(self.take)

    @property
    def over(self) -> bool:
        if self.ends_by is None:
            return False
        return self.silence >= TAIL or len(self.take) >= self.ends_by


class Turns:
    """Its time is counted in frames, and all its methods are called on one thread.

    `recognise` starts an attempt elsewhere, and `recognised` takes the result.
    """

    def __init__(
        self,
        partner: Partner,
        speaker: Speaker,
        recognise: Callable[[Attempt], None],
        on_end: Callable[[Line | None, bool], None],
    ) -> None:
        """`on_end` is given each turn's line, and whether the learner ended the turn by key."""
        self._partner, self._speaker = partner, speaker
        self._recognise, self._on_end = recognise, on_end
        self.hands_free = False
        self.pause = PAUSES[Level.A2]
        self._turn = _Turn()
        self._closing: deque[_Turn] = deque()
        self._voices: deque[float] = deque(maxlen=5)
        self._echoes: list[float] = []
        """The loudness of each false start since the last turn."""
        self._since_speech = ECHO_TAIL
        self._spoken = ""

    @property
    def wants_audio(self) -> bool:
        return self.hands_free or self._turn.held

    @property
    def in_turn(self) -> bool:
        return self._turn.held or bool(self._turn.runs)

    @property
    def thinking(self) -> bool:
        return bool(self._closing)

    def press(self) -> None:
        self._turn.held, self._turn.ends_by = True, None
        self._turn.expected, self._turn.echo_until = SILENT, 0
        self._speaker.pause()
        self._interrupt()

    def release(self) -> None:
        """The key is let go, or Done is pressed."""
        if self.in_turn and self._turn.ends_by is None:
            self._turn.ends_by = len(self._turn.take) + LAST_SYLLABLE
            self._advance()

    def finish(self) -> None:
        """No more audio will come. What was said so far still counts."""
        if self.in_turn:
            self._turn.ends_by = 0
            self._advance()

    def drop(self) -> None:
        """Throws away whatever is being said or recognised."""
        for turn in (*self._closing, self._turn):
            self._withdraw(turn)
        self._closing.clear()
        self._begin()

    def feed(self, frame: Samples, chance: float) -> None:
        if not self.wants_audio:
            return
        turn = self._turn
        self._since_speech += 1
        if self._speaker.speaking:
            self._since_speech, self._spoken = 0, self._speaker.lately()
        turn.take.add(frame, chance)
        if not self.in_turn:
            turn.take.forget_all_but(REACH + LEAD)
            turn.expected = median(self._voices) if self._voices else FIRST_GUESS
            # One false start may be a cough. An echo comes again, and must then be outdone.
            if self._since_speech < ECHO_TAIL and len(self._echoes) > 1:
                turn.expected = max(turn.expected, min(self._echoes[-2:]) + ABOVE_ECHO + QUIETER)
        began = self.in_turn
        turn.runs = turn.take.runs(turn.expected) or turn.runs
        if turn.runs and not began:
            # It may be a cough or an echo, so the reply is only held until there are words.
            self._speaker.pause()
            if self._since_speech < ECHO_TAIL:
                turn.echo_until = len(turn.take) + ECHO_TAIL - self._since_speech
                turn.echo_text = self._spoken
        if len(turn.take) >= LONGEST_TURN:
            self.release()
        self._advance()

    def recognised(self, attempt: Attempt, line: Line | None) -> None:
        turn = next((t for t in (*self._closing, self._turn) if t.attempt is attempt), None)
        if not turn:
            return
        if _is_echo(turn, line):
            self._echoes.append(turn.take.loudness)
            line = None
        attempt.done, attempt.line = True, line
        if line:
            self._interrupt()
        while self._closing and (first := self._closing[0].attempt) and first.done:
            self._end(self._closing.popleft())
        if turn is self._turn:
            if line and line.text:
                self._partner.prepare(line, self._speaker.ahead)
            self._advance()

    def _advance(self) -> None:
        turn = self._turn
        if turn.attempt and turn.runs[-1][1] > len(turn.attempt.frames):
            self._withdraw(turn, keep_work=_completes_a_piece(turn))
        if turn.runs and not turn.attempt and (turn.over or turn.silence >= TAIL):
            turn.attempt = Attempt(tuple(turn.take.frames), turn.runs, turn.known)
            self._recognise(turn.attempt)
        if turn.over or (turn.runs and not turn.held and turn.silence >= self._patience(turn)):
            if turn.attempt and (self._closing or not turn.attempt.done):
                self._closing.append(turn)
                self._begin()
            else:
                self._turn = _Turn()
                self._end(turn)

    def _patience(self, turn: _Turn) -> float:
        """The frames of silence that end a hands-free turn."""
        if not turn.attempt or not turn.attempt.done:
            return LONGEST_TURN
        if not turn.attempt.line:
            return FALSE_START
        unfinished = is_unfinished(turn.attempt.line.text)
        return frames_in(self.pause * (STRETCH if unfinished else 1))

    def _end(self, turn: _Turn) -> None:
        line = turn.attempt.line if turn.attempt else None
        if line:
            self._voices.append(turn.take.loudness)
            self._echoes.clear()
            self._interrupt()
            self._partner.say(line)
        if not self.in_turn:
            self._speaker.resume()
        self._on_end(line, turn.ends_by is not None)

    def _begin(self) -> None:
        self._turn = _Turn()
        if not self._closing:
            self._speaker.resume()

    def _withdraw(self, turn: _Turn, keep_work: bool = False) -> None:
        if attempt := turn.attempt:
            turn.attempt = None
            if not keep_work:
                attempt.cancel()
            if attempt.line:
                self._partner.abandon()
                self._speaker.drop_ahead()

    def _interrupt(self) -> None:
        if (played := self._speaker.stop()) is not None:
            self._partner.interrupt(played)


def _completes_a_piece(turn: _Turn) -> bool:
    """Whether the learner went on after a gap at which their speech so far is settled."""
    if len(turn.runs) < 2 or turn.runs[-1][0] - turn.runs[-2][1] <= LEAD + TAIL:
        return False
    return turn.runs[-2][1] - turn.runs[0][0] >= PIECE


def _is_echo(turn: _Turn, line: Line | None) -> bool:
    """Whether this is the tutor's own voice, in spite of the canceller."""
    if not turn.echo_until:
        return False
    heard, spoken = spoken_words(line.text if line else ""), spoken_words(turn.echo_text)
    if turn.runs[-1][1] <= turn.echo_until:
        # It stopped when the tutor did. Scraps of echo are heard as any words at all.
        return not heard or heard[0] not in INTERJECTIONS - set(spoken)
    repeats = fuzz.partial_ratio(" ".join(heard), " ".join(spoken)) >= 90
    return repeats and 3 <= len(heard) <= len(spoken)
