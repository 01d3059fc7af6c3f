"""Operators, each as a function of two matrices that runs on any device and in any dtype."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor

from conformance.oracles.assertions import assert_true
from conformance.oracles.inputs import integers, normal

# Odd, so that no row fills a whole number of vectors.
ROWS, COLUMNS = 33, 67
_COUNT = ROWS * COLUMNS
BUFFER = 2 * _COUNT

LAYOUTS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "dense": lambda flat: flat[:_COUNT].view(ROWS, COLUMNS),
    "offset": lambda flat: flat[1 : _COUNT + 1].view(ROWS, COLUMNS),
    "transposed": lambda flat: flat[:_COUNT].view(COLUMNS, ROWS).T,
    "sliced": lambda flat: flat.view(ROWS, 2 * COLUMNS)[:, 1::2],
}


@dataclass(frozen=True)
class Operator:
    run: Callable[[Tensor, Tensor], Tensor]
    # A selection only moves values, so it is exact. A product may use TF32 where that is declared.
    kind: Literal["arithmetic", "product", "selection"]
    # Its kernels. A stack registers one of them, and names them when it runs it on the host.
    aten: tuple[str, ...]
    # Brings values into the operator's domain on the host, so that no other operator is blamed.
    prepare: Callable[[Tensor], Tensor] = lambda values: values

    def operands(self, numel: int, dtype: torch.dtype) -> list[Tensor]:
        drawn = (normal(numel, seed=seed, dtype=dtype) for seed in (1, 2))
        # A kernel may take a subnormal number for 0.
        return [self.prepare(x.masked_fill(x.abs() < torch.finfo(dtype).tiny, 1)) for x in drawn]


def _picks(like: Tensor, *shape: int, below: int) -> Tensor:
    return integers(*shape, low=0, high=below, seed=3).to(like.device)


def _flags(like: Tensor) -> Tensor:
    return (integers(ROWS, COLUMNS, low=0, high=2, seed=4) == 1).to(like.device)


def _positive(values: Tensor) -> Tensor:
    return values.abs() + 2


def _away_from_zero(values: Tensor) -> Tensor:
    return values + torch.ones_like(values).copysign(values)


def _largest(matrix: Tensor) -> Tensor:
    """The values that argmax points at, looked up on the host."""
    places = matrix.argmax(-1, True)
    found = places.cpu()
    inside = (found >= 0) & (found < matrix.shape[-1])
    assert_true(inside.all(), f"argmax points outside its row: {found[~inside][:4].tolist()}")
    return matrix.cpu().gather(-1, found).to(places.device)


def _batches(matrix: Tensor) -> Tensor:
    return torch.unflatten(matrix, 0, (3, ROWS // 3))


# What every step of a transformer's training runs.
CORE = {
    "add": Operator(lambda x, y: x + y, "arithmetic", ("add",)),
    "mul": Operator(lambda x, y: x * y, "arithmetic", ("mul",)),
    "div": Operator(lambda x, y: x / y, "arithmetic", ("div",), _away_from_zero),
    "exp": Operator(lambda x, y: x.exp(), "arithmetic", ("exp",)),
    "log": Operator(lambda x, y: x.log(), "arithmetic", ("log",), _positive),
    "rsqrt": Operator(lambda x, y: x.rsqrt(), "arithmetic", ("rsqrt",), _positive),
    "silu": Operator(lambda x, y: F.silu(x), "arithmetic", ("silu",)),
    "sum": Operator(lambda x, y: x.sum(0), "arithmetic", ("sum",)),
    "mean": Operator(lambda x, y: x.mean(-1), "arithmetic", ("mean",)),
    "softmax": Operator(lambda x, y: x.softmax(-1), "arithmetic", ("_softmax",)),
    "log_softmax": Operator(lambda x, y: x.log_softmax(-1), "arithmetic", ("_log_softmax",)),
    "layer_norm": Operator(
        lambda x, y: F.layer_norm(x, (COLUMNS,), y[0], y[1]), "arithmetic", ("native_layer_norm",)
    ),
    "matmul": Operator(lambda x, y: x @ y.T, "product", ("mm", "matmul")),
    "linear": Operator(lambda x, y: F.linear(x, y, y[:, 0]), "product", ("addmm", "linear")),
    "bmm": Operator(lambda x, y: _batches(x) @ _batches(y).mT, "product", ("bmm",)),
    "embedding": Operator(
        lambda x, y: F.embedding(_picks(x, 2, 9, below=ROWS), x),
        "selection",
        ("embedding", "index_select"),
    ),
    "gather": Operator(
        lambda x, y: x.gather(-1, _picks(x, ROWS, 5, below=COLUMNS)), "selection", ("gather",)
    ),
    "where": Operator(lambda x, y: torch.where(_flags(x), x, y), "selection", ("where",)),
    "masked_fill": Operator(
        lambda x, y: x.masked_fill(_flags(x), -2), "selection", ("masked_fill",)
    ),
    "cat": Operator(lambda x, y: torch.cat([x, y], -1), "selection", ("cat",)),
}

# Sampling, routing and unpadding. Ties may break either way, so these compare values, not indices.
OTHER = {
    "argmax": Operator(lambda x, y: _largest(x), "selection", ("argmax",)),
    "topk": Operator(lambda x, y: x.topk(5).values, "selection", ("topk",)),
    "sort": Operator(lambda x, y: x.sort(descending=True).values, "selection", ("sort",)),
    "boolean_index": Operator(lambda x, y: x[_flags(x)], "selection", ("index", "nonzero")),
    "roll": Operator(lambda x, y: x.roll(-1, -1), "selection", ("roll",)),
    "clamp": Operator(lambda x, y: x.clamp(-0.75, 1.25), "selection", ("clamp",)),
    # Of small whole numbers, which are exact in any order.
    "cumsum": Operator(lambda x, y: x.cumsum(-1), "selection", ("cumsum",), torch.sign),
    "index_add": Operator(
        lambda x, y: x.index_add(0, _picks(x, ROWS, below=ROWS), y),
        "selection",
        ("index_add",),
        torch.sign,
    ),
}
