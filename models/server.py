"""Channels on a school's llama.cpp server, through /v1/completions.

Chat messages are rendered with /apply-template first, so that the client controls the prefill.

Each request carries its whole prompt, so any server behind a load balancer can answer it.
"""

import http.client
import json
import queue
import random
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar
from urllib.parse import urlsplit

from models.errors import ModelError, TooLong
from models.llm.messages import Prompt, escape_control_tokens
from models.scheduler import step

TOP_K = 20
POLL_SECONDS = 0.05
MAX_EVENT_BYTES = 256_000
MAX_TOKEN_CHARACTERS = 64
PASSING_STATUSES = {408, 429, 500, 502, 503, 504}
_PLACEHOLDER = "\ue000{}\ue000"
_PLACEHOLDER_PATTERN = re.compile("\ue000(\\d+)\ue000")
# SmolLM3's template consumes this flag and omits its dated header. Other templates echo it.
_SYSTEM_OVERRIDE = "/system_override"
_THINK_START, _THINK_END = "<think>", "</think>"

_Result = TypeVar("_Result")
_ResponseParser = Callable[[http.client.HTTPResponse], Iterator[str]]


@dataclass(frozen=True)
class Patience:
    """In seconds. The pause before a new attempt doubles each time."""

    connect: float = 4.0
    total: float = 45.0
    first_pause: float = 0.4
    attempts: int = 6


