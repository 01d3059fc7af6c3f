"""The functions that RL frameworks compile, capture or make deterministic, and their oracle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from conformance.oracles.assertions import assert_close, assert_equal, assert_on
from conformance.oracles.inputs import integers, normal
from conformance.oracles.tolerances.modes import FORMULA_ROUNDINGS, formula_bound
from conformance.runtime.rank import Rank

Results = dict[str, Tensor]
Function = Callable[..., Results]

_HEAD = 64
# How many rows go to each row of a table, on average.
_REPEATS = 16
# As a loss scale, it keeps the fp16 gradients of a mean from underflowing.
_SCALAR_GRADIENT = 256.0


@dataclass(frozen=True)
class Formula:
    function: Function
    # Makes fp32, int64 and bool operands from a count of rows, a width and a seed.
    operands: Callable[[int, int, int], Sequence[Tensor]]
    # Of real models. Each is a multiple of 64.
    widths: tuple[int, ...] = (896, 2560)
    roundings: float = FORMULA_ROUNDINGS
    products: bool = False


class Trial:
    """One call of a formula: its operands on the host, and what float64 gives for them."""

    def __init__(
        self, name: str, rows: int, width: int, dtype: torch.dtype, seed: int, *, backward: bool
    ) -> None:
        self.formula = formula = FORMULAS[name]
        self.dtype = dtype
        self._name = f"{name} of {rows} x {width} in {dtype}, seed {seed}"
        self.operands = _cast(formula.operands(rows, width, 100 * seed), dtype)
        wide = _cast(self.operands, torch.float64)
        self.upstream = [
            (
                normal(*one.shape, seed=100 * seed + 50 + at)
                if one.dim()
                else torch.tensor(_SCALAR_GRADIENT)
            ).to(dtype)
            for at, one in enumerate(formula.function(*wide).values() if backward else ())
        ]
        self.exact = evaluate(formula.function, wide, _cast(self.upstream, torch.float64))

    def __str__(self) -> str:
        return self._name

    def put(self, rank: Rank) -> tuple[list[Tensor], list[Tensor]]:
        """Copy the operands, and the gradients of the results, to the device."""
        return [rank.put(one) for one in self.operands], [rank.put(one) for one in self.upstream]

    def judge(self, rank: Rank, results: Results) -> None:
        """Fail unless each result is on the device, and within its bound of float64."""
        for name, exact in self.exact.items():
            assert_on(results[name], rank.device, name)
            assert_equal(results[name].dtype, self.dtype, f"dtype of {name}")
            roundings, products = self.formula.roundings, self.formula.products
            bound = formula_bound(exact, self.dtype, roundings, products=products)
            assert_close(results[name], exact, bound, name)


def evaluate(function: Function, operands: Sequence[Tensor], upstream: Sequence[Tensor]) -> Results:
    """Call the function. With `upstream`, add the gradient of each floating-point operand."""
    if not upstream:
        with torch.no_grad():
            return function(*operands)
    given = [one.detach().requires_grad_(one.is_floating_point()) for one in operands]
    leaves = {f"gradient of operand {at}": x for at, x in enumerate(given) if x.requires_grad}
    results = function(*given)
    gradients = torch.autograd.grad(list(results.values()), list(leaves.values()), upstream)
    results = results | dict(zip(leaves, gradients, strict=True))
    return {name: result.detach() for name, result in results.items()}


def _cast(tensors: Sequence[Tensor], dtype: torch.dtype) -> list[Tensor]:
    return [one.to(dtype) if one.is_floating_point() else one for one in tensors]


def _wide(tensor: Tensor) -> Tensor:
    """fp32, as the frameworks compute. The reference stays in float64."""
    return tensor if tensor.dtype is torch.float64 else tensor.float()


def _like(model: Tensor, **results: Tensor) -> Results:
    return {name: result.to(model.dtype) for name, result in results.items()}


def _matrices(count: int) -> Callable[[int, int, int], list[Tensor]]:
    return lambda rows, width, seed: [normal(rows, width, seed=seed + at) for at in range(count)]


def _responses(rows: int, width: int, seed: int) -> Tensor:
    """A mask of responses of many lengths."""
    return torch.arange(width) < integers(rows, 1, low=2, high=width + 1, seed=seed)


def _reductions(first: Tensor, second: Tensor) -> Results:
    # All terms are positive, so that no result is the small remainder of large ones.
    wide, other = _wide(first), _wide(second).sigmoid()
    one = wide.square()
    return _like(
        first,
        mean=one.mean(),
        second_mean=other.mean(),
        row_means=(one * other).mean(1),
        column_means=other.mean(0),
        row_variances=wide.var(1),
        row_maxima=wide.amax(1),
        norm=torch.linalg.vector_norm(other),
    )


def _logprobs(logits: Tensor, tokens: Tensor) -> Results:
    scaled = _wide(logits) / 0.7
    chosen = scaled.log_softmax(-1).gather(-1, tokens[:, None])[:, 0]
    entropy = scaled.logsumexp(-1) - (scaled.softmax(-1) * scaled).sum(-1)
    return _like(logits, logprobs=chosen, entropy=entropy)


def _logits(rows: int, width: int, seed: int) -> list[Tensor]:
    tokens = integers(rows, low=0, high=width, seed=seed + 1)
    tokens[-1] = width - 1
    return [normal(rows, width, seed=seed), tokens]


def _policy_loss(log_ratio: Tensor, advantages: Tensor, mask: Tensor) -> Results:
    difference, advantage = _wide(log_ratio), _wide(advantages)
    ratio = difference.exp()
    losses = torch.maximum(-advantage * ratio, -advantage * ratio.clamp(0.8, 1.2))
    divergence = ratio - difference - 1
    by_sequence = torch.where(mask, divergence, 0).sum(-1) / mask.sum(-1)
    return _like(log_ratio, loss=(losses * mask).sum() / mask.sum(), kl=by_sequence.mean())


def _rollouts(rows: int, width: int, seed: int) -> list[Tensor]:
    # On a grid, so that no ratio is within a rounding of where the clip makes the gradient jump.
    log_ratio = integers(rows, width, low=-8, high=9, seed=seed) / 16
    # Off centre, so that the loss is not near zero.
    return [log_ratio, normal(rows, width, seed=seed + 1) + 2, _responses(rows, width, seed + 2)]


def _norms(hidden: Tensor, residual: Tensor, weight: Tensor, bias: Tensor) -> Results:
    total = _wide(hidden) + _wide(residual)
    rms = total * torch.rsqrt(total.square().mean(-1, keepdim=True) + 1e-6)
    # In fp32, as under autocast.
    layer = F.layer_norm(total, hidden.shape[-1:], _wide(weight), _wide(bias))
    return _like(hidden, rms_norm=weight * rms.to(hidden.dtype), layer_norm=layer)


def _normed(rows: int, width: int, seed: int) -> list[Tensor]:
    weight, bias = normal(2, width, seed=seed + 2)
    return [*_matrices(2)(rows, width, seed), 1 + weight / 4, bias.clone()]


def _rotary(hidden: Tensor, cos: Tensor, sin: Tensor) -> Results:
    heads = hidden.unflatten(1, (-1, cos.shape[-1])).transpose(0, 1)
    first, second = heads.chunk(2, -1)
    return {"rotated": heads * cos + torch.cat([-second, first], -1) * sin}


def _rotated(rows: int, width: int, seed: int) -> list[Tensor]:
    angles = normal(rows, _HEAD // 2, seed=seed + 1).repeat(1, 2) * 3
    return [normal(rows, width, seed=seed), angles.cos(), angles.sin()]


def _activations(fused: Tensor) -> Results:
    gate, up = fused.chunk(2, -1)
    return {"swiglu": F.silu(gate) * up, "gelu": F.gelu(_wide(up), approximate="tanh").to(up.dtype)}


def _projection(hidden: Tensor, weight: Tensor, bias: Tensor) -> Results:
    return {"projection": F.silu(F.linear(hidden, weight, bias))}


def _projected(rows: int, width: int, seed: int) -> list[Tensor]:
    weight = normal(width // 4, width, seed=seed + 1) / width**0.5
    return [normal(rows, width, seed=seed), weight, normal(width // 4, seed=seed + 2)]


def _routing(hidden: Tensor, table: Tensor, index: Tensor) -> Results:
    return {
        "embedding": F.embedding(index, table),
        "indexed": table[index],
        "index_add": torch.zeros_like(table).index_add(0, index, hidden),
    }


def _scatters(hidden: Tensor, table: Tensor, index: Tensor) -> Results:
    each = index[:, None].expand_as(hidden)
    return {
        "gather": table.gather(0, each),
        "index_select": table.index_select(0, index),
        "scatter_add": table.scatter_add(0, each, hidden),
        "index_put": table.index_put((index,), hidden, accumulate=True),
    }


def _routed(rows: int, width: int, seed: int) -> list[Tensor]:
    """Many rows go to each row of a table, and none to its last."""
    used = rows // _REPEATS + 1
    index = integers(rows, low=0, high=used, seed=seed + 2)
    return [normal(rows, width, seed=seed), normal(used + 1, width, seed=seed + 1), index]


def _returns(rewards: Tensor, mask: Tensor) -> Results:
    return _like(rewards, returns=(_wide(rewards) * mask).flip(-1).cumsum(-1).flip(-1))


def _rewards(rows: int, width: int, seed: int) -> list[Tensor]:
    return [normal(rows, width, seed=seed), _responses(rows, width, seed + 1)]


# An atomic sum rounds after each of its terms.
_ATOMIC = FORMULA_ROUNDINGS * _REPEATS**0.5

FORMULAS = {
    "reductions": Formula(_reductions, _matrices(2)),
    "logprobs": Formula(_logprobs, _logits, widths=(32_000, 151_936)),
    "policy_loss": Formula(_policy_loss, _rollouts, widths=(1024, 4160)),
    "norms": Formula(_norms, _normed),
    "rotary": Formula(_rotary, _rotated),
    "activations": Formula(_activations, _matrices(1), widths=(1536, 9728)),
    "projection": Formula(_projection, _projected, products=True),
    "routing": Formula(_routing, _routed, roundings=_ATOMIC),
    "scatters": Formula(_scatters, _routed, roundings=_ATOMIC),
    "returns": Formula(_returns, _rewards, widths=(1024, 4160)),
}


def sizes(rank: Rank, name: str) -> list[tuple[int, int]]:
    """Three pairs of a count of rows and a width. The first has the most rows."""
    narrow, wide = FORMULAS[name].widths if rank.full_size else (192, 1088)
    # The float64 reference of 600,000 elements takes about a tenth of a second.
    most = 600_000 if rank.full_size else 25_000
    return [(most // narrow | 1, narrow), (most // wide + 2, wide), (2, narrow)]
