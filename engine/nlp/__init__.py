"""Rule-based text handling that needs no model."""
