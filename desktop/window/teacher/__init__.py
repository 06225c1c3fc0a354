"""The teacher's view."""
