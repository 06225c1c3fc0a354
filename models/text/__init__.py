"""Small text models that run beside the language model."""
