"""How far transformers' models on an honest device may be from the host's fp32.

Architectures differ in how they amplify rounding, so the bounds are multiples of a control's
errors: those of the same pass in bf16 on the host.
"""

from __future__ import annotations

import statistics
from dataclasses import dataclass

import torch

from conformance.oracles.tolerances import ROUNDING
from conformance.oracles.tolerances.numerics import UNIT

# A device rounds at other places than the host, and may keep partial sums in bf16.
# Such products use up to 0.6 of a bound, and those that drop two bits of each operand fail.
MARGIN = 4
# Sound controls are off by at most 8 roundings. A far worse one would let wrong answers pass.
MOST_IN_A_CONTROL = 20 * ROUNDING[torch.bfloat16]
# In fewer elements than this, errors do not average out, and the bound is doubled.
FEW_ELEMENTS = 32
# A top-k may compare its scores in 16 bits.
TIE = 2 * ROUNDING[torch.bfloat16]
# Each tensor's norm is rounded, and then the whole. In fp32, a long running sum loses more.
GRADIENT_NORM = {torch.bfloat16: 4 * ROUNDING[torch.bfloat16], torch.float32: 2.0**-12}


@dataclass(frozen=True)
class Errors:
    """Distances from the reference as shares of its norm, by what was measured."""

    tokens: dict[str, float]
    gradients: dict[str, float]
    # The gradients with few elements.
    small: set[str]


def beyond_rounding(control: Errors) -> str | None:
    """Describe the first error of a control that is too large to derive a bound from."""
    for what, error in (control.tokens | control.gradients).items():
        if not error <= MOST_IN_A_CONTROL:
            return f"{what} is off by {error:.3g} of its norm"
    return None


def bounds(control: Errors, dtype: torch.dtype) -> dict[str, float]:
    """The bound for each error. In fp32 it shrinks to the rounding of TF32, and no further."""
    factor = MARGIN * UNIT[dtype] / UNIT[torch.bfloat16]
    # The control may have been lucky in one tensor.
    usual = statistics.median(control.gradients.values())
    gradients = {
        what: max(error, usual) * (2 if what in control.small else 1)
        for what, error in control.gradients.items()
    }
    return {what: factor * error for what, error in (control.tokens | gradients).items()}


def stepped(before: torch.Tensor, change: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """For a weight after Adam's step from known gradients and moments.

    The weight is rounded after the decay and after the change, perhaps by truncation. The change
    carries the error of the gradients' norm, and as much again for each half of Adam's quotient.
    """
    size = before.abs() + change.abs()
    return 4 * ROUNDING[dtype] * size + 3 * GRADIENT_NORM[dtype] * change.abs()


def repeated(first: torch.Tensor) -> float:
    """For each element of a bf16 pass that is run again, given its first answer.

    Sums in another order change a last bit, and the layers magnify that as they do any rounding.
    """
    few = 2 if first.numel() < FEW_ELEMENTS else 1
    return few * 32 * ROUNDING[torch.bfloat16] * float(first.abs().max())
