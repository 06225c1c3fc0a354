"""Trains the adapter for a given time, and writes it as the product reads it."""

import json
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from bench.training.network import Network
from bench.training.sources import rows
from models.tagger_words import ACTIONS, KEEP, REPLACE, UNKNOWN, is_word, pieces, spaced

Example = dict[str, Any]
_BATCH_TOKENS = 512
_RATES = {"up": 1.6e-3, "down": 4e-4, "swap": 2e-4, "add": 3e-4, "": 1e-3}
_WARM_UP = 0.015
_SAVE_EVERY = 50
_IGNORED = -100


def _vocabulary(examples: list[Example]) -> dict[str, list[str]]:
    swaps = Counter(tag for example in examples for tag in example["changes"] if tag[0] != "$")
    adds = Counter(tag for example in examples for tag in example["insertions"] if tag)
    common = Counter(
        w for example in examples for w in example["words"] if w.islower() and w.isalpha()
    )
    frequent = {word for word, _ in common.most_common(900)}
    return {
        "swaps": [UNKNOWN, *sorted(frequent | {word for word, n in swaps.items() if n >= 3})],
        "adds": [UNKNOWN, *sorted(word for word, n in adds.items() if n >= 3)],
    }


def _batches(
    examples: list[Example], real_share: Callable[[], float], chance: random.Random
) -> Iterator[list[Example]]:
    """Batches of even length, so that next to nothing is spent on padding."""

    def endless(source: str) -> Iterator[Example]:
        chosen = [example for example in examples if example["source"] == source]
        while True:
            yield from chance.sample(chosen, len(chosen))

    real, made = endless("real"), endless("made")
    while True:
        pool = [next(real if chance.random() < real_share() else made) for _ in range(1500)]
        batches: list[list[Example]] = [[]]
        for example in sorted(pool, key=lambda example: len(example["ids"])):
            if (len(batches[-1]) + 1) * len(example["ids"]) > _BATCH_TOKENS:
                batches.append([])
            batches[-1].append(example)
        yield from chance.sample(batches, len(batches))


def _padded(lists: list[list[int]], filler: int) -> Tensor:
    longest = max(map(len, lists))
    return torch.tensor([items + [filler] * (longest - len(items)) for items in lists])


def _loss(network: Network, batch: list[Example], numbers: dict[str, dict[str, int]]) -> Tensor:
    ids = _padded([example["ids"] for example in batch], 1)
    states = network.encode(ids, ids != 1)
    line = torch.arange(len(batch))[:, None]
    first, last = (states[line, _padded([e[end] for e in batch], 0)] for end in ("firsts", "lasts"))
    words = (first + last)[:, 1:-1] / 2
    gaps = torch.cat([last[:, :-1], first[:, 1:]], -1)
    with torch.autocast("cpu"):
        word_out = network.word_out(functional.gelu(network.word(words))).float()
        gap_out = network.gap_out(functional.gelu(network.gap(gaps))).float()

    def targets(field: str, number: Any) -> Tensor:
        return _padded([[number(tag) for tag in example[field]] for example in batch], _IGNORED)

    def detection(scores: Tensor, wrong: Tensor) -> Tensor:
        real = wrong != _IGNORED
        return functional.binary_cross_entropy_with_logits(
            scores[real], wrong[real].float(), reduction="sum"
        )

    def choice(head: Any, inputs: Tensor, wanted: Tensor) -> Tensor:
        chosen = wanted != _IGNORED
        return functional.cross_entropy(
            head(inputs[chosen].float()), wanted[chosen], reduction="sum"
        )

    def action_bits(tag: str) -> int:
        names = tag.split() if tag[0] == "$" else [REPLACE]
        return sum(1 << ACTIONS.index(name) for name in names if name != KEEP)

    actions = targets("changes", action_bits)
    right = actions[actions > 0][:, None] >> torch.arange(len(ACTIONS)) & 1
    swaps = targets("changes", lambda t: _IGNORED if t[0] == "$" else numbers["swaps"].get(t, 0))
    adds = targets("insertions", lambda t: numbers["adds"].get(t, 0) if t else _IGNORED)
    own = targets("words", lambda word: numbers["swaps"].get(word.lower(), _IGNORED))[
        swaps != _IGNORED
    ]
    itself = own[:, None] == torch.arange(len(numbers["swaps"]))
    loss = detection(word_out[..., 0], targets("changes", lambda tag: int(tag != KEEP)))
    loss += detection(gap_out[..., 0], targets("insertions", lambda tag: int(bool(tag))))
    chances = word_out[actions > 0][:, 1 : 1 + len(ACTIONS)].log_softmax(-1)
    loss -= chances.masked_fill(right == 0, -1e4).logsumexp(-1).sum() * 0.7
    loss += choice(lambda rows: network.swap(rows).masked_fill(itself, -1e4), words, swaps) * 0.5
    loss += choice(network.add, gaps, adds) * 0.5
    for row, example in enumerate(batch):
        for word, gap in example["moves"].items():
            places = gap_out[row, : len(example["insertions"]), 1:]
            scores = places @ word_out[row, int(word), 1 + len(ACTIONS) :] / 8
            loss -= scores.log_softmax(0)[gap] * 0.7
    return loss / 25


