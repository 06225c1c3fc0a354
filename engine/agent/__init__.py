"""Bounded loops in which the language model calls tools."""
