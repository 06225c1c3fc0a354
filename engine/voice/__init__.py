"""Hearing the learner and speaking for the character."""
