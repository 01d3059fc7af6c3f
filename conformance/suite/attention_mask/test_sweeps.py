"""Generated problems: real models' heads, every kind of length and value, and mixed layouts."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pytest
import torch

from conformance.oracles.assertions import assert_exact
from conformance.oracles.inputs import TRAINING_DTYPES, normal
from conformance.protocol.results import NOT_IMPORTED, RAISED
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import sweeps
from conformance.suite.attention_mask.adapters import Adapter, sdpa
from conformance.suite.attention_mask.attempts import listed
from conformance.suite.attention_mask.comparisons import assert_match_reference
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.shared.input_sweep import sweep

every_dtype = pytest.mark.parametrize("dtype", TRAINING_DTYPES)
half_dtypes = pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])


@check(
    level="must",
    ranks=1,
    group=False,
    guards="attention in real models, on real batches",
    revision=2,
)
@every_dtype
@pytest.mark.parametrize("problems", ["models", "lengths", "extremes"])
def test_sdpa_generated_problems(rank: Rank, problems: str, dtype: torch.dtype) -> None:
    """Outputs and gradients agree with float64 for real models' heads, every remainder of the
    length, very low and very high scores, ties, repeats, and a layout for each operand."""
    _sweep(rank, problems, dtype, lambda _: [sdpa.DEFAULT])


@check(level="should", ranks=1, group=False, guards="operands and masks that are views", revision=2)
@every_dtype
@pytest.mark.optional
def test_sdpa_unusual_layouts(rank: Rank, dtype: torch.dtype) -> None:
    """The query, the key, the value, the mask and the output's gradient may each be transposed,
    misaligned or broadcast, also beside rows that see no key."""
    _sweep(rank, "layouts", dtype, lambda _: [sdpa.DEFAULT])


@check(level="should", ranks=1, group=False, guards="ranks and micro-batches with no token")
@every_dtype
@pytest.mark.optional
def test_sdpa_without_tokens(rank: Rank, dtype: torch.dtype) -> None:
    """With no sample, no query or no key, the output and the gradients have their shapes and
    hold only zeros."""

    def judge(call: tuple[int, int, int]) -> None:
        batch, queries, keys = call
        lengths = {"query": queries, "key": keys, "value": keys}
        host = [normal(batch, 2, length, 64, seed=0, dtype=dtype) for length in lengths.values()]
        leaves = [rank.put(tensor).requires_grad_() for tensor in host]
        output = sdpa.DEFAULT.call(*leaves)
        assert_exact(output, torch.zeros_like(host[0]), "output")
        gradients = torch.autograd.grad(output, leaves, rank.put(host[0]), materialize_grads=True)
        for name, gradient, tensor in zip(lengths, gradients, host, strict=True):
            assert_exact(gradient, torch.zeros_like(tensor), f"{name} gradient")

    calls = [(0, 16, 16), (2, 0, 0), (2, 0, 65), (2, 65, 0)]
    sweep(rank, calls, judge, lambda call: "{} samples, {} queries and {} keys".format(*call))


@check(level="should", ranks=1, group=False, guards="training with fused and packed attention")
@half_dtypes
@pytest.mark.optional
def test_adapters_generated_problems(rank: Rank, dtype: torch.dtype) -> None:
    """Every listed entry point for training agrees with float64 for many lengths, heads, values
    and layouts, in its outputs and its gradients."""
    _sweep(rank, "training", dtype, lambda problem: listed(rank, problem))


@check(level="should", ranks=1, group=False, guards="every token that an engine generates")
@half_dtypes
@pytest.mark.optional
def test_inference_adapters(rank: Rank, dtype: torch.dtype) -> None:
    """Every listed entry point for inference agrees with float64 in prefill and in decoding, on
    sequences of many lengths whose cache is contiguous or in shuffled blocks."""
    _sweep(rank, "inference", dtype, lambda problem: listed(rank, problem, inference=True))


def _sweep(
    rank: Rank, name: str, dtype: torch.dtype, adapters: Callable[[Problem], Sequence[Adapter]]
) -> None:
    # Each problem records its own adapters, and the case must name those of all.
    named: dict[str, dict[str, None]] = {key: {} for key in ("adapters", RAISED, NOT_IMPORTED)}

    def judge(problem: Problem) -> None:
        try:
            assert_match_reference(rank, adapters(problem), problem)
        finally:
            for key in named.keys() & rank.properties.keys():
                named[key] |= dict.fromkeys(rank.properties[key].split(", "))
                rank.record(key, ", ".join(named[key]))

    is_full = rank.plan.tier == "full"
    problems = sweeps.problems(name, dtype, full_size=rank.full_size, every_shape=is_full)
    sweep(rank, problems, judge, lambda problem: problem.id)