def _first_state(start: Path | None) -> dict[str, Any]:
    state: dict[str, Any] = {"step": 0, "done": 0.0, "lines": 0, "earlier": []}
    if start:
        record = json.loads((start / "training.json").read_bytes())
        state["vocabulary"] = {name: record[name] for name in ("swaps", "adds")}
        state["earlier"] = record["runs"]
    return state


def fit(
    original: Path, examples_path: Path, out: Path, seed: int, seconds: float, start: Path | None
) -> None:
    """The rate falls with the clock. A run that was stopped goes on from its last checkpoint."""
    checkpoint = out / "checkpoint.pt"
    state = torch.load(checkpoint) if checkpoint.exists() else _first_state(start)
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    started, done_before = time.monotonic(), state["done"]
    tokenizer = Tokenizer.from_file(str(original / "tokenizer.json"))
    examples = [example for example in rows(examples_path) if any(map(is_word, example["words"]))]
    for example in examples:
        example.update(pieces(tokenizer, example["asked"], example["words"])._asdict())
    vocabulary = state.setdefault("vocabulary", _vocabulary(examples))
    numbers = {name: {w: n for n, w in enumerate(words)} for name, words in vocabulary.items()}
    swaps, adds = (
        [tokenizer.encode(spaced(word), add_special_tokens=False).ids for word in vocabulary[name]]
        for name in ("swaps", "adds")
    )
    network = Network(load_file(original / "model.safetensors"), len(ACTIONS), swaps, adds)
    groups: dict[str, list[Tensor]] = {name: [] for name in _RATES}
    for name, weight in network.named_parameters():
        groups[next((part for part in name.split(".") if part in _RATES), "")].append(weight)
    optimiser = torch.optim.AdamW(
        [{"params": groups[name]} for name in _RATES],
        betas=(0.9, 0.98),
        weight_decay=0.01,
        fused=True,
    )
    earlier = load_file(start / "model.safetensors") if start else {}
    if state["step"]:
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
    elif earlier:
        network.load_state_dict(earlier)

    def save() -> None:
        torch.save(
            state | {"network": network.state_dict(), "optimiser": optimiser.state_dict()},
            checkpoint,
        )
        run = {"seed": seed, "steps": state["step"], "lines": state["lines"]}
        record = {"runs": [*state["earlier"], run], **vocabulary}
        # A further run learns the few real lines by heart; half-way between the two does best.
        weights = {
            name: ((weight + earlier.get(name, weight)) / 2).half()
            for name, weight in network.state_dict().items()
        }
        save_file(weights, out / "model.safetensors")
        (out / "training.json").write_text(json.dumps(record) + "\n", encoding="utf-8")

    losses = []
    # Real errors are few: they are kept mostly for the end, where they set the tagger's habits.
    for batch in _batches(
        examples,
        lambda: 0.14 if state["done"] < 0.65 else 0.28,
        random.Random(seed + state["step"]),
    ):
        done = state["done"] = (
            done_before + (1 - done_before) * (time.monotonic() - started) / seconds
        )
        if done >= 1:
            break
        for group, rate in zip(optimiser.param_groups, _RATES.values(), strict=True):
            group["lr"] = rate * min(done / _WARM_UP, 1, (1 - done) / 0.65)
        loss = _loss(network, batch, numbers)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        state["step"] += 1
        state["lines"] += len(batch)
        if state["step"] % 25 == 0:
            print(
                f"{done:.1%} step {state['step']} loss {sum(losses[-25:]) / len(losses[-25:]):.3f}",
                flush=True,
            )
        if state["step"] % _SAVE_EVERY == 0:
            save()
    save()
