"""Log-softmax over a real vocabulary, where a sum has 150,000 terms."""

from __future__ import annotations

from collections.abc import Callable

import pytest
import torch
from torch.nn import functional

from conformance.oracles.assertions import assert_close, assert_near, assert_on
from conformance.oracles.inputs import LARGE_VOCABULARY, TRAINING_DTYPES, normal
from conformance.oracles.tolerances import numerics as tolerances
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.numerics import inference, reference

# One for each row of `_logits`: the ends of the vocabulary, and either side of 2**16.
TOKENS = torch.tensor([0, LARGE_VOCABULARY - 1, 65_535, 65_536, LARGE_VOCABULARY - 2])


def _by_logsumexp(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    wide = logits.float()
    return inference.pick(wide, tokens) - wide.logsumexp(-1)


def _by_cross_entropy(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    return -functional.cross_entropy(logits.float(), tokens, reduction="none")


FORMS: dict[str, Callable[[torch.Tensor, torch.Tensor], torch.Tensor]] = {
    "log_softmax": inference.logprobs,
    "logsumexp": _by_logsumexp,
    "cross_entropy": _by_cross_entropy,
}


@check(level="must", ranks=1, group=False, guards="every log-probability of a real model")
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_logprobs_at_a_large_vocabulary(rank: Rank, dtype: torch.dtype, form: str) -> None:
    """Log-probabilities that are taken in fp32 from 151,936 logits, and their gradients, match
    float64 for flat, peaked and shifted rows."""
    logits = rank.put(_logits(dtype)).requires_grad_()
    actual = FORMS[form](logits, rank.put(TOKENS))
    assert_on(actual, rank.device, "log-probabilities")
    exact = reference.log_softmax(_logits(dtype))
    assert_close(actual, exact[range(len(TOKENS)), TOKENS], tolerances.LOG_SOFTMAX, form)

    # Scaled, as fp16 training does, or most of the gradient would underflow.
    (gradient,) = torch.autograd.grad(actual.sum() * 1024, logits)
    expected = -exact.exp()
    expected[range(len(TOKENS)), TOKENS] += 1
    share = tolerances.LOG_SOFTMAX + 2 * tolerances.UNIT[dtype]
    assert_near(gradient, expected * 1024, share, f"gradient of {form}")


@check(
    level="must", ranks=1, group=False, guards="frameworks that save memory by not widening logits"
)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_log_softmax_in_the_models_dtype(rank: Rank, dtype: torch.dtype) -> None:
    """A log-softmax of 151,936 logits in their own dtype is right to that dtype's rounding."""
    actual = rank.put(_logits(dtype)).log_softmax(-1)
    assert_on(actual, rank.device, "log-softmax")
    exact = reference.log_softmax(_logits(dtype))
    assert_close(actual, exact, tolerances.narrow_log_softmax(exact, dtype), "log-softmax")


def _logits(dtype: torch.dtype) -> torch.Tensor:
    """Flat, wide, far above and far below the range of `exp`, and peaked at the last token."""
    noise = normal(LARGE_VOCABULARY, seed=0)
    rows = torch.stack([noise, 4 * noise, 2 * noise + 100, 2 * noise - 120, 2 * noise])
    rows[-1, -1] = 15
    return rows.to(dtype)
