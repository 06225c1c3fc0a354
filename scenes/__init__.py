"""Scenes and rule cards as data files, and their schema."""
