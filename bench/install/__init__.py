"""Tries what scripts/package built, as a school would."""
