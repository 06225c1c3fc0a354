"""The sentences of a reply so far, measured against its plan and its word budget."""

import re
from dataclasses import dataclass, field

from engine import prompts
from engine.dialogue.plan import Move, ReplyPlan
from engine.dialogue.slots import convert_to_digits
from engine.nlp.dialogue_acts import is_question
from engine.nlp.text import get_content_words, split_sentences, split_words
from models.embedder import Embedder

MIN_TARGET_SIMILARITY = 0.55
MIN_RELATED_SIMILARITY = 0.25
MAX_GENERIC_SIMILARITY = 0.72
MAX_REACTION_SENTENCES = 3
MAX_STOCK_PHRASE_WORDS = 3
MAX_INTERJECTION_WORDS = 2
DEFAULT_QUESTION_WORDS = 7
MAX_FIRST_SENTENCE_WORDS = 14
"""A first sentence up to this length is accepted whatever the word budget."""
MIN_SENTENCE_WORDS = 4
"""With fewer words left for the reaction, no further sentence of it is started."""
TARGET_MOVES = (Move.ASK, Move.ANNOUNCE, Move.CLOSE)
"""The moves whose ending must say `plan.target`, in any words."""
QUESTION_MOVES = (Move.ASK, Move.ELICIT, Move.HELP, Move.OFFER, Move.FOLLOW_UP)


