"""A GGUF language model on llama.cpp's own interface, with several channels on shared weights."""

from __future__ import annotations

import codecs
import ctypes
import logging
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.errors import ModelError, TooLong
from models.ggml import llama
from models.llm.chat_template import ChatTemplate
from models.llm.kv_cache import MAX_SPARE_TOKENS, KvCache, LogProbabilities, count_shared_prefix
from models.llm.messages import Prompt
from models.openings import Openings
from models.scheduler import step, threads

# A batch cannot be interrupted, so its size is the longest that an urgent job must wait.
BATCH = 16
TOP_K = 20
# Rows are kept this far back from a prompt's end, so that a reply can be replayed from its start.
KEPT_ROWS = 32
CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])

logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)


class LlamaModel:
    def __init__(self, path: Path, openings: Path | None = None) -> None:
        """`openings` is a folder in which the channels' openings are kept from run to run."""
        llama.llama_backend_init()
        options = llama.llama_model_default_params()
        options.n_gpu_layers = 0
        # Mapped weights are held twice once llama.cpp has repacked them for the processor.
        options.load_mode = llama.LLAMA_LOAD_MODE_NONE
        handle = llama.llama_model_load_from_file(str(path).encode(), options)
        if not handle:
            raise ModelError(f"{path} is damaged, or is not a GGUF language model.")
        self.handle = handle
        weakref.finalize(self, llama.llama_model_free, handle).atexit = False
        vocabulary = llama.llama_model_get_vocab(handle)
        assert vocabulary
        self.vocabulary = vocabulary
        self.size = llama.llama_vocab_n_tokens(vocabulary)
        source = llama.llama_model_chat_template(handle, None)
        bos_token, eos_token = (
            llama.llama_vocab_get_text(vocabulary, token).decode() if token >= 0 else ""
            for token in (llama.llama_vocab_bos(vocabulary), llama.llama_vocab_eos(vocabulary))
        )
        self._template = ChatTemplate(source.decode() if source else None, bos_token, eos_token)
        file = path.stat()
        maker = f"{path.name} {file.st_size} {file.st_mtime_ns} {llama.__version__}"
        self.openings = Openings(openings, maker) if openings else None

    def channel(self, tokens: int, opening: Prompt = "", sequence_count: int = 1) -> LlamaChannel:
        return LlamaChannel(self, tokens, opening, sequence_count)

    def tokens(self, text: str, *, opening: bool = True) -> list[int]:
        """Never parses control tokens, so a learner who types one has typed only text."""
        return self._tokenize(text, add_bos=opening, parse_special=False)

    def encode_prompt(self, prompt: Prompt, *, is_partial: bool = False) -> list[int]:
        """Applies the chat template to messages. `is_partial` leaves the last message open."""
        if isinstance(prompt, str):
            return self.tokens(prompt)
        return [
            token
            for segment in self._template.render(prompt, is_partial=is_partial)
            for token in self._tokenize(segment.text, False, parse_special=segment.is_markup)
        ]

    def _tokenize(self, text: str, add_bos: bool, parse_special: bool) -> list[int]:
        data = text.encode(errors="replace")
        found = (llama.llama_token * (len(data) + 4))()
        count = llama.llama_tokenize(
            self.vocabulary, data, len(data), found, len(found), add_bos, parse_special
        )
        return list(found[:count])

    def piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(256)
        size = llama.llama_token_to_piece(self.vocabulary, token, buffer, len(buffer), 0, False)
        return buffer.raw[:size]

    def ends(self, token: int) -> bool:
        return bool(llama.llama_vocab_is_eog(self.vocabulary, token))


