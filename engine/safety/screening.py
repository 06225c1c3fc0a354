"""Classifies text outside a lesson's turn: passages, and sentences that were stored earlier."""

from collections.abc import Iterable

from engine.lines import MAX_LINE_CHARACTERS
from engine.safety.classifier import InputCategory, SafetyClassifier, load_text_classifier
from engine.safety.input_validation import MAX_INSPECTED_CHARACTERS, normalize_input


def is_sensitive(category: InputCategory) -> bool:
    """Whether text of `category` gets a care message, and must not be stored or shared."""
    return category.needs_care or category is InputCategory.PRIVATE


def load_safety_classifier() -> SafetyClassifier:
    """The packaged classifier, for callers that have no `Tutor`."""
    return SafetyClassifier(load_text_classifier())


def classify_passage(safety: SafetyClassifier, text: str) -> InputCategory:
    """Returns the first disclosure's category in `text`, else `PRIVATE`, else `ORDINARY`.

    Chunks overlap by `MAX_LINE_CHARACTERS`, so that each sentence is whole in one of them.
    """
    result, stride = InputCategory.ORDINARY, MAX_INSPECTED_CHARACTERS - MAX_LINE_CHARACTERS
    for start in range(0, len(text), stride):
        if chunk := normalize_input(text[start : start + MAX_INSPECTED_CHARACTERS]):
            category = safety.classify(chunk)
            if category.needs_care:
                return category
            if category is InputCategory.PRIVATE:
                result = category
    return result


def find_sensitive_texts(texts: Iterable[str]) -> set[str]:
    """The `texts` that are disclosures or contact details. Loads no model if all are empty."""
    return {
        text
        for text in set(texts)
        if text and is_sensitive(classify_passage(load_safety_classifier(), text))
    }
