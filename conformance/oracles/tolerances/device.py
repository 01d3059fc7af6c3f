"""How far memory figures and the results of single operators may be from the true ones."""

from __future__ import annotations

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# The share of a block by which a memory figure may miss its change. On hardware that is 64 MiB:
# allocators reserve in steps of up to 20 MiB, a library may take a workspace of 32 MiB at its
# first call, and other processes move the driver's figure a little.
MEMORY_SLACK = 0.25

# A device's clock and the host's start and stop at different moments. A wrong unit is 1000 times.
CLOCK_FACTOR = 2.0

# A right sampler strays this many standard deviations in fewer than one of 10^8 counts.
SAMPLING_DEVIATIONS = 6.0

# A kernel may round a few intermediate results to its dtype, not only the last.
ROUNDINGS = 4
# Vector units approximate exp, division and square roots to well short of fp32's last place.
# This is still 8 times finer than fp16 or TF32, so a narrowed computation shows.
APPROXIMATION = 2.0**-14


def operator_bound(
    exact: torch.Tensor, dtype: torch.dtype, *, reduced: bool = False
) -> torch.Tensor:
    """For one operator on inputs of unit scale. `reduced` allows TF32 or HF32 operands.

    A result near zero is what is left of larger terms, and inherits their errors, so the typical
    size of a result is added to each one's own.
    """
    rounding = max(ROUNDING[dtype], REDUCED_FP32_ROUNDING if reduced else 0.0)
    magnitude = exact.abs() + exact.square().mean().sqrt()
    return max(ROUNDINGS * rounding, APPROXIMATION) * magnitude
