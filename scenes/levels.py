"""The five CEFR levels that Greenroom teaches."""

from enum import StrEnum


class Level(StrEnum):
    A1 = "A1"
    A2 = "A2"
    B1 = "B1"
    B2 = "B2"
    C1 = "C1"

    @property
    def rank(self) -> int:
        """1 for A1 up to 5 for C1: the centre of the band on the continuous scale."""
        return _RANKS[self]

    @classmethod
    def nearest(cls, value: float) -> "Level":
        return list(cls)[min(max(int(value + 0.5), 1), len(cls)) - 1]

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        return cls.__members__.get(str(value).upper())


_RANKS = {level: rank for rank, level in enumerate(Level, 1)}
