"""Defects of kernels that the code of real architectures reaches."""

from __future__ import annotations

from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import kernels
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault

STEP = "models/test_training_step[world=1-architecture={}-dtype={}]"


@fault(caught_by=[STEP.format("qwen3_5", "bfloat16")])
def triangular_solve_reads_a_unit_diagonal(patch: pytest.MonkeyPatch) -> None:
    """Linear attention's solve divides by the stored diagonal, which it was told is 1."""

    def solve(run: Any, *args: Any, **kwargs: Any) -> Any:
        return run(*args, **{**kwargs, "unitriangular": False})

    replace_kernel(patch, "linalg_solve_triangular", solve)


@fault(caught_by=[STEP.format("qwen3_vl", "bfloat16")])
def convolution_swaps_two_frames(patch: pytest.MonkeyPatch) -> None:
    """A 3-D convolution, which embeds an image's patches, reads its frames in reverse."""

    def convolve(run: Any, data: Tensor, *args: Any, **kwargs: Any) -> Any:
        return run(data.flip(2) if data.dim() == 5 else data, *args, **kwargs)

    replace_kernel(patch, "convolution_overrideable", convolve)


@fault(caught_by=[STEP.format("qwen3_moe", "bfloat16")])
def top_k_skips_the_last_expert(patch: pytest.MonkeyPatch) -> None:
    """Top-k never looks at the last score of a row."""

    def top_k(run: Any, scores: Tensor, *args: Any, **kwargs: Any) -> Any:
        return run(scores[..., :-1], *args, **kwargs)

    replace_kernel(patch, "topk", top_k)


@fault(caught_by=[STEP.format("llama", "bfloat16")])
def adam_loses_its_step_size(patch: pytest.MonkeyPatch) -> None:
    """The kernel that changes a weight takes half of its factor. Every gradient is right."""

    def halved(run: Any, *args: Any, value: float = 1, **kwargs: Any) -> Any:
        return run(*args, value=value / 2, **kwargs)

    replace_kernel(patch, "addcdiv", halved)


@fault(caught_by=["models/test_grouped_experts[*=qwen3_moe]"])
def histogram_moves_one_count(patch: pytest.MonkeyPatch) -> None:
    """One of the first expert's tokens is counted for the last, which shifts every group."""

    def histogram(run: Any, *args: Any, **kwargs: Any) -> Any:
        counts = run(*args, **kwargs)
        counts[0] -= 1
        counts[-1] += 1
        return counts

    replace_kernel(patch, "histc", histogram)


@fault(caught_by=["models/test_padded_matches_separate[*=qwen2]"])
def attention_uses_the_first_sequences_mask(patch: pytest.MonkeyPatch) -> None:
    """Every sequence of a batch is given the mask of the first."""
    attention = kernels.attention

    def first(q: Tensor, k: Tensor, v: Tensor, mask: Any = None, *args: Any, **named: Any) -> Any:
        return attention(q, k, v, None if mask is None else mask[:1], *args, **named)

    patch.setattr(kernels, "attention", first)


@fault(caught_by=["models/test_packed_matches_separate[*=llama]"])
def running_count_stops_at_one(patch: pytest.MonkeyPatch) -> None:
    """A running sum of booleans stays a boolean, so later packed sequences count as one."""

    def cumsum(run: Any, values: Tensor, *args: Any, **kwargs: Any) -> Any:
        sums = run(values, *args, **kwargs)
        return sums.clamp_(max=1) if values.dtype is torch.bool else sums

    replace_kernel(patch, "cumsum", cumsum)


@fault(caught_by=["models/test_cached_decoding_matches_full_forward[*=qwen3]"])
def cache_repeats_its_last_token(patch: pytest.MonkeyPatch) -> None:
    """Appending one token to a cache of keys or values copies the token before it."""

    def cat(run: Any, parts: list[Tensor], *args: Any, **kwargs: Any) -> Any:
        if parts[0].dim() == 4 and parts[0].shape[2] > parts[-1].shape[2] == 1:
            parts = [parts[0], parts[0][:, :, -1:]]
        return run(parts, *args, **kwargs)

    replace_kernel(patch, "cat", cat)


@fault(caught_by=["models/test_fsdp2_step[*=llama]"])
def converted_weights_are_never_renewed(patch: pytest.MonkeyPatch) -> None:
    """The copy that narrows FSDP2's weights keeps what it first read from each address."""
    copy, seen = torch._foreach_copy_, dict[int, Tensor]()

    def stale(targets: list[Tensor], sources: list[Tensor], *args: Any, **kwargs: Any) -> Any:
        if targets[0].dtype is not sources[0].dtype:
            sources = [seen.setdefault(each.data_ptr(), each.clone()) for each in sources]
        return copy(targets, sources, *args, **kwargs)

    patch.setattr(torch, "_foreach_copy_", stale)
