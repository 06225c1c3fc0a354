"""Trains the edit tagger. See docs/corrections.md."""
