"""Completes goals through the `complete_goal` tool. The model calls it only in uncertain cases."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from engine import prompts
from engine.coach.dispatch import NO_CALL, Call, Refused, Result, dispatch, format_call, tool
from engine.dialogue.slots import normalize_slot_value
from engine.dialogue.state_tracker import GoalCandidate
from engine.nlp.text import contains_phrase
from models.errors import ModelError
from models.language import Completer
from scenes.schema import Goal

CONTEXT_TOKENS = 512
MIN_SPAN_PROBABILITY = 0.5
MAX_MODEL_CALLS = 2
MAX_CALL_TOKENS = 20


@dataclass
class GoalToolContext:
    utterance: str
    goals: dict[str, Goal]
    values: dict[str, str | None] = field(default_factory=dict)
    """The value, if any, of each completed goal, by goal id."""


@tool()
def complete_goal(context: GoalToolContext, goal: str, value: str) -> Result:
    """record a goal that the learner has supplied, with their own words for its value."""
    if goal not in context.goals:
        raise Refused(f"choose from {', '.join(context.goals)}")
    if value and not contains_phrase(context.utterance, value):
        raise Refused("those words are not in the line")
    context.values[goal] = normalize_slot_value(context.goals[goal], value) if value else None
    return {"value": context.values[goal] or ""}


def get_prompt_prefix() -> str:
    return str(prompts.load("goal_agent")["prefix"])


class GoalAgent:
    def __init__(self, context: Completer) -> None:
        self._context = context

    def resolve(
        self, question: str, utterance: str, candidates: tuple[GoalCandidate, ...]
    ) -> tuple[dict[str, str | None], list[Call]]:
        """Returns the completed goals' values by goal id, and the tool calls that set them.

        If the model fails, the classifier's decision stands.
        """
        context = GoalToolContext(utterance, {item.goal.id: item.goal for item in candidates})
        uncertain = [c for c in candidates if not c.is_certain]
        calls = []
        for candidate in candidates:
            value = (candidate.match.value or "") if candidate.is_supplied else None
            if candidate in uncertain[:MAX_MODEL_CALLS]:
                with suppress(ModelError):
                    value = self._extract_value(question, utterance, candidate.goal)
                    if value and candidate.match.value_probability >= MIN_SPAN_PROBABILITY:
                        value = candidate.match.value or ""
            if value is not None:
                call = format_call(complete_goal, candidate.goal.id, value)
                calls.append(dispatch(call, [complete_goal], context))
        return context.values, calls

    def _extract_value(self, question: str, utterance: str, goal: Goal) -> str | None:
        """Returns the words that supply `goal`, or None. The grammar allows only quoted spans."""
        case = prompts.load("goal_agent")["case"].format(
            question=question, utterance=utterance, title=goal.title.en
        )
        words = [json.dumps(f" {word}", ensure_ascii=False) for word in utterance.split()]
        rules = [f"w{i} ::= {word} w{i + 1}?" for i, word in enumerate(words[:-1])]
        starts = " | ".join(f"w{index}" for index in range(len(words)))
        grammar = "\n".join(
            [f'root ::= (" {NO_CALL}" | {starts}) "\\n"', *rules, f"w{len(rules)} ::= {words[-1]}"]
        )
        text = self._context.complete_under(
            get_prompt_prefix() + case, grammar, max_tokens=MAX_CALL_TOKENS
        )
        return None if text.strip() == NO_CALL else text.strip(" \n.,!?")
