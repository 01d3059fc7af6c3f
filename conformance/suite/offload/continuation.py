"""Judging a run with offload by control runs without it."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import torch

from conformance.runtime.rank import Rank
from conformance.suite.assertions import assert_equal, assert_exact, assert_near, assert_true
from conformance.suite.offload.subject import Subject
from conformance.suite.presence import require_accelerator
from conformance.suite.tolerances.offload import RERUN
from conformance.suite.votes import everywhere

Results = Mapping[str, torch.Tensor]

STEPS = 3
# Before a difference is blamed on offload. Two runs with atomics can agree by chance.
MOST_CONTROLS = 6


def assert_training_continues(rank: Rank, build: Callable[[], Subject]) -> None:
    """Fresh subjects end alike, whether or not they are offloaded between their steps."""
    require_accelerator(rank)
    control, dtype = train(build(), offload=False)
    actual, _ = train(build(), offload=True)
    assert_as_control(rank, actual, control, lambda: train(build(), offload=False)[0], dtype)


def train(subject: Subject, *, offload: bool) -> tuple[Results, torch.dtype]:
    """Every step's output and every tensor's last value, and the dtype of the computation."""
    results = {}
    for number in range(STEPS):
        if offload and number:
            subject.cycle()
        results[f"output of step {number}"] = output = subject.step(number).cpu()
    results |= {name: tensor.detach().cpu() for name, tensor in subject.tensors().items()}
    return results, output.dtype


def assert_as_control(
    rank: Rank,
    actual: Results,
    control: Results,
    rerun: Callable[[], Results],
    dtype: torch.dtype,
) -> None:
    """Exactly, unless control runs differ among themselves on some rank. All ranks call this."""
    assert_equal(sorted(actual.keys() ^ control.keys()), [], "tensors that were lost or added")
    for name, value in control.items():
        assert_true(value.isfinite().all(), f"{name} is not finite even without offload")
    exact = everywhere(rank, _same(actual, control)) or all(
        everywhere(rank, _same(rerun(), control)) for _ in range(MOST_CONTROLS - 1)
    )
    rank.record("compared", "exactly" if exact else "within tolerance, as control runs differ")
    if not exact:
        assert_within_tolerance(actual, control, dtype)
        return
    for name, value in control.items():
        assert_exact(actual[name], value, f"with offload, {name}")


def assert_within_tolerance(actual: Results, control: Results, dtype: torch.dtype) -> None:
    for name, value in control.items():
        assert_equal(actual[name].dtype, value.dtype, f"with offload, dtype of {name}")
        assert_near(actual[name], value, RERUN[dtype], f"with offload, {name}")


def _same(first: Results, second: Results) -> bool:
    return all(torch.equal(first[name], second[name]) for name in second)
