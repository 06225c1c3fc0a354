"""The loaded text models, and the channels that a lesson uses on them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

from engine.agent import goal_agent
from engine.coach import loop
from engine.correction.corrector import Corrector
from engine.correction.proofreader import Proofreader
from engine.correction.tokens import tokens
from engine.dialogue import manager, prompt_builder
from engine.safety import llm_verifier
from engine.safety.classifier import load_text_classifier
from models.embedder import Embedder
from models.heap import give_back
from models.language import Completer
from models.store import ModelStore
from models.text.classifier import TextClassifier
from scenes.cards import Cards


@dataclass(frozen=True)
class Runtime:
    embedder: Embedder
    classifier: TextClassifier
    actor: Completer
    tracker: Completer
    coach: Completer
    corrector: Corrector
    proofreader: Proofreader
    safety_verifier: llm_verifier.LlmSafetyVerifier | None = None
    """Always local: a possible disclosure never goes to a school's server."""
    is_remote: bool = False
    """`actor`, `tracker` and `coach` are a school's server."""

    @classmethod
    def load(cls, store: ModelStore, cards: Cards, server: str | None, key: str | None) -> Self:
        from models.embedder import MiniLM
        from models.llama import LlamaModel
        from models.tagger import Tagger

        paths = {role: store.path(role) for role in ("language", "embedder", "tagger")}
        with ThreadPoolExecutor(1) as beside:
            reading = beside.submit(LlamaModel, paths["language"], store.openings)
            tagger, embedder = Tagger(paths["tagger"]), MiniLM(paths["embedder"])
            classifier = load_text_classifier()
        local = reading.result()
        actor: Completer
        tracker: Completer
        coach: Completer
        if server:
            from models.server import Server

            actor = tracker = coach = Server(server, key)
        else:
            actor = local.channel(prompt_builder.CONTEXT_TOKENS, "", manager.KV_SEQUENCE_COUNT)
            tracker = local.channel(goal_agent.CONTEXT_TOKENS, goal_agent.get_prompt_prefix())
            coach = local.channel(loop.CONTEXT_TOKENS, loop.prefix().rstrip())
        corrector = Corrector(tagger, local, cards)
        verifier = llm_verifier.LlmSafetyVerifier(
            local.channel(llm_verifier.CONTEXT_TOKENS, llm_verifier.get_prompt_prefix())
        )
        give_back()
        return cls(
            embedder,
            classifier,
            actor,
            tracker,
            coach,
            corrector,
            Proofreader(tagger),
            verifier,
            bool(server),
        )

    def new_coach(self) -> loop.Coach:
        return loop.Coach(self.coach, self.corrector, self.proofreader)

    def clear(self) -> None:
        """Forgets every word of the last learner's."""
        for part in (
            self.embedder,
            self.classifier,
            self.actor,
            self.tracker,
            self.coach,
            self.corrector,
        ):
            part.clear()
        if self.safety_verifier:
            self.safety_verifier.clear()
        tokens.cache_clear()
