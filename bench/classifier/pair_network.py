"""The pair model in PyTorch: a DeBERTa-v3 encoder with its NLI head and a value span head."""

# mypy: allow-subclassing-any

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional

from bench.classifier.datasets import Example
from bench.classifier.pair_export import (
    ATTENTION_HEAD_COUNT,
    ATTENTION_SCALE,
    LAYER_NORM_EPSILON,
    NLI_CLASS_ORDERS,
)
from bench.classifier.weights import Weights, count_layers
from models.text.classifier_encoding import MAX_TOKEN_COUNT, PAIR_HEADS, Encoding, InputEncoder

MASKED_LOGIT = -1e4
NO_SPAN_LABEL = -1


@dataclass(frozen=True)
class PairBatch:
    """Span (start, end) has the index start * padded length + end. Index 0 is no value."""

    token_ids: torch.Tensor
    is_padding: torch.Tensor
    span_mask: torch.Tensor
    head_indices: torch.Tensor
    labels: torch.Tensor
    span_labels: torch.Tensor


def encode_example(example: Example, encoder: InputEncoder) -> Encoding:
    """Returns the first window of `example`."""
    if example.head == "goal":
        return next(encoder.encode_goal(*example.texts))
    return next(encoder.encode_contradiction(*example.texts))


def _get_span_label(example: Example, encoding: Encoding, padded_length: int) -> int:
    if not example.has_span_label:
        return NO_SPAN_LABEL
    if example.span is None:
        return 0
    start = {offset: token for token, offset in encoding.value_starts.items()}.get(example.span[0])
    end = {offset: token for token, offset in encoding.value_ends.items()}.get(example.span[1])
    return NO_SPAN_LABEL if start is None or end is None else start * padded_length + end


def create_batch(rows: Sequence[tuple[Example, Encoding]], device: str) -> PairBatch:
    lengths = torch.tensor([len(encoding.token_ids) for _, encoding in rows])
    length = int(lengths.max())
    token_ids = torch.zeros(len(rows), length, dtype=torch.long)
    start_mask, end_mask = torch.zeros(2, len(rows), length, dtype=torch.bool)
    for index, (_, encoding) in enumerate(rows):
        token_ids[index, : len(encoding.token_ids)] = torch.tensor(encoding.token_ids)
        start_mask[index, list(encoding.value_starts)] = True
        end_mask[index, list(encoding.value_ends)] = True
    span_mask = (start_mask[:, :, None] & end_mask[:, None, :]).triu()
    span_mask[:, 0, 0] = True
    tensors = (
        token_ids,
        torch.arange(length) >= lengths[:, None],
        span_mask,
        torch.tensor([PAIR_HEADS.index(example.head) for example, _ in rows]),
        torch.tensor([float(example.label) for example, _ in rows]),
        torch.tensor([_get_span_label(example, encoding, length) for example, encoding in rows]),
    )
    return PairBatch(*(tensor.to(device) for tensor in tensors))


class _Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_output = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.intermediate = nn.Linear(width, 4 * width)
        self.output = nn.Linear(4 * width, width)
        self.output_norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)

    def _project_heads(self, hidden: torch.Tensor) -> torch.Tensor:
        projected = self.query_key_value(hidden).unflatten(-1, (3, ATTENTION_HEAD_COUNT, -1))
        return projected.permute(2, 0, 3, 1, 4)

    def forward(
        self,
        hidden: torch.Tensor,
        positions: torch.Tensor,
        position_indices: torch.Tensor,
        mask: torch.Tensor,
    ) -> torch.Tensor:
        """`position_indices[..., i, j]` is the row of `positions` for query i and key j."""
        query, key, value = self._project_heads(hidden)
        position_query, position_key, _ = self._project_heads(positions[None])
        scores = query @ key.mT + (query @ position_key.mT).gather(-1, position_indices)
        scores = scores + (key @ position_query.mT).gather(-1, position_indices.mT).mT
        attended = (scores * ATTENTION_SCALE + mask).softmax(-1) @ value
        attended = self.attention_output(attended.transpose(1, 2).flatten(2))
        hidden = self.attention_norm(hidden + attended)
        return self.output_norm(hidden + self.output(functional.gelu(self.intermediate(hidden))))


class PairNetwork(nn.Module):
    """The embeddings and the lowest `frozen_layer_count` layers are not trained."""

    def __init__(self, weights: Weights, frozen_layer_count: int = 0) -> None:
        super().__init__()
        width = weights["tokens.weight"].shape[1]
        self.tokens = nn.Embedding(*weights["tokens.weight"].shape)
        self.positions = nn.Embedding(*weights["positions.weight"].shape)
        self.norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.position_norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.layers = nn.ModuleList(_Layer(width) for _ in range(count_layers(weights)))
        self.pooler = nn.Linear(width, width)
        self.label_head = nn.Linear(width, 3)
        self.span_head = nn.Linear(width, 2)
        tensors = {name: torch.as_tensor(array) for name, array in weights.items()}
        self.load_state_dict(tensors, strict=False)
        # One per head, then one for the spans. Only the exported graph applies them.
        self.temperatures = nn.Buffer(torch.ones(len(PAIR_HEADS) + 1))
        embeddings = (self.tokens, self.positions, self.norm, self.position_norm)
        for module in (*embeddings, *self.layers[:frozen_layer_count]):
            module.requires_grad_(False)

    def forward(self, batch: PairBatch) -> tuple[torch.Tensor, torch.Tensor]:
        """Returns each example's logit for its own head, and its masked span logits."""
        row_count, length = batch.token_ids.shape
        hidden = self.norm(self.tokens(batch.token_ids))
        rows = slice(MAX_TOKEN_COUNT - length, MAX_TOKEN_COUNT + length - 1)
        positions = self.position_norm(self.positions.weight[rows])
        offsets = torch.arange(length, device=hidden.device)
        position_indices = offsets[:, None] - offsets + length - 1
        position_indices = position_indices.expand(row_count, ATTENTION_HEAD_COUNT, -1, -1)
        mask = batch.is_padding[:, None, None, :] * MASKED_LOGIT
        for layer in self.layers:
            hidden = layer(hidden, positions, position_indices, mask)
        nli_logits = self.label_head(functional.gelu(self.pooler(hidden[:, 0])))
        orders = torch.tensor(NLI_CLASS_ORDERS, device=hidden.device)
        ordered = nli_logits.gather(1, orders[batch.head_indices])
        starts, ends = self.span_head(hidden).unbind(-1)
        span_logits = starts[:, :, None] + ends[:, None, :]
        span_logits = span_logits.masked_fill(~batch.span_mask, MASKED_LOGIT)
        return ordered[:, 0] - ordered[:, 1:].logsumexp(1), span_logits.flatten(1)
