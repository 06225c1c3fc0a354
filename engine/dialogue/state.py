"""The dialogue state of one lesson. It is immutable, so a turn can be abandoned or undone.

It is stored as JSON with each turn. `state_format` reads and writes that.
"""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from scenes.levels import Level
from scenes.schema import PLACEHOLDER


@dataclass(frozen=True)
class PendingQuestion:
    """What the character is waiting for. `id` is a goal's or a branch's."""

    kind: Literal["goal", "branch", "follow_up", "none"] = "none"
    id: str = ""
    text: str = ""


@dataclass(frozen=True)
class FollowUp:
    """A question that is due once the goal `after_goal_id` is complete."""

    after_goal_id: str
    text: str
    is_prefix: bool = False
    """`text` holds only the question's first words, and the model writes the rest."""


@dataclass(frozen=True)
class Exchange:
    """One turn as the prompt holds it. `utterance` is empty for the opening."""

    instruction: str = ""
    utterance: str = ""
    reply: str = ""


@dataclass(frozen=True)
class DialogueState:
    seed: int
    level: Level
    details: dict[str, str]
    complication_id: str | None = None
    follow_ups: tuple[FollowUp, ...] = ()
    turn: int = 0
    completed_goal_ids: tuple[str, ...] = ()
    slot_values: dict[str, str] = field(default_factory=dict)
    totals: dict[str, str] = field(default_factory=dict)
    taken_branch_ids: tuple[str, ...] = ()
    prompt_counts: dict[str, int] = field(default_factory=dict)
    """By goal id, how many replies have steered toward that goal."""
    pending_question: PendingQuestion = PendingQuestion()
    has_tried_to_leave: bool = False
    is_finished: bool = False
    recent_replies: tuple[str, ...] = ()
    history: tuple[Exchange, ...] = ()
    archived_utterances: tuple[str, ...] = ()
    """The learner's utterances that no longer fit in `history`, oldest first."""

    def fill_template(self, template: str, **extra_values: str) -> str | None:
        """Returns None if `template` names a value that is not known yet."""
        return fill_template(template, self.details | self.slot_values | self.totals | extra_values)

    def choose_phrasing(self, templates: Iterable[str], **extra_values: str) -> str:
        """Returns a fillable phrasing, chosen by the seed and not recently said, or ""."""
        texts = [text for item in templates if (text := self.fill_template(item, **extra_values))]
        random.Random(f"{self.seed} {texts}").shuffle(texts)
        return min(texts, key=self.count_recent_uses, default="")

    def count_recent_uses(self, text: str) -> int:
        return sum(text in reply for reply in self.recent_replies)


def fill_template(template: str, values: Mapping[str, str]) -> str | None:
    """Replaces each `{name}`. Returns None if a name is not in `values`."""
    if any(name not in values for name in PLACEHOLDER.findall(template)):
        return None
    text = PLACEHOLDER.sub(lambda match: values[match[1]], template)
    return text[:1].upper() + text[1:] if template.startswith("{") else text
