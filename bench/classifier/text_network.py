"""The text model in PyTorch: a BERT encoder over packed sequences, with a label head."""

# mypy: allow-subclassing-any

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from bench.classifier.datasets import Example
from bench.classifier.text_export import ATTENTION_HEAD_COUNT, LAYER_NORM_EPSILON
from bench.classifier.weights import Weights, count_layers
from models.text.classifier_encoding import (
    MAX_TOKEN_COUNT,
    TEXT_HEADS,
    TEXT_LOGIT_COUNT,
    InputEncoder,
    get_logit_slice,
)

MASKED_LOGIT = -1e4

Batch = dict[str, Any]


def create_batch(examples: Sequence[Example], encoder: InputEncoder) -> Batch:
    """Packs each example's first window into shared rows, so that little compute is padding."""
    shape = (len(examples), MAX_TOKEN_COUNT)
    token_ids, segment_ids, positions = (np.zeros(shape, np.int64) for _ in range(3))
    owners = np.full(shape, -1)
    logit_mask = np.zeros((len(examples), TEXT_LOGIT_COUNT), bool)
    head_indices = [TEXT_HEADS.index(example.head) for example in examples]
    first_token_indices = []
    row_lengths: list[int] = []
    for index, example in enumerate(examples):
        encoding = next(encoder.encode_text(example.texts[0]))
        length = len(encoding.token_ids)
        row = next(
            (row for row, used in enumerate(row_lengths) if used + length <= MAX_TOKEN_COUNT),
            len(row_lengths),
        )
        if row == len(row_lengths):
            row_lengths.append(0)
        columns = np.arange(row_lengths[row], row_lengths[row] + length)
        row_lengths[row] += length
        token_ids[row, columns], segment_ids[row, columns] = encoding.token_ids, head_indices[index]
        positions[row, columns], owners[row, columns] = np.arange(length), index
        first_token_indices.append(row * MAX_TOKEN_COUNT + columns[0])
        logit_mask[index, get_logit_slice(example.head)] = True
    row_count = len(row_lengths)
    arrays = {
        "token_ids": token_ids[:row_count],
        "segment_ids": segment_ids[:row_count],
        "positions": positions[:row_count],
        "owners": owners[:row_count],
        "first_token_indices": first_token_indices,
        "logit_mask": logit_mask,
        "labels": [get_logit_slice(example.head).start + example.label for example in examples],
        "head_indices": head_indices,
    }
    return {name: np.asarray(array) for name, array in arrays.items()}


def move_batch(batch: Batch, device: str) -> Batch:
    return {name: torch.as_tensor(array).to(device) for name, array in batch.items()}


class _Layer(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_output = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.intermediate = nn.Linear(width, 4 * width)
        self.output = nn.Linear(4 * width, width)
        self.output_norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        projected = self.query_key_value(hidden).unflatten(-1, (3, ATTENTION_HEAD_COUNT, -1))
        query, key, value = projected.permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(
            query, key, value, mask, dropout_p=self.dropout.p * self.training
        )
        attended = self.attention_output(attended.transpose(1, 2).flatten(2))
        hidden = self.attention_norm(hidden + self.dropout(attended))
        transformed = self.output(functional.gelu(self.intermediate(hidden)))
        return self.output_norm(hidden + self.dropout(transformed))


class TextNetwork(nn.Module):
    """Token embeddings stay frozen, so words absent from training keep their neighbours."""

    def __init__(self, weights: Weights, dropout: float = 0.1) -> None:
        super().__init__()
        width = weights["tokens.weight"].shape[1]
        self.tokens = nn.Embedding(*weights["tokens.weight"].shape).requires_grad_(False)
        self.positions = nn.Embedding(*weights["positions.weight"].shape)
        self.segments = nn.Embedding(*weights["segments.weight"].shape)
        self.norm = nn.LayerNorm(width, LAYER_NORM_EPSILON)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(_Layer(width, dropout) for _ in range(count_layers(weights)))
        self.label_head = nn.Linear(2 * width, TEXT_LOGIT_COUNT)
        tensors = {name: torch.as_tensor(array).float() for name, array in weights.items()}
        self.load_state_dict(tensors, strict=False)

    def forward(self, batch: Batch, perturbation: torch.Tensor | None = None) -> torch.Tensor:
        """Returns the logits, masked outside each example's own head."""
        hidden = self.tokens(batch["token_ids"]) + self.positions(batch["positions"])
        hidden = self.norm(hidden + self.segments(batch["segment_ids"]))
        hidden = self.dropout(hidden if perturbation is None else hidden + perturbation)
        owners = batch["owners"]
        with torch.autocast("cuda", torch.bfloat16, enabled=hidden.is_cuda):
            mask = (owners[:, None, :, None] != owners[:, None, None, :]) * MASKED_LOGIT
            mask = mask.bfloat16() if hidden.is_cuda else mask
            for layer in self.layers:
                hidden = layer(hidden, mask)
        hidden = hidden.float().flatten(0, 1)
        first = hidden[batch["first_token_indices"]]
        example_indices = torch.arange(len(first), device=hidden.device)
        membership = (owners.flatten() == example_indices[:, None]).float()
        mean = membership @ hidden / membership.sum(1, keepdim=True)
        logits = self.label_head(self.dropout(torch.cat([first, mean], 1)))
        return logits.masked_fill(~batch["logit_mask"], MASKED_LOGIT)
