"""Classifies what a learner writes before anything else reads it."""
