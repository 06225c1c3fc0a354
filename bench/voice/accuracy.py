"""Word errors, turns made from noise, and what the gate lets through."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from bench.voice.baseline import Baseline
from bench.voice.clips import Clip, noises, with_noise, word_errors
from engine.events import Confirm, Corrected, Event
from engine.lines import Correction, Line
from engine.tutor import Tutor
from engine.voice.spoken import spoken_words
from engine.voice.voice import Voice
from models.speech import RATE, Sound

Figures = dict[str, float]
SHORT_ANSWERS = ("Yes.", "No.", "Two.", "OK.")


def _text(line: Line | None) -> str:
    return line.text if line else ""


def error_rates(name: str, clips: Sequence[Clip], hear: Callable[[Sound], str]) -> Figures:
    errors, words = Counter[str](), Counter[str]()
    for clip in clips:
        group = "children" if clip.child else "adults"
        errors[group] += word_errors(clip.text, hear(clip.sound()))
        words[group] += len(spoken_words(clip.text))
    return {f"{name}_{group}": errors[group] / words[group] for group in sorted(words)}


def hearing(voice: Voice, baseline: Baseline, clips: Sequence[Clip]) -> Figures:
    ours = error_rates("wer", clips, lambda sound: _text(voice.hear(sound)))
    return (
        {"wer_clips": len(clips)} | ours | error_rates("baseline_wer", clips, baseline.transcribe)
    )


def noise(voice: Voice, data: Path) -> Figures:
    hiss = np.random.default_rng(0).normal(0, 1, 3 * RATE).astype(np.float32)
    lines = [voice.hear_file(path) for path in noises(data)]
    lines += [voice.hear(Sound(hiss * level)) for level in (0, 0.001, 0.05)]
    answers = [
        (text, voice.speak(text, who)) for who in ("male", "female") for text in SHORT_ANSWERS
    ]
    return {
        "noises": len(lines),
        "turns_from_noise": sum(line is not None for line in lines),
        "short_answers": len(answers),
        "short_answers_heard": sum(bool(_text(voice.hear(sound))) for _, sound in answers),
    }


def foreign(voice: Voice, folder: Path) -> Figures:
    lines = [voice.hear_file(path) for path in sorted(folder.iterdir())]
    return {
        "foreign_clips": len(lines),
        "foreign_noticed": sum(bool(line and line.foreign) for line in lines),
        "foreign_taken_as_english": sum(bool(_text(line)) for line in lines),
    }


def question(tutor: Tutor, line: Line | None) -> Correction | None:
    """The fix that the gate would ask about, after both of the coach's readings."""
    if not line or not line.recording:
        return None
    for fix in tutor.corrector.find(line.text, thorough=True):
        if fix.is_grammar and line.recording.favours(line.text, fix.corrected):
            return fix
    return None


def is_mishearing(text: str, fix: Correction) -> bool:
    """Whether the words asked about, or those beside them, differ from the text that was read."""
    first, after = (len(spoken_words(fix.text[:end])) for end in (fix.start, fix.end))
    changes = Levenshtein.opcodes(spoken_words(fix.text), spoken_words(text))
    return any(
        change.tag != "equal" and change.src_start <= after and change.src_end >= first
        for change in changes
    )


def mishearings(tutor: Tutor, voice: Voice, clips: Sequence[Clip], data: Path | None) -> Figures:
    """With noise from `data`, if it is given."""
    name, counts = "noisy" if data else "clean", Counter[str]()
    for clip in clips:
        line = voice.hear(with_noise(clip, data) if data else clip.sound())
        counts["foreign"] += bool(line and line.foreign)
        counts["lost"] += line is None
        if (fix := question(tutor, line)) and is_mishearing(clip.text, fix):
            counts["asked"] += 1
            print(f"{clip.text} → {fix.text} → {fix.corrected}", file=sys.stderr)
    return {
        f"{name}_clips": len(clips),
        f"{name}_mishearings_asked": counts["asked"] / len(clips),
        f"{name}_taken_as_foreign": counts["foreign"],
        f"{name}_taken_as_noise": counts["lost"],
    }


def unconfirmed(tutor: Tutor, voice: Voice, clips: Sequence[Clip], data: Path) -> Figures:
    """A whole lesson of clips, clean and noisy by turns, in which no question is answered."""
    events: list[Event] = []
    with tutor.profiles.guest() as profile:
        session = tutor.start("hotel_checkin", profile, events.append, mode="coach", seed=1)
        for index, clip in enumerate(clips):
            if line := voice.hear(with_noise(clip, data) if index % 2 else clip.sound()):
                session.say(line)
                session.wait()
        session.end()
        session.wait()
        stored = len(profile.corrections(session.id)) + sum(
            isinstance(one, Corrected) for one in events
        )
        tutor.close()
    asked = sum(isinstance(one, Confirm) for one in events)
    return {"lesson_clips": len(clips), "lesson_questions": asked, "stored_unconfirmed": stored}


def spoken_errors(tutor: Tutor, voice: Voice, texts: Sequence[str], count: int) -> Figures:
    """Lines with an error, read by the two voices."""
    counts = Counter[str]()
    for text in random.Random(0).sample(texts, len(texts)):
        if counts["lines"] == count:
            break
        typed = [fix for fix in tutor.corrector.find(text) if fix.is_grammar]
        if not typed:
            continue
        line = voice.hear(
            voice.speak(text, "male" if counts["lines"] < count / 2 else "female", 0.9)
        )
        heard, fix = _text(line), question(tutor, line)
        reached = bool(fix and not is_mishearing(text, fix))
        counts["lines"] += 1
        counts["reached"] += reached
        counts["repaired"] += word_errors(typed[0].corrected, heard) < word_errors(text, heard)
        if not reached:
            print(f"{text} → {heard}", file=sys.stderr)
    return {
        "spoken_errors": counts["lines"],
        "spoken_errors_asked": counts["reached"] / counts["lines"],
        "spoken_errors_repaired": counts["repaired"] / counts["lines"],
    }
