"""The computer's microphones and loudspeakers."""
