"""Prompt types shared by the local model and the server client."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

# llama.cpp parses user-defined tokens such as <think> even when special-token parsing is off, and
# llama-server also parses control tokens such as <|im_start|>, </s> and [INST].
_CONTROL_TOKEN_START = re.compile(r"(?<=[<〈◁])(?=\S)|(?<=\[)(?=[/|A-Za-z])|(?<=\])(?=~)")


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


Prompt = str | Sequence[Message]
"""Plain text to continue, or chat messages. A final assistant message is continued."""


def escape_control_tokens(text: str) -> str:
    """Inserts a space into every substring of `text` that is shaped like a control token."""
    return _CONTROL_TOKEN_START.sub(" ", text.encode(errors="replace").decode())
