"""Tensors past what 32 bits can index or address, as the logits of a long batch are.

A large operand repeats a few rows, so the host needs only those, and their results.
"""

from __future__ import annotations

import contextlib
import math
import os
from collections.abc import Iterator
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.oracles import references
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.expectation import Expectation
from conformance.oracles.operands import mapped, tensors_in
from conformance.oracles.values import make_arguments
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.runtime.replies import is_out_of_memory
from conformance.suite.shared import memory

# The size that marks the axis which grows. It is a prime, so an index that wraps meets another row.
PERIOD = 61
_LOGITS, _HIDDEN = "bf16[61,151936]", "bf16[61,4096]"
BY_ROW = {
    "add_": f"add_.Tensor(self={_HIDDEN}, other=bf16[4096])",
    "div": f"div.Tensor(self={_LOGITS}, other=0.7)",
    "silu": f"silu(self={_HIDDEN})",
    "_to_copy": f"_to_copy(self={_LOGITS}, dtype=f16)",
    "fill_": f"fill_.Scalar(self={_HIDDEN}, value=3)",
    "cat": "cat(tensors=[bf16[61,2048],bf16[61,2048]], dim=1)",
    "masked_fill_": f"masked_fill_.Scalar(self={_LOGITS}, mask=bool[151936], value=-inf)",
    "_softmax": f"_softmax(self={_LOGITS}, dim=-1, half_to_float=False)",
    "_log_softmax": f"_log_softmax(self={_LOGITS}, dim=-1, half_to_float=False)",
    "_log_softmax_backward_data": (
        f"_log_softmax_backward_data(grad_output={_LOGITS}, output={_LOGITS}, "
        "dim=1, input_dtype=bf16)"
    ),
    "layer_norm": f"layer_norm(input={_HIDDEN}, normalized_shape=[4096], weight=bf16[4096])",
    "sum": f"sum.dim_IntList(self={_LOGITS}, dim=[-1])",
    "argmax": f"argmax(self={_LOGITS}, dim=-1)",
    "gather": f"gather(self={_LOGITS}, dim=-1, index=i64[61,1])",
    "scatter_add_": f"scatter_add_(self={_LOGITS}, dim=-1, index=i64[61,1], src=bf16[61,1])",
    "embedding": "embedding(weight=bf16[1000,4096], indices=i64[61])",
    "mm.rows": "mm(self=bf16[61,16], mat2=bf16[16,151936][1,16])",
    "mm.columns": "mm(self=bf16[256,16], mat2=bf16[16,61])",
    "mm.operand": f"mm(self={_HIDDEN}, mat2=bf16[4096,8])",
}
# These give the same if all rows but the last are 0, with any index moved to those rows.
WHOLE = {
    "sum": f"sum(self={_HIDDEN})",
    "linalg_vector_norm": f"linalg_vector_norm(self={_HIDDEN})",
    "embedding": f"embedding(weight={_HIDDEN}, indices=i64[200])",
    "index": f"index.Tensor(self={_HIDDEN}, indices=[i64[200]])",
}
# In two-byte elements, the first is past 2^31 bytes, and the second past 2^32.
POWERS = (30, 31, 32)
_BLOCK_BYTES = 1 << 26
# The host's kernels for these keep a wider copy of the whole operand.
_WIDENED = ("scatter_add_", "mm.operand")


