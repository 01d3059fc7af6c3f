"""Judging log-probabilities, samples and training runs."""

from __future__ import annotations

import torch

from conformance.oracles.assertions import assert_close, assert_equal, assert_near, assert_true
from conformance.oracles.tolerances import numerics as tolerances
from conformance.oracles.tolerances.numerics import Gap
from conformance.suite.numerics.tasks import Run


def assert_logprobs(actual: torch.Tensor, expected: torch.Tensor, gap: Gap, what: str) -> float:
    """No token is far off, and they are not all slightly off. Returns the largest difference."""
    assert_close(actual, expected, gap.largest, what)
    errors = (actual.detach().cpu().double() - expected.detach().cpu().double()).abs()
    mean = float(errors.mean())
    assert_true(mean <= gap.mean, f"{what}: off by {mean:.3g} on average, allowed {gap.mean:.3g}")
    return float(errors.max())


def assert_frequencies(classes: torch.Tensor, probabilities: torch.Tensor, what: str) -> None:
    """Each class was drawn about as often as its probability says."""
    counts = torch.bincount(classes.cpu().flatten(), minlength=len(probabilities))
    expected = probabilities * classes.numel()
    assert_close(counts, expected, tolerances.count(expected), what)


def assert_tracks(run: Run, reference: Run, dtype: torch.dtype, rows: slice = slice(None)) -> None:
    """`rows` are the reference's sequences that this rank scored."""
    assert_equal(len(run.steps), len(reference.steps), "number of steps")
    gap, share = tolerances.DRIFTED_LOGPROB[dtype], tolerances.TRAINING[dtype]
    for number, (step, exact) in enumerate(zip(run.steps, reference.steps, strict=True)):
        what = f"step {number} against the host"
        assert_logprobs(step.logprobs, exact.logprobs[rows], gap, f"{what}, log-probabilities")
        norms = torch.tensor([step.gradient_norm, exact.gradient_norm])
        assert_near(norms[0], norms[1], share, f"{what}, gradient norm")
    assert_near(run.update, reference.update, share, "change of the weights against the host")
