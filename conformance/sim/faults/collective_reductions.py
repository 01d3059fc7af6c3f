"""Reductions that compute the wrong thing."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim.ccl import collectives, reductions
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.ccl.reductions import Op, Reduction
from conformance.sim.faults.registry import fault


def _alter_terms(patch: pytest.MonkeyPatch, alter: Callable[[Tensor], Tensor]) -> None:
    """Pass each rank's contribution through `alter` before they are combined."""
    in_order = reductions.in_order
    patch.setattr(reductions, "in_order", lambda *given: [*map(alter, in_order(*given))])


def _replace_op(patch: pytest.MonkeyPatch, replacement: Callable[[Op, Tensor], Op]) -> None:
    """Reduce with the operation that `replacement` picks, given the right one and one term."""
    reduce = reductions.reduce

    def replacing(parts: Tensors, how: Reduction, sequence: int) -> Tensor:
        return reduce(parts, dataclasses.replace(how, op=replacement(how.op, parts[0])), sequence)

    patch.setattr(reductions, "reduce", replacing)


@fault(
    caught_by=[
        "collective/test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]",
        "collective/test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]",
        "collective/test_reduce_scatter[world=2-op=AVG-dtype=float32]",
        "collective/test_fsdp2_gradients[world=2-dtype=float32]",
    ],
    source="pytorch/pytorch#162338",
)
def reduce_scatter_always_sums(patch: pytest.MonkeyPatch) -> None:
    """reduce_scatter ignores its operation."""

    def summing(run: Any, call: Call, outputs: Tensors, inputs: Tensors, how: Reduction) -> None:
        run(call, outputs, inputs, Reduction(Op.SUM))

    for name in ("reduce_scatter", "reduce_scatter_tensor"):
        patch.setattr(collectives, name, functools.partial(summing, getattr(collectives, name)))


@fault(
    caught_by=[
        "collective/test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048*"
    ],
    source="ROCm/rocm-systems#10322",
)
def one_algorithm_skips_the_average(patch: pytest.MonkeyPatch) -> None:
    """The algorithm for blocks of 1 MiB up to 4 MiB returns the sum for AVG."""
    _replace_op(
        patch, lambda op, term: Op.SUM if op is Op.AVG and 1 <= term.nbytes >> 20 < 4 else op
    )


@fault(
    caught_by=["collective/test_all_reduce[world=2-op=AVG-dtype=float32]"],
    symptom="exception",
    message="AVG is not supported",
    source="DeepLink-org/ditorch#74",
)
def average_is_missing(patch: pytest.MonkeyPatch) -> None:
    """The library has no AVG, and says so."""

    def refuse(total: Tensor, count: int) -> Tensor:
        raise RuntimeError("simccl: ReduceOp.AVG is not supported")

    patch.setattr(reductions, "average", refuse)


@fault(
    caught_by=["collective/test_all_reduce[world=2-op=SUM-dtype=int64]"],
    source="PaddlePaddle/PaddleCustomDevice#341",
)
def int64_is_reduced_as_float64(patch: pytest.MonkeyPatch) -> None:
    """A library without int64 emulates it in float64, which is wrong above 2**53."""
    _alter_terms(patch, lambda term: term.double() if term.dtype is torch.int64 else term)


@fault(caught_by=["collective/test_inexact_sum[world=2-dtype=float32]"])
def fp32_is_compressed_to_bf16(patch: pytest.MonkeyPatch) -> None:
    """fp32 terms are sent as bf16 to save bandwidth."""
    _alter_terms(patch, lambda term: term.bfloat16() if term.dtype is torch.float32 else term)


@fault(caught_by=["collective/test_bf16_accumulation[world=4]"], source="NVIDIA/nccl#1026")
def bf16_is_rounded_up_at_each_hop(patch: pytest.MonkeyPatch) -> None:
    """Each hop rounds a bf16 sum away from zero, where rounding to nearest would be fair."""
    reduce = reductions.reduce

    def hop(total: Tensor, term: Tensor) -> Tensor:
        bits = (total.float() + term.float()).view(torch.int32)
        return ((bits + 0xFFFF) & ~0xFFFF).view(torch.float32).bfloat16()

    def rounding_up(parts: Tensors, how: Reduction, sequence: int) -> Tensor:
        if how.op is Op.SUM and parts[0].dtype is torch.bfloat16:
            return functools.reduce(hop, parts)
        return reduce(parts, how, sequence)

    patch.setattr(reductions, "reduce", rounding_up)


