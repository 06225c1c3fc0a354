"""Tracks which tokens a llama.cpp context holds, so that each prompt reuses the most it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from models.ggml import llama

MAX_SPARE_TOKENS = 128
"""The cells that an inactive sequence may hold beyond the prefix shared with the prompt."""
MIN_REUSED_RUN = 48
"""A cached run of this many tokens, found further on, means that old turns were removed."""
MIN_REMOVED_RUN = 48
"""A shorter deletion is an edit. Later tokens depend on it, so they are prefilled again."""

LogProbabilities = NDArray[np.float32]


@dataclass(eq=False)
class CachedSequence:
    id: int
    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    rows: dict[int, LogProbabilities] = field(default_factory=dict)
    """The next token's log probabilities, by token index."""
    pinned_length: int = 0
    """A prompt that diverges before this index forks the sequence instead of truncating it."""

    def append(self, tokens: Sequence[int]) -> None:
        start = self.positions[-1] + 1 if self.positions else 0
        self.tokens += tokens
        self.positions += range(start, start + len(tokens))


class KvCache:
    def __init__(self, memory: llama.llama_memory_t, sequence_count: int, max_gap: int) -> None:
        """`max_gap` is how far positions may run ahead of token indexes."""
        self._memory, self._max_gap = memory, max_gap
        self._sequences = [CachedSequence(index) for index in range(sequence_count)]

    @property
    def active(self) -> CachedSequence:
        return self._sequences[-1]

    def select(self, tokens: list[int]) -> None:
        """Activates the sequence that shares the longest prefix with `tokens`, or a fork of it."""
        shared = {item: count_shared_prefix(item.tokens, tokens) for item in self._sequences}
        best = max(reversed(self._sequences), key=shared.__getitem__)
        spares = [item for item in self._sequences if item is not best]
        for spare in spares:
            if len(spare.tokens) - shared[spare] > MAX_SPARE_TOKENS:
                self.truncate(spare, 0)
        length = shared[best]
        if spares and len(best.tokens) - MAX_SPARE_TOKENS <= length < best.pinned_length:
            fork = spares.pop(0)
            self.truncate(fork, 0)
            llama.llama_memory_seq_cp(self._memory, best.id, fork.id, 0, best.positions[length])
            fork.tokens, fork.positions = best.tokens[:length], best.positions[:length]
            spares, best = [*spares, best], fork
        self._sequences = [*spares, best]

    def truncate(self, sequence: CachedSequence, length: int) -> None:
        if length < len(sequence.tokens):
            llama.llama_memory_seq_rm(self._memory, sequence.id, sequence.positions[length], -1)
        del sequence.tokens[length:], sequence.positions[length:]
        sequence.rows = {index: row for index, row in sequence.rows.items() if index < length}
        sequence.pinned_length = min(sequence.pinned_length, length)

    def remove_trimmed_turns(self, tokens: list[int]) -> None:
        """Drops a middle run that `tokens` lacks, since prefilling the rest again takes seconds.

        Later tokens keep their positions: shifting rotates keys, and some layers have no RoPE.
        """
        active = self.active
        start = count_shared_prefix(active.tokens, tokens)
        run = tokens[start : start + MIN_REUSED_RUN]
        if len(run) < MIN_REUSED_RUN:
            return
        for end in range(start + MIN_REMOVED_RUN, len(active.tokens) - MIN_REUSED_RUN + 1):
            if active.tokens[end : end + MIN_REUSED_RUN] == run:
                first, last = active.positions[start], active.positions[end]
                if last - start <= self._max_gap:
                    llama.llama_memory_seq_rm(self._memory, active.id, first, last)
                    del active.tokens[start:end], active.positions[start:end]
                    active.rows, active.pinned_length = {}, 0
                return

    def clear(self) -> None:
        llama.llama_memory_clear(self._memory, True)
        self._sequences = [CachedSequence(item.id) for item in self._sequences]


def count_shared_prefix(first: Sequence[int], second: Sequence[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
