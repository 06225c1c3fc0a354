"""Selects the phrase around an error, and crops a correction to a part of its line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.correction import lexicon
from engine.correction.edits import apply, edits
from engine.correction.tokens import Token, find_sentence_spans, plain, tokens
from engine.lines import Correction
from scenes.cards import Cards

MIN_LEFT_CONTEXT_WORDS, MAX_LEFT_CONTEXT_WORDS = 3, 8
MAX_RIGHT_CONTEXT_WORDS = 5
_CLAUSE_LINKS = lexicon.CONJUNCTIONS | lexicon.words("when where who which then")


def find_phrase_span(correction: Correction) -> tuple[int, int]:
    """The offsets in `correction.text` of a short phrase in which the error is recognisable.

    The phrase holds the error, the words that its explanation cites, the start of its clause and
    the complement that follows it.
    """
    text = correction.text
    sentence_spans = [
        (start, end)
        for start, end in find_sentence_spans(text)
        if start < correction.end and correction.start < end
    ]
    if not sentence_spans:
        return correction.start, correction.end
    sentence_start, sentence_end = sentence_spans[0][0], sentence_spans[-1][1]
    words = [token for token in tokens(text) if sentence_start <= token.start < sentence_end]
    error_indexes = [
        index
        for index, token in enumerate(words)
        if token.start < correction.end and correction.start < token.end
    ] or [len(words) - 1]
    cited_indexes = [*error_indexes, *_find_cited_indexes(correction, words, error_indexes[0])]
    first_index = min(*cited_indexes, _find_clause_start(words, error_indexes[0]))
    last_index = max(*cited_indexes, _find_complement_end(words, error_indexes[-1]))
    end = sentence_end if last_index == len(words) - 1 else words[last_index].end
    return min(words[first_index].start, correction.start), max(end, correction.end)


def _find_cited_indexes(
    correction: Correction, words: Sequence[Token], error_index: int
) -> Iterator[int]:
    """For each word in the explanation's slots, its occurrence nearest to `error_index`."""
    slot_words = {
        word for name, value in correction.slots if name != "case" for word in plain(value)
    }
    for word in slot_words - set(plain(correction.correction)):
        if indexes := [index for index, token in enumerate(words) if token.word == word]:
            yield min(indexes, key=lambda index: abs(index - error_index))


def _find_clause_start(words: Sequence[Token], error_index: int) -> int:
    min_index = max(error_index - MAX_LEFT_CONTEXT_WORDS, 0)
    for index in range(error_index, min_index, -1):
        is_boundary = words[index].pause or words[index - 1].word in lexicon.CONJUNCTIONS
        has_subject = index < error_index and words[index].word in lexicon.SUBJECTS
        if is_boundary and (has_subject or error_index - index >= MIN_LEFT_CONTEXT_WORDS):
            return index
    return min_index


def _find_complement_end(words: Sequence[Token], error_index: int) -> int:
    max_index = min(error_index + MAX_RIGHT_CONTEXT_WORDS, len(words) - 1)
    for index in range(error_index, max_index):
        next_token = words[index + 1]
        is_complete = index > error_index and words[index].word not in lexicon.CLOSED
        if next_token.pause or next_token.word in _CLAUSE_LINKS:
            return index
        if is_complete and next_token.word in lexicon.PREPOSITIONS:
            return index
    return max_index


def crop_correction(correction: Correction, start: int, end: int) -> Correction:
    """`correction` with no word from outside `correction.text[start:end]` in any field.

    The range must contain the error. `model_sentence` keeps only the edits inside the range.
    """
    text, corrected = correction.text, correction.corrected
    if (start, end) == (0, len(text)):
        return correction
    corrected_end = end + len(corrected) - len(text)
    inner_edits = [
        edit
        for edit in edits(corrected, correction.model_sentence)
        if start <= edit.start and edit.end <= corrected_end
    ]
    model_sentence = apply(corrected[:corrected_end], inner_edits)[start:]
    kept_words = {*plain(text[start:end]), *plain(model_sentence)}
    removed_words = {*plain(text), *plain(correction.model_sentence)} - kept_words

    def cites_removed_word(value: str) -> bool:
        new_words = set(plain(value)) - kept_words
        return any(lexicon.related(word, other) for word in new_words for other in removed_words)

    slots = tuple(
        (name, correction.correction) if name == "phrase" and is_removed else (name, value)
        for name, value in correction.slots
        for is_removed in [name != "case" and cites_removed_word(value)]
        if name == "phrase" or not is_removed
    )
    is_unchanged = slots == correction.slots
    return replace(
        correction,
        text=text[start:end],
        start=correction.start - start,
        end=correction.end - start,
        model_sentence=model_sentence,
        explanation=(
            correction.explanation if is_unchanged else Cards().explain(correction.kind, slots)
        ),
        slots=slots,
        offset=correction.offset + start,
    )
