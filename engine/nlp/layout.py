"""Recovers running text from a file's lines: joins hard-wrapped lines and detects markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from engine.correction import lexicon
from engine.errors import TutorError
from engine.words.tokens import english_words

MAX_LOOKAHEAD_LINES = 200
MIN_FILL_RATIO = 0.75
"""How much of the wrap width a line and the next line's first word must take up."""
MIN_WRAP_WIDTH, MAX_WRAP_WIDTH = 20, 132
WIDTH_CONTEXT_LINES = 4

_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’)\]]*$")
_INNER_SENTENCE_END = re.compile(r"[.!?][\"'”’)]*\s")
_LIST_ITEM = re.compile(r"([-*•]|\(?(\d{1,3}|[a-z])[.)])\s")
_TITLE_END = re.compile(r"\b(Mr|Mrs|Ms|Dr|St)\.$")
_NEVER_FINAL_WORDS = lexicon.words("a an the my your our their and or but because of than")
_MARKUP = re.compile(r"\s*(\{\\rtf|<!doctype\s|<html\b|<\?xml\s|%pdf-)", re.IGNORECASE)


def check_plain_text(text: str, name: str) -> None:
    """Raises `TutorError` if `text`, the start of the file `name`, is RTF, HTML, XML or PDF."""
    if _MARKUP.match(text.removeprefix("\ufeff")):
        raise TutorError(f"{name} is RTF, HTML or another markup format. Save it as plain text.")


def group_wrapped_lines(
    lines: Iterable[str], is_next_line_ready: Callable[[], bool] = lambda: True
) -> Iterator[list[str]]:
    """Yields every line once, in groups: a sentence runs on across each break inside a group.

    A line that ends a sentence is yielded without reading further. After any other line, the next
    is read only if `is_next_line_ready` returns True, so an interactive pipe is never blocked.
    """
    pending: list[str] = []
    recent_widths: list[int] = []
    for line in lines:
        pending.append(line)
        if _is_open(line) and len(pending) < MAX_LOOKAHEAD_LINES and is_next_line_ready():
            continue
        yield from _split_groups(pending, recent_widths)
        recent_widths = [*recent_widths, *(len(text.strip()) for text in pending)]
        recent_widths = recent_widths[-WIDTH_CONTEXT_LINES:] if line.strip() else []
        pending = []
    yield from _split_groups(pending, recent_widths)


def _is_open(line: str) -> bool:
    """Whether `line` stops in the middle of a sentence, as far as its punctuation shows."""
    text = line.strip()
    is_finished = _SENTENCE_END.search(text[-8:]) and not _TITLE_END.search(text[-8:])
    return bool(text) and "\t" not in text and not is_finished


def _split_groups(lines: Sequence[str], recent_widths: Sequence[int]) -> Iterator[list[str]]:
    texts = [line.strip().removeprefix("\ufeff") for line in lines]
    widths = [*recent_widths, *map(len, texts)]
    # Lines with no final punctuation at all are separate utterances, not running text.
    is_punctuated = bool(texts) and any(
        _SENTENCE_END.search(text[-8:]) or _INNER_SENTENCE_END.search(text) for text in texts
    )
    start = 0
    for index in range(1, len(lines) + 1):
        centre = len(recent_widths) + index
        width = max(widths[max(centre - WIDTH_CONTEXT_LINES, 0) : centre + WIDTH_CONTEXT_LINES])
        if index == len(lines) or not _continues(
            texts[start:index], texts[index], width, is_punctuated
        ):
            yield list(lines[start:index])
            start = index


def _continues(group: Sequence[str], next_line: str, width: int, is_punctuated: bool) -> bool:
    """Whether `next_line` continues the open sentence at the end of `group`."""
    line = group[-1]
    if not next_line or "\t" in next_line or _LIST_ITEM.match(next_line):
        return False
    first_word = next_line.split()[0]
    filled_width = len(line) + 1 + len(first_word)
    is_full = width <= MAX_WRAP_WIDTH and filled_width >= max(
        MIN_FILL_RATIO * width, MIN_WRAP_WIDTH
    )
    last_words = english_words(line.split()[-1])
    is_dangling = bool(_TITLE_END.search(line[-8:])) or (
        line[-1].isalpha() and bool(last_words) and last_words[-1] in _NEVER_FINAL_WORDS
    )
    if first_word[0].islower():
        starts_with_capital = group[0].lstrip("\"“'‘(")[:1].isupper()
        return is_dangling or (is_punctuated and is_full and starts_with_capital)
    if not (is_punctuated and is_full):
        return False
    if _TITLE_END.search(line[-8:]):
        return True
    # A capital usually starts a new sentence, so the break must also be where a wrap would put it.
    if filled_width <= width:
        return False
    if len(group) > 1:
        return True
    return (is_dangling or bool(_INNER_SENTENCE_END.search(line))) and _starts_with_name(next_line)


def _starts_with_name(line: str) -> bool:
    """Whether the first word of `line` would have its capital in the middle of a sentence too."""
    word = "".join(english_words(line[:40])[:1]).partition("'")[0]
    if word == "i" or word in lexicon.CLOSED:
        return word == "i"
    return not lexicon.readings(word) or bool(re.match(r"\S+ [A-Z][a-z]|\w+[.,]", line))
