"""Twinkle's masks and packed lengths for Megatron, and its log-probabilities."""

from __future__ import annotations

import functools
from itertools import accumulate

import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.problems import PATTERNS, Visibility
from conformance.suite.frameworks import logprobs
from conformance.suite.frameworks.access import TWINKLE

PROCESSOR = "twinkle.processor:InputProcessor"


@check(level="must", ranks=1, group=False, guards="Twinkle's padded batches on Megatron")
def test_mask_drops_pads_and_the_future(rank: Rank) -> None:
    """Twinkle's 4D mask is True exactly where a real token must not see a key."""
    seen = Visibility(queries=17, keys=17, padding=((0, 9), (0, 0), (0, 16)))
    tokens = masks.tokens(seen)
    rows = [rank.put(row[row].long()) for row in tokens]
    mask = TWINKLE.call(f"{PROCESSOR}._create_4d_attention_mask", rows)
    assert_on(mask, rank.device, "the mask")
    assert_equal(tuple(mask.shape), (seen.batch, 1, seen.queries, seen.keys), "shape of the mask")
    # What a pad sees is of no consequence.
    assert_exact(mask.cpu()[:, 0][tokens], ~seen.visible()[tokens], "the real tokens' rows")


@check(level="must", ranks=1, group=False, guards="Twinkle's padding-free batches")
def test_packed_lengths_follow_the_positions(rank: Rank) -> None:
    """From position ids Twinkle finds where each packed sequence ends, one of one token too."""
    seen = PATTERNS["packed"](17)
    positions = rank.put(masks.position_ids(seen)[None])
    found = TWINKLE.call(f"{PROCESSOR}._get_packed_seq_params", positions)
    expected = torch.tensor([0, *accumulate(seen.documents)], dtype=torch.int32)
    for side in ("q", "kv"):
        ends = TWINKLE.member(found, f"cu_seqlens_{side}")
        assert_on(ends, rank.device, f"cu_seqlens_{side}")
        assert_exact(ends, expected, f"cu_seqlens_{side}")
        longest = int(TWINKLE.member(found, f"max_seqlen_{side}"))
        assert_equal(longest, max(seen.documents), f"max_seqlen_{side}")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="Twinkle's policy ratio",
    counterpart=logprobs.COUNTERPART,
)
@logprobs.every_dtype
def test_logprobs_match_reference(rank: Rank, dtype: torch.dtype) -> None:
    """Twinkle's log-probabilities over a real vocabulary agree with float64."""
    gather = functools.partial(TWINKLE.call, "twinkle.utils:selective_log_softmax")
    logprobs.assert_logprobs(rank, gather, dtype)
