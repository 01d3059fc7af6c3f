"""How large and how many a kernel's calls are, on hardware and under Triton's interpreter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from conformance.oracles.kernel import Kernel
from conformance.protocol.tiers import Tier


@dataclass(frozen=True, kw_only=True)
class Effort:
    """How large and how many the calls of one case are."""

    # The host's work for a call at a model's sizes, and for any other, in elements.
    model_budget: int
    budget: int
    # The rows of any operand, for each of which a kernel may start a program.
    rows: int
    # The varied calls of each dtype, and of the widest, which has the tightest bounds.
    variations: int
    widest_variations: int
    # The numbers of tokens, where each is computed alone and where they meet.
    tokens: Sequence[int]
    long_tokens: Sequence[int]
    # The most calls of a sweep that have a backward pass.
    backward_calls: int = 100


# For the CPU and the simulator, where an interpreted kernel takes milliseconds for each row.
SHRUNK = Effort(
    model_budget=1 << 19,
    budget=1 << 15,
    rows=1 << 11,
    variations=7,
    widest_variations=28,
    tokens=(1, 2, 3, 5, 9, 17),
    long_tokens=(1, 3, 17, 64, 70, 131),
)
REAL = Effort(
    model_budget=1 << 22,
    budget=1 << 19,
    rows=1 << 20,
    variations=16,
    widest_variations=40,
    tokens=(1, 2, 3, 7, 16, 33, 64, 129, 257, 546, 1025, 4100),
    long_tokens=(1, 2, 3, 17, 63, 64, 65, 131, 257, 546, 1025),
)
_FULL_TIER = replace(REAL, model_budget=1 << 23)
_FEW_PROGRAMS = replace(SHRUNK, model_budget=1 << 16, budget=1 << 14, widest_variations=12)
# The kernels for which the interpreter takes about a second, or longer, in each call.
_SLOW = {
    "fla.chunk_gated_delta_rule": _FEW_PROGRAMS,
    "fla.recurrent_gated_delta_rule": replace(_FEW_PROGRAMS, long_tokens=(1, 2, 3, 5, 17)),
    "fla.causal_conv": _FEW_PROGRAMS,
    "fla.short_conv": replace(_FEW_PROGRAMS, model_budget=1 << 12, long_tokens=(1, 1, 3)),
    "liger.fused_moe": replace(_FEW_PROGRAMS, variations=3, widest_variations=3),
    "liger.llama4_rope": _FEW_PROGRAMS,
    # Its backward pass covers 9,504 classes, however few there are.
    "verl.linear_cross_entropy": replace(
        SHRUNK, variations=1, widest_variations=1, backward_calls=1
    ),
}


def effort_for(kernel: Kernel, *, full_size: bool, tier: Tier) -> Effort:
    if tier == "full":
        return _FULL_TIER
    return REAL if full_size else _SLOW.get(kernel.name, SHRUNK)
