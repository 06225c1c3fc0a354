"""From a turn's audio to its line."""

import re
from collections.abc import Sequence
from typing import Literal

from engine.lines import Line, Origin
from engine.voice.activity import LEAD, TAIL, Run, audio_of, delivery, frames_in
from engine.voice.recording import Piece, Recorded
from models.speech import FRAME, RATE, Recogniser, Samples, Transcript

Known = dict[tuple[Run, ...], Piece | Literal["foreign", "noise"]]
"""The pieces of one turn that are recognised already. As it grows, only its last is redone."""

PIECE = frames_in(6)
"""A piece this long is closed at the next gap, and is not recognised again."""
LONGEST_PIECE = frames_in(20)
FLUENT, BENEFIT_OF_DOUBT = -0.55, 0.1
NO_SPEECH = 0.6
GUESSWORK, UNSURE = -1.6, -0.9
"""These and `FLUENT` are a transcript's mean log probability."""
SOME_ENGLISH = 0.3
A_WORD = RATE


def group_runs(runs: Sequence[Run], frames: int) -> list[tuple[Run, ...]]:
    """Groups the speech with its margins. Long silences are left out: they only cost time."""
    kept: list[Run] = []
    for first, after in runs:
        first, after = max(first - LEAD, 0), min(after + TAIL, frames)
        if kept and first <= kept[-1][1]:
            first = kept.pop()[0]
        kept.append((first, after))
    groups: list[list[Run]] = []
    for first, after in kept:
        for start in range(first, after, LONGEST_PIECE):
            if not groups or sum(b - a for a, b in groups[-1]) >= PIECE:
                groups.append([])
            groups[-1].append((start, min(start + LONGEST_PIECE, after)))
    return [tuple(group) for group in groups]


def _recognise(recogniser: Recogniser, samples: Samples) -> Piece | Literal["foreign", "noise"]:
    transcript, english = recogniser.transcribe(samples), recogniser.english(samples)
    # A strong accent also seems hardly English, but it makes no sense in the other language.
    enough = max(FLUENT, transcript.logprob - BENEFIT_OF_DOUBT)
    if english < SOME_ENGLISH and recogniser.rival(samples) > enough:
        return "foreign"
    return "noise" if _is_noise(samples, transcript, english) else Piece(samples, transcript.text)


def _is_noise(samples: Samples, transcript: Transcript, english: float) -> bool:
    """The detector lets a sneeze or a saw through, and Whisper finds a word in anything."""
    if transcript.logprob < GUESSWORK or not re.search("[A-Za-z0-9]", transcript.text):
        return True
    grunt = len(samples) < A_WORD and english < SOME_ENGLISH
    return transcript.logprob < UNSURE and (grunt or transcript.no_speech > NO_SPEECH)


def hear(
    recogniser: Recogniser, frames: Sequence[Samples], runs: Sequence[Run], known: Known
) -> Line | None:
    """None if the `runs` hold no words."""
    pieces: list[Piece] = []
    foreign = 0
    for group in group_runs(runs, len(frames)):
        if group not in known:
            known[group] = _recognise(recogniser, audio_of(frames, group))
        if isinstance(piece := known[group], Piece):
            pieces.append(piece)
        elif piece == "foreign":
            foreign += FRAME * sum(after - first for first, after in group)
    if foreign > sum(len(piece.samples) for piece in pieces):
        return Line("", Origin.HEARD, foreign=True)
    if not pieces:
        return None
    text = " ".join(piece.text for piece in pieces)
    return Line(text, Origin.HEARD, delivery(runs), Recorded(recogniser, tuple(pieces)))
