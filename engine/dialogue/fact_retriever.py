"""Selects the few facts that bear on a text, so that the prompt stays short."""

from engine import prompts
from engine.dialogue.state import DialogueState
from engine.nlp.dialogue_acts import is_question
from engine.nlp.text import split_sentences
from models.embedder import Embedder
from scenes.schema import Scene

MIN_QUESTION_SIMILARITY = 0.5
MIN_STATEMENT_SIMILARITY = 0.75
MAX_SIMILARITY_GAP = 0.12
"""How far behind the best fact another one may be and still be retrieved."""
MAX_FACT_COUNT = 2


class FactRetriever:
    def __init__(self, scene: Scene, embedder: Embedder) -> None:
        self._scene, self._embedder = scene, embedder

    def get_known_facts(self, state: DialogueState) -> dict[str, list[str]]:
        """Returns each fact whose placeholders are known, with the questions that it answers."""
        return {
            text: [state.fill_template(question) or question for question in fact.asked]
            for fact in self._scene.facts
            if (text := next(filter(None, map(state.fill_template, fact.say)), None))
        }

    def retrieve(self, text: str, state: DialogueState) -> tuple[str, ...]:
        """Returns the facts nearest to `text`, best first. A question also recalls old turns."""
        entries, threshold = self.get_known_facts(state), MIN_STATEMENT_SIMILARITY
        queries = [text]
        if is_question(text):
            threshold = MIN_QUESTION_SIMILARITY
            queries += filter(is_question, split_sentences(text)[-3:])
            template = prompts.load("dialogue")["instructions"]["earlier"]
            entries |= {template.format(text=old): [old] for old in state.archived_utterances}
        vectors = self._embedder.embed(queries)
        scores = {
            fact: float((vectors @ self._embedder.embed([fact, *questions]).T).max())
            for fact, questions in entries.items()
        }
        threshold = max(threshold, max(scores.values(), default=0) - MAX_SIMILARITY_GAP)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MAX_FACT_COUNT]
        return tuple(fact for fact in ranked if scores[fact] >= threshold)
