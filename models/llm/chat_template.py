"""Renders a GGUF's chat template while keeping its markup apart from the message contents."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import jinja2

from models.errors import ModelError
from models.ggml import llama
from models.llm.messages import Message, escape_control_tokens

_PLACEHOLDER = "\ue000{}\ue000"
_PLACEHOLDER_PATTERN = re.compile("\ue000(\\d+)\ue000")
# SmolLM3's template reads this flag from the system message and then omits its dated header.
_SYSTEM_OVERRIDE = "/system_override"


class Segment(NamedTuple):
    text: str
    is_markup: bool
    """Only markup may be tokenised with special-token parsing on."""


class ChatTemplate:
    def __init__(self, source: str | None, bos_token: str, eos_token: str) -> None:
        """`source` is the Jinja template. A model without one gets ChatML."""
        self._source = source or llama.llama_chat_format.CHATML_CHAT_TEMPLATE
        self._bos_token, self._eos_token = bos_token, eos_token
        self._split_markup = lru_cache(maxsize=8)(self._render_placeholders)
        self._formatter: Any = None

    def render(self, messages: Sequence[Message], *, is_partial: bool = False) -> list[Segment]:
        """Returns the prompt up to the assistant's next token.

        With `is_partial`, it ends inside the last message, so that more text can follow.
        Raises `ModelError` if the template is invalid or rejects the roles.
        """
        prefill = messages[-1].content if messages[-1].role == "assistant" else None
        turns = messages if prefill is None else messages[:-1]
        parts = self._split_markup(tuple(message.role for message in turns))
        segments = [
            Segment(escape_control_tokens(turns[int(part)].content), False)
            if index % 2
            else Segment(part, True)
            for index, part in enumerate(parts)
        ]
        if prefill is not None:
            return [*segments, Segment(escape_control_tokens(prefill), False)]
        return segments[:-1] if is_partial else segments

    def _render_placeholders(self, roles: tuple[str, ...]) -> list[str]:
        """Returns markup at even indexes and message indexes at odd ones."""
        flag = _SYSTEM_OVERRIDE if _SYSTEM_OVERRIDE in self._source else ""
        messages = [
            {"role": role, "content": _PLACEHOLDER.format(index) + flag * (role == "system")}
            for index, role in enumerate(roles)
        ]
        try:
            self._formatter = self._formatter or llama.llama_chat_format.Jinja2ChatFormatter(
                self._source, self._eos_token, self._bos_token
            )
            rendered = self._formatter(messages=messages, enable_thinking=False).prompt
        except (jinja2.TemplateError, ValueError) as error:
            raise ModelError(f"The language model's chat template failed: {error}") from None
        return _PLACEHOLDER_PATTERN.split(rendered)
