"""A trainer and an engine must give a token one log-probability, or the policy ratio is noise."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_on
from conformance.oracles.inputs import TRAINING_DTYPES, integers
from conformance.oracles.tolerances.numerics import LOGPROB
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.numerics import inference, oracles, reference
from conformance.suite.shared.model import Config, LanguageModel

CONFIG = Config()
# Around the sizes at which kernels change their tiles.
LENGTHS = (2, 7, 16, 33, 65, 130)
RESPONSE = 12

every_dtype = pytest.mark.parametrize("dtype", TRAINING_DTYPES)


@check(level="must", ranks=1, group=False, guards="the policy ratio")
@pytest.mark.parametrize(("rows", "prompt"), [(1, 122), (8, 5)])
@every_dtype
def test_cached_decoding_matches_full_forward(
    rank: Rank, dtype: torch.dtype, rows: int, prompt: int
) -> None:
    """Tokens that are sampled one by one from a key-value cache have the log-probabilities that
    one forward pass gives them, on the device and on the host."""
    model = LanguageModel(CONFIG).place(rank.device, dtype)
    rank.seed(0)
    prompts = integers(rows, prompt, low=0, high=CONFIG.vocabulary, seed=0)
    rollout = inference.generate(model, rank.put(prompts), RESPONSE)
    tokens = rollout.tokens.cpu()
    full = inference.responses(inference.batched(rank, model, list(tokens)), rows, RESPONSE)
    exact = reference.logprobs(reference.model(CONFIG, dtype), tokens)[:, -RESPONSE:]
    _assert_agree(rank, {"decoded": rollout.logprobs, "full forward": full}, exact, dtype)


@check(level="must", ranks=1, group=False, guards="the policy ratio, whatever else is in the batch")
@every_dtype
def test_batched_matches_alone(rank: Rank, dtype: torch.dtype) -> None:
    """A sequence has the same log-probabilities in a left-padded batch, alone and on the host."""
    _assert_as_alone(rank, dtype, "batched")


@check(level="must", ranks=1, group=False, guards="training with padding removed")
@every_dtype
def test_packed_matches_separate(rank: Rank, dtype: torch.dtype) -> None:
    """Sequences have the same log-probabilities packed into one row, apart and on the host."""
    _assert_as_alone(rank, dtype, "packed")


def _assert_as_alone(rank: Rank, dtype: torch.dtype, layout: str) -> None:
    model, policy = LanguageModel(CONFIG).place(rank.device, dtype), reference.model(CONFIG, dtype)
    sequences = [integers(length, low=0, high=CONFIG.vocabulary, seed=length) for length in LENGTHS]
    found = {name: getattr(inference, name)(rank, model, sequences) for name in (layout, "alone")}
    exact = torch.cat([reference.logprobs(policy, sequence[None])[0] for sequence in sequences])
    _assert_agree(rank, found, exact, dtype)


def _assert_agree(
    rank: Rank, found: dict[str, torch.Tensor], exact: torch.Tensor, dtype: torch.dtype
) -> None:
    first, second = found.values()
    largest = oracles.assert_logprobs(first, second, LOGPROB[dtype], " against ".join(found))
    # 0 means that the kernels are invariant here, which is a choice and no requirement.
    rank.record("largest_difference", f"{largest:.2g}")
    for name, logprobs in found.items():
        assert_on(logprobs, rank.device, f"{name} log-probabilities")
        oracles.assert_logprobs(logprobs, exact, LOGPROB[dtype], f"{name} against the host")
