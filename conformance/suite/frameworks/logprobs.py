"""Judging a framework's log-probabilities of chosen tokens."""

from __future__ import annotations

from collections.abc import Callable

import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_on
from conformance.oracles.inputs import LARGE_VOCABULARY, integers, normal
from conformance.oracles.tolerances.numerics import narrow_log_softmax
from conformance.runtime.rank import Rank

COUNTERPART = "numerics/test_log*"

every_dtype = pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])


def assert_logprobs(
    rank: Rank, gather: Callable[[torch.Tensor, torch.Tensor], torch.Tensor], dtype: torch.dtype
) -> None:
    """Fail unless `gather(logits, labels)` agrees with float64 over a real vocabulary."""
    # At this size, kernels take the paths that they take in training.
    logits = (3 * normal(2, 3, LARGE_VOCABULARY, seed=0)).to(dtype)
    labels = integers(2, 3, low=0, high=LARGE_VOCABULARY, seed=1)
    labels[0, 0], labels[1, 2] = 0, LARGE_VOCABULARY - 1
    wide = logits.double()
    normalizer = wide.exp().sum(-1).log()
    exact = wide.gather(-1, labels[..., None])[..., 0] - normalizer

    actual = gather(rank.put(logits), rank.put(labels))
    assert_on(actual, rank.device, "log-probabilities")
    assert_close(actual, exact, narrow_log_softmax(exact, dtype), "log-probabilities")
