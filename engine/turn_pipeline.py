"""Prepares one turn: tracks the state, completes goals, plans, and streams the reply.

Nothing here is stored. `Lesson.commit` makes a prepared turn current.
"""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from engine.agent.goal_agent import GoalAgent
from engine.coach.dispatch import Call
from engine.dialogue.manager import DialogueManager, PlannedTurn, get_written_reply, record_reply
from engine.dialogue.policy import DialoguePolicy
from engine.dialogue.response_generator import ReplySentence
from engine.dialogue.slots import apply_goals
from engine.dialogue.state import DialogueState
from engine.events import Clause, Event, ReplySource
from engine.safety.classifier import InputCategory
from models.errors import ModelError
from scenes.schema import Scene


@dataclass(frozen=True)
class TurnModels:
    """The parts of a turn that need models. A written opening needs none of them."""

    manager: DialogueManager
    goal_agent: GoalAgent
    is_remote: bool


@dataclass(frozen=True)
class PreparedTurn:
    """A turn that is ready to commit. Without `reply`, the line answers a drill."""

    state: DialogueState
    reply: str = ""
    source: ReplySource = "written"
    category: InputCategory = InputCategory.ORDINARY
    calls: tuple[Call, ...] = ()
    is_slow: bool = False
    needs_hint: bool = False


TurnEvents = Generator[Event, None, PreparedTurn]


@dataclass(frozen=True)
class TurnPipeline:
    lesson_id: str
    scene: Scene
    policy: DialoguePolicy
    load_models: Callable[[], TurnModels]

    def prepare_reply(self, state: DialogueState, text: str) -> TurnEvents:
        """Raises `ModelError` if the language model fails to write the reply."""
        models = self.load_models()
        utterance, tracking = models.manager.track(state, text)
        question = state.pending_question.text
        values, calls = models.goal_agent.resolve(question, utterance, tracking.candidates)
        turn = models.manager.plan_turn(state, utterance, replace(tracking, values=values))
        if turn.plan.is_written:
            return (yield from self._stream(turn, get_written_reply(turn.plan)))
        prepared = yield from self._stream(turn, models.manager.create_generator(turn).generate())
        return replace(prepared, calls=tuple(calls))

    def prepare_opening(self, state: DialogueState) -> TurnEvents:
        """The model adds the first question only if the scene's author wrote none."""
        plan = self.policy.plan_opening(apply_goals(self.scene, state, {}))
        turn = PlannedTurn(plan)
        if plan.is_written:
            return (yield from self._stream(turn, get_written_reply(plan)))
        greeting = get_written_reply(replace(plan, written_ending=""))
        return (yield from self._stream(turn, chain(greeting, self._generate_first_question(turn))))

    def prepare_aside(self, state: DialogueState, phrase_key: str) -> TurnEvents:
        plan = self.policy.plan_aside(state, phrase_key)
        return (yield from self._stream(PlannedTurn(plan), get_written_reply(plan)))

    def prefill(self, state: DialogueState) -> None:
        self.load_models().manager.prefill(state)

    def speculate(self, state: DialogueState, draft: str) -> None:
        """An unsent draft never goes to a school's server."""
        models = self.load_models()
        if not models.is_remote:
            models.manager.speculate(state, draft)

    def _generate_first_question(self, turn: PlannedTurn) -> Iterable[ReplySentence]:
        """A model failure is left for the first turn to report, so that the lesson opens."""
        with suppress(ModelError):
            yield from self.load_models().manager.create_generator(turn).generate()
            return
        yield ReplySentence(turn.plan.written_ending, is_written=True)

    def _stream(self, turn: PlannedTurn, sentences: Iterable[ReplySentence]) -> TurnEvents:
        said = []
        for sentence in sentences:
            said.append(sentence)
            # Speech starts on a clause, and only the whole `Reply` carries the slow speed.
            if not turn.plan.is_slow:
                yield Clause(self.lesson_id, turn.plan.state.turn, sentence.text)
        reply = " ".join(sentence.text for sentence in said)
        return PreparedTurn(
            record_reply(turn, reply),
            reply,
            "written" if any(sentence.is_written for sentence in said) else "model",
            is_slow=turn.plan.is_slow,
            needs_hint=turn.plan.needs_hint,
        )
