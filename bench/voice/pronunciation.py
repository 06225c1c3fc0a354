"""Fits the pronunciation scores to experts' scores, and measures them on other speakers."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from bench.voice.clips import Clip
from engine.voice.pronunciation import WEIGHTS, Numbers, assess, features, inputs, weights
from engine.voice.voice import Voice

POOR = 7
"""The experts' score below which a word has a wrong sound in it."""
PENALTIES = {"sentence": (20, 400), "word": (50, 10_000)}
"""On the plain features and on the impression. Chosen by cross-validation over speakers."""


def _ridge(rows: Numbers, scores: Numbers, penalties: Numbers) -> dict[str, Any]:
    centre = rows.mean(axis=0)
    centred = rows - centre
    fitted = np.linalg.solve(centred.T @ centred + np.diag(penalties), centred.T @ scores)
    return {"weights": fitted.round(5).tolist(), "base": round(scores.mean() - centre @ fitted, 4)}


def fit(voice: Voice, clips: Sequence[Clip]) -> None:
    found = [features(voice.recogniser(), voice.take(clip.sound()), clip.text) for clip in clips]
    scales = {}
    for name in ("words", "sentence", "impression"):
        values = np.vstack([getattr(one, name) for one in found])
        mean, spread = values.mean(axis=0), values.std(axis=0) + 1e-3
        scales[name] = {"mean": mean.round(4).tolist(), "spread": spread.round(4).tolist()}
    scores = {
        "sentence": np.array([clip.accuracy for clip in clips]),
        "word": np.concatenate([clip.word_accuracy for clip in clips]),
    }
    fitted: dict[str, Any] = {"scales": scales}
    for model, hidden in (("plain", 0), ("with_impression", len(found[0].impression))):
        both = zip(*(inputs(one, scales, bool(hidden)) for one in found), strict=True)
        fitted[model] = {}
        for name, rows in zip(scores, map(np.vstack, both), strict=True):
            penalties = np.repeat(PENALTIES[name], [rows.shape[1] - hidden, hidden])
            fitted[model][name] = _ridge(rows, scores[name], penalties.astype(float))
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
    weights.cache_clear()


def measure(voice: Voice, clips: Sequence[Clip]) -> dict[str, float]:
    results = [assess(voice.recogniser(), voice.take(clip.sound()), clip.text) for clip in clips]
    marks = [mark for result in results for mark in result.words]
    experts = np.concatenate([clip.word_accuracy for clip in clips])
    retry = np.array([not mark.clear for mark in marks])
    sentences = [result.score for result in results], [clip.accuracy for clip in clips]
    return {
        "pronunciation_clips": len(clips),
        "pronunciation_word_r": float(np.corrcoef([mark.score for mark in marks], experts)[0, 1]),
        "pronunciation_sentence_r": float(np.corrcoef(*sentences)[0, 1]),
        "poor_words_marked": float(retry[experts < POOR].sum() / max(sum(experts < POOR), 1)),
        "perfect_words_marked": float(retry[experts == 10].mean()),
    }
