"""The engine's error messages, which are English, in the language of the interface.

translations/messages.zh.yaml pairs each message with its Chinese. `{}` stands for a value in the
English, and `{0}`, `{1}`... put the values back. A test holds the English to the engine's source.
"""

import errno
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from desktop.window.language import TRANSLATIONS, language, tr
from engine.errors import PLAIN_ERRORS

LONGEST_TRANSLATED = 2000
"""A message can quote a user's file, and matching is slower than linear in its length."""


@cache
def catalogue() -> dict[str, str]:
    import yaml

    return dict(yaml.load((TRANSLATIONS / "messages.zh.yaml").read_bytes(), yaml.CBaseLoader))


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    """Of two that match, the one with more words of its own is the right one."""
    return [
        (re.compile("(.*?)".join(map(re.escape, english.split("{}")))), catalogue()[english])
        for english in sorted(catalogue(), key=lambda text: -len(text.replace("{}", "")))
    ]


def _in_chinese(line: str) -> str:
    """A value may itself be a message, such as the cause of a refusal."""
    for pattern, chinese in _patterns() if len(line) <= LONGEST_TRANSLATED else ():
        if found := pattern.fullmatch(line):
            return chinese.format(*map(_in_chinese, found.groups()))
    return line


def format_internal_error(error: BaseException) -> str:
    text = tr("This is a fault in Greenroom ({name}). Your finished turns are saved.")
    return text.format(name=type(error).__name__)


def explain(problem: Exception | str) -> str:
    if isinstance(problem, OSError):
        forbidden = tr("Greenroom is not allowed to use this file or folder. Choose another place.")
        causes: dict[int | None, str] = {
            errno.ENOSPC: tr("The disk is full. Free some space, then try again."),
            errno.ENOENT: tr("This file or folder is not there. Is the USB stick plugged in?"),
            **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), forbidden),
        }
        if problem.errno in causes:
            return f"{causes[problem.errno]}\n{problem.filename or ''}".strip()
    lines = str(problem).split("\n")
    return "\n".join(map(_in_chinese, lines) if language() == "zh" else lines)


@contextmanager
def problems(show: Callable[[str], object]) -> Iterator[None]:
    """Ends the block at an error that is the user's to read, and shows it."""
    try:
        yield
    except PLAIN_ERRORS as error:
        show(explain(error))
