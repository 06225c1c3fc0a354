"""How often corrections are right, beside Harper and the raw few-shot rewrite."""
