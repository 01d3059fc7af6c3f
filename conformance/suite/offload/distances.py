"""Comparing whole tensors, where single elements of honest results may stray far."""

from __future__ import annotations

import torch

from conformance.suite.assertions import assert_equal, assert_true


def assert_near(actual: torch.Tensor, expected: torch.Tensor, share: float, what: str) -> None:
    """The Euclidean distance between the two is at most `share` of the expected one's length."""
    assert_equal(tuple(actual.shape), tuple(expected.shape), f"shape of {what}")
    found = distance(actual, expected)
    assert_true(found <= share, f"{what}: off by {found:.3g} of its norm, allowed {share:.3g}")


def distance(actual: torch.Tensor, expected: torch.Tensor) -> float:
    actual, expected = actual.detach().cpu().double(), expected.detach().cpu().double()
    length = expected.norm().clamp_min(torch.finfo(torch.float64).tiny)
    return float((actual - expected).norm() / length)
