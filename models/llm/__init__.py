"""Language-model prompts and chat templates."""
