"""The entry points that the platform's matrix entry adds to SDPA."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import cases
from conformance.suite.attention_mask.attempts import listed
from conformance.suite.attention_mask.comparisons import assert_match_reference, assert_no_leak
from conformance.suite.attention_mask.problems import Problem, each_problem


@check(
    level="should",
    ranks=1,
    group=False,
    guards="training with fused and packed attention",
    revision=2,
)
@each_problem(cases.ADAPTED)
@pytest.mark.optional
def test_adapters_match_reference(rank: Rank, problem: Problem) -> None:
    """Every listed entry point that can express the case agrees with float64, in its outputs and
    its gradients."""
    assert_match_reference(rank, listed(rank, problem), problem)


@check(
    level="should", ranks=1, group=False, guards="packed samples not seeing each other", revision=2
)
@each_problem(cases.ADAPTED_LEAKS)
@pytest.mark.optional
def test_adapters_hide_masked_keys(rank: Rank, problem: Problem) -> None:
    """In every listed entry point that can express the case, changing a masked key or value
    changes no bit of the output, and it gets no gradient."""
    assert_no_leak(rank, listed(rank, problem), problem)
