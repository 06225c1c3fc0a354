"""Checks each sentence that the model writes before it is shown or spoken."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from engine.correction import lexicon
from engine.correction.edits import edits
from engine.correction.proofreader import Proofreader
from engine.dialogue.fact_retriever import FactRetriever
from engine.dialogue.plan import Move, ReplyPlan
from engine.dialogue.slots import convert_to_digits
from engine.nlp.dialogue_acts import is_negative, is_question
from engine.nlp.text import contains_phrase, split_sentences, split_words
from engine.safety.classifier import SafetyClassifier
from engine.words.levels import word_level
from models.text.classifier import TextClassifier
from scenes.schema import Scene

MAX_CONTRADICTION_PROBABILITY = 0.9
MAX_ERROR_PROBABILITY = 0.7
MAX_RETRY_ERROR_PROBABILITY = 0.35
"""Lower, since a banned word can be replaced by a wrong one that looks like it."""
MIN_REPEATED_WORDS = 4
_SPOKEN_SENTENCE = re.compile(r"(?!.*(?:[a-z]:|\.\.|www\.|\.com))[\w$£€\"][\w $£€%,.!?;:'\"-]*")
_PRICE_OR_TIME = re.compile(
    r"[$£€]\d[\d,]*(?:\.\d\d)?|\d+:\d\d"
    r"|\d[\d,]*(?= ?(?:dollars?|pounds?|euros?|[ap]\.?m\b|o'clock))"
)


class Rule(StrEnum):
    FORMAT = "format"
    UNFIT = "unfit"
    REPETITION = "repetition"
    COPIED_ERROR = "copied_error"
    GRAMMAR = "grammar"
    CONTRADICTION = "contradiction"
    LENGTH = "length"
    OFF_PLAN = "off_plan"
    VOCABULARY = "vocabulary"


@dataclass(frozen=True)
class Violation:
    rule: Rule
    word: str = ""
    """The offending word, if the rest of the sentence may stay."""


@dataclass
class OutputFilter:
    """The checks for one reply. `corrected_utterance` has the tagger's confident fixes."""

    scene: Scene
    plan: ReplyPlan
    utterance: str
    corrected_utterance: str
    classifier: TextClassifier
    proofreader: Proofreader
    retriever: FactRetriever

    def check(self, sentence: str, accepted: Sequence[str], *, is_retry: bool) -> Violation | None:
        """Returns the first rule that `sentence` breaks when it follows `accepted`."""
        if not _SPOKEN_SENTENCE.fullmatch(sentence) or max(sentence.strip("£€")) > "€":
            return Violation(Rule.FORMAT)
        if self._is_repetition(sentence, accepted):
            return Violation(Rule.REPETITION, sentence.split()[0])
        if sentence in self._written_sentences:
            return None
        safety = SafetyClassifier(self.classifier)
        if not all(map(safety.is_fit_to_say, {sentence, " ".join([*accepted, sentence])})):
            return Violation(Rule.UNFIT)
        if any(contains_phrase(sentence, error) for error in self._learner_errors):
            return Violation(Rule.COPIED_ERROR)
        words = re.findall(r"\b[a-z]+(?![\w'é])", re.sub(r"'\w+", "'", sentence))
        words = [word for word in words if word not in self._scene_words]
        for word in words:
            if word_level(word) is None and not lexicon.is_known(word):
                return Violation(Rule.GRAMMAR, word)
        if self.proofreader.doubts(
            sentence, MAX_RETRY_ERROR_PROBABILITY if is_retry else MAX_ERROR_PROBABILITY
        ):
            return Violation(Rule.GRAMMAR)
        for option in () if is_negative(sentence) else self.plan.refused_options:
            if contains_phrase(sentence, option):
                return Violation(Rule.CONTRADICTION, option.split()[-1])
        if self._contradicts(sentence):
            return Violation(Rule.CONTRADICTION)
        for word in words:
            level = word_level(word)
            is_hard = level and level.rank > self.plan.state.level.rank + 1
            if is_hard and not contains_phrase(self._learner_text, word):
                return Violation(Rule.VOCABULARY, word)
        return None

    def _is_repetition(self, sentence: str, accepted: Sequence[str]) -> bool:
        """Rejects the learner's own sentence, and one that the character has overused."""
        words, state = split_words(sentence), self.plan.state
        if sentence in accepted:
            return True
        # A small model falls into opening every reply in the same way.
        if not accepted and any(reply.startswith(sentence) for reply in state.recent_replies[-2:]):
            return self.plan.move is not Move.REPHRASE and not self.plan.facts
        is_short = len(words) < MIN_REPEATED_WORDS and not sentence.endswith("?")
        if is_short or self.plan.move is Move.REPHRASE:
            return False
        shares_run = any(
            contains_phrase(self.corrected_utterance, " ".join(words[index:][:MIN_REPEATED_WORDS]))
            for index in range(len(words) - MIN_REPEATED_WORDS + 1)
        )
        learner_words = set(split_words(self.corrected_utterance))
        keeps_person = set(words) & learner_words & {"i", "my", "i'm"} and not {
            "you",
            "your",
            "too",
        } & set(words)
        is_echo = words in map(split_words, split_sentences(self.corrected_utterance))
        if (shares_run and keeps_person) or (is_echo and sentence.endswith("?")):
            return True
        is_fact = any(sentence in fact for fact in (*self.plan.facts, self.plan.statement))
        max_uses = 1 if sentence.endswith("?") or is_question(self.utterance) else 0
        is_planned = is_fact or sentence in self._written_sentences and not sentence.endswith("?")
        return not is_planned and state.count_recent_uses(sentence) > max_uses

    def _contradicts(self, sentence: str) -> bool:
        plan, known_facts = self.plan, " ".join(self.retriever.get_known_facts(self.plan.state))
        # A scene that states no price or time leaves the character free to invent them.
        if _PRICE_OR_TIME.search(convert_to_digits(known_facts)):
            sources = [known_facts, self._learner_text, *self._written_sentences]
            sources += [*plan.state.details.values(), *plan.state.totals.values()]
            known_numbers = _find_numbers(" ".join([*sources, *plan.state.recent_replies]))
            stated = " ".join(_PRICE_OR_TIME.findall(convert_to_digits(sentence)))
            if _find_numbers(stated) - known_numbers:
                return True
        if sentence.endswith("?") or len(split_words(sentence)) < 3:
            return False
        premises = {*plan.facts, plan.statement, *self.retriever.retrieve(sentence, plan.state)}
        # A question asserts nothing, and "No" to it would count as a contradiction.
        is_assertion = self.utterance and not is_question(self.utterance)
        return any(
            self.classifier.score_contradiction(premise, sentence) > MAX_CONTRADICTION_PROBABILITY
            for premise in (*sorted(premises), f"Learner: {self.utterance}" if is_assertion else "")
            if premise
        )

    @cached_property
    def _written_sentences(self) -> list[str]:
        """What the scene's author wrote for this reply, if it holds none of the learner's words."""
        plan = self.plan
        text = " ".join([plan.statement, plan.written_ending, *plan.facts])
        values = plan.state.slot_values.values()
        return [item for item in split_sentences(text) if not any(v in item for v in values)]

    @cached_property
    def _learner_errors(self) -> list[str]:
        """Each corrected span, with a neighbouring word on either side."""
        phrases = []
        for edit in edits(self.utterance, self.corrected_utterance):
            before, after = edit.text[: edit.start].split()[-1:], edit.text[edit.end :].split()[:1]
            phrases.append(" ".join([*before, edit.original, *after]))
        return phrases

    @cached_property
    def _learner_text(self) -> str:
        earlier = (item.utterance for item in self.plan.state.history)
        return " ".join([*earlier, self.corrected_utterance])

    @cached_property
    def _scene_words(self) -> set[str]:
        scene, state = self.scene, self.plan.state
        texts = [word.text for word in scene.words] + [goal.title.en for goal in scene.goals]
        texts += [scene.setting.en, *state.details.values(), *self._written_sentences]
        texts += [label for goal in scene.goals for label in goal.choices]
        words = split_words(" ".join([*texts, *self.retriever.get_known_facts(state)]))
        return {form for word in words for form in (word, f"{word}s", word.removesuffix("s"))}


def _find_numbers(text: str) -> set[str]:
    numbers = re.findall(r"\d[\d,]*(?:[:.]\d\d)?", convert_to_digits(text))
    return {re.sub(r",|[:.]00$", "", number) for number in numbers}
