"""The tutor: lessons, dialogue, safety, corrections, voice and storage."""
