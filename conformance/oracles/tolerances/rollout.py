"""How far an inference engine may be from the trainer. docs/performance.md has real gaps."""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """For the tokens that one check has drawn."""

    # The mean difference of the probabilities. Likely tokens decide it.
    diff_mean: float
    # verl's k3 estimate of the KL divergence, in which an unlikely token counts as much.
    k3_kl: float
    # The same for any one completion, which the rest of a batch could hide. It has fewer tokens
    # to average over.
    k3_kl_of_one: float


# verl's manual calls a mean difference below 0.005 normal. These dtypes, TF32 products and an fp16
# cache included, stay several times below that.
_FINE = Bounds(diff_mean=0.005, k3_kl=0.001, k3_kl_of_one=0.003)
GAP = {
    torch.float32: _FINE,
    torch.float16: _FINE,
    # The manual calls 0.01 a defect, and rounding alone takes a small model to 0.007, with a
    # k3 of 0.0013. Weights that are off by 2% give 0.035 for both, and a wrong RoPE base more.
    torch.bfloat16: Bounds(diff_mean=0.02, k3_kl=0.01, k3_kl_of_one=0.03),
}

# How far an update moves each weight. It gives a k3 of 0.8, so that stale weights stand out.
UPDATE_SHARE = 0.1

# The share of the size of its weights and cache that an engine must take of a device, and give
# back in sleep.
HELD_SHARE = 0.5

# What a cycle of sleep and wake may not lose each time. Drivers hand out up to 8 MiB at once.
LEAK_BYTES = 8 << 20

# A float32 step with TF32 products and unordered sums repeats to about 1e-4.
TRAINER_DRIFT = 1e-2

# The chance that one case blames a fair sampler.
FALSE_ALARM = 1e-6
# The engine draws from its own logits, which rounding moves from the trainer's.
SAMPLING_SLACK = 0.01


def sampling_bound(draws: int) -> float:
    """Return the Kolmogorov distance that fair draws stay within, by the DKW inequality."""
    return math.sqrt(math.log(2 / FALSE_ALARM) / (2 * draws)) + SAMPLING_SLACK


# In verl's trainer the reward goes from 0.42 to nearly 1. If nothing is learned, its noise is 0.02.
LEAST_RISE = 0.25
