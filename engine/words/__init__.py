"""Words: their levels, forms and meanings, and which are worth keeping."""
