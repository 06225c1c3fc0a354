"""`greenroom review`: the short daily review of the words and errors that are due."""

import argparse
import sys
from typing import TYPE_CHECKING

from desktop.learner import add_learner, open_learner
from desktop.terminal import Commands, add_command, say

if TYPE_CHECKING:
    from engine.memory import Profile
    from engine.memory.schedule import Grade
    from engine.review.daily import ErrorCard, WordCard
    from engine.tutor import Tutor

_GRADES: "dict[str, Grade]" = {"y": "good", "yes": "good", "n": "again", "no": "again"}


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "review",
        run,
        "go through today's words and past errors; /skip passes one and /end stops",
        "greenroom review --learner Mei",
    )
    add_learner(parser)


def run(arguments: argparse.Namespace) -> None:
    from engine.review import daily
    from engine.tutor import Tutor

    tutor = Tutor()
    with open_learner(tutor.profiles, arguments) as profile:
        cards = daily.due(profile, tutor.cards)
        try:
            for card in cards:
                if isinstance(card, daily.WordCard):
                    _word(tutor, profile, card, arguments)
                else:
                    _error(tutor, profile, card, arguments)
        except EOFError:
            pass
        left = daily.due_count(profile)
    text = "More are due. Run it again when you like." if left else "Nothing more is due today."
    _show(arguments, "done", text, due=left)


def _show(arguments: argparse.Namespace, event: str, text: str, **fields: object) -> None:
    say(arguments, text, event=event, text=text, **fields)


def _read_answer(tutor: "Tutor", arguments: argparse.Namespace) -> str:
    """Returns "" for a skipped card, and for an answer that got a care message."""
    line = sys.stdin.readline()
    if not line or line.strip() == "/end":
        raise EOFError
    text = line.strip().removeprefix("/skip")
    if text.lower() not in _GRADES and (message := tutor.find_care_message(text)):
        _show(arguments, "notice", message.bilingual_text, zh=message.zh, kind="care")
        return ""
    return text


def _word(
    tutor: "Tutor", profile: "Profile", card: "WordCard", arguments: argparse.Namespace
) -> None:
    from engine.review.writing import entry_lines

    entry = card.word.entry
    example = "".join(f" (“{sentence}”)" for sentence in entry.list_sentences()[:1])
    _show(arguments, "word", f"Do you remember “{entry.text}”{example}? [y/n]", word=entry.text)
    if grade := _GRADES.get(_read_answer(tutor, arguments).lower()):
        profile.grade_word(card.word.id, grade)
    _show(arguments, "meaning", "\n".join(entry_lines(entry, "zh")) + "\n", grade=grade)


def _error(
    tutor: "Tutor", profile: "Profile", card: "ErrorCard", arguments: argparse.Namespace
) -> None:
    from engine.lines import MAX_LINE_CHARACTERS, Line
    from engine.review import daily

    _show(arguments, "drill", card.practice.text)
    if text := _read_answer(tutor, arguments):
        marked = daily.answer(profile, card, Line(text[:MAX_LINE_CHARACTERS]))
        reply = f"One way to say it: {marked.answer} {card.saved.fix.explanation}"
        reply = "Right." if marked.result == "right" else reply.strip()
        _show(arguments, "marked", f"{reply}\n", result=marked.result, answer=marked.answer)
