"""The recordings that are measured, and how a transcript is compared with their text."""

import json
import random
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from engine.voice.activity import decibels
from engine.voice.sound_file import read_sound
from engine.voice.spoken import spoken_words
from models.speech import RATE, Sound

ADULT_AGE = 18
NOISE_BELOW_SPEECH = 10


@dataclass(frozen=True)
class Clip:
    path: Path
    split: str
    speaker: str
    child: bool
    text: str
    accuracy: float
    word_accuracy: list[float]

    def sound(self) -> Sound:
        return read_sound(self.path)


def _written(capitals: str) -> str:
    return re.sub(r"\bi\b", "I", capitals.capitalize()) + "."


def load_clips(data: Path, count: int | None = None, split: str = "") -> list[Clip]:
    """A seeded sample, which is the start of every larger one."""
    rows = map(json.loads, (data / "speech/clips.jsonl").read_text("utf-8").splitlines())
    clips = [
        Clip(
            data / "speech" / row["file"],
            row["split"],
            row["speaker"],
            row["age"] < ADULT_AGE,
            _written(row["text"]),
            row["accuracy"],
            row["word_accuracy"],
        )
        for row in rows
    ]
    random.Random(0).shuffle(clips)
    return [clip for clip in clips if split in ("", clip.split)][:count]


def noises(data: Path) -> list[Path]:
    return sorted((data / "noise").glob("*.ogg"))


def with_noise(clip: Clip, data: Path) -> Sound:
    speech = clip.sound().at(RATE).samples
    noise = read_sound(random.Random(clip.path.name).choice(noises(data))).at(RATE).samples
    gain = 10 ** ((decibels(speech) - decibels(noise) - NOISE_BELOW_SPEECH) / 20)
    return Sound((speech + gain * np.resize(noise, len(speech))).clip(-1, 1))


def word_errors(text: str, heard: str) -> int:
    """A number counts as right whether it was read whole or digit by digit."""
    readings = heard, re.sub(r"(?<=\d)[-,.]?(?=\d)", " ", heard).replace("0", "zero")
    return min(Levenshtein.distance(spoken_words(text), spoken_words(one)) for one in readings)
