"""Measures the conversation: reply quality, goal tracking, derailment and latency."""
