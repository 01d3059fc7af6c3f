"""Defects that show only under a job's settings, or only after many steps."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim.ccl import communicators, reductions
from conformance.sim.faults.attention_call import Call, intercept
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault

LOOP = "models/test_endurance[*=eager]"


@fault(caught_by=["models/test_activation_checkpointing[*=qwen3]"])
def activation_is_wrong_on_autograds_thread(patch: pytest.MonkeyPatch) -> None:
    """A forward kernel that runs during the backward pass takes another variant."""

    def silu(run: Any, values: Tensor, **named: Any) -> Any:
        return run(values if torch._C._current_graph_task_id() == -1 else values * 2, **named)

    replace_kernel(patch, "silu", silu)


@fault(caught_by=["models/test_float16_with_loss_scaling[*=qwen3]"])
def overflow_is_never_found(patch: pytest.MonkeyPatch) -> None:
    """Unscaling gradients leaves the overflow flag at 0."""

    def unscale(run: Any, gradients: Sequence[Tensor], found: Tensor, factor: Tensor) -> Any:
        return run(gradients, found.clone(), factor)

    replace_kernel(patch, "_amp_foreach_non_finite_check_and_unscale_", unscale)


@fault(caught_by=["models/test_deterministic_training[*"])
def reductions_ignore_deterministic_mode(patch: pytest.MonkeyPatch) -> None:
    """The backend adds the ranks in another order each time, in deterministic mode too."""

    def in_order(parts: Sequence[Tensor], sequence: int) -> list[Tensor]:
        first = sequence // 5 % len(parts)
        return [*parts[first:], *parts[:first]]

    patch.setattr(reductions, "in_order", in_order)


@fault(
    caught_by=[LOOP],
    symptom="exception",
    message=r"no stream is left.*\(at step 1[5-9]\d\)",
    source="modelscope/twinkle#102",
)
def communicators_use_up_the_driver(patch: pytest.MonkeyPatch) -> None:
    """The driver has streams for 160 communicators, and gets none back. No figure shows it."""
    connect, made = communicators.connect, itertools.count(1)

    def exhausting(*arguments: Any) -> communicators.Communicator:
        if next(made) > 160:
            raise RuntimeError("simccl: no stream is left for a new communicator")
        return connect(*arguments)

    patch.setattr(communicators, "connect", exhausting)


class SpoiledAttention(torch.autograd.Function):
    """Passes a query on, and has `spoil` change its gradient."""

    @staticmethod
    def forward(context: Any, query: Tensor, spoil: Callable[[Tensor], Tensor]) -> Tensor:
        context.spoil = spoil
        return query.view_as(query)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.spoil(gradient), None


def _spoil_causal_gradients(patch: pytest.MonkeyPatch, period: int, factor: float) -> None:
    calls = itertools.count(1)

    def spoil(gradient: Tensor) -> Tensor:
        return gradient if next(calls) % period else gradient * factor

    def defect(call: Call) -> Tensor:
        apply: Any = SpoiledAttention.apply
        return call.run(query=apply(call.query, spoil) if call.is_causal else call.query)

    intercept(patch, defect)


@fault(
    caught_by=[LOOP],
    message=r"gradients are not finite.* in SpoiledAttentionBackward \(at step \d+\)",
    source="pytorch/pytorch#160787",
)
def causal_gradient_is_sometimes_nan(patch: pytest.MonkeyPatch) -> None:
    """One backward pass of causal attention in 80 gives NaN query gradients."""
    _spoil_causal_gradients(patch, 80, torch.nan)


@fault(
    caught_by=["models/test_repeated_pass[*=qwen3-attention=causal]"],
    message=r"off its first answer.* in SpoiledAttentionBackward \(at repeat \d+\)",
)
def causal_gradient_is_sometimes_lost(patch: pytest.MonkeyPatch) -> None:
    """One backward pass of causal attention in 50 gives query gradients of 0."""
    _spoil_causal_gradients(patch, 50, 0)


@fault(caught_by=[LOOP], message="allocated memory grew")
def attention_keeps_one_activation(patch: pytest.MonkeyPatch) -> None:
    """Attention keeps a copy of its output for good, once in each training pass of two layers."""
    kept, calls = list[Tensor](), itertools.count()

    def defect(call: Call) -> Tensor:
        output = call.run()
        if output.requires_grad and next(calls) % 2:
            kept.append(output.detach().clone())
        return output

    intercept(patch, defect)
