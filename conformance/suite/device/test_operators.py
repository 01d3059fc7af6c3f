"""Operators give the host's float64 answer, and the core ones run on the device."""

from __future__ import annotations

import pytest
import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite import races
from conformance.suite.assertions import (
    assert_close,
    assert_equal,
    assert_exact,
    assert_on,
    assert_true,
)
from conformance.suite.device import fallbacks
from conformance.suite.device.layouts import BUFFER, COLUMNS, LAYOUTS, ROWS
from conformance.suite.device.operators import CORE, OTHER, Operator, declares_reduced_products
from conformance.suite.device.presence import require_accelerator
from conformance.suite.inputs import TRAINING_DTYPES, normal
from conformance.suite.tolerances.device import operator_bound

# A loaded host may once stall for as long as the queued work lasts, but not every time.
ATTEMPTS = 3


@check(level="must", ranks=1, group=False, guards="every forward pass")
@pytest.mark.parametrize("operator", CORE)
def test_core_operator_is_not_reported_on_the_host(rank: Rank, operator: str) -> None:
    """The stack reports no fallback to the CPU for this operator, in any training dtype."""
    require_accelerator(rank)
    operands = [_operands(rank, dtype) for dtype in TRAINING_DTYPES]
    before = fallbacks.reported()
    for pair in operands:
        CORE[operator].run(*pair)
    rank.synchronize()
    if fallbacks.UNNAMED in before:
        rank.record("ran on the host", fallbacks.UNNAMED)
    names = _ran_on_host(CORE[operator], before)
    assert_true(not names, f"the stack says that it ran {names} on the host")


@check(level="should", ranks=1, group=False, guards="the device doing the work, not the host")
@pytest.mark.parametrize("operator", ["add", "softmax", "matmul"])
def test_core_operator_joins_the_queue(rank: Rank, operator: str) -> None:
    """The call returns while earlier work is pending, which a silent trip to the host cannot."""
    with races.delay(rank) as delay:
        operands = _operands(rank, torch.bfloat16)
        CORE[operator].run(*operands)
        for _ in range(ATTEMPTS):
            rank.synchronize()
            busy = delay.queue()
            CORE[operator].run(*operands)
            if not busy.query():
                return
    raise AssertionError(f"{operator} waited for the device {ATTEMPTS} times out of {ATTEMPTS}")


@check(level="must", ranks=1, group=False, guards="every forward pass")
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@pytest.mark.parametrize("operator", CORE)
def test_core_operator_matches_the_host(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """The operator is right on dense and strided inputs. fp32 is TF32 only where declared."""
    _compare(rank, CORE[operator], dtype)


@check(level="should", ranks=1, group=False, guards="sampling, expert routing and unpadding")
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@pytest.mark.parametrize("operator", OTHER)
def test_other_operator_matches_the_host(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """The operator is right on dense and strided inputs. A fallback to the CPU is recorded."""
    before = fallbacks.reported()
    _compare(rank, OTHER[operator], dtype)
    if names := _ran_on_host(OTHER[operator], before):
        rank.record("ran on the host", names)


def _operands(rank: Rank, dtype: torch.dtype) -> list[torch.Tensor]:
    return [rank.put(normal(ROWS, COLUMNS, seed=seed, dtype=dtype)) for seed in (1, 2)]


def _ran_on_host(operator: Operator, before: set[str]) -> str:
    """Reports that are new since `before`, and older ones that name this operator."""
    now = fallbacks.reported()
    return ", ".join(sorted((now - before) | now.intersection(operator.aten)))


def _compare(rank: Rank, operator: Operator, dtype: torch.dtype) -> None:
    reduced = operator.kind == "product" and declares_reduced_products(rank)
    if reduced and dtype is torch.float32:
        rank.record("fp32 products", "declared as TF32 or HF32")
    buffers = [normal(BUFFER, seed=seed, dtype=dtype) for seed in (1, 2)]
    on_device = [rank.put(buffer) for buffer in buffers]
    for layout, view in LAYOUTS.items():
        what = f"the result on {layout} inputs"
        result = operator.run(*map(view, on_device))
        exact = operator.run(*(view(buffer).double().contiguous() for buffer in buffers))
        assert_on(result, rank.device, what)
        assert_equal(result.dtype, dtype, f"dtype of {what}")
        if operator.kind == "selection":
            assert_exact(result, exact.to(dtype), what)
        else:
            assert_close(result, exact, operator_bound(exact, dtype, reduced=reduced), what)
    for after, buffer in zip(on_device, buffers, strict=True):
        assert_exact(after, buffer, "an input afterwards")
