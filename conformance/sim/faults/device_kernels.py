"""Defects in dtypes, copies and operators, and kernels that are really the host's."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import autocast, copies, kernels, native, timeline
from conformance.sim.faults.registry import fault
from conformance.sim.registrations import REGISTRATIONS

CORE = "device/test_core_operator_matches_the_host[world=1-operator={}-dtype=float32]"
REPORTED = "device/test_core_operator_is_not_reported_on_the_host[world=1-operator={}]"


def replace_kernel(patch: pytest.MonkeyPatch, name: str, kernel: Callable[..., Any]) -> None:
    """Have every overload of an operator call `kernel(sound_kernel, *args, **kwargs)`."""
    run = kernels.run_kernel

    def faulty(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if op.overloadpacket.__name__ != name:
            return run(op, args, kwargs)
        return kernel(lambda *given, **named: run(op, given, named), *args, **kwargs)

    patch.setattr(kernels, "run_kernel", faulty)


def _alter_operands(
    patch: pytest.MonkeyPatch, name: str, alter: Callable[[Tensor], Tensor]
) -> None:
    def kernel(run: Any, *args: Any, **kwargs: Any) -> Any:
        return run(*(alter(arg) if isinstance(arg, Tensor) else arg for arg in args), **kwargs)

    replace_kernel(patch, name, kernel)


def _before_kernel(patch: pytest.MonkeyPatch, name: str, action: Callable[[], object]) -> None:
    def kernel(run: Any, *args: Any, **kwargs: Any) -> Any:
        action()
        return run(*args, **kwargs)

    replace_kernel(patch, name, kernel)


def _through(wide: torch.dtype, narrow: torch.dtype) -> Callable[[Tensor], Tensor]:
    return lambda tensor: tensor.to(narrow).to(wide) if tensor.dtype is wide else tensor


def _packed(tensor: Tensor) -> Tensor:
    """What a kernel sees that takes the tensor's memory to be dense."""
    return tensor.as_strided((tensor.numel(),), (1,)).view(tensor.shape)


def _warn_once(text: str) -> Callable[[], object]:
    return functools.cache(lambda: os.write(2, f"Warning: {text}\n".encode()))


@fault(caught_by=["device/test_dtype_is_not_narrowed*dtype=int64]"])
def long_integers_are_added_as_doubles(patch: pytest.MonkeyPatch) -> None:
    """int64 addition goes through float64, which is exact only up to 2^53."""
    _alter_operands(patch, "add", _through(torch.int64, torch.float64))


@fault(caught_by=["device/test_int64_reduction_is_exact*median]"], source="flagos-ai/FlagGems#5253")
def median_narrows_long_integers(patch: pytest.MonkeyPatch) -> None:
    """A kernel without int64 takes its input as int32 instead of refusing it."""
    _alter_operands(patch, "median", _through(torch.int64, torch.int32))


@fault(caught_by=["device/test_float64_keeps_at_least_float32*"])
def doubles_are_added_as_halves(patch: pytest.MonkeyPatch) -> None:
    """A dtype that the device lacks is computed in its default one, fp16."""
    _alter_operands(patch, "add", _through(torch.float64, torch.float16))


@fault(caught_by=["device/test_casts_round_to_nearest*bfloat16]"])
def cast_to_bfloat_truncates(patch: pytest.MonkeyPatch) -> None:
    """The cast to bf16 drops the low half of each fp32 word."""
    move = copies.move

    def faulty(source: Tensor, target: Tensor) -> None:
        if (source.dtype, target.dtype) == (torch.float32, torch.bfloat16):
            source = (source.view(torch.int32) & -(1 << 16)).view(torch.float32)
        move(source, target)

    patch.setattr(copies, "move", faulty)


@fault(caught_by=["device/test_autocast_lowers_products_only*bfloat16]"])
def autocast_always_picks_half(patch: pytest.MonkeyPatch) -> None:
    """Autocast runs products in fp16 when bf16 was asked for."""
    chosen = autocast.compute_dtype
    patch.setattr(
        autocast,
        "compute_dtype",
        lambda name: torch.float16 if chosen(name) is torch.bfloat16 else chosen(name),
    )


@fault(caught_by=["device/test_round_trip_keeps_every_bit*dtype=float32]"])
def copies_flush_denormals(patch: pytest.MonkeyPatch) -> None:
    """Copies pass through the vector unit, which turns denormal numbers into zero."""
    move = copies.move

    def faulty(source: Tensor, target: Tensor) -> None:
        if source.is_floating_point():
            source = source.masked_fill(source.abs() < torch.finfo(source.dtype).tiny, 0)
        move(source, target)

    patch.setattr(copies, "move", faulty)


