"""Streams the model's reply one checked sentence at a time, resampling what is rejected."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from engine.dialogue.output_filter import OutputFilter, Rule, Violation
from engine.dialogue.partial_reply import QUESTION_MOVES, TARGET_MOVES, PartialReply
from engine.dialogue.plan import Move
from engine.nlp.sentence_stream import split_sentence_stream
from engine.nlp.text import get_content_words, split_sentences
from models.errors import TooLong
from models.language import Completer
from models.llm.messages import Message

TEMPERATURE = 0.3
MAX_RETRIES = 2
"""For each of the reply's two parts, the reaction and the ending."""
MAX_PADDING_WORDS = 3
"""How much longer than its target an ending may be. The model repeats padding in later turns."""
_MARKUP_WORDS = ("(", "*", "**", "[", "<", "...")
_GREETINGS = ("Hi", "Hello", "Hey")
_QUESTION_PREFIXES = ("", "What", "Do you")


class ReplySentence(NamedTuple):
    text: str
    is_written: bool = False


_Attempt = Generator[ReplySentence, None, str | None]
"""Yields accepted sentences. Returns a word to ban if the part must be sampled again."""


@dataclass
class ResponseGenerator:
    """Generates one reply: a reaction to the learner, then the ending that the plan asks for."""

    context: Completer
    messages: list[Message]
    move_instruction: str
    reply: PartialReply
    output_filter: OutputFilter

    def generate(self) -> Iterator[ReplySentence]:
        """Raises `ModelError` if the model fails. A prompt that is too long gets written lines."""
        reply = self.reply
        if not reply.sentences:
            yield from self._retry_sampling(self._sample_reaction)
        if not reply.sentences or reply.lacks_statement():
            yield from self._use_written(split_sentences(reply.plan.written_reaction))
        if reply.has_ending():
            return
        has_ending = False
        if self.move_instruction:
            for sentence in self._retry_sampling(self._sample_ending):
                has_ending = reply.has_ending() or reply.plan.move is Move.REMIND
                yield sentence
        if not has_ending:
            yield from self._use_written(reply.get_missing_sentences(reply.plan.written_ending))

    def _retry_sampling(
        self, sample: Callable[[list[str], int], _Attempt]
    ) -> Iterator[ReplySentence]:
        banned_words = [*_MARKUP_WORDS, *(_GREETINGS if self.reply.plan.state.turn > 1 else ())]
        with suppress(TooLong):
            for attempt in range(MAX_RETRIES + 1):
                word = yield from sample(banned_words, attempt)
                if word is None:
                    return
                banned_words.append(word)

    def _sample_reaction(self, banned_words: list[str], attempt: int) -> _Attempt:
        """Accepts statements within their word budget, and an ending that happens to fit."""
        reply = self.reply
        messages = [*self.messages, Message("assistant", reply.text)]
        for sentence in self._stream_sentences(messages, banned_words):
            if not reply.sentences and (
                (attempt < MAX_RETRIES and reply.skips_reaction(sentence))
                or (attempt == 0 and reply.is_stock_reaction(sentence))
            ):
                return sentence.split()[0]
            is_ending = reply.is_ending(sentence)
            if violation := self._check(sentence, attempt, is_instructed=False):
                is_needed = not reply.sentences or (reply.lacks_answer() and not is_ending)
                return _choose_banned_word(violation, sentence) if is_needed else None
            reply.sentences.append(sentence)
            yield ReplySentence(sentence)
            if (is_ending and reply.has_ending()) or reply.is_reaction_complete():
                break
        return None

    def _sample_ending(self, banned_words: list[str], attempt: int) -> _Attempt:
        """Asks for the ending in a second note. A retry is given the ending's first words."""
        reply, plan = self.reply, self.reply.plan
        prefix = plan.target if plan.move is Move.FOLLOW_UP else ""
        if attempt and plan.move in (*TARGET_MOVES, Move.HELP):
            words = (reply.get_missing_sentences(plan.target) or [plan.target])[0].split()
            prefix = " ".join(words[: min(2 * attempt, len(words) - 1)])
        elif plan.move in QUESTION_MOVES:
            prefix = prefix or _QUESTION_PREFIXES[attempt]
        messages = [
            *self.messages,
            Message("assistant", reply.text),
            Message("user", self.move_instruction),
            Message("assistant", prefix),
        ]
        draft = plan.target[len(prefix) :] if plan.move in TARGET_MOVES else ""
        for sentence in self._stream_sentences(messages, banned_words, prefix, draft):
            padding = sentence.split()[len(plan.target.split()) :]
            if not (reply.is_ending(sentence) or plan.move is Move.REMIND):
                return sentence.split()[0]
            if plan.move in TARGET_MOVES and len(padding) > MAX_PADDING_WORDS:
                return padding[0]
            if violation := self._check(sentence, attempt, is_instructed=True):
                return _choose_banned_word(violation, sentence)
            reply.sentences.append(sentence)
            yield ReplySentence(sentence)
            if reply.has_ending() or plan.move is Move.REMIND:
                break
        return None

    def _check(self, sentence: str, attempt: int, *, is_instructed: bool) -> Violation | None:
        """On the last attempt, a hard word or a long sentence is better than a written line."""
        reply, is_last = self.reply, attempt == MAX_RETRIES
        is_question = sentence.endswith("?")
        if is_question and not reply.allows_question(sentence, is_instructed=is_instructed):
            return Violation(Rule.OFF_PLAN)
        is_optional = bool(reply.sentences) and not (is_instructed or reply.is_ending(sentence))
        if reply.is_too_long(sentence) and (is_optional or not is_last):
            return Violation(Rule.LENGTH)
        violation = self.output_filter.check(sentence, reply.sentences, is_retry=attempt > 0)
        return None if is_last and violation and violation.rule is Rule.VOCABULARY else violation

    def _use_written(self, sentences: list[str]) -> Iterator[ReplySentence]:
        for sentence in sentences:
            if sentence not in self.reply.sentences:
                self.reply.sentences.append(sentence)
                yield ReplySentence(sentence, is_written=True)

    def _stream_sentences(
        self, messages: list[Message], banned_words: list[str], prefix: str = "", draft: str = ""
    ) -> Iterator[str]:
        """`prefix` is the end of the last message, and begins the first sentence."""
        state = self.reply.plan.state
        pieces = self.context.complete(
            messages,
            max_tokens=2 * self.reply.max_words,
            temperature=TEMPERATURE,
            seed=state.seed + state.turn,
            draft=draft,
            banned_words=banned_words,
        )
        return map(self.reply.remove_repeated_name, split_sentence_stream(prefix, pieces))


def _choose_banned_word(violation: Violation, sentence: str) -> str:
    """Returns the offending word, or else the sentence's first content word."""
    words: list[str] = re.findall(r"[\w']+", sentence) or [sentence]
    return violation.word or next((word for word in words if get_content_words(word)), words[0])
