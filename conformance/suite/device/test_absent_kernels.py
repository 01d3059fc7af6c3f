"""Core operators run on the device, not on the host in place of a missing kernel.

This file sorts first, because a stack reports a fallback only once, and later checks may draw
that report with a dtype that training does not use.
"""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_true
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.device.operators import COLUMNS, CORE, ROWS
from conformance.suite.shared import fallbacks, races
from conformance.suite.shared.requirements import require_accelerator

# A loaded host may once stall for as long as the queued work lasts, but not every time.
ATTEMPTS = 3


@check(level="must", ranks=1, group=False, guards="every forward pass", revision=2)
@pytest.mark.parametrize("operator", CORE)
def test_core_operator_is_not_reported_on_the_host(rank: Rank, operator: str) -> None:
    """The device has a kernel for this operator, and in no training dtype does it fall back to
    the CPU, with a warning or without."""
    require_accelerator(rank)
    subject = CORE[operator]
    operands = [_operands(rank, operator, dtype) for dtype in TRAINING_DTYPES]
    before = fallbacks.reported()
    fell_back = fallbacks.takes_torchs_fallback(lambda: [subject.run(*x) for x in operands])
    rank.settle()
    names = fallbacks.concerning(subject.aten, before)
    has_kernel = fallbacks.has_kernel(subject.aten, rank.device)

    assert_true(not names, f"the stack says that it ran {names} on the host")
    why = "" if has_kernel else f", and {rank.device.type} has no kernel for it"
    assert_true(not fell_back, f"{operator} went through torch's fallback to the CPU{why}")
    if not has_kernel:
        raise Unavailable(f"where {operator} runs is unknown: a handler for all operators takes it")
    if not fallbacks.warnings_arrive():
        raise Unavailable(f"where {operator} runs is unknown: warnings do not reach the log")
    if fallbacks.UNNAMED in before:
        raise Unavailable("the stack reports only its first fallback, and has already done so")


@check(
    level="should",
    ranks=1,
    group=False,
    guards="the device doing the work, not the host",
    revision=2,
)
@pytest.mark.parametrize("operator", ["add", "softmax", "matmul"])
def test_core_operator_joins_the_queue(rank: Rank, operator: str) -> None:
    """The call returns while earlier work is pending, which a silent trip to the host cannot."""
    with races.delay(rank) as delay:
        operands = _operands(rank, operator, torch.bfloat16)
        CORE[operator].run(*operands)
        for _ in range(ATTEMPTS):
            rank.synchronize()
            busy = delay.queue()
            CORE[operator].run(*operands)
            if not busy.query():
                return
    raise AssertionError(f"{operator} waited for the device {ATTEMPTS} times out of {ATTEMPTS}")


def _operands(rank: Rank, operator: str, dtype: torch.dtype) -> list[torch.Tensor]:
    return [rank.put(x.view(ROWS, COLUMNS)) for x in CORE[operator].operands(ROWS * COLUMNS, dtype)]
