"""Builds the installers. Not shipped."""
