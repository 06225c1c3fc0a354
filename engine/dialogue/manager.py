"""Joins the tracker, the policy and the generator for one scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.correction import lexicon
from engine.correction.proofreader import Proofreader
from engine.dialogue import prompt_builder
from engine.dialogue.fact_retriever import FactRetriever
from engine.dialogue.output_filter import OutputFilter
from engine.dialogue.partial_reply import PartialReply
from engine.dialogue.plan import ReplyPlan
from engine.dialogue.policy import DialoguePolicy
from engine.dialogue.response_generator import ReplySentence, ResponseGenerator
from engine.dialogue.slots import apply_goals
from engine.dialogue.state import DialogueState, Exchange
from engine.dialogue.state_tracker import StateTracker, TrackingResult
from engine.nlp.text import is_unfinished, split_sentences, split_words
from models.embedder import Embedder
from models.language import Completer
from models.text.classifier import TextClassifier
from scenes.schema import Scene

KV_SEQUENCE_COUNT = 3
"""The note on facts changes as the learner types, so the KV cache keeps its recent variants."""
RECENT_REPLY_COUNT = 12
MIN_SPECULATED_WORDS = 3
"""Speculation stops after the first sentence of this length."""


@dataclass(frozen=True)
class PlannedTurn:
    plan: ReplyPlan
    tracking: TrackingResult = TrackingResult()
    utterance: str = ""
    exchange: Exchange = Exchange()
    """The turn as the model reads it, with the tagger's confident fixes."""


class DialogueManager:
    def __init__(
        self,
        scene: Scene,
        policy: DialoguePolicy,
        context: Completer,
        classifier: TextClassifier,
        embedder: Embedder,
        proofreader: Proofreader,
    ) -> None:
        self._scene, self._policy, self._context = scene, policy, context
        self._classifier, self._embedder, self._proofreader = classifier, embedder, proofreader
        self._tracker = StateTracker(scene, classifier, embedder)
        self._retriever = FactRetriever(scene, embedder)

    def track(self, state: DialogueState, text: str) -> tuple[str, TrackingResult]:
        """Returns `text` as the models read it, and what it supplies."""
        utterance = prompt_builder.add_final_punctuation(prompt_builder.sanitize_utterance(text))
        return utterance, self._tracker.track(utterance, state)

    def plan_turn(
        self, state: DialogueState, utterance: str, tracking: TrackingResult
    ) -> PlannedTurn:
        """`state.turn` is the number of the turn that `utterance` begins."""
        corrected = self._proofreader.mended(utterance)
        facts = self._retriever.retrieve(
            corrected, apply_goals(self._scene, state, tracking.values)
        )
        plan = self._policy.plan_reply(state, utterance, tracking, facts)
        exchange = Exchange(prompt_builder.build_instruction(self._scene, plan), corrected)
        return PlannedTurn(plan, tracking, utterance, exchange)

    def create_generator(self, turn: PlannedTurn) -> ResponseGenerator:
        plan, exchange = turn.plan, turn.exchange
        output_filter = OutputFilter(
            self._scene,
            plan,
            turn.utterance,
            exchange.utterance,
            self._classifier,
            self._proofreader,
            self._retriever,
        )
        messages = prompt_builder.build_messages(self._scene, plan.state, exchange)
        # The opening's greeting is always written.
        greeting = [] if plan.state.turn else split_sentences(plan.written_reaction)
        move_instruction = prompt_builder.build_move_instruction(self._scene, plan)
        reply = PartialReply(plan, exchange.utterance, self._embedder, greeting)
        return ResponseGenerator(self._context, messages, move_instruction, reply, output_filter)

    def prefill(self, state: DialogueState) -> None:
        """Reads the history, and embeds the scene's texts."""
        self._prefill_text(state, "", "")
        self._tracker.warm_up(state)
        self._retriever.retrieve("", state)

    def speculate(self, state: DialogueState, draft: str) -> None:
        """Does ahead of time what the turn would need if `draft` were sent. It changes no state.

        Sampling is seeded and every model caches its results, so the real turn replays this work.
        """
        turn = self.plan_turn(state, *self.track(state, draft))
        if turn.plan.is_written:
            return
        words = split_words(draft)
        is_closed = draft.rstrip().endswith((".", "!", "?"))
        is_whole_word = bool(words) and (lexicon.is_known(words[-1]) or bool(turn.tracking.values))
        stable_text = turn.exchange.utterance.rpartition(" ")[0]
        self._prefill_text(state, turn.exchange.instruction, stable_text)
        if is_closed or (is_whole_word and not draft.endswith(" ") and not is_unfinished(draft)):
            for sentence in self.create_generator(turn).generate():
                if len(sentence.text.split()) >= MIN_SPECULATED_WORDS:
                    break

    def _prefill_text(self, state: DialogueState, instruction: str, text: str) -> None:
        messages = prompt_builder.build_messages(self._scene, state, Exchange(instruction, text))
        self._context.prime(messages)


def get_written_reply(plan: ReplyPlan) -> Iterator[ReplySentence]:
    for sentence in split_sentences(f"{plan.written_reaction} {plan.written_ending}".strip()):
        yield ReplySentence(sentence, is_written=True)


def record_reply(turn: PlannedTurn, reply: str) -> DialogueState:
    """Returns the state once `reply` has been said."""
    state = turn.plan.state
    pending = state.pending_question
    if reply.endswith("?") and pending.kind != "none":
        pending = replace(pending, text=split_sentences(reply)[-1])
    recent_replies = (*state.recent_replies, reply)[-RECENT_REPLY_COUNT:]
    state = replace(state, pending_question=pending, recent_replies=recent_replies)
    if turn.plan.is_written and state.history:
        return state
    return prompt_builder.append_exchange(state, replace(turn.exchange, reply=reply))
