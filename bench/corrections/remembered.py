"""A language model whose answers are kept in a file, so that a second fit takes no time."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from bench.training.sources import rows
from models.language import Channel, LanguageModel
from models.llm.messages import Prompt


class RememberedModel:
    def __init__(self, model: LanguageModel, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._model, self._path = model, path
        self._answers = {row["asked"]: row["answer"] for row in rows(path)}

    def channel(self, tokens: int, opening: Prompt = "", sequence_count: int = 1) -> Any:
        return _RememberedChannel(self._model.channel(tokens, opening), self._answer)

    def _answer(self, asked: str, ask: Callable[[], Any]) -> Any:
        if asked not in self._answers:
            self._answers[asked] = ask()
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps({"asked": asked, "answer": self._answers[asked]}), file=file)
        return self._answers[asked]


class _RememberedChannel:
    """As much of a channel as `Opinion` uses on a line."""

    def __init__(self, channel: Channel, answer: Callable[[str, Callable[[], Any]], Any]) -> None:
        self._channel, self._answer = channel, answer

    def complete(self, prompt: str, **options: Any) -> Iterator[str]:
        yield self._answer(prompt, lambda: "".join(self._channel.complete(prompt, **options)))

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        asked = json.dumps([prompt, continuations])
        return list(self._answer(asked, lambda: self._channel.score(prompt, continuations)))
