"""Fine-tunes the pair model for a fixed time, then calibrates it on validation data.

Usage: python -m bench.classifier.pair_training BASE_DIRECTORY PUBLIC_DATA_DIRECTORY CHECKPOINT
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch.nn import functional

from bench.classifier.datasets import Example, load_public_data
from bench.classifier.evaluation import load_validation_sets
from bench.classifier.pair_network import (
    NO_SPAN_LABEL,
    PairBatch,
    PairNetwork,
    create_batch,
    encode_example,
)
from bench.classifier.sampling import PairSampler
from bench.classifier.weights import load_weights, save_checkpoint
from models.text.classifier import VOCABULARY_FILE_NAME
from models.text.classifier_encoding import PAIR_HEADS, InputEncoder

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_BATCH_SIZE = 16
_POOL_BATCH_COUNT = 16
_WARMUP_STEP_COUNT = 15
_SPAN_RATE_FACTOR = 20
_SPAN_LOSS_WEIGHT = 0.35


def create_batches(examples: Sequence[Example], encoder: InputEncoder) -> list[PairBatch]:
    """Groups `examples` by length, so that little compute is padding."""
    rows = [(example, encode_example(example, encoder)) for example in examples]
    rows.sort(key=lambda row: len(row[1].token_ids))
    return [
        create_batch(rows[start : start + _BATCH_SIZE], DEVICE)
        for start in range(0, len(rows), _BATCH_SIZE)
    ]


def generate_batches(sampler: PairSampler, encoder: InputEncoder) -> Iterator[PairBatch]:
    while True:
        batches = create_batches(sampler.sample_examples(_BATCH_SIZE * _POOL_BATCH_COUNT), encoder)
        sampler.rng.shuffle(batches)
        yield from batches


def _compute_losses(
    logits: torch.Tensor, span_logits: torch.Tensor, batch: PairBatch
) -> tuple[torch.Tensor, torch.Tensor]:
    """Returns each example's label loss and span loss."""
    return (
        functional.binary_cross_entropy_with_logits(logits, batch.labels, reduction="none"),
        functional.cross_entropy(
            span_logits, batch.span_labels, ignore_index=NO_SPAN_LABEL, reduction="none"
        ),
    )


def train_model(
    model: PairNetwork, batches: Iterator[PairBatch], learning_rate: float, duration_s: float
) -> None:
    """Trains `model` in place. The learning rate decays linearly to 0 at `duration_s`."""
    encoder_parameters = [
        parameter
        for name, parameter in model.named_parameters()
        if parameter.requires_grad and not name.startswith("span_head")
    ]
    groups = [{"params": encoder_parameters}, {"params": model.span_head.parameters()}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    start_time = time.monotonic()
    recent_losses = []
    for step, batch in enumerate(batches, 1):
        elapsed_s = time.monotonic() - start_time
        if elapsed_s >= duration_s:
            break
        rate = learning_rate * min(step / _WARMUP_STEP_COUNT, 1) * (1 - elapsed_s / duration_s)
        for group, factor in zip(optimizer.param_groups, (1, _SPAN_RATE_FACTOR), strict=True):
            group["lr"] = rate * factor
        logits, span_logits = model(batch)
        label_loss, span_loss = _compute_losses(logits, span_logits, batch)
        (label_loss + _SPAN_LOSS_WEIGHT * span_loss).mean().backward()
        torch.nn.utils.clip_grad_norm_(encoder_parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent_losses.append(label_loss.mean().item())
        if step % 50 == 0:
            mean_loss = sum(recent_losses) / len(recent_losses)
            print(f"step {step}: label loss {mean_loss:.3f}, {elapsed_s:.0f} s", flush=True)
            recent_losses.clear()


def calibrate_model(model: PairNetwork, batches: Sequence[PairBatch]) -> None:
    """Sets `model.temperatures` to the values that minimise the log loss on `batches`."""
    candidates = torch.linspace(0.6, 3, 25, device=DEVICE)
    losses = torch.zeros(len(PAIR_HEADS) + 1, len(candidates), device=DEVICE)
    with torch.no_grad():
        for batch in batches:
            logits, span_logits = model(batch)
            for index, temperature in enumerate(candidates):
                label_loss, span_loss = _compute_losses(
                    logits / temperature, span_logits / temperature, batch
                )
                losses[:, index].index_add_(0, batch.head_indices, label_loss)
                losses[-1, index] += span_loss.sum()
    model.temperatures.copy_(candidates[losses.argmin(1)])
    print("temperatures:", *(f"{temperature:.1f}" for temperature in model.temperatures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("base_directory", "public_directory", "checkpoint_path"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--start", type=Path, help="a checkpoint to train further")
    parser.add_argument("--duration-s", type=float, default=1800)
    parser.add_argument("--learning-rate", type=float, default=1e-4)
    parser.add_argument("--frozen-layers", type=int, default=4, help="lower layers to keep fixed")
    parser.add_argument("--validation-limit", type=int, default=300, help="examples per set")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    encoder = InputEncoder(arguments.base_directory / VOCABULARY_FILE_NAME, lowercase=False)
    weights = load_weights(arguments.base_directory, arguments.start)
    model = PairNetwork(weights, arguments.frozen_layers).to(DEVICE)
    sampler = PairSampler(load_public_data(arguments.public_directory), arguments.seed)
    batches = generate_batches(sampler, encoder)
    train_model(model, batches, arguments.learning_rate, arguments.duration_s)
    # Saved before calibration too, so that a failure there does not lose the run.
    save_checkpoint(arguments.checkpoint_path, model)
    sets = load_validation_sets(arguments.public_directory, arguments.validation_limit)
    examples = [
        example for group in sets.values() for example in group if example.head in PAIR_HEADS
    ]
    calibrate_model(model, create_batches(examples, encoder))
    save_checkpoint(arguments.checkpoint_path, model)


if __name__ == "__main__":
    main()