@dataclass
class PartialReply:
    plan: ReplyPlan
    utterance: str
    embedder: Embedder
    sentences: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def word_count(self) -> int:
        return len(self.text.split())

    @property
    def max_words(self) -> int:
        return int(prompts.load("dialogue")["levels"][self.plan.state.level]["max_words"])

    def is_ending(self, sentence: str) -> bool:
        targets = _split_target(self.plan.target) if self.plan.move in TARGET_MOVES else []
        return sentence.endswith("?") or any(self._is_paraphrase(sentence, t) for t in targets)

    def has_ending(self) -> bool:
        move = self.plan.move
        if any(s.endswith("?") for s in self.sentences) or move in (Move.RESPOND, Move.REPHRASE):
            return bool(self.sentences)
        return move in TARGET_MOVES and not self.get_missing_sentences(self.plan.target)

    def lacks_statement(self) -> bool:
        """Whether a planned statement, or one of its numbers, has not been said yet."""
        said = get_content_words(convert_to_digits(self.text))
        for sentence in _split_target(self.plan.statement):
            expected = get_content_words(convert_to_digits(sentence))
            numbers = set(filter(str.isdigit, expected)) - {"1"}
            if expected and not (expected & said and numbers <= said):
                return True
        return False

    def lacks_answer(self) -> bool:
        """Whether the learner's question has had only an interjection such as "Sure."."""
        return is_question(self.utterance) and self.word_count <= MAX_INTERJECTION_WORDS

    def is_reaction_complete(self) -> bool:
        """Whether to stop sampling the reaction, before a sentence that would be rejected."""
        remaining = self._get_reaction_budget() - self.word_count
        if remaining < MIN_SENTENCE_WORDS or len(self.sentences) >= MAX_REACTION_SENTENCES:
            return True
        has_planned_ending = self.plan.move in (*TARGET_MOVES, Move.ELICIT, Move.OFFER)
        needs_more = is_question(self.utterance) or self.lacks_statement()
        return has_planned_ending and not needs_more and self.word_count > MAX_INTERJECTION_WORDS

    def skips_reaction(self, first_sentence: str) -> bool:
        """Whether `first_sentence` goes to the ending without taking up the utterance."""
        if self.plan.move is Move.REPHRASE:
            return False
        if is_question(self.utterance) or self.plan.statement:
            return first_sentence.endswith("?")
        return self.is_ending(first_sentence) and not self._shares_content(first_sentence)

    def is_stock_reaction(self, first_sentence: str) -> bool:
        """Whether a remark of some substance gets only a phrase such as "That's nice!"."""
        is_remark = not (is_question(self.utterance) or self.plan.statement)
        is_short = len(first_sentence.split()) <= MAX_STOCK_PHRASE_WORDS
        has_substance = len(get_content_words(self.utterance)) > 2
        return is_remark and has_substance and is_short and not self._shares_content(first_sentence)

    def is_too_long(self, sentence: str) -> bool:
        """An ending no longer than the written one is never too long: nothing shorter exists."""
        length = len(sentence.split())
        if self.is_ending(sentence):
            budget, min_length = self.max_words, len(self.plan.written_ending.split())
        else:
            budget = self._get_reaction_budget()
            min_length = 0 if self.sentences else MAX_FIRST_SENTENCE_WORDS
        return self.word_count + length > budget and length > min_length

    def allows_question(self, question: str, *, is_instructed: bool) -> bool:
        """`is_instructed`: the model was told the move, rather than asking by itself."""
        move, target = self.plan.move, self.plan.target
        if self.lacks_statement():
            return False
        if move in TARGET_MOVES:
            missing = self.get_missing_sentences(target)
            return bool(missing) and self._is_paraphrase(question, missing[0])
        is_open = move in (Move.HELP, Move.RESPOND, Move.REPHRASE)
        if not (is_instructed or is_open or (move is Move.FOLLOW_UP and not target)):
            return False
        pending_text = self.plan.state.pending_question.text
        if move is Move.RESPOND and self._is_paraphrase(question, pending_text):
            return False
        if move is Move.REPHRASE or self._is_paraphrase(question, target):
            return True
        generic_questions = prompts.load("dialogue")["generic_questions"]
        if self._score_similarity(question, generic_questions) > MAX_GENERIC_SIMILARITY:
            return False
        similarity = self._score_similarity(question, [target, self.utterance])
        return move is not Move.HELP or similarity > MIN_RELATED_SIMILARITY

    def remove_repeated_name(self, sentence: str) -> str:
        """Drops a final ", Name" that was just used. The model would end every sentence with it."""
        match = re.search(r"(, (?:[A-Z][a-z]+\.? ?){1,3})[.!?]$", sentence)
        recent_text = " ".join([*self.plan.state.recent_replies[-3:], self.text])
        if match and re.search(re.escape(match[1]) + "[.!?]", recent_text):
            return sentence[: match.start()] + sentence[-1]
        return sentence

    def get_missing_sentences(self, text: str) -> list[str]:
        """Returns the sentences of `text` that the reply has not yet said in any words."""
        return [
            target
            for target in _split_target(text)
            if not any(self._is_paraphrase(sentence, target) for sentence in self.sentences)
        ]

    def _get_reaction_budget(self) -> int:
        if self.plan.move in TARGET_MOVES:
            ending = " ".join(self.get_missing_sentences(self.plan.target))
            return self.max_words - len(ending.split())
        return self.max_words - DEFAULT_QUESTION_WORDS * (self.plan.move in QUESTION_MOVES)

    def _shares_content(self, sentence: str) -> bool:
        return bool(get_content_words(self.utterance) & get_content_words(sentence))

    def _is_paraphrase(self, sentence: str, target: str) -> bool:
        if sentence.endswith("?") != target.endswith("?"):
            return False
        # Embeddings hardly tell "for me" from "for you".
        words, target_words = set(split_words(sentence)), set(split_words(target))
        if (target_words & {"me", "my"}) - words and (words & {"you", "your"}) - target_words:
            return False
        return self._score_similarity(sentence, [target]) >= MIN_TARGET_SIMILARITY

    def _score_similarity(self, sentence: str, texts: list[str]) -> float:
        return float((self.embedder.embed(texts) @ self.embedder.embed([sentence])[0]).max())


def _split_target(text: str) -> list[str]:
    """Returns the sentences that a reply must cover. A leading "Thank you." is optional."""
    *leading, last = split_sentences(text) or [""]
    required = [item for item in leading if len(item.split()) > MAX_INTERJECTION_WORDS]
    return [*required, last] if last else []
