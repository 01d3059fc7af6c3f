"""ROLL's response masks and padding, and its log-probabilities."""

from __future__ import annotations

import functools

import torch

from conformance.oracles.assertions import assert_exact, assert_on
from conformance.oracles.inputs import integers
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.problems import PATTERNS
from conformance.suite.frameworks import logprobs
from conformance.suite.frameworks.access import ROLL

FUNCTIONS = "roll.utils.functionals"
PAD, END = 0, 1


@check(level="must", ranks=1, group=False, guards="the tokens that count in ROLL's loss")
def test_masks_cover_the_response(rank: Rank) -> None:
    """ROLL pads responses, and its masks keep each one up to and with its end token."""
    tokens = masks.tokens(PATTERNS["right_padded"](17))
    responses = integers(*tokens.shape, low=2, high=97, seed=0) * tokens
    responses[torch.arange(len(tokens)), tokens.sum(1) - 1] = END

    padded = ROLL.call(f"{FUNCTIONS}:pad_to_length", rank.put(responses[:, :-1]), 17, PAD)
    assert_exact(padded, responses, "padded responses")
    for name, options in (("get_pad_mask", {"pad_token": PAD}), ("get_eos_mask", {})):
        mask = ROLL.call(f"{FUNCTIONS}:{name}", padded, eos_token=END, **options)
        assert_on(mask, rank.device, name)
        assert_exact(mask, tokens.long(), name)


@check(
    level="must",
    ranks=1,
    group=False,
    guards="ROLL's policy ratio",
    counterpart=logprobs.COUNTERPART,
)
@logprobs.every_dtype
def test_logprobs_match_reference(rank: Rank, dtype: torch.dtype) -> None:
    """ROLL's log-probabilities over a real vocabulary agree with float64."""
    gather = functools.partial(ROLL.call, f"{FUNCTIONS}:log_probs_from_logits")
    logprobs.assert_logprobs(rank, gather, dtype)
