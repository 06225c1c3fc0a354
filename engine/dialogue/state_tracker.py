"""Decides which goals and branches an utterance supplies, with the cross-encoder."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.dialogue.slots import has_wrong_type, normalize_slot_value
from engine.dialogue.state import DialogueState
from engine.nlp.dialogue_acts import Intent, detect_intent, get_polarity, is_negative
from engine.nlp.text import contains_phrase, split_sentences, split_words
from models.embedder import Embedder
from models.text.classifier import GoalMatch, TextClassifier
from scenes.schema import Branch, Goal, Scene

MIN_ASKED_PROBABILITY = 0.5
MIN_UNASKED_PROBABILITY = 0.88
"""For a goal that was not the pending question, a changed value, and a branch."""
MIN_CANDIDATE_PROBABILITY = 0.2
"""The pending goal is passed to the goal agent from here, even if it is not judged supplied."""
MIN_CERTAIN_ASKED_PROBABILITY = 0.7
MIN_CERTAIN_UNASKED_PROBABILITY = 0.95
SHORTLIST_SIZE = 4
MIN_SHORTLIST_SIMILARITY = 0.35


@dataclass(frozen=True)
class GoalCandidate:
    goal: Goal
    match: GoalMatch
    is_supplied: bool
    """The classifier's decision."""
    is_certain: bool = True
    """If not, the goal agent asks the language model, which may overrule `is_supplied`."""

    @property
    def value(self) -> str | None:
        return normalize_slot_value(self.goal, self.match.value) if self.match.value else None


@dataclass(frozen=True)
class TrackingResult:
    candidates: tuple[GoalCandidate, ...] = ()
    branch: Branch | None = None
    values: dict[str, str | None] = field(default_factory=dict)
    """The value, if any, of each supplied goal, by goal id."""


class StateTracker:
    def __init__(self, scene: Scene, classifier: TextClassifier, embedder: Embedder) -> None:
        self._scene, self._classifier, self._embedder = scene, classifier, embedder

    def warm_up(self, state: DialogueState) -> None:
        self._shortlist("", state)

    def track(self, utterance: str, state: DialogueState) -> TrackingResult:
        if detect_intent(utterance) in (Intent.REPEAT, Intent.SLOWER):
            return TrackingResult()
        pending = state.pending_question
        targets = self._shortlist(utterance, state)
        titles = [target.title.en for target in targets]
        matches = self._classifier.match_goals(titles, pending.text, utterance)
        candidates, branches = list[GoalCandidate](), []
        for target, match in zip(targets, matches, strict=True):
            is_asked = pending.id in (target.id, getattr(target, "follows", None))
            threshold = MIN_ASKED_PROBABILITY if is_asked else MIN_UNASKED_PROBABILITY
            if is_asked and isinstance(target, Goal):
                match = self._match_written_question(target, utterance, state, match)
            examples = map(split_words, _get_examples(target, state))
            if is_asked and split_words(utterance) in examples:
                match = replace(match, probability=1.0)
            if isinstance(target, Branch):
                if match.probability >= threshold:
                    branches.append((is_asked, match.probability, target))
                continue
            if match.value and has_wrong_type(self._scene, target, match.value, is_asked=is_asked):
                continue
            # One span fills one goal, and the pending goal comes first.
            if match.value and any(
                c.is_supplied and c.match.value == match.value for c in candidates
            ):
                continue
            certain = MIN_CERTAIN_ASKED_PROBABILITY if is_asked else MIN_CERTAIN_UNASKED_PROBABILITY
            is_supplied = match.probability >= threshold
            # The language model reads negation less well than the classifier does.
            is_certain = match.probability >= certain or is_negative(utterance)
            candidate = GoalCandidate(target, match, is_supplied, is_certain)
            is_change = candidate.value not in (None, state.slot_values.get(target.id))
            is_relevant = is_change or target.id not in state.completed_goal_ids
            is_uncertain = (
                is_asked and not is_certain and match.probability >= MIN_CANDIDATE_PROBABILITY
            )
            if is_relevant and (candidate.is_supplied or is_uncertain):
                candidates.append(candidate)
        branch = max(branches, key=lambda item: item[:2])[2] if branches else None
        branch = branch or self._follow_polarity(utterance, state)
        values = {item.goal.id: item.value for item in candidates if item.is_supplied}
        return TrackingResult(tuple(candidates), branch, values)

    def _match_written_question(
        self, goal: Goal, utterance: str, state: DialogueState, match: GoalMatch
    ) -> GoalMatch:
        """Tries the goal's own question too, since the model's may have drifted from the title.

        A yes or a no only has meaning after the question that was really asked.
        """
        question = state.choose_phrasing(goal.ask.easy)
        if match.probability >= MIN_ASKED_PROBABILITY or not question or get_polarity(utterance):
            return match
        (other,) = self._classifier.match_goals([goal.title.en], question, utterance)
        return other if other.probability >= MIN_UNASKED_PROBABILITY else match

    def _follow_polarity(self, utterance: str, state: DialogueState) -> Branch | None:
        pending, polarity = state.pending_question, get_polarity(utterance)
        for branch in self._scene.branches if pending.kind == "branch" else ():
            if (branch.follows, branch.on) == (pending.id, polarity):
                return branch
        return None

    def _shortlist(self, utterance: str, state: DialogueState) -> list[Goal | Branch]:
        """Returns the pending targets, and the others that are nearest to `utterance`."""
        pending = state.pending_question
        asked: list[Goal | Branch] = []
        others: list[Goal | Branch] = []
        for goal in self._scene.goals:
            if pending.kind == "goal" and goal.id == pending.id:
                asked.append(goal)
            elif goal.id not in state.completed_goal_ids or goal.id in state.slot_values:
                others.append(goal)
        for branch in self._scene.branches:
            if branch.id in state.taken_branch_ids or not branch.is_learner_triggered:
                continue
            if branch.follows is None:
                others.append(branch)
            elif pending.kind == "branch" and branch.follows == pending.id:
                asked.append(branch)
        vectors = self._embedder.embed([utterance, *split_sentences(utterance)[:4]])

        def score_relevance(target: Goal | Branch) -> float:
            texts = [target.title.en, *_get_examples(target, state)[:4]]
            similarity = float((vectors @ self._embedder.embed(texts).T).max())
            keywords = _get_keywords(target)
            return similarity + any(contains_phrase(utterance, word) for word in keywords)

        ranked = sorted(others, key=score_relevance, reverse=True)[:SHORTLIST_SIZE]
        return asked + [
            item for item in ranked if score_relevance(item) >= MIN_SHORTLIST_SIMILARITY
        ]


def _get_examples(target: Goal | Branch, state: DialogueState) -> list[str]:
    hint = target.hint.example if isinstance(target, Goal) else None
    return [state.fill_template(text) or text for text in (hint, *target.examples) if text]


def _get_keywords(target: Goal | Branch) -> Sequence[str]:
    choices = target.choices if isinstance(target, Goal) else {}
    return [*target.cues, *choices, *(word for words in choices.values() for word in words)]
