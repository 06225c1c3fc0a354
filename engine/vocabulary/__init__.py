"""The learner's dictionary."""
