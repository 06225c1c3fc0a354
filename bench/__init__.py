"""Measurement and training. Not shipped."""
