"""RoBERTa with a LoRA adapter and the tagger's heads, written to train on a processor.

The frozen weights are multiplied in 8 bits, forwards and backwards, and all else in bfloat16.
"""

# PyTorch is not installed where types are checked.
# mypy: allow-subclassing-any

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HEADS, LAYERS = 768, 12, 12
FIRST_ADAPTED = 3
RANK = 16
HALF = torch.bfloat16
_HIDDEN, _POINTER = 512, 64


class _Rounded:
    """A frozen matrix in 8 bits, with a scale for each output."""

    def __init__(self, weight: Tensor) -> None:
        self.scales = weight.abs().amax(1).clamp_min(1e-8) / 127
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = (weight / self.scales[:, None]).round().to(torch.int8).contiguous()
        self.packed = torch.ops.onednn.qlinear_prepack(rounded, None)

    def times(self, rows: Tensor) -> Tensor:
        size = rows.abs().amax(-1, keepdim=True).clamp_min_(1e-20) / 126
        # oneDNN's fast kernel takes only unsigned bytes, so 128 stands for zero.
        rounded = (rows * size.reciprocal()).round_().to(torch.int8).view(torch.uint8).add_(128)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, 128, self.packed, self.scales, self.zeros,
            None, 1.0, 0, HALF, "none", [], "",
        )  # fmt: skip
        return product.mul_(size)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, layer: "_Linear") -> Tensor:
        ctx.layer = layer
        return layer.forwards.times(rows * layer.shrink).add_(layer.bias)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return ctx.layer.backwards.times(gradients[0]), None


class _Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor, adapted: bool) -> None:
        super().__init__()
        self.weight, self.bias, self.adapted = weight, bias.to(HALF), adapted
        self.forwards: Any = None
        if adapted:
            self.down = nn.Parameter(
                torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5 / 2
            )
            self.up = nn.Parameter(torch.zeros(weight.shape[0], RANK))

    def forward(self, rows: Tensor) -> Tensor:
        if self.forwards is None:
            # A few channels are far larger than the rest; the first batch shows which.
            self.shrink = rows.detach().abs().amax(0).clamp_min(0.5) ** -0.6
            self.forwards = _Rounded(self.weight / self.shrink)
            self.backwards = _Rounded(self.weight.T) if self.adapted else None
        result: Tensor = _Frozen.apply(rows, self)
        if self.adapted:
            result.addmm_(rows @ self.down.to(HALF).T, self.up.to(HALF).T)
        return result


class _Layer(nn.Module):
    def __init__(self, base: dict[str, Tensor], number: int) -> None:
        super().__init__()

        def pair(*names: str) -> tuple[Tensor, Tensor]:
            paths = [f"roberta.encoder.layer.{number}.{name}" for name in names]
            weight, bias = (
                [base[f"{path}.{part}"] for path in paths] for part in ("weight", "bias")
            )
            return torch.cat(weight), torch.cat(bias)

        adapted = number >= FIRST_ADAPTED
        attention = (f"attention.self.{name}" for name in ("query", "key", "value"))
        self.attend = _Linear(*pair(*attention), adapted)
        self.merge = _Linear(*pair("attention.output.dense"), adapted)
        self.widen = _Linear(*pair("intermediate.dense"), adapted)
        self.narrow = _Linear(*pair("output.dense"), adapted)
        self.norms = pair("attention.output.LayerNorm"), pair("output.LayerNorm")

    def forward(self, rows: Tensor, mask: Tensor) -> Tensor:
        parts = (
            self.attend(rows).view(len(mask), -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        )
        # Attention's backward pass is several times slower in bfloat16.
        seen = functional.scaled_dot_product_attention(
            *parts.float(), attn_mask=mask[:, None, None]
        ).to(HALF)
        rows = rows + self.merge(seen.transpose(1, 2).reshape(-1, WIDTH))
        rows = functional.layer_norm(rows, (WIDTH,), *self.norms[0])
        rows = rows + self.narrow(functional.gelu(self.widen(rows)))
        return functional.layer_norm(rows, (WIDTH,), *self.norms[1])


class _Words(nn.Module):
    """Chooses a word. It starts as RoBERTa's own guess, so rare words need few examples."""

    def __init__(self, base: dict[str, Tensor], pieces: list[list[int]], inputs: int) -> None:
        super().__init__()
        table = base["roberta.embeddings.word_embeddings.weight"]
        self.dense, self.norm = nn.Linear(inputs * WIDTH, WIDTH), nn.LayerNorm(WIDTH)
        self.out = nn.Linear(WIDTH, len(pieces))
        self.dense.weight.data = base["lm_head.dense.weight"].repeat(1, inputs) / inputs
        self.dense.bias.data = base["lm_head.dense.bias"].clone()
        self.norm.weight.data = base["lm_head.layer_norm.weight"].clone()
        self.norm.bias.data = base["lm_head.layer_norm.bias"].clone()
        self.out.weight.data = torch.stack([table[ids].mean(0) for ids in pieces])
        self.out.bias.data = torch.stack([base["lm_head.bias"][ids].mean() for ids in pieces])

    def forward(self, rows: Tensor) -> Tensor:
        scores: Tensor = self.out(self.norm(functional.gelu(self.dense(rows))))
        return scores


class Network(nn.Module):
    """models/tagger.py computes the same heads with NumPy."""

    def __init__(
        self, base: dict[str, Tensor], actions: int, swaps: list[list[int]], adds: list[list[int]]
    ) -> None:
        super().__init__()
        self.base = {name: weight for name, weight in base.items() if ".embeddings." in name}
        self.layers = nn.ModuleList(_Layer(base, number) for number in range(LAYERS))
        self.word = nn.Linear(WIDTH, _HIDDEN)
        self.gap = nn.Linear(2 * WIDTH, _HIDDEN)
        # The first output of each says whether anything is wrong there.
        self.word_out = nn.Linear(_HIDDEN, 1 + actions + _POINTER)
        self.gap_out = nn.Linear(_HIDDEN, 1 + _POINTER)
        self.word_out.bias.data[0] = self.gap_out.bias.data[0] = -2.5
        self.swap, self.add = _Words(base, swaps, 1), _Words(base, adds, 2)

    def encode(self, ids: Tensor, mask: Tensor) -> Tensor:
        def table(name: str) -> Tensor:
            return self.base[f"roberta.embeddings.{name}"]

        rows = table("word_embeddings.weight")[ids] + table("token_type_embeddings.weight")[0]
        rows = rows + table("position_embeddings.weight")[2 : 2 + ids.shape[1]]
        rows = functional.layer_norm(
            rows, (WIDTH,), table("LayerNorm.weight"), table("LayerNorm.bias")
        )
        rows = rows.view(-1, WIDTH).to(HALF)
        for layer in self.layers:
            rows = layer(rows, mask)
        return rows.view(*ids.shape, WIDTH)
