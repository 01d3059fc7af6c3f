"""Choosing the next token."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on, assert_true
from conformance.oracles.inputs import LARGE_VOCABULARY, TRAINING_DTYPES, normal
from conformance.oracles.tolerances.numerics import TIPPED_ROWS
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.numerics import inference, oracles, reference, tasks
from conformance.suite.shared.model import LanguageModel

# The likeliest tokens, best first. They hold 0.64, 0.24, 0.09 and 0.03 of the probability.
LIKELIEST = [LARGE_VOCABULARY - 1, 65_536, 3, 131_073]
CLASSES = 16
DRAWS = 1 << 14

# Engines sample in fp32.
sampling_dtypes = pytest.mark.parametrize(
    "dtype",
    [
        torch.float32,
        *(pytest.param(each, marks=pytest.mark.optional) for each in TRAINING_DTYPES[1:]),
    ],
)


@check(
    level="must", ranks=1, group=False, guards="top-k, top-p and constrained decoding", revision=2
)
@sampling_dtypes
def test_impossible_tokens_are_never_drawn(rank: Rank, dtype: torch.dtype) -> None:
    """Among 151,936 tokens, the sampler never draws one whose probability is zero."""
    probabilities = torch.zeros(LARGE_VOCABULARY, dtype=dtype)
    probabilities[LIKELIEST] = 1 / len(LIKELIEST)
    probabilities = rank.put(probabilities)
    rank.seed(0)
    # Noise that is exactly 0 once in 2**24 spoils one draw in a hundred. A host needs
    # milliseconds for each, and spends them on fp16, in which small noise underflows.
    count = 4096 if rank.full_size else 400 if dtype is torch.float16 else 64
    tokens = torch.stack([inference.draw(probabilities) for _ in range(count)])
    assert_on(tokens, rank.device, "the tokens")
    drawn = set(tokens.tolist())
    assert_equal(sorted(drawn - set(LIKELIEST)), [], "drawn tokens of probability zero")
    assert_equal(sorted(set(LIKELIEST) - drawn), [], "likely tokens that were never drawn")


@check(level="must", ranks=1, group=False, guards="on-policy rollouts")
def test_samples_cover_a_large_vocabulary(rank: Rank) -> None:
    """Draws from 151,936 tokens fall into each part of the vocabulary as often as they should."""
    logits = normal(LARGE_VOCABULARY, seed=0) + normal(CLASSES, seed=1).repeat_interleave(
        LARGE_VOCABULARY // CLASSES
    )
    rank.seed(0)
    tokens = torch.multinomial(rank.put(logits).softmax(-1), DRAWS, replacement=True)
    assert_on(tokens, rank.device, "the tokens")
    masses = reference.log_softmax(logits).exp().view(CLASSES, -1).sum(1)
    oracles.assert_frequencies(
        tokens.cpu() // (LARGE_VOCABULARY // CLASSES), masses, "draws in each part"
    )


@check(level="must", ranks=1, group=False, guards="greedy, top-k and top-p decoding", revision=2)
@sampling_dtypes
def test_truncation_keeps_the_likeliest_tokens(rank: Rank, dtype: torch.dtype) -> None:
    """Argmax, top-k and top-p find the likeliest of 151,936 tokens, wherever they lie."""
    values = normal(1, LARGE_VOCABULARY, seed=0, dtype=dtype)
    values[0, LIKELIEST] = torch.tensor([24, 23, 22, 21], dtype=dtype)
    logits = rank.put(values)
    assert_equal(logits.argmax(-1).tolist(), LIKELIEST[:1], "greedy token")
    for name, truncated, count in (
        ("top-k", inference.top_k(logits, 4), 4),
        ("top-p", inference.top_p(logits, 0.92), 3),
    ):
        assert_on(truncated, rank.device, f"logits after {name}")
        expected = torch.full_like(values, -torch.inf)
        expected[0, LIKELIEST[:count]] = values[0, LIKELIEST[:count]]
        assert_exact(truncated, expected, f"logits after {name}")


@check(level="must", ranks=1, group=False, guards="reproducing a run", revision=2)
def test_a_seed_repeats_its_rollout(rank: Rank) -> None:
    """One seed gives the same tokens again, while the next draw and another seed give others."""
    model = LanguageModel(tasks.CONFIG).place(rank.device)
    prompts = rank.put(tasks.prompts(0, 0))

    def rollout(seed: int | None) -> inference.Rollout:
        if seed is not None:
            rank.seed(seed)
        return inference.generate(model, prompts, tasks.RESPONSE)

    first, following, other, again = rollout(1), rollout(None), rollout(2), rollout(1)
    assert_on(again.tokens, rank.device, "the tokens")
    for name, each in (("the next rollout", following), ("another seed", other)):
        assert_true(not each.tokens.cpu().equal(first.tokens.cpu()), f"{name} gave the same tokens")
    # A forward pass may differ in its last bits, and so tip a close draw and the rest of its row.
    with torch.no_grad():
        repeats = all(model(prompts).cpu().equal(model(prompts).cpu()) for _ in range(3))
    rank.record("forward_repeats", repeats)
    changed = int((again.tokens.cpu() != first.tokens.cpu()).any(1).sum())
    allowed = 0 if repeats else int(len(prompts) * TIPPED_ROWS)
    assert_true(changed <= allowed, f"{changed} rows changed under one seed, allowed {allowed}")
