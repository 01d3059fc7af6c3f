"""SDPA as ordinary training calls it: with the device's own choice of kernel."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_same_bits
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import cases
from conformance.suite.attention_mask.adapters import sdpa
from conformance.suite.attention_mask.comparisons import assert_match_reference, assert_no_leak
from conformance.suite.attention_mask.problems import MaskForm, Problem, each_problem


@check(
    level="must",
    ranks=1,
    group=False,
    guards="every log-probability and policy gradient",
    revision=2,
)
@each_problem(cases.SHORT)
def test_sdpa_matches_reference(rank: Rank, problem: Problem) -> None:
    """Outputs and gradients agree with float64 under causal, padded, packed, windowed and
    decoding masks, at lengths on and around tile boundaries."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(level="must", ranks=1, group=False, guards="long prompts and responses", revision=2)
@each_problem(cases.LONG)
def test_sdpa_long_sequences(rank: Rank, problem: Problem) -> None:
    """Outputs and gradients still agree with float64 from 511 keys to past 4,096."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(
    level="must",
    ranks=1,
    group=False,
    guards="tokens not seeing the future or other samples",
    revision=2,
)
@each_problem(cases.LEAKS)
def test_sdpa_hides_masked_keys(rank: Rank, problem: Problem) -> None:
    """Changing a masked key or value changes no bit of the output, and it gets no gradient."""
    assert_no_leak(rank, [sdpa.DEFAULT], problem)


@check(level="must", ranks=1, group=False, guards="masks that samples or heads share", revision=2)
@each_problem(cases.COMMON_SHAPES)
def test_sdpa_mask_shapes(rank: Rank, problem: Problem) -> None:
    """A mask means the same with a head axis of its own, or without a batch axis."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(level="must", ranks=1, group=False, guards="one mask serving every layer")
@pytest.mark.parametrize("mask", ["bool", "lowest"])
def test_sdpa_leaves_inputs_alone(rank: Rank, mask: MaskForm) -> None:
    """The call changes neither the mask nor the query, key and value."""
    problem = Problem(pattern="left_padded", length=65, dtype=torch.bfloat16, mask=mask)
    inputs = problem.inputs()
    host = {"query": inputs.query, "key": inputs.key, "value": inputs.value}
    host["mask"] = sdpa.arguments(problem, torch.device("cpu"))["attn_mask"]
    given = {name: rank.put(tensor) for name, tensor in host.items()}
    sdpa.DEFAULT.call(*given.values())
    for name, tensor in given.items():
        assert_same_bits(tensor, host[name], f"{name} after the call")
    rank.record("adapters", sdpa.DEFAULT.name)
