"""Fine-tunes the text model, optionally distilling an ensemble of earlier checkpoints.

Usage: python -m bench.classifier.text_training BASE_DIRECTORY PUBLIC_DATA_DIRECTORY CHECKPOINT
"""

# mypy: allow-subclassing-any

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from bench.classifier.datasets import Example, PublicData, load_public_data
from bench.classifier.evaluation import Prediction, format_metrics, load_validation_sets
from bench.classifier.sampling import TextSampler
from bench.classifier.text_network import Batch, TextNetwork, create_batch, move_batch
from bench.classifier.weights import load_weights, save_checkpoint
from models.text.classifier import VOCABULARY_FILE_NAME
from models.text.classifier_encoding import HEAD_LABELS, TEXT_HEADS, InputEncoder, get_logit_slice

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_WARMUP_FRACTION = 0.06
_LAYER_RATE_DECAY = 0.92
_HEAD_RATE_FACTOR = 5
_AVERAGE_DECAY = 0.998
_TEACHER_WEIGHT = 0.6
# Public lines above the upper risk may really be worrying, and are dropped.
_HARD_ORDINARY_RISK_RANGE = (0.02, 0.9)


class _BatchStream(IterableDataset):
    def __init__(self, sampler: TextSampler, encoder: InputEncoder, batch_size: int) -> None:
        self._sampler, self._encoder, self._batch_size = sampler, encoder, batch_size

    def __iter__(self) -> Iterator[Batch]:
        if worker := get_worker_info():
            self._sampler.rng.seed(worker.seed)
        while True:
            yield create_batch(self._sampler.sample_examples(self._batch_size), self._encoder)


def run_models(
    models: Sequence[TextNetwork], examples: Sequence[Example], encoder: InputEncoder
) -> Iterator[tuple[Batch, torch.Tensor]]:
    """Yields each batch of `examples` with the ensemble's log probabilities."""
    for start in range(0, len(examples), 512):
        batch = move_batch(create_batch(examples[start : start + 512], encoder), DEVICE)
        yield batch, _average_outputs(models, batch)


def _average_outputs(models: Sequence[TextNetwork], batch: Batch) -> torch.Tensor:
    with torch.no_grad():
        log_probabilities = torch.stack([model(batch).log_softmax(1) for model in models])
    return log_probabilities.logsumexp(0).log_softmax(1)


def predict_examples(
    models: Sequence[TextNetwork], examples: Sequence[Example], encoder: InputEncoder
) -> list[Prediction]:
    rows = [
        row for _, output in run_models(models, examples, encoder) for row in output.exp().tolist()
    ]
    return [
        Prediction(1 - probabilities[get_logit_slice(example.head).start])
        for example, probabilities in zip(examples, rows, strict=True)
    ]


def _filter_public_lines(
    public: PublicData, teachers: Sequence[TextNetwork], encoder: InputEncoder
) -> tuple[PublicData, list[str]]:
    """Returns `public` without the lines that `teachers` find worrying, and the doubtful lines."""
    examples = [Example("input", (line,), 0) for line in public.ordinary_lines]
    predictions = predict_examples(teachers, examples, encoder)
    min_risk, max_risk = _HARD_ORDINARY_RISK_RANGE
    risks = {
        line: prediction.probability
        for line, prediction in zip(public.ordinary_lines, predictions, strict=True)
        if prediction.probability < max_risk
    }
    hard_lines = [line for line, risk in risks.items() if risk > min_risk]
    print(f"public lines: {len(examples) - len(risks)} dropped, {len(hard_lines)} doubtful")
    return replace(public, ordinary_lines=list(risks)), hard_lines


def _compute_loss(output: torch.Tensor, batch: Batch, teacher: torch.Tensor | None) -> torch.Tensor:
    loss = functional.cross_entropy(output, batch["labels"])
    if teacher is None:
        return loss
    return loss.lerp(functional.cross_entropy(output, teacher.exp()), _TEACHER_WEIGHT)


def _create_optimizer(model: TextNetwork, learning_rate: float) -> torch.optim.Optimizer:
    """Lower layers get lower rates, which preserves more of the pretrained representation."""
    layer_count = len(model.layers)
    rate_factors = [
        ([model.label_head, model.segments], _HEAD_RATE_FACTOR),
        ([model.positions, model.norm], _LAYER_RATE_DECAY**layer_count),
        *(
            ([layer], _LAYER_RATE_DECAY ** (layer_count - 1 - index))
            for index, layer in enumerate(model.layers)
        ),
    ]
    groups = [
        {
            "params": [parameter for module in modules for parameter in module.parameters()],
            "lr": learning_rate * factor,
        }
        for modules, factor in rate_factors
    ]
    return torch.optim.AdamW(groups, weight_decay=0.01, fused=True)


