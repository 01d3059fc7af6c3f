"""Functions that torch builds from other operators, for which a vendor may register kernels."""

from __future__ import annotations

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from conformance.oracles.assertions import assert_close, assert_true
from conformance.oracles.inputs import normal
from conformance.oracles.references import PassThrough
from conformance.oracles.tolerances.device import operator_bound
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared.input_sweep import sweep

# Each takes a matrix of 6 rows and 8 columns.
FUNCTIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "chunk": lambda x: x.chunk(2, -1)[1],
    "concat": lambda x: torch.concat([x, x]),
    "contiguous": lambda x: x.T.contiguous(),
    "einsum": lambda x: torch.einsum("ik,jk->ij", x, x),
    "expand_as": lambda x: x[:1].expand_as(x),
    "flatten": lambda x: x.T.flatten(),
    "narrow": lambda x: x.narrow(1, 2, 3),
    "nll_loss": lambda x: functional.nll_loss(x, torch.arange(6).to(x.device), reduction="none"),
    "normalize": functional.normalize,
    "outer": lambda x: torch.outer(x[0], x[1]),
    "reshape": lambda x: x.T.reshape(4, 12),
    "split": lambda x: x.split([3, 5], -1)[1],
    "square": torch.square,
    "take_along_dim": lambda x: x.take_along_dim(torch.arange(6).to(x.device)[:, None], -1),
    "tile": lambda x: x.tile(2, 1),
    "to": lambda x: x.to(torch.bfloat16).to(x.dtype),
    "type_as": lambda x: x.bfloat16().type_as(x),
}


@check(level="must", ranks=1, group=False, guards="learning under checkpointing and DTensor")
def test_composite_gradients(rank: Rank) -> None:
    """Functions that torch builds from other operators give the host's gradients, also under a
    dispatch mode, which cuts the gradient of a kernel that autograd does not know."""
    # Numbers that bf16 holds, so that a cast and TF32 change nothing.
    values = normal(6, 8, seed=0, dtype=torch.bfloat16).float()

    def gradient_of(function: Callable[[Tensor], Tensor], leaf: Tensor) -> tuple[Tensor, Tensor]:
        result = function(leaf.requires_grad_())
        upstream = normal(*result.shape, seed=1, dtype=torch.bfloat16).to(result.dtype)
        if result.requires_grad:
            result.backward(upstream.to(result.device))
        assert_true(leaf.grad is not None, "the gradient is missing: its kernel cuts autograd")
        assert leaf.grad is not None
        return result.detach().cpu(), leaf.grad.cpu()

    def judge(name: str) -> None:
        function = FUNCTIONS.get(name, lambda x: functional.dropout(x, 0.5))
        with PassThrough():  # type: ignore[no-untyped-call]
            result, actual = gradient_of(function, rank.put(values))
        # The host drops what the device has dropped.
        function = FUNCTIONS.get(name, lambda x: 2 * x * (result != 0))
        exact = gradient_of(function, values.double())[1]
        assert_close(actual, exact, operator_bound(exact, torch.float32), "the gradient")

    sweep(rank, [*FUNCTIONS, "dropout"], judge, kind=str)
