"""The stored JSON form of `DialogueState`. Version 1 has no `version` field."""

import json
from collections import Counter
from typing import Any

import msgspec

from engine.dialogue.state import DialogueState

VERSION = 2
_V1_FIELD_NAMES = {
    "complication": "complication_id",
    "met": "completed_goal_ids",
    "values": "slot_values",
    "branches": "taken_branch_ids",
    "tried_to_leave": "has_tried_to_leave",
    "done": "is_finished",
    "replies": "recent_replies",
}
_V1_QUESTION_KINDS = {"extra": "follow_up", "nothing": "none"}


def encode_state(state: DialogueState) -> str:
    return json.dumps({"version": VERSION, **msgspec.to_builtins(state)}, ensure_ascii=False)


def decode_state(text: str) -> DialogueState | None:
    """Returns None if `text` is not a state of a known version."""
    try:
        fields = json.loads(text)
        if "version" not in fields:
            fields = _migrate_v1(fields)
        return msgspec.convert(fields, DialogueState) if fields["version"] == VERSION else None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def _migrate_v1(fields: dict[str, Any]) -> dict[str, Any]:
    question = fields["question"]
    kind = _V1_QUESTION_KINDS.get(question["about"], question["about"])
    history = [
        {"utterance": item["learner"], "reply": item["reply"]}
        for item in fields["history"]
        if item["reply"]
    ]
    return {_V1_FIELD_NAMES.get(name, name): value for name, value in fields.items()} | {
        "version": VERSION,
        "pending_question": {"kind": kind, "id": question["id"], "text": question["text"]},
        "prompt_counts": Counter([question["id"]] if kind == "goal" else []),
        "history": history,
        "archived_utterances": list(fields["told"].values()),
    }