class _Passing(Exception):
    """A failure that another attempt may not meet."""

    def __init__(self, cause: str, retry_after: float = 0.0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


def check_address(address: str) -> str:
    """Returns `address`, or raises ValueError with the remedy."""
    with suppress(ValueError):
        parts = urlsplit(address)
        plain = re.fullmatch(r"[!-~]+", address) and not re.search("[@?#]", address)
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            parts.hostname.encode("idna")
            return address
    raise ValueError("give the server's address in the form http://10.0.0.5:8080")


class Server:
    """It keeps nothing between requests, so one object serves as every channel."""

    def __init__(self, address: str, key: str | None = None, patience: Patience | None = None):
        try:
            self._address = urlsplit(check_address(address))
        except ValueError as error:
            raise ModelError(f"The school's server cannot be used: {error}.") from None
        self._path = self._address.path.rstrip("/").removesuffix("/v1")
        self._headers = {"Content-Type": "application/json"}
        if key:
            self._headers["Authorization"] = f"Bearer {key}"
        self._patience = patience or Patience()

    def prime(self, prefix: Prompt) -> None:
        """The server keeps the openings that a class shares by itself."""

    def clear(self) -> None:
        """There is nothing to forget."""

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
        options = {"temperature": temperature, "seed": seed % 2**31, "stop": ["\n"]}
        written: list[str] = []
        attempts = _Attempts(self._patience)
        rendered_turns, prefill = self._render_prompt(prompt, attempts)
        words = [escape_control_tokens(word.split()[0]) for word in banned_words if word.strip()]
        banned_texts = [*words, *(f" {word}" for word in words)]
        if not isinstance(prompt, str):
            banned_texts.append(_THINK_START)
        if banned_texts:
            token_ids = self._fetch_first_token_ids(banned_texts, attempts)
            options["logit_bias"] = [[token_id, False] for token_id in token_ids]
        while len(written) < max_tokens:
            try:
                # What was yielded may have been spoken, so a new attempt goes on from there.
                so_far = rendered_turns + escape_control_tokens(prefill + "".join(written))
                left = max_tokens - len(written)
                for piece in self._stream(so_far, left, options, attempts.deadline):
                    text, *remainder = re.split(f"\n|{_THINK_START}", piece, maxsplit=1)
                    if text:
                        written.append(text)
                        yield text
                    if remainder:
                        return
                return
            except _Passing as failure:
                attempts.pause(failure)

    def complete_under(self, prompt: Prompt, grammar: str, *, max_tokens: int) -> str:
        options = {"temperature": 0.0, "grammar": grammar}
        attempts = _Attempts(self._patience)
        rendered_turns, prefill = self._render_prompt(prompt, attempts)
        text = rendered_turns + escape_control_tokens(prefill)
        while True:
            try:
                return "".join(self._stream(text, max_tokens, options, attempts.deadline))
            except _Passing as failure:
                attempts.pause(failure)

    def _render_prompt(self, prompt: Prompt, attempts: "_Attempts") -> tuple[str, str]:
        """Returns the rendered, escaped turns and the unescaped text that the model continues.

        The template receives placeholders, so no content can set its flags, such as /think.
        """
        if isinstance(prompt, str):
            return "", prompt
        has_prefill = prompt[-1].role == "assistant"
        turns, prefill = (prompt[:-1], prompt[-1].content) if has_prefill else (prompt, "")
        messages = [
            {
                "role": role,
                "content": _PLACEHOLDER.format(index) + _SYSTEM_OVERRIDE * (role == "system"),
            }
            for index, (role, _) in enumerate(turns)
        ]

        def fill_placeholders(response: Any) -> str:
            markup = response["prompt"].replace(_SYSTEM_OVERRIDE, "")
            # Some templates open a reasoning block whatever the value of enable_thinking.
            if markup.rstrip().endswith(_THINK_START):
                markup += f"\n{_THINK_END}\n\n"
            return _PLACEHOLDER_PATTERN.sub(
                lambda match: escape_control_tokens(turns[int(match[1])].content), markup
            )

        request = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        return self._post_json("/apply-template", request, fill_placeholders, attempts), prefill

    def _fetch_first_token_ids(self, texts: Sequence[str], attempts: "_Attempts") -> list[int]:
        """Tokenises `texts`, one per line, and returns the id that starts each line.

        A string in `logit_bias` would ban all its tokens, including suffixes such as "ing".
        """

        def select_token_ids(response: Any) -> list[int]:
            # `piece` is a list of bytes when the token is not valid UTF-8 by itself.
            return sorted(
                {
                    int(token["id"])
                    for previous, token in pairwise(response["tokens"])
                    if previous["piece"][-1:] in ("\n", [ord("\n")])
                }
            )

        content = "".join(f"\n{text}" for text in texts)
        request = {"content": content, "with_pieces": True, "parse_special": True}
        return self._post_json("/tokenize", request, select_token_ids, attempts)

    def _post_json(
        self, path: str, request: object, parse: Callable[[Any], _Result], attempts: "_Attempts"
    ) -> _Result:
        while True:
            try:
                with closing(self._start_request(path, request, _read_body)) as exchange:
                    return parse(json.loads(exchange.next(attempts.deadline) or ""))
            except _Passing as failure:
                attempts.pause(failure)
            except (ValueError, LookupError, TypeError, AttributeError):
                raise _refused("did not answer as llama-server does") from None

    def _stream(
        self, prompt: str, max_tokens: int, options: dict[str, object], deadline: float
    ) -> Iterator[str]:
        sampling = {"top_k": TOP_K, "top_p": 1.0, "min_p": 0.0, "repeat_penalty": 1.0}
        request = {"prompt": prompt, "max_tokens": max_tokens, "stream": True} | sampling | options
        room = max_tokens * MAX_TOKEN_CHARACTERS
        with closing(self._start_request("/v1/completions", request, _pieces)) as exchange:
            while (piece := exchange.next(deadline)) is not None:
                room -= len(piece)
                if room < 0:
                    raise _refused("wrote far more than it was asked for")
                yield piece

    def _start_request(self, path: str, request: object, parse: _ResponseParser) -> "_Exchange":
        # http.client follows no redirect and knows no proxy: words go to this address alone.
        secure = self._address.scheme == "https"
        connect = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        connection = connect(self._address.netloc, timeout=self._patience.connect)
        body = json.dumps(request).encode()
        _stop_if_cancelled()
        send = partial(connection.request, "POST", self._path + path, body, self._headers)
        return _Exchange(connection, send, parse)


class _Attempts:
    def __init__(self, patience: Patience) -> None:
        self._patience, self._failed = patience, 0
        self.deadline = time.monotonic() + patience.total

    def pause(self, failure: _Passing) -> None:
        # The random part keeps a whole class from returning at the same instant.
        backoff = self._patience.first_pause * 2**self._failed * random.uniform(0.75, 1.25)
        until = time.monotonic() + failure.retry_after + backoff
        self._failed += 1
        if self._failed >= self._patience.attempts or until >= self.deadline:
            raise ModelError(f"The school's server {failure}. Try again in a moment.") from None
        while (left := until - time.monotonic()) > 0:
            _stop_if_cancelled()
            time.sleep(min(left, POLL_SECONDS))


class _Exchange:
    """One request, on a thread of its own so that a silent server cannot delay a cancellation."""

    def __init__(
        self,
        connection: http.client.HTTPConnection,
        send: Callable[[], None],
        parse: _ResponseParser,
    ) -> None:
        self._pieces: queue.SimpleQueue[str | Exception | None] = queue.SimpleQueue()
        self._socket: socket.socket | None = None
        self._closed = False
        threading.Thread(
            target=self._run, args=(connection, send, parse), name="server", daemon=True
        ).start()

    def next(self, deadline: float) -> str | None:
        """The next piece of text, or None after the last."""
        while time.monotonic() < deadline or not self._pieces.empty():
            _stop_if_cancelled()
            with suppress(queue.Empty):
                piece = self._pieces.get(timeout=POLL_SECONDS)
                if isinstance(piece, Exception):
                    raise piece
                return piece
        raise _Passing("took too long to answer")

    def close(self) -> None:
        """Hangs up, which also frees the server from an answer that nobody wants."""
        self._closed = True
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _run(
        self,
        connection: http.client.HTTPConnection,
        send: Callable[[], None],
        parse: _ResponseParser,
    ) -> None:
        try:
            with closing(connection):
                connection.connect()
                connection.sock.settimeout(None)
                self._socket = connection.sock
                if not self._closed:
                    send()
                    with connection.getresponse() as response:
                        _check_status(response)
                        for piece in parse(response):
                            self._pieces.put(piece)
            self._pieces.put(None)
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            self._pieces.put(_Passing(f"at {connection.host} cannot be reached ({cause})"))
        except Exception as error:
            self._pieces.put(error)


def _check_status(response: http.client.HTTPResponse) -> None:
    status = response.status
    if status in PASSING_STATUSES:
        raise _Passing(f"is busy or starting (HTTP {status})", _retry_after(response))
    if status in (401, 403):
        raise _refused("did not accept this computer's `server_key`")
    if status != 200:
        body = response.read(MAX_EVENT_BYTES)
        if b"exceed_context_size_error" in body:
            raise TooLong("That text is too long for the school's server.")
        raise _refused(f"answered HTTP {status}{_reason(body)}")


def _read_body(response: http.client.HTTPResponse) -> Iterator[str]:
    body = response.read(MAX_EVENT_BYTES)
    if response.length and len(body) < MAX_EVENT_BYTES:
        raise _Passing("broke off its answer")
    yield body.decode(errors="replace")


def _pieces(response: http.client.HTTPResponse) -> Iterator[str]:
    if response.headers.get_content_type() != "text/event-stream":
        raise _refused("did not answer as llama-server does")
    while line := response.readline(MAX_EVENT_BYTES):
        if not line.startswith(b"data:"):
            continue
        if not line.endswith(b"\n"):
            break
        try:
            event = json.loads(line[5:])
            if "error" in event:
                raise _Passing(f"failed{_reason(line[5:])}")
            choice = event["choices"][0]
            text, finished = choice["text"] + "", choice.get("finish_reason")
        except (ValueError, LookupError, TypeError):
            raise _refused("did not answer as llama-server does") from None
        if text:
            yield text
        if finished:
            return
    raise _Passing("broke off its answer")


def _retry_after(response: http.client.HTTPResponse) -> float:
    value = response.getheader("Retry-After", "").strip()
    try:
        if value.isdecimal():
            return float(value)
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0.0)
    except ValueError:
        return 0.0


def _reason(body: bytes) -> str:
    try:
        return f" ({json.loads(body)['error']['message'][:200]})"
    except (ValueError, LookupError, TypeError):
        return ""


def _refused(cause: str) -> ModelError:
    return ModelError(f"The school's server {cause}. Tell your teacher or technician.")


def _stop_if_cancelled() -> None:
    with step():
        pass
