"""Megatron's masked softmax, in which True drops a key."""

from __future__ import annotations

import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask.adapters.megatron import SOFTMAX
from conformance.suite.attention_mask.comparisons import assert_match_reference, assert_no_leak
from conformance.suite.attention_mask.problems import Problem, each_problem
from conformance.suite.frameworks.access import MEGATRON, adapt_megatron

PROBLEMS = [
    Problem(pattern=pattern, length=65, dtype=dtype, backward=True)
    for pattern in ("causal", "left_padded", "right_padded", "packed")
    for dtype in (torch.float32, torch.bfloat16)
]


@check(
    level="must",
    ranks=1,
    group=False,
    guards="Megatron's unfused attention",
    counterpart="attention-mask/test_sdpa_matches_reference[*",
)
@each_problem(PROBLEMS)
def test_masked_softmax_matches_reference(rank: Rank, problem: Problem) -> None:
    """Attention through Megatron's masked softmax agrees with float64, forward and backward."""
    _load(rank)
    assert_match_reference(rank, [SOFTMAX], problem)


@check(
    level="must",
    ranks=1,
    group=False,
    guards="samples not seeing each other in Megatron",
    counterpart="attention-mask/test_sdpa_hides_masked_keys[*",
)
@each_problem([each for each in PROBLEMS if each.dtype is torch.bfloat16])
def test_masked_softmax_hides_masked_keys(rank: Rank, problem: Problem) -> None:
    """In Megatron, a key or value whose mask is True changes no bit and gets no gradient."""
    _load(rank)
    assert_no_leak(rank, [SOFTMAX], problem)


def _load(rank: Rank) -> None:
    """Before the adapter does, which would take a broken import for a missing library."""
    adapt_megatron(rank)
    for name in ("FusedScaleMaskSoftmax", "AttnMaskType.padding"):
        MEGATRON.get(f"{SOFTMAX.module}:{name}")
    MEGATRON.get(f"{SOFTMAX.utilities}:attention_mask_func")
