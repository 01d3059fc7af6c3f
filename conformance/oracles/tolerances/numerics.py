"""How far an honest device may be from float64, from one log-softmax up to a training run.

The tests hold kernels with another summation order, TF32 products or bf16 partial sums to half
of each bound that is given in units.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# Fused attention may take fp32 products in TF32 whatever torch's switches say, so a model's bounds
# always allow for it. The device feature holds single products to what the stack declares.
UNIT = {**ROUNDING, torch.float32: REDUCED_FP32_ROUNDING}


@dataclass(frozen=True, kw_only=True)
class Gap:
    """Between two sets of log-probabilities. The policy ratio is off by as much."""

    mean: float
    largest: float


def _gaps(*, mean: float, largest: float) -> dict[torch.dtype, Gap]:
    return {dtype: Gap(mean=mean * unit, largest=largest * unit) for dtype, unit in UNIT.items()}


# Logits reach 5, and carry a few roundings of that size. A wrong position or a leak between
# sequences moves log-probabilities by 0.3 on average, which is 80 units of bf16.
LOGPROB = _gaps(mean=12, largest=64)

# During training the weights drift from the reference's as well.
DRIFTED_LOGPROB = _gaps(mean=16, largest=96)

# As a share of each gradient's norm. The backward pass doubles the chain of roundings.
GRADIENT = {dtype: 24 * unit for dtype, unit in UNIT.items()}

# As a share of each step's gradient norm, and of the norm of the whole change of the weights.
# Gradients that are summed over two ranks, and not averaged, are off by 1.
TRAINING = {dtype: 24 * unit for dtype, unit in UNIT.items()}

# A mean over pairs, of log-probabilities that enter with a weight of 0.05 or less.
DPO_LOSS = {dtype: 4 * unit for dtype, unit in UNIT.items()}

# What counts as learning. The reward starts near 0.3 and honest runs gain 0.5 or more; sampling
# alone moves it by 0.04. DPO's loss starts at log 2, and honest runs take 0.3 off.
REWARD_GAIN = 0.25
DPO_LOSS_DROP = 0.15

# An fp32 log-softmax over 150,000 logits. One running sum loses up to 2**-11 of the total in its
# smallest terms. Rounding the result to fp16 costs 2**-7, and to bf16 2**-4.
LOG_SOFTMAX = 2.0**-9


def narrow_log_softmax(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """With a result in `dtype`. The shifted logit, the sum and its logarithm may be rounded too."""
    return 4 * ROUNDING[dtype] * (exact.abs() + 1) + LOG_SOFTMAX


# An honest sampler fails one count in a billion.
_SURPRISE = math.log(2e9)


def count(expected: torch.Tensor) -> torch.Tensor:
    """How far the number of draws of a class may be from its mean, by Bernstein's inequality."""
    return (2 * _SURPRISE * expected).sqrt() + 2 * _SURPRISE / 3


# The share of a rollout's rows that may change under one seed, where the forward pass does not
# repeat bit for bit. An ignored seed changes all of them.
TIPPED_ROWS = 1 / 8