def train_model(
    model: TextNetwork,
    teachers: Sequence[TextNetwork],
    batches: Iterator[Batch],
    arguments: argparse.Namespace,
) -> None:
    """Trains `model` in place, and leaves the moving average of its weights in it."""
    optimizer = _create_optimizer(model, arguments.learning_rate)
    peak_rates = [group["lr"] for group in optimizer.param_groups]
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    averages = [parameter.detach().clone() for parameter in parameters]
    start_time = time.monotonic()
    for step in range(arguments.steps):
        elapsed_s = time.monotonic() - start_time
        progress = max((step + 0.5) / arguments.steps, elapsed_s / arguments.timeout_s)
        if progress >= 1:
            break
        for group, peak_rate in zip(optimizer.param_groups, peak_rates, strict=True):
            group["lr"] = peak_rate * min(progress / _WARMUP_FRACTION, 1.05 - progress, 1)
        batch = move_batch(next(batches), DEVICE)
        teacher = _average_outputs(teachers, batch) if teachers else None
        shape = (*batch["token_ids"].shape, model.tokens.embedding_dim)
        perturbation = torch.zeros(
            shape, device=DEVICE, requires_grad=arguments.adversarial_norm > 0
        )
        loss = _compute_loss(model(batch, perturbation), batch, teacher)
        loss.backward()
        if arguments.adversarial_norm:
            adversarial = _scale_gradient(perturbation.grad, batch, arguments.adversarial_norm)
            _compute_loss(model(batch, adversarial), batch, teacher).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        with torch.no_grad():
            torch._foreach_lerp_(averages, parameters, max(1 - _AVERAGE_DECAY, 9 / (step + 9)))
        if step % 500 == 0:
            print(f"step {step}: loss {loss.item():.3f}, {elapsed_s:.0f} s", flush=True)
    with torch.no_grad():
        torch._foreach_copy_(parameters, averages)


def _scale_gradient(gradient: torch.Tensor, batch: Batch, norm: float) -> torch.Tensor:
    """Scales each example's embedding gradient to L2 `norm` (the fast gradient method)."""
    owners = batch["owners"] + 1
    squares = torch.zeros(len(batch["labels"]) + 1, device=gradient.device)
    squares.index_add_(0, owners.flatten(), gradient.square().sum(-1).flatten())
    return norm * gradient / squares.sqrt().clamp(min=1e-12)[owners][..., None]


def calibrate_model(model: TextNetwork, examples: Sequence[Example], encoder: InputEncoder) -> None:
    """Divides each head's weights by the temperature that minimises its log loss on `examples`."""
    temperatures = torch.linspace(0.6, 3, 49).tolist()
    losses = torch.zeros(len(TEXT_HEADS), len(temperatures), device=DEVICE)
    for batch, output in run_models([model], examples, encoder):
        for index, temperature in enumerate(temperatures):
            loss = functional.cross_entropy(output / temperature, batch["labels"], reduction="none")
            losses[:, index].index_add_(0, batch["head_indices"], loss)
    best = [temperatures[index] for index in losses.argmin(1).tolist()]
    print("temperatures:", *(f"{temperature:.2f}" for temperature in best))
    with torch.no_grad():
        for parameter in model.label_head.parameters():
            for head, temperature in zip(TEXT_HEADS, best, strict=True):
                parameter[get_logit_slice(head)] /= temperature


def _report_validation(
    model: TextNetwork, sets: dict[str, list[Example]], encoder: InputEncoder, path: Path
) -> None:
    """Prints the metrics, and writes every prediction to `path` for error analysis."""
    rows = []
    for name, examples in sets.items():
        predictions = predict_examples([model], examples, encoder)
        print(*format_metrics(name, examples, predictions), sep="\n")
        for example, prediction in zip(examples, predictions, strict=True):
            label = HEAD_LABELS[example.head][example.label]
            rows.append((name, label, f"{prediction.probability:.4f}", *example.texts))
    path.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("base_directory", "public_directory", "checkpoint_path"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--teachers", type=Path, nargs="*", default=[], help="checkpoints")
    parser.add_argument("--start", type=Path, help="a checkpoint to train further")
    parser.add_argument("--frozen-layers", type=int, default=0, help="lower layers to keep fixed")
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--validation-limit", type=int, help="examples per validation set")
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--timeout-s", type=float, default=float("inf"))
    parser.add_argument("--batch-size", type=int, default=192)
    parser.add_argument("--learning-rate", type=float, default=1.5e-4)
    parser.add_argument("--adversarial-norm", type=float, default=1.0)
    parser.add_argument("--workers", type=int, default=2 if DEVICE == "cuda" else 0)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    arguments = _parse_arguments()
    torch.manual_seed(arguments.seed)
    # cuDNN compiles a plan for each new shape, and the packed row count varies by batch.
    torch.backends.cuda.enable_cudnn_sdp(False)
    encoder = InputEncoder(arguments.base_directory / VOCABULARY_FILE_NAME, lowercase=True)
    public = load_public_data(arguments.public_directory)
    hard_lines: list[str] = []
    teachers = [
        TextNetwork(load_weights(arguments.base_directory, path)).to(DEVICE).eval()
        for path in arguments.teachers
    ]
    if teachers:
        public, hard_lines = _filter_public_lines(public, teachers, encoder)
    weights = load_weights(arguments.base_directory, arguments.start)
    model = TextNetwork(weights, arguments.dropout).to(DEVICE)
    if arguments.frozen_layers:
        embeddings = (model.positions, model.segments, model.norm)
        for module in (*embeddings, *model.layers[: arguments.frozen_layers]):
            module.requires_grad_(False)
    sampler = TextSampler(public, hard_lines, arguments.seed)
    stream = _BatchStream(sampler, encoder, arguments.batch_size)
    loader = DataLoader(stream, batch_size=None, num_workers=arguments.workers, collate_fn=dict)
    train_model(model, teachers, iter(loader), arguments)

    model.eval()
    all_sets = load_validation_sets(arguments.public_directory, arguments.validation_limit)
    sets = {name: examples for name, examples in all_sets.items() if name.startswith(TEXT_HEADS)}
    calibrate_model(model, [example for group in sets.values() for example in group], encoder)
    save_checkpoint(arguments.checkpoint_path, model)
    _report_validation(model, sets, encoder, arguments.checkpoint_path.with_suffix(".tsv"))


if __name__ == "__main__":
    main()
