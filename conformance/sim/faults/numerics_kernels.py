"""Defects of the kernels that a policy is computed and sampled with."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest
import torch

from conformance.sim import rng
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault

NEVER_DRAWN = "numerics/test_impossible_tokens_are_never_drawn[*=float32]"
LARGE_LOGPROBS = "numerics/test_logprobs_at_a_large_vocabulary[*=float32-form=log_softmax]"
PASS = "numerics/test_forward_and_backward_match_the_host[*stored=bfloat16-*]"


def _amend(patch: pytest.MonkeyPatch, operator: str, amended: Callable[..., torch.Tensor]) -> None:
    """Give `operator` the result of `amended(right result, *arguments)`."""

    def kernel(run: Any, *args: Any, **kwargs: Any) -> Any:
        result = run(*args, **kwargs)
        return result.copy_(amended(result, *args))

    replace_kernel(patch, operator, kernel)


@fault(caught_by=[NEVER_DRAWN], source="pytorch/pytorch#192812")
def sampler_noise_reaches_zero(patch: pytest.MonkeyPatch) -> None:
    """The sampler divides by noise that can be 0, and 0/0 wins for a token of probability zero."""

    def draw(_right: torch.Tensor, weights: torch.Tensor, *_: Any) -> torch.Tensor:
        noise = -torch.rand(weights.shape).mul_(1 << 20).ceil_().div_(1 << 20).log_()
        return (weights / noise).argmax(-1, keepdim=True)

    _amend(patch, "multinomial", draw)


@fault(caught_by=[NEVER_DRAWN, "numerics/test_samples_cover_a_large_vocabulary[*]"])
def sampled_token_wraps_at_16_bits(patch: pytest.MonkeyPatch) -> None:
    """The sampler keeps its index in 16 bits."""
    _amend(patch, "multinomial", lambda tokens, *_: tokens % (1 << 16))


@fault(caught_by=["numerics/test_grpo_learns_as_on_the_host[*=bfloat16]"])
def sampler_ignores_the_policy(patch: pytest.MonkeyPatch) -> None:
    """Tokens are drawn uniformly. All log-probabilities are right, and the reward stays flat."""

    def uniform(run: Any, weights: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
        return run(torch.ones_like(weights), *args, **kwargs)

    replace_kernel(patch, "multinomial", uniform)


@fault(caught_by=["numerics/test_truncation_keeps_the_likeliest_tokens[*=float32]"])
def argmax_skips_the_last_tile(patch: pytest.MonkeyPatch) -> None:
    """Greedy decoding looks at whole tiles of 1,024 logits only."""

    def whole_tiles(right: torch.Tensor, logits: torch.Tensor, *rest: Any) -> torch.Tensor:
        count = logits.shape[-1] // 1024 * 1024
        return logits[..., :count].argmax(*rest) if count else right

    _amend(patch, "argmax", whole_tiles)


@fault(caught_by=["numerics/test_a_seed_repeats_its_rollout[*]"])
def sampler_ignores_the_seed(patch: pytest.MonkeyPatch) -> None:
    """Kernels draw from a generator of their own, which no seed reaches."""
    own = torch.Generator(device="cpu")
    patch.setattr(rng, "next_seed", lambda _: int(torch.randint(1 << 31, (), generator=own)))


@fault(caught_by=[LARGE_LOGPROBS, "numerics/test_log_softmax_in_the_models_dtype[*=float32]"])
def log_softmax_runs_in_half_precision(patch: pytest.MonkeyPatch) -> None:
    """An fp32 log-softmax is computed by the fp16 kernel."""
    _amend(patch, "_log_softmax", lambda _, logits, dim, *__: logits.half().log_softmax(dim))


@fault(caught_by=["numerics/test_log_softmax_in_the_models_dtype[*=bfloat16]"])
def log_softmax_sums_in_bfloat16(patch: pytest.MonkeyPatch) -> None:
    """Each of 32 lanes keeps its running sum in bf16, where small terms soon stop counting."""

    def narrow(right: torch.Tensor, logits: torch.Tensor, *_: Any) -> torch.Tensor:
        if logits.shape[-1] % 32:
            return right
        shifted = logits - logits.amax(-1, keepdim=True)
        lanes = torch.zeros(32, dtype=torch.bfloat16)
        for terms in shifted.exp().bfloat16().split(32, -1):
            lanes = lanes + terms
        return shifted - lanes.sum(-1, keepdim=True).log()

    _amend(patch, "_log_softmax", narrow)


@fault(caught_by=["numerics/test_batched_matches_alone[*=bfloat16]"])
def large_batches_lose_a_term(patch: pytest.MonkeyPatch) -> None:
    """The product that is chosen from 256 rows up leaves out the last term of each sum."""

    def short(right: torch.Tensor, one: torch.Tensor, other: torch.Tensor) -> torch.Tensor:
        return one[:, :-1] @ other[:-1] if len(one) >= 256 else right

    _amend(patch, "mm", short)


@fault(caught_by=["numerics/test_cached_decoding_matches_full_forward[*=float16-rows=8-*]"])
def decode_products_use_fp8(patch: pytest.MonkeyPatch) -> None:
    """The product for few rows, which only decoding uses, quantises its weights."""

    def quantised(right: torch.Tensor, one: torch.Tensor, other: torch.Tensor) -> torch.Tensor:
        return one @ other.to(torch.float8_e4m3fn).to(one.dtype) if len(one) <= 8 else right

    _amend(patch, "mm", quantised)


@fault(caught_by=[PASS, "numerics/test_dpo_learns_as_on_the_host[*=bfloat16]"])
def softmax_backward_drops_a_term(patch: pytest.MonkeyPatch) -> None:
    """Attention's backward pass forgets that a row's weights sum to 1. The loss still falls."""
    _amend(patch, "_softmax_backward_data", lambda _, upstream, weights, *__: upstream * weights)


@fault(caught_by=[PASS])
def embedding_backward_overwrites(patch: pytest.MonkeyPatch) -> None:
    """A token that occurs twice keeps the gradient of only one of its places."""

    def last(right: torch.Tensor, upstream: Any, tokens: torch.Tensor, *_: Any) -> torch.Tensor:
        return torch.zeros_like(right).index_put_((tokens,), upstream)

    _amend(patch, "embedding_dense_backward", last)
