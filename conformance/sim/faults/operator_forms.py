"""Kernels that are wrong only in a form that no recording holds, or only by their bias."""

from __future__ import annotations

from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import devices
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.operator_kernels import every
from conformance.sim.faults.registry import fault


@fault(caught_by=[every("recorded_calls", "mul]")], message="rounded towards 0")
def product_is_truncated(patch: pytest.MonkeyPatch) -> None:
    """A bf16 product drops the low half of its fp32 result, and does not round it."""

    def kernel(run: Any, left: Tensor, right: Any, **named: Any) -> Any:
        wide = (left.float() * right).contiguous()
        result = run(left, right, **named)
        if result.dtype is torch.bfloat16:
            result.copy_((wide.view(torch.int32) & -65536).view(torch.float32))
        return result

    replace_kernel(patch, "mul", kernel)


@fault(
    caught_by=[every("gradients", "sigmoid]"), every("varied_gradients", "sigmoid]")],
    message="the gradient of input 0",
)
def sigmoid_gradient_forgets_a_factor(patch: pytest.MonkeyPatch) -> None:
    """The gradient of sigmoid lacks the factor of one less its result."""

    def kernel(_: Any, gradient: Tensor, result: Tensor, grad_input: Tensor) -> Tensor:
        return grad_input.copy_(gradient * result)

    replace_kernel(patch, "sigmoid_backward", kernel)


@fault(caught_by=[every("public_functions", "gelu]")], message="cuts autograd")
def patched_function_cuts_the_gradient(patch: pytest.MonkeyPatch) -> None:
    """The vendor's replacement for `functional.gelu` launches its kernel outside autograd."""
    gelu = torch.nn.functional.gelu
    patch.setattr(torch.nn.functional, "gelu", lambda x, **named: gelu(x.detach(), **named))


@fault(caught_by=["operators/test_composite_gradients[*"], message="cuts autograd")
def einsum_cuts_the_gradient(patch: pytest.MonkeyPatch) -> None:
    """The vendor's einsum is one kernel, which autograd does not know."""
    einsum = torch.einsum

    def faulty(equation: str, *operands: Tensor) -> Any:
        return einsum(equation, *(x if x.is_cpu else x.detach() for x in operands))

    patch.setattr(torch, "einsum", faulty)


@fault(caught_by=[every("other_arguments", "_fused_adamw]")])
def fused_adamw_ignores_the_loss_scale(patch: pytest.MonkeyPatch) -> None:
    """Fused AdamW takes scaled gradients as they are."""

    def kernel(run: Any, *args: Any, **named: Any) -> Any:
        return run(*args, **{**named, "grad_scale": None})

    replace_kernel(patch, "_fused_adamw_", kernel)


@fault(caught_by=[every("input_ranks", "_softmax]")])
def softmax_takes_four_axes(patch: pytest.MonkeyPatch) -> None:
    """With a fifth axis, softmax computes only that axis's first slice."""

    def kernel(run: Any, values: Tensor, *rest: Any, **named: Any) -> Any:
        return run(values[:1].expand_as(values) if values.dim() > 4 else values, *rest, **named)

    replace_kernel(patch, "_softmax", kernel)


@fault(caught_by=[every("index_counts", "index_select]")])
def lookup_stops_at_the_grids_end(patch: pytest.MonkeyPatch) -> None:
    """index_select launches a block for each index, and a grid's axis ends at 65,535."""

    def kernel(run: Any, table: Tensor, dim: int, index: Tensor, **named: Any) -> Any:
        return run(table, dim, index[torch.arange(len(index)) % 65_535], **named)

    replace_kernel(patch, "index_select", kernel)


@fault(caught_by=["operators/test_device_spellings[world=2-spelling=type]"], message="device of")
def factory_takes_the_first_device(patch: pytest.MonkeyPatch) -> None:
    """Given a device without an index, `torch.full` takes the first and not the current one."""
    full = torch.full

    def faulty(*args: Any, device: devices.DeviceLike = None, **named: Any) -> Tensor:
        return full(*args, device="sim:0" if device == "sim" else device, **named)

    patch.setattr(torch, "full", faulty)