@fault(
    caught_by=[
        "device/test_copy_follows_strides*",
        "offload/test_transposed_weight_trains_on[*transfer=pageable]",
    ]
)
def copy_writes_a_view_as_dense(patch: pytest.MonkeyPatch) -> None:
    """A copy ignores the strides of its target."""
    move = copies.move
    patch.setattr(copies, "move", lambda source, target: move(source, _packed(target)))


@fault(caught_by=["device/test_fill_follows_strides*"])
def zeroing_is_a_memset(patch: pytest.MonkeyPatch) -> None:
    """zero_ clears as many bytes as the view has, from its first one on."""
    _alter_operands(patch, "zero_", _packed)


@fault(
    caught_by=["device/test_a_moved_model_keeps_its_ties*"],
    source="https://github.com/pytorch/xla/issues/7042",
)
def moving_a_model_unties_it(patch: pytest.MonkeyPatch) -> None:
    """The device's tensors cannot take the place of the host's, so each module gets a new one."""
    patch.setattr(torch, "_has_compatible_shallow_copy_type", lambda first, second: False)


@fault(caught_by=[CORE.format("softmax")])
def softmax_reads_a_view_as_dense(patch: pytest.MonkeyPatch) -> None:
    """The softmax kernel ignores the strides of its input."""
    _alter_operands(patch, "_softmax", _packed)


@fault(caught_by=[CORE.format("matmul")])
def products_use_undeclared_tensor_float(patch: pytest.MonkeyPatch) -> None:
    """fp32 products keep 10 bits of each operand although no switch says so."""
    _alter_operands(patch, "mm", _through(torch.float32, torch.float16))


@fault(caught_by=["device/test_other_operator_matches_the_host*topk*"])
def topk_compares_magnitudes(patch: pytest.MonkeyPatch) -> None:
    """The radix selection of topk leaves out the sign bit."""
    _alter_operands(patch, "topk", torch.abs)


@fault(caught_by=[REPORTED.format("softmax")])
def softmax_falls_back_with_a_warning(patch: pytest.MonkeyPatch) -> None:
    """Softmax runs on the host. The stack says so once, on descriptor 2."""
    text = "The operator 'aten::_softmax.out' will fall back to run on the CPU."
    _before_kernel(patch, "_softmax", _warn_once(text))


@fault(caught_by=[REPORTED.format("gather")])
def gather_falls_back_without_its_name(patch: pytest.MonkeyPatch) -> None:
    """Gather runs on the host. The stack says only that some operator did."""
    _before_kernel(patch, "gather", _warn_once("Aten Op fallback from SIM to CPU"))


@fault(caught_by=["device/test_core_operator_joins_the_queue*softmax]"])
def softmax_quietly_runs_on_the_host(patch: pytest.MonkeyPatch) -> None:
    """Softmax waits for its input, computes on the host and says nothing. Its answer is right."""

    def fetch_input() -> None:
        timeline.synchronize_stream(timeline.current(native.current_device()))

    _before_kernel(patch, "_softmax", fetch_input)


@fault(caught_by=[REPORTED.format("exp")], message="no kernel")
def exp_has_no_kernel(patch: pytest.MonkeyPatch) -> None:
    """No kernel is registered for exp, and torch's CPU fallback takes it without a warning."""
    patch.setattr(REGISTRATIONS["exp"], "active", False)
    _before_kernel(patch, "exp", lambda: torch.ops.aten._to_cpu([torch.ones(1)]))


@fault(
    caught_by=[
        "device/test_core_operator_on_every_device[world=all-operator=softmax]",
        "device/test_round_trip_on_every_device[world=last]",
    ]
)
def last_card_flips_a_bit(patch: pytest.MonkeyPatch) -> None:
    """On the last card alone, softmax and large copies get one element wrong."""
    if native.current_device() != len(native.SETTINGS.visible) - 1:
        return
    upload = copies.host_to_device

    def softmax(run: Any, *args: Any, **kwargs: Any) -> Any:
        return run(*args, **kwargs).index_fill_(0, torch.tensor(0), 0)

    def faulty(source: Tensor, target: Tensor, *rest: Any) -> None:
        upload(source, target, *rest)
        if target.numel() > 1 << 16:
            target.view(torch.uint8).view(-1)[-1] ^= 1

    replace_kernel(patch, "_softmax", softmax)
    patch.setattr(copies, "host_to_device", faulty)