@fault(caught_by=["collective/test_float64_sum[world=2]"])
def float64_is_reduced_as_pairs_of_float32(patch: pytest.MonkeyPatch) -> None:
    """float64 is mapped to the library's 32-bit type without being converted."""
    combine = reductions.combine

    def reinterpreting(terms: Tensors, op: Op) -> Tensor:
        if terms[0].dtype is not torch.float64:
            return combine(terms, op)
        return combine([term.view(torch.float32) for term in terms], op).view(torch.float64)

    patch.setattr(reductions, "combine", reinterpreting)


@fault(caught_by=["collective/test_sum_keeps_non_finite[world=2-dtype=float16]"])
def overflow_saturates(patch: pytest.MonkeyPatch) -> None:
    """Infinities become the largest finite value, and NaN becomes 0."""
    _alter_terms(patch, torch.nan_to_num)


@fault(caught_by=["collective/test_max_beside_nan[world=2]"])
def max_compares_float_bits_as_integers(patch: pytest.MonkeyPatch) -> None:
    """MAX uses an integer atomic on floats, which orders negative values backwards."""
    combine = reductions.combine

    def as_integers(terms: Tensors, op: Op) -> Tensor:
        if op is not Op.MAX or terms[0].dtype is not torch.float32:
            return combine(terms, op)
        return combine([term.view(torch.int32) for term in terms], op).view(torch.float32)

    patch.setattr(reductions, "combine", as_integers)


@fault(caught_by=["collective/test_reduce[world=2-op=MIN-dtype=float32]"])
def min_and_max_are_swapped(patch: pytest.MonkeyPatch) -> None:
    """The library numbers MIN and MAX the other way round, and the binding passes the number."""
    _replace_op(patch, lambda op, _: {Op.MIN: Op.MAX, Op.MAX: Op.MIN}.get(op, op))


@fault(caught_by=["collective/test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]"])
def int8_is_reduced_as_unsigned(patch: pytest.MonkeyPatch) -> None:
    """int8 is mapped to the library's byte type, so negative values compare as large."""
    patch.setattr(
        reductions, "accumulator_dtype", lambda dtype: torch.uint8 if dtype is torch.int8 else dtype
    )


@fault(caught_by=["collective/test_bitwise_reduction[world=2-op=BOR-dtype=int64]"])
def unknown_operation_falls_back_to_sum(patch: pytest.MonkeyPatch) -> None:
    """A bitwise operation, which the library lacks, becomes SUM instead of an error."""
    _replace_op(patch, lambda op, _: Op.SUM if op in reductions.BITWISE else op)


@fault(caught_by=["collective/test_premultiplied_sum[world=2-dtype=float32]"])
def premultiplier_is_dropped(patch: pytest.MonkeyPatch) -> None:
    """PREMUL_SUM is a plain sum."""
    _replace_op(patch, lambda op, _: Op.SUM if op is Op.PREMUL_SUM else op)


@fault(caught_by=["collective/test_boolean_reduction[world=2-op=SUM]"])
def boolean_sum_wraps(patch: pytest.MonkeyPatch) -> None:
    """Booleans are added in one bit, so true and true give false."""
    _replace_op(patch, lambda op, term: Op.BXOR if (op, term.dtype) == (Op.SUM, torch.bool) else op)


@fault(caught_by=["collective/test_integer_average[world=2-dtype=int32]"])
def reciprocal_is_cast_to_the_dtype(patch: pytest.MonkeyPatch) -> None:
    """AVG multiplies by 1/n in the tensor's dtype, which for integers is 0."""
    patch.setattr(reductions, "average", lambda total, count: total * total.new_tensor(1 / count))


@fault(caught_by=["collective/test_world_size[world=3-collective=all_reduce]"])
def tree_assumes_a_power_of_two(patch: pytest.MonkeyPatch) -> None:
    """Ranks beyond the largest power of two are left out of a reduction."""
    patch.setattr(
        reductions, "in_order", lambda parts, _: parts[: 1 << len(parts).bit_length() - 1]
    )


@fault(
    caught_by=[
        "collective/test_ddp_gradients[world=2-bucket_views=False]",
        "collective/test_ddp_accumulation[world=2]",
        "numerics/test_grpo_learns_as_on_the_host[*=bfloat16]",
    ]
)
def ring_stops_one_hop_short(patch: pytest.MonkeyPatch) -> None:
    """The last rank's term is left out of a reduction."""
    patch.setattr(reductions, "in_order", lambda parts, _: parts[:-1] or parts)
