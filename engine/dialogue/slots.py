"""Normalises slot values, records completed goals, and computes a scene's totals from them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from text_to_num import alpha2digit

from engine.dialogue.state import DialogueState
from engine.nlp.text import contains_phrase
from scenes.expressions import evaluate_expression, get_variable_names
from scenes.schema import Goal, Scene

_SPELLED_WORD = re.compile(r"[A-Za-z](?:[ .,-]+[A-Za-z]\b)+\.?")
_AMOUNT = re.compile(r"(?P<currency>[$£€¥]?)(?P<number>\d[\d,]*(?:\.\d+)?)")


def normalize_slot_value(goal: Goal, span: str) -> str:
    """Maps `span` to the label of the choice that it names, and joins a spelled-out name."""
    labels = [
        (len(phrase), label)
        for label, synonyms in goal.choices.items()
        for phrase in (label, *synonyms)
        if contains_phrase(span, phrase)
    ]
    if labels:
        return max(labels)[1]
    if _SPELLED_WORD.fullmatch(span):
        return "".join(filter(str.isalpha, span)).capitalize()
    if goal.answer == "name":
        return " ".join(word[0].upper() + word[1:] for word in span.split())
    return span


def has_wrong_type(scene: Scene, goal: Goal, span: str, *, is_asked: bool) -> bool:
    """Whether `span` is plainly another goal's kind of value. The classifier misses that."""
    if normalize_slot_value(goal, span) in goal.choices:
        return False
    if convert_to_digits(span).isdigit():
        return goal.answer in ("name", "place", "choice")
    if goal.choices:
        # An unlisted choice counts only as the answer to the goal's own question.
        return not is_asked
    is_other_choice = any(span.lower() in other.choices for other in scene.goals)
    return is_other_choice and (not is_asked or goal.answer in ("number", "time", "date"))


def apply_goals(
    scene: Scene, state: DialogueState, values: Mapping[str, str | None]
) -> DialogueState:
    """Completes each goal id in `values`, and the `implied` goals that precede one."""
    last_index = max((i for i, goal in enumerate(scene.goals) if goal.id in values), default=0)
    goal_ids = [
        goal.id
        for index, goal in enumerate(scene.goals)
        if goal.id in values or (goal.implied and index < last_index)
    ]
    state = replace(
        state,
        completed_goal_ids=tuple(dict.fromkeys([*state.completed_goal_ids, *goal_ids])),
        slot_values=state.slot_values | {name: value for name, value in values.items() if value},
    )
    return replace(state, totals=compute_totals(scene, state))


def compute_totals(scene: Scene, state: DialogueState) -> dict[str, str]:
    """Returns each total whose operands are all known, with its operands' currency sign."""
    amounts = {
        name: amount
        for name, text in (state.details | state.slot_values).items()
        if scene.totals and (amount := _parse_amount(name, text))
    }
    variables = {
        branch.id: Decimal(branch.id in state.taken_branch_ids) for branch in scene.branches
    }
    variables |= {name: Decimal(item["number"].replace(",", "")) for name, item in amounts.items()}
    totals = {}
    for name, expression in scene.totals.items():
        with suppress(KeyError, ValueError):
            value = evaluate_expression(expression, variables)
            operands = get_variable_names(expression) & amounts.keys()
            currency = max((amounts[operand]["currency"] for operand in operands), default="")
            totals[name] = currency + f"{value:,.2f}".removesuffix(".00")
    return totals


def _parse_amount(name: str, text: str) -> re.Match[str] | None:
    """Accepts "for two nights" as the value of `nights`, but not "two weeks"."""
    unit = re.escape(name.removesuffix("s"))
    text = re.sub(rf"(?i)^(?:for|just|only) | {unit}s?$", "", convert_to_digits(text))
    return _AMOUNT.fullmatch(text)


def convert_to_digits(text: str) -> str:
    """Writes number words as digits: "a hundred and five" becomes "105"."""
    text = re.sub(r"(?i)\ba (?=hundred|thousand)", "one ", text)
    return str(alpha2digit(text, "en", threshold=0))
