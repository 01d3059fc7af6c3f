"""One forward and backward pass on the device, against the host."""

from __future__ import annotations

import contextlib

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_near, assert_on
from conformance.oracles.inputs import TRAINING_DTYPES, integers
from conformance.oracles.tolerances import numerics as tolerances
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.numerics import inference, oracles, reference
from conformance.suite.shared.model import Config, LanguageModel

CONFIG = Config()
PRECISIONS = [
    *((dtype, dtype) for dtype in TRAINING_DTYPES),
    *((torch.float32, dtype) for dtype in TRAINING_DTYPES[1:]),
]


@check(level="must", ranks=1, group=False, guards="every training step", revision=2)
@pytest.mark.parametrize(("stored", "computed"), PRECISIONS)
def test_forward_and_backward_match_the_host(
    rank: Rank, stored: torch.dtype, computed: torch.dtype
) -> None:
    """In each training dtype, and under autocast, a language model's log-probabilities and every
    gradient match float64."""
    tokens = integers(3, 34, low=0, high=CONFIG.vocabulary, seed=0)
    model, placed = LanguageModel(CONFIG).place(rank.device, stored), rank.put(tokens)
    mixed = stored is not computed
    with torch.autocast(rank.device.type, computed) if mixed else contextlib.nullcontext():
        logprobs = inference.logprobs(model(placed[:, :-1]), placed[:, 1:])
    # A sum, which keeps fp16 gradients clear of underflow.
    logprobs.sum().backward()

    host = reference.model(CONFIG, stored)
    exact = reference.logprobs(host, tokens)
    expected = torch.autograd.grad(exact.sum(), list(host.parameters()))
    assert_on(logprobs, rank.device, "log-probabilities")
    oracles.assert_logprobs(logprobs, exact, tolerances.LOGPROB[computed], "log-probabilities")
    for (name, weight), gradient in zip(model.named_parameters(), expected, strict=True):
        if weight.grad is None:
            raise AssertionError(f"{name} got no gradient")
        assert_equal(weight.grad.dtype, stored, f"dtype of the gradient of {name}")
        assert_near(weight.grad, gradient, tolerances.GRADIENT[computed], f"gradient of {name}")
