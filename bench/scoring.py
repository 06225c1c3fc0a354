"""How a correction is scored, for the benchmark and for calibration alike."""

import re

from rapidfuzz.distance import Levenshtein


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'"))


def is_closer(text: str, changed: str, corrected: str) -> bool:
    goal = words(corrected)
    return Levenshtein.distance(words(changed), goal) < Levenshtein.distance(words(text), goal)
