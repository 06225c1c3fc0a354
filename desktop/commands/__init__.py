"""One module per command. Each has `register(commands)` and imports its work lazily."""
