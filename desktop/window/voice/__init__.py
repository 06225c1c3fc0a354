"""The window's voice controls."""