@check(
    level="should", revision=2, ranks=1, group=False, guards="long batches, whose logits pass 2 GiB"
)
@pytest.mark.full
@pytest.mark.parametrize("power", POWERS)
@pytest.mark.parametrize("operator", BY_ROW)
def test_every_row_past_32_bits(rank: Rank, operator: str, power: int) -> None:
    """With more than 2^power elements in an operand or the result, every row is right."""
    call = Call.parse(BY_ROW[operator])
    arguments = make_arguments(call, "normal", power)
    expectation = expect(references.Sample(call, arguments))
    shape = tuple(expectation.expected[0].shape)
    shapes = [each.shape for each in call.operands] + ([] if call.written else [shape])
    growing = [math.prod(shape) for shape in shapes if PERIOD in shape]
    times = (1 << power) // max(growing) + 2

    with _room_for(rank, operator, 2 * times * sum(growing)):
        given = mapped(arguments, lambda value: _repeated(rank, value, times))
        (result,) = tensors_in(references.invoke(call, given))
        rank.settle()

    dim, judged = shape.index(PERIOD), None
    for start, block in _blocks(result, dim):
        # Most blocks have the very bits of one that has been judged.
        if judged is None or not torch.equal(block.cpu(), judged.narrow(dim, 0, block.shape[dim])):
            found, last = block.cpu(), None
            for place, rows in enumerate(found.split(PERIOD, dim)):
                if last is None or not torch.equal(rows, last):
                    where = f"from {start + place * PERIOD} of {times * PERIOD} along axis {dim}"
                    _judge(expectation, last := rows, f"{call}, repeated, {where}")
            judged = found if judged is None else judged


@check(
    level="should",
    revision=2,
    ranks=1,
    group=False,
    guards="large embeddings, and their gradient's norm",
)
@pytest.mark.full
@pytest.mark.parametrize("power", POWERS)
@pytest.mark.parametrize("operator", WHOLE)
def test_last_rows_past_32_bits(rank: Rank, operator: str, power: int) -> None:
    """A reduction or a look-up reaches the rows beyond the first 2^power elements."""
    call = Call.parse(WHOLE[operator])
    arguments = make_arguments(call, "shifted", power)
    last = tensors_in(arguments)[0]
    before = (1 << power) // last.shape[1]

    def place(value: Any) -> Any:
        if value is not last:
            return rank.put(value + before)
        table = torch.zeros(before + PERIOD, last.shape[1], dtype=last.dtype, device=rank.device)
        table[before:] = rank.put(last)
        return table

    with _room_for(rank, operator, 2 << power):
        result = tensors_in(references.invoke(call, mapped(arguments, place)))[0].cpu()

    _judge(expect(references.Sample(call, arguments)), result, f"{call}, after {before} rows of 0")


def _judge(expectation: Expectation, result: Tensor, where: str) -> None:
    try:
        expectation.judge([result])
    except AssertionError as error:
        raise AssertionError(f"{where}: {error}") from error


@contextlib.contextmanager
def _room_for(rank: Rank, operator: str, nbytes: int) -> Iterator[None]:
    """End the check as not run if the device lacks the memory."""
    if rank.api.has("empty_cache"):
        rank.api.empty_cache()
    free = memory.free_bytes(rank) or math.inf
    if not rank.plan.hardware:
        # The device's memory is the host's, whose kernels need as much again.
        host = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        free = min(free, host / (4 if operator in _WIDENED else 2))
    if nbytes + 2 * _BLOCK_BYTES > free:
        raise Unavailable(f"needs {nbytes / 2**30:.1f} GiB of memory, found {free / 2**30:.1f}")
    try:
        yield
    except Exception as error:
        if is_out_of_memory(error):
            raise Unavailable(f"needs more memory: {error}") from error
        raise


def _repeated(rank: Rank, value: Any, times: int) -> Any:
    if not isinstance(value, Tensor) or PERIOD not in value.shape:
        return rank.put(value) if isinstance(value, Tensor) else value
    dim = value.shape.index(PERIOD)
    shape = [size * times if place == dim else size for place, size in enumerate(value.shape)]
    found, source = torch.empty(shape, dtype=value.dtype, device=rank.device), None
    for _, block in _blocks(found, dim):
        if source is None:
            source = rank.put(torch.cat([value] * (block.shape[dim] // PERIOD), dim))
        block.copy_(source.narrow(dim, 0, block.shape[dim]))
    return found


def _blocks(tensor: Tensor, dim: int) -> Iterator[tuple[int, Tensor]]:
    """Parts of whole periods along `dim`, each with its first index."""
    step = PERIOD * max(1, _BLOCK_BYTES * tensor.shape[dim] // (PERIOD * tensor.nbytes))
    for start in range(0, tensor.shape[dim], step):
        yield start, tensor.narrow(dim, start, min(step, tensor.shape[dim] - start))
