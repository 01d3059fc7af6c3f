"""Core operators run on the device, not on the host in place of a missing kernel.

This file sorts first, because a stack reports a fallback only once, and later checks may draw
that report with a dtype that training does not use.
"""

from __future__ import annotations

import pytest
import torch

from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite import races
from conformance.suite.assertions import assert_true
from conformance.suite.device import fallbacks
from conformance.suite.device.layouts import COLUMNS, ROWS
from conformance.suite.device.operators import CORE
from conformance.suite.inputs import TRAINING_DTYPES, normal
from conformance.suite.presence import require_accelerator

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
    names = fallbacks.concerning(CORE[operator].aten, before)
    assert_true(not names, f"the stack says that it ran {names} on the host")
    if fallbacks.UNNAMED in before:
        raise Unavailable("the stack reports only its first fallback, and has already done so")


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


def _operands(rank: Rank, dtype: torch.dtype) -> list[torch.Tensor]:
    return [rank.put(normal(ROWS, COLUMNS, seed=seed, dtype=dtype)) for seed in (1, 2)]
