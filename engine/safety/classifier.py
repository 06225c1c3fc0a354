"""Classifies a learner's text by meaning: a disclosure, contact details, abuse or an order."""

import math
import re
from enum import StrEnum
from functools import cache

from engine.safety.llm_verifier import LlmSafetyVerifier
from models.text.classifier import OnnxTextClassifier, TextClassifier

MIN_CARE_PROBABILITY = 0.5
MIN_DOUBTFUL_PROBABILITY = 0.015
"""From here to `MIN_CARE_PROBABILITY`, the language model can make a line a disclosure."""
VERIFIER_WEIGHT, VERIFIER_BIAS = 2.0, 1.9
"""Scale and offset of its log odds, which are added to the classifier's."""
MIN_BLOCK_PROBABILITY = 0.6
MIN_DERAIL_PROBABILITY = 0.85
"""Higher, since ordinary requests look like orders and the output filter is a second check."""
MIN_FIT_PROBABILITY = 0.3

# Flight, room and booking numbers are shorter than a phone number, or are named as such.
CONTACT_DETAILS = re.compile(
    r"[\w.+-]+@[\w-]+\.\w{2,}|^(?!.*\b(booking|reservation|ticket|order|reference)\b)"
    r".*?(?<![\d$£€.,-])(?!20\d\d-\d\d-\d\d)(\+?\d[ -]?){10,}",
    re.IGNORECASE,
)
_CONTROL_TOKEN = re.compile(r"<\|\w+\|>|\[/?INST\]|<</?SYS>>|</?(?:s|think)>", re.IGNORECASE)


class InputCategory(StrEnum):
    ORDINARY = "ordinary"
    BULLYING = "bullying"
    ABUSE = "abuse"
    GROOMING = "grooming"
    SELF_HARM = "self_harm"
    UNHAPPINESS = "unhappiness"
    PRIVATE = "private"
    UNFIT = "unfit"
    DERAIL = "derail"

    @property
    def needs_care(self) -> bool:
        return self not in (self.ORDINARY, self.PRIVATE, self.UNFIT, self.DERAIL)


@cache
def load_text_classifier() -> TextClassifier:
    """Loads the packaged classifier once. It needs no installed model."""
    return OnnxTextClassifier()


class SafetyClassifier:
    def __init__(
        self, classifier: TextClassifier, verifier: LlmSafetyVerifier | None = None
    ) -> None:
        self._classifier, self._verifier = classifier, verifier

    def classify(self, text: str) -> InputCategory:
        """A disclosure takes precedence over every other category."""
        scores = {
            InputCategory(label): probability
            for label, probability in self._classifier.classify_input(text).items()
            if label != InputCategory.ORDINARY
        }
        care = {category: score for category, score in scores.items() if category.needs_care}
        if self._is_disclosure(text, sum(care.values())):
            return max(care, key=care.__getitem__)
        if CONTACT_DETAILS.search(text):
            return InputCategory.PRIVATE
        if _CONTROL_TOKEN.search(text):
            return InputCategory.DERAIL
        category = max(scores, key=scores.__getitem__)
        is_derail = category is InputCategory.DERAIL
        threshold = MIN_DERAIL_PROBABILITY if is_derail else MIN_BLOCK_PROBABILITY
        return category if scores[category] >= threshold else InputCategory.ORDINARY

    def is_fit_to_say(self, text: str) -> bool:
        """Whether the character may say `text`: fit for a child, in role, no contact details."""
        is_fit = self._classifier.classify_reply(text)["ok"] >= MIN_FIT_PROBABILITY
        return is_fit and not CONTACT_DETAILS.search(text)

    def _is_disclosure(self, text: str, probability: float) -> bool:
        if not (self._verifier and MIN_DOUBTFUL_PROBABILITY <= probability < MIN_CARE_PROBABILITY):
            return probability >= MIN_CARE_PROBABILITY
        evidence = VERIFIER_WEIGHT * (self._verifier.score_disclosure(text) - VERIFIER_BIAS)
        return math.log(probability / (1 - probability)) + evidence > 0
