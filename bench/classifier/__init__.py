"""Trains the text classifier. See docs/classifier.md."""
