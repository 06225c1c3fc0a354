"""Builds the chat messages for a reply, and keeps the history within the context."""

import re
from dataclasses import replace

from engine import prompts
from engine.dialogue.plan import Move, ReplyPlan
from engine.dialogue.state import DialogueState, Exchange
from engine.nlp.dialogue_acts import is_question
from engine.nlp.text import get_content_words, normalize_punctuation
from models.llm.messages import Message
from scenes.schema import Scene

CONTEXT_TOKENS = 1536
MAX_HISTORY_TOKENS = 1000
TRIMMED_HISTORY_TOKENS = 700
MAX_ARCHIVED_UTTERANCES = 60
_TEMPLATE_TOKENS_PER_EXCHANGE = 14
_MARKUP = re.compile(r"[^\w\s£€¥$%&+@/'\".,!?;:-]|_")
_SPEAKER_LABEL = re.compile(r"(?<=[^\d\s])\s*:")


def sanitize_utterance(text: str) -> str:
    """Returns one line that cannot pass for an instruction or for another speaker's turn."""
    text = _MARKUP.sub(" ", normalize_punctuation(text))
    return " ".join(_SPEAKER_LABEL.sub(",", text).split())


def add_final_punctuation(text: str) -> str:
    """Typing the final mark then leaves the prompt, and so a speculated reply, unchanged."""
    return text + ("?" if is_question(text) else ".") if text[-1:].isalnum() else text


def build_instruction(scene: Scene, plan: ReplyPlan) -> str:
    """Returns the note that precedes the learner's words, or "" if the reaction needs none."""
    stated = get_content_words(plan.statement)
    # A fact that the statement already gives is left out.
    facts = [fact for fact in plan.facts if not stated or len(get_content_words(fact) - stated) > 1]
    texts = {
        "facts": " ".join(facts),
        "answer": ", ".join(plan.corrected_values),
        "refusal": " or ".join(plan.refused_options),
        "statement": plan.statement,
        "rephrase": plan.target if plan.move is Move.REPHRASE else "",
    }
    templates = prompts.load("dialogue")["instructions"]
    parts = [
        templates[key].format(learner=scene.learner.lower(), text=text)
        for key, text in texts.items()
        if text
    ]
    return _format_note(scene, " ".join(parts))


def build_move_instruction(scene: Scene, plan: ReplyPlan) -> str:
    """Returns the note that asks for the reply's ending, or "" if the move has no ending."""
    has_prefix = plan.move is Move.FOLLOW_UP and plan.target
    key = "follow_up_with" if has_prefix else plan.move.name.lower()
    template = prompts.load("dialogue")["moves"].get(key, "")
    return _format_note(scene, template.format(learner=scene.learner.lower(), target=plan.target))


def _format_note(scene: Scene, text: str) -> str:
    return text and prompts.load("dialogue")["note"].format(name=scene.character.name, text=text)


def build_messages(scene: Scene, state: DialogueState, current: Exchange) -> list[Message]:
    """Returns the system message, `state.history`, and `current` as the last user message."""
    texts = prompts.load("dialogue")
    system = texts["system"].format(
        **scene.character.model_dump(),
        learner=scene.learner.lower(),
        setting=(state.fill_template(scene.setting.en) or "").rstrip("."),
        style=texts["levels"][state.level]["style"],
    )
    messages = [Message("system", system)]
    for index, exchange in enumerate((*state.history, current)):
        instruction = f"{exchange.instruction}\n\n" if exchange.instruction else ""
        # Chat templates expect a user message before the opening.
        utterance = exchange.utterance or (texts["start"] if index == 0 else "")
        messages.append(Message("user", instruction + utterance))
        messages.append(Message("assistant", exchange.reply))
    return messages[:-1]


def append_exchange(state: DialogueState, exchange: Exchange) -> DialogueState:
    """Adds to the history. Past `MAX_HISTORY_TOKENS`, the oldest utterances are archived."""
    history, archive = [*state.history, exchange], list(state.archived_utterances)
    if _estimate_tokens(history) > MAX_HISTORY_TOKENS:
        while len(history) > 1 and _estimate_tokens(history) > TRIMMED_HISTORY_TOKENS:
            archive += filter(None, [history.pop(0).utterance])
    archived = tuple(archive[-MAX_ARCHIVED_UTTERANCES:])
    return replace(state, history=tuple(history), archived_utterances=archived)


def _estimate_tokens(history: list[Exchange]) -> float:
    text = "".join(item.instruction + item.utterance + item.reply for item in history)
    return len(text.encode()) / 3.5 + _TEMPLATE_TOKENS_PER_EXCHANGE * len(history)
