"""Marks each word of a known sentence as clear, or as worth another try.

The scores are linear in what the recogniser made of the audio. `scripts/bench voice --fit` fits
the weights to experts' scores.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from engine.errors import TutorError
from engine.voice.activity import Take, audio_of, delivery
from engine.voice.hearing import group_runs
from engine.voice.spoken import spoken_words
from models.scheduler import Priority, job
from models.speech import Aligned, Recogniser

WEIGHTS = Path(__file__).with_name("pronunciation.json")
Numbers = NDArray[np.float64]
SURE, HOPELESS = -1.0, -5.0
"""Log probabilities beyond which a word is marked whatever its score."""
CLEAR = 8.0
STRANGE = 3
"""Standard deviations."""


class Mark(NamedTuple):
    word: str
    score: float
    """From 0 to 10."""
    clear: bool


class Pronunciation(NamedTuple):
    words: tuple[Mark, ...]
    score: float


class Features(NamedTuple):
    aligned: Sequence[Aligned]
    heard: Numbers
    """The share of each word's letters that free recognition found."""
    words: Numbers
    """One word a row."""
    sentence: Numbers
    impression: Numbers


def _letters_heard(spellings: Sequence[str], transcript: str) -> Numbers:
    found = np.zeros(sum(map(len, spellings)))
    for block in Levenshtein.opcodes("".join(spellings), "".join(spoken_words(transcript))):
        found[block.src_start : block.src_end] = block.tag == "equal"
    parts = np.split(found, np.cumsum([len(word) for word in spellings])[:-1])
    return np.array([part.mean() for part in parts])


def features(recogniser: Recogniser, take: Take, text: str) -> Features:
    runs = take.runs()
    samples = audio_of(take.frames, [run for group in group_runs(runs, len(take)) for run in group])
    with job(Priority.RECOGNITION):
        aligned = [word for word in recogniser.align(samples, text) if spoken_words(word.text)]
        if not aligned:
            raise TutorError("There are no English words here to repeat.")
        impression = recogniser.impression(samples)
        transcript, english = recogniser.transcribe(samples), recogniser.english(samples)
    spellings = ["".join(spoken_words(word.text)) for word in aligned]
    letters = np.array([len(word) for word in spellings])
    heard = _letters_heard(spellings, transcript.text)
    scores = np.array([sum(word.logprobs) for word in aligned])
    seconds = np.array([word.end - word.start for word in aligned])
    evidence = [np.log1p(-scores), np.exp(scores), scores.clip(-12), heard, heard == 1]
    place, spoken = np.arange(len(aligned)), delivery(runs)
    shape = [np.log(letters), np.log((seconds + 0.05) / (letters + 1)), place == 0]
    sentence = [
        *np.mean(evidence, axis=1),
        transcript.logprob,
        np.log(english + 0.01),
        np.log(spoken.seconds / letters.sum()),
        spoken.pauses / len(aligned),
        len(runs) / len(aligned),
    ]
    words = np.column_stack(evidence + shape)
    return Features(aligned, heard, words, np.array(sentence), impression.astype(float))


@cache
def weights() -> Any:
    return json.loads(WEIGHTS.read_bytes())


def standard(values: Numbers, scale: Any) -> Numbers:
    deviations: Numbers = (values - scale["mean"]) / scale["spread"]
    return deviations.clip(-STRANGE, STRANGE)


def inputs(found: Features, scales: Any, with_impression: bool) -> tuple[Numbers, Numbers]:
    """Those of the sentence, and those of each word, which include the sentence's."""
    sentence = standard(found.sentence, scales["sentence"])
    if with_impression:
        sentence = np.append(sentence, standard(found.impression, scales["impression"]))
    words = standard(found.words, scales["words"])
    return sentence, np.hstack([words, np.tile(sentence, (len(words), 1))])


def _is_familiar(impression: Numbers, scale: Any) -> bool:
    """Hidden states mean something only for the recogniser that the weights were fitted on."""
    if len(impression) != len(scale["mean"]):
        return False
    return bool(np.abs(standard(impression, scale)).mean() < STRANGE / 2)


def assess(recogniser: Recogniser, take: Take, text: str) -> Pronunciation:
    """`take` must hold speech."""
    found, fitted = features(recogniser, take, text), weights()
    familiar = _is_familiar(found.impression, fitted["scales"]["impression"])
    sentence, words = inputs(found, fitted["scales"], familiar)
    model = fitted["with_impression" if familiar else "plain"]

    def predict(values: Numbers, name: str) -> Any:
        return np.clip(values @ model[name]["weights"] + model[name]["base"], 0, 10)

    marks = []
    for word, heard, score in zip(found.aligned, found.heard, predict(words, "word"), strict=True):
        likelihood = sum(word.logprobs)
        plausible = heard == 1 or likelihood > HOPELESS
        clear = likelihood > SURE or (plausible and score >= CLEAR)
        marks.append(Mark(word.text, float(score), bool(clear)))
    return Pronunciation(tuple(marks), float(predict(sentence, "sentence")))
