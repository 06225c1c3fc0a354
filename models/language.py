"""What the tutor asks of a language model. Prompt text is never parsed as control tokens."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from models.llm.messages import Prompt


class Completer(Protocol):
    """One channel. It remembers its last prompt, so only the part that changed costs time."""

    def prime(self, prefix: Prompt) -> None:
        """Reads `prefix` ahead of need. More text may follow in its last message."""

    def complete(
        self,
        prompt: Prompt,
        *,
        max_tokens: int,
        temperature: float = 0.0,
        seed: int = 0,
        draft: str = "",
        banned_words: Sequence[str] = (),
    ) -> Iterator[str]:
        """Streams the rest of the line. `draft` guesses the result: it changes only the speed.

        The first token of each of `banned_words` is never sampled.
        """

    def complete_under(self, prompt: Prompt, grammar: str, *, max_tokens: int) -> str:
        """The likeliest text that the GBNF `grammar` allows."""

    def clear(self) -> None:
        """Forgets everything that it has read."""


class Scorer(Protocol):
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """The log probability of each continuation. Shared openings are computed once."""


class Channel(Completer, Scorer, Protocol):
    pass


class LanguageModel(Protocol):
    def channel(self, tokens: int, opening: Prompt = "", sequence_count: int = 1) -> Channel:
        """A channel that holds up to `tokens` tokens, on the shared weights.

        `opening` begins all its prompts. It may be kept on disk, so it holds no learner's words.
        The KV cache keeps `sequence_count` recent variants of a prompt's ending.
        """
