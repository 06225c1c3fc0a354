"""Dialogue state, policy and response generation."""
