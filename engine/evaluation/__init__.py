"""Plays simulated learners through the scenes, counts what can be counted, and reports."""
