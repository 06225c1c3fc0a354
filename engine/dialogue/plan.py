"""What the policy asks of one reply."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.dialogue.state import DialogueState


class Move(Enum):
    """How a reply ends. Each name is a key of `moves` in prompts/dialogue.yaml."""

    ASK = auto()
    """Asks the question `ReplyPlan.target`."""
    ELICIT = auto()
    """Asks a question of its own that leads to the goal whose title is `target`."""
    HELP = auto()
    """Helps with the unanswered question `target`."""
    OFFER = auto()
    """Offers the choices in `target`, after the learner has refused another."""
    REMIND = auto()
    """Says, without a question, that the goal whose title is `target` is still open."""
    FOLLOW_UP = auto()
    """Asks about what the learner said, beginning with `target` if there is one."""
    ANNOUNCE = auto()
    """Brings in the complication or branch line `target`."""
    RESPOND = auto()
    """Responds, without asking the pending question again."""
    REPHRASE = auto()
    """Says the previous reply, `target`, in easier words."""
    CLOSE = auto()
    """Ends the scene with the line `target`."""


@dataclass(frozen=True)
class ReplyPlan:
    state: DialogueState
    """The state after this turn, except for the reply itself."""
    move: Move
    target: str = ""
    facts: tuple[str, ...] = ()
    """Facts that the model may use."""
    statement: str = ""
    """Information that the reply must give before its move."""
    written_reaction: str = ""
    written_ending: str = ""
    """With `written_reaction`, the fallback for model output that fails the filter."""
    is_written: bool = False
    """The model is not used, and the turn stays out of later prompts."""
    refused_options: tuple[str, ...] = ()
    corrected_values: tuple[str, ...] = ()
    """Slot values from an utterance that also denies something, as a self-correction does."""
    is_slow: bool = False
    needs_hint: bool = False