class LlamaChannel:
    """One context and its cache. One thread at a time may use it."""

    def __init__(
        self, model: LlamaModel, tokens: int, opening: Prompt, sequence_count: int
    ) -> None:
        options = llama.llama_context_default_params()
        options.n_ctx = tokens + (sequence_count - 1) * MAX_SPARE_TOKENS
        options.n_batch = options.n_ubatch = BATCH
        options.n_seq_max, options.kv_unified = sequence_count, True
        options.n_threads = options.n_threads_batch = threads()
        options.type_k = options.type_v = llama.GGML_TYPE_Q8_0
        options.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_ENABLED
        options.no_perf = True
        context = llama.llama_init_from_model(model.handle, options)
        if not context:
            raise ModelError("The language model cannot start. Close other programs and try again.")
        self._model, self._context = model, context
        max_gap = llama.llama_model_n_ctx_train(model.handle) - tokens
        self._cache = KvCache(llama.llama_get_memory(context), sequence_count, max_gap)
        self._capacity = tokens
        self._batch = llama.llama_batch_init(BATCH, 0, 1)
        weakref.finalize(self, _free, context, self._batch, model).atexit = False
        # Its last token may merge with what follows.
        self._opening = model.encode_prompt(opening, is_partial=True)[:-1] if model.openings else []

    def prime(self, prefix: Prompt) -> None:
        tokens = self._model.encode_prompt(prefix, is_partial=True)
        self._read(tokens, len(tokens))
        # The last word may still grow, which changes its tokens.
        self._cache.active.pinned_length = len(tokens) - 3

    def complete(
        self,
        prompt: Prompt,
        *,
        max_tokens: int,
        temperature: float = 0.0,
        seed: int = 0,
        draft: str = "",
        banned_words: Sequence[str] = (),
    ) -> Iterator[str]:
        tokens = self._begin(prompt)
        start = len(tokens)
        drafted = self._model.tokens(draft, opening=False)
        banned_tokens = [
            self._model.tokens(prefix + word, opening=False)[0]
            for word in banned_words
            for prefix in ("", " ")
        ]
        random = np.random.default_rng(seed)
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while len(tokens) < min(start + max_tokens, self._capacity):
            guess = _guess(tokens[start:], drafted)[: self._capacity - len(tokens)]
            row = self._next(tokens, guess).copy()
            row[banned_tokens] = -np.inf
            token = _sample(row, temperature, random)
            text, newline, _ = decoder.decode(self._model.piece(token)).partition("\n")
            if self._model.ends(token):
                return
            if text:
                yield text
            if newline:
                return
            tokens.append(token)

    def complete_under(self, prompt: Prompt, grammar: str, *, max_tokens: int) -> str:
        model, tokens, written = self._model, self._begin(prompt), b""
        sampler = llama.llama_sampler_init_grammar(model.vocabulary, grammar.encode(), b"root")
        if not sampler:
            raise ValueError(f"This is not a GBNF grammar:\n{grammar}")
        try:
            for _ in range(min(max_tokens, self._capacity - len(tokens))):
                allowed = self._allowed(sampler)
                token = self._forced(allowed)
                if token is None:
                    token = int(allowed[self._next(tokens)[allowed].argmax()])
                if model.ends(token):
                    break
                llama.llama_sampler_accept(sampler, token)
                tokens.append(token)
                written += model.piece(token)
        finally:
            llama.llama_sampler_free(sampler)
        return written.decode(errors="replace")

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        opening = self._begin(prompt)
        results = []
        for continuation in continuations:
            tokens = self._model.tokens(prompt + continuation)
            first = max(count_shared_prefix(opening, tokens), 1)
            self._read(tokens[:-1], first - 1)
            scores = (
                self._cache.active.rows[at - 1][tokens[at]] for at in range(first, len(tokens))
            )
            results.append(sum(map(float, scores)))
        return results

    def clear(self) -> None:
        self._cache.clear()

    def _begin(self, prompt: Prompt) -> list[int]:
        tokens = self._model.encode_prompt(prompt or "\n")
        active = self._cache.active
        active.rows = {at: row for at, row in active.rows.items() if at >= len(tokens) - KEPT_ROWS}
        return tokens

    def _next(self, tokens: list[int], guess: Sequence[int] = ()) -> LogProbabilities:
        """What may follow `tokens`. If that takes a batch, `guess` rides along in it."""
        last, active = len(tokens) - 1, self._cache.active
        if last not in active.rows or active.tokens[: last + 1] != tokens:
            self._read([*tokens, *guess], last)
        return self._cache.active.rows[last]

    def _read(self, tokens: list[int], rows_from: int) -> None:
        """Makes the cache begin with `tokens`, with a row for each position from `rows_from`."""
        if len(tokens) > self._capacity:
            raise TooLong("That text is too long for the language model.")
        self._cache.select(tokens)
        cached_length = count_shared_prefix(self._cache.active.tokens, self._opening)
        if cached_length < len(self._opening) == count_shared_prefix(tokens, self._opening):
            self._open()
        self._cache.remove_trimmed_turns(tokens)
        self._extend(tokens, rows_from)

    def _open(self) -> None:
        """Makes the cache hold the opening and nothing else, so that no learner's word is saved."""
        openings, tokens, context = self._model.openings, self._opening, self._context
        assert openings
        if state := openings.load(tokens):
            self._cache.clear()
            saved = (ctypes.c_uint8 * len(state)).from_buffer_copy(state)
            if llama.llama_state_seq_set_data(context, saved, len(saved), self._cache.active.id):
                self._cache.active.append(tokens)
                return
        self._extend(tokens, len(tokens))
        sequence_id = self._cache.active.id
        buffer = (ctypes.c_uint8 * llama.llama_state_seq_get_size(context, sequence_id))()
        llama.llama_state_seq_get_data(context, buffer, len(buffer), sequence_id)
        openings.save(tokens, bytes(buffer))

    def _extend(self, tokens: list[int], rows_from: int) -> None:
        active = self._cache.active
        kept = count_shared_prefix(active.tokens, tokens)
        kept = next((at for at in range(rows_from, kept) if at not in active.rows), kept)
        if kept == len(tokens):
            return
        self._cache.truncate(active, kept)
        for start in range(kept, len(tokens), BATCH):
            with step():
                self._decode(tokens[start : start + BATCH], rows_from)

    def _decode(self, tokens: list[int], rows_from: int) -> None:
        batch, active = self._batch, self._cache.active
        start = len(active.tokens)
        active.append(tokens)
        batch.n_tokens = len(tokens)
        for index, token in enumerate(tokens):
            batch.token[index], batch.pos[index] = token, active.positions[start + index]
            batch.n_seq_id[index], batch.seq_id[index][0] = 1, active.id
            batch.logits[index] = start + index >= rows_from
        if llama.llama_decode(self._context, batch):
            self.clear()
            raise ModelError("The language model failed. Close other programs and try again.")
        for index in range(max(rows_from - start, 0), len(tokens)):
            address = llama.llama_get_logits_ith(self._context, index)
            logits = np.ctypeslib.as_array(address, (self._model.size,))
            row = logits - logits.max()
            active.rows[start + index] = row - np.log(np.exp(row).sum())

    def _allowed(self, sampler: llama.llama_sampler_p) -> NDArray[np.intp]:
        candidates = np.zeros(self._model.size, CANDIDATE)
        candidates["id"] = np.arange(self._model.size)
        data = candidates.ctypes.data_as(llama.llama_token_data_p)
        array = llama.llama_token_data_array(data, len(candidates), -1, False)
        with step():
            llama.llama_sampler_apply(sampler, ctypes.byref(array))
        return np.flatnonzero(np.isfinite(candidates["logit"]))

    def _forced(self, allowed: NDArray[np.intp]) -> int | None:
        """The longest token, where the grammar leaves no real choice. Such tokens share a batch."""
        if len(allowed) > 16:
            return None
        pieces = {int(token): self._model.piece(int(token)) for token in allowed}
        longest = max(pieces, key=lambda token: len(pieces[token]))
        same_text = all(pieces[longest].startswith(piece) for piece in pieces.values())
        same_end = len({self._model.ends(token) for token in pieces}) == 1
        return longest if same_text and same_end else None


def _free(context: llama.llama_context_p, batch: llama.llama_batch, _: LlamaModel) -> None:
    """Takes the model so that the weights outlive every context on them."""
    llama.llama_batch_free(batch)
    llama.llama_free(context)


def _guess(written: list[int], draft: list[int]) -> list[int]:
    """What the draft says after the words just written; less of it once the draft has erred."""
    if written == draft[: len(written)]:
        return draft[len(written) :][: BATCH - 1]
    for size in (2, 1):
        ends = [
            at for at in range(size, len(draft) + 1) if draft[at - size : at] == written[-size:]
        ]
        if ends:
            return draft[min(ends, key=lambda at: abs(at - len(written))) :][: BATCH // 2 - 1]
    return []


def _sample(row: LogProbabilities, temperature: float, random: np.random.Generator) -> int:
    if temperature <= 0:
        return int(row.argmax())
    top = np.argpartition(row, -TOP_K)[-TOP_K:]
    return int(top[(row[top] / temperature + random.gumbel(size=TOP_K)).argmax()])
