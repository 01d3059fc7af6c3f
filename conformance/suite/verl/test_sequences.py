"""verl's removal of padding, its position ids and its log-probabilities."""

from __future__ import annotations

import functools
from itertools import accumulate

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on
from conformance.oracles.inputs import normal
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.problems import PATTERNS
from conformance.suite.frameworks import layers, logprobs
from conformance.suite.frameworks.access import VERL
from conformance.suite.verl.layer import ask

LENGTH = 17
either_side = pytest.mark.parametrize("pattern", ["left_padded", "right_padded"])


@check(level="must", ranks=1, group=False, guards="verl's use_remove_padding")
@either_side
def test_padding_is_removed_and_restored(rank: Rank, pattern: str) -> None:
    """verl packs exactly the real tokens, with their lengths and positions, and padding them
    again gives the batch back, forward and backward."""
    seen = PATTERNS[pattern](LENGTH)
    tokens = masks.tokens(seen)
    lengths = tokens.sum(1).tolist()
    states, upstream = (normal(2, LENGTH, 8, seed=seed, dtype=torch.bfloat16) for seed in (0, 1))
    leaf, mask = rank.put(states).requires_grad_(), rank.put(tokens.long())

    packed, indices, ends, longest, *_ = VERL.call(
        "verl.utils.attention_utils:unpad_input", leaf, mask
    )
    padded = VERL.call("verl.utils.attention_utils:pad_input", packed, indices, 2, LENGTH)
    (gradient,) = torch.autograd.grad(padded, leaf, rank.put(upstream))
    positions = VERL.call("verl.utils.model:compute_position_id_with_mask", mask)

    for name, actual, expected in (
        ("packed tokens", packed, states[tokens]),
        ("cumulative lengths", ends, torch.tensor([0, *accumulate(lengths)], dtype=torch.int32)),
        ("padded tokens", padded, states * tokens[..., None]),
        ("gradient", gradient, upstream * tokens[..., None]),
    ):
        assert_on(actual, rank.device, name)
        assert_exact(actual, expected, name)
    assert_equal(longest, max(lengths), "longest length")
    counted = torch.cat([torch.arange(length) for length in lengths])
    assert_exact(positions.cpu()[tokens], counted, "position ids")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="verl's policy ratio",
    counterpart=logprobs.COUNTERPART,
)
@logprobs.every_dtype
def test_logprobs_match_reference(rank: Rank, dtype: torch.dtype) -> None:
    """verl's log-probabilities over a real vocabulary agree with float64."""
    gather = VERL.get("verl.utils.torch_functional:logprobs_from_logits")
    layer = ask()
    # It would hand host tensors to the fused kernel of the accelerator that it has found.
    if layer.module.is_available():
        layers.require_picked(rank, layer)
    logprobs.assert_logprobs(rank, functools.partial(VERL.call, gather), dtype)
