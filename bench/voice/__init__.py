"""Measures the spoken lesson. docs/voice.md explains each figure."""
