"""What Greenroom remembers: one SQLite file for each learner, and nothing for a guest."""

from engine.memory.profile import Profile
from engine.memory.profiles import Profiles

__all__ = ["Profile", "Profiles"]
