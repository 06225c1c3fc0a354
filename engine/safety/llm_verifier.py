"""Asks the language model about a line that the small classifier finds doubtful."""

import threading

from engine import prompts
from engine.nlp.text import normalize_punctuation
from models.errors import ModelError
from models.language import Channel
from models.scheduler import Priority, job

CONTEXT_TOKENS = 768
_LABELS = (" worrying", " ordinary")


def get_prompt_prefix() -> str:
    return str(prompts.load("safety")["prefix"])


class LlmSafetyVerifier:
    """Safe to call from any thread."""

    def __init__(self, context: Channel) -> None:
        self._context, self._lock = context, threading.Lock()

    def score_disclosure(self, text: str) -> float:
        """Returns the log odds that `text` is a disclosure, or 0 if the model fails."""
        line = " ".join(normalize_punctuation(text).split())
        prompt = get_prompt_prefix() + prompts.load("safety")["case"].format(line=line)
        try:
            # At one priority, the lock's holder never waits for a job that waits for the lock.
            with job(Priority.ACTOR), self._lock:
                worrying, ordinary = self._context.score(prompt, _LABELS)
        except ModelError:
            return 0.0
        return worrying - ordinary

    def clear(self) -> None:
        with self._lock:
            self._context.clear()
