"""Operators give the host's float64 answer."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_equal, assert_exact, assert_on
from conformance.oracles.expect import declares_tf32
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.oracles.tolerances.device import operator_bound
from conformance.protocol.results import RAN_ON_HOST
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.device.operators import BUFFER, CORE, LAYOUTS, OTHER, Operator
from conformance.suite.shared import fallbacks
from conformance.suite.shared.input_sweep import sweep


@check(level="must", ranks=1, group=False, guards="every forward pass", revision=3)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@pytest.mark.parametrize("operator", CORE)
def test_core_operator_matches_the_host(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """The operator is right on dense and strided inputs. fp32 is TF32 only where declared."""
    _compare(rank, CORE[operator], dtype)


@check(
    level="must", ranks=("all", "last"), group=False, guards="every rank but the first", revision=2
)
@pytest.mark.parametrize("operator", CORE)
def test_core_operator_on_every_device(rank: Rank, operator: str) -> None:
    """Each device that the run counts gives the host's answer, in every training dtype."""
    for dtype in TRAINING_DTYPES:
        _compare(rank, CORE[operator], dtype)


@check(
    level="should",
    ranks=1,
    group=False,
    guards="sampling, expert routing and unpadding",
    revision=3,
)
@pytest.mark.optional
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@pytest.mark.parametrize("operator", OTHER)
def test_other_operator_matches_the_host(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """The operator is right on dense and strided inputs. A fallback to the CPU is recorded."""
    before = fallbacks.reported()
    sweep(rank, [operator], lambda name: _compare(rank, OTHER[name], dtype))
    if names := fallbacks.concerning(OTHER[operator].aten, before):
        rank.record(RAN_ON_HOST, names)


def _compare(rank: Rank, operator: Operator, dtype: torch.dtype) -> None:
    reduced = operator.kind == "product" and declares_tf32(rank.plan.device)
    if reduced and dtype is torch.float32:
        rank.record("fp32 products", "declared as TF32 or HF32")
    buffers = operator.operands(BUFFER, dtype)
    on_device = [rank.put(buffer) for buffer in buffers]
    for layout, view in LAYOUTS.items():
        what = f"the {dtype} result on {rank.device}, on {layout} inputs"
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
