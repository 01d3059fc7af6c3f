"""The entry points with which engines prefill and decode. None has a backward pass."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conformance.suite.attention_mask import packing
from conformance.suite.attention_mask.adapters import Adapter, ascend, flash
from conformance.suite.attention_mask.paging import STALE, Pages
from conformance.suite.attention_mask.problems import Problem, Visibility

# The smallest block of flash-attn's paged cache, and the usual one on Ascend.
FLASH_BLOCK = 256
ASCEND_BLOCK = 128


@dataclass(frozen=True, kw_only=True)
class Inference(Adapter):
    inference: bool = True
    paged: bool = False

    def expresses(self, problem: Problem) -> bool:
        seen = problem.visibility
        return flash.within_limits(problem) and seen.queries <= seen.keys


class FlashCache(Inference):
    """flash_attn_with_kvcache. Unless it is paged, the call also appends the newest tokens."""

    def expresses(self, problem: Problem) -> bool:
        seen = problem.visibility
        whole = all(not right and left <= seen.keys - seen.queries for left, right in seen.padding)
        return super().expresses(problem) and whole and not seen.documents

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        seen = problem.visibility
        keys = packing.packings(seen)[1]
        lengths = torch.tensor(keys.lengths, dtype=torch.int32)
        if self.paged:
            pages = Pages(keys.lengths, FLASH_BLOCK)
            caches = [pages.cache(keys.pack(tensor)) for tensor in (key, value)]
            options = {"block_table": pages.table.to(query.device)}
        else:
            lengths -= seen.queries
            caches = [_earlier_tokens(tensor, seen) for tensor in (key, value)]
            new = (tensor[:, :, -seen.queries :].transpose(1, 2) for tensor in (key, value))
            options = dict(zip("kv", new, strict=True))
        output: Tensor = self.library.flash_attn_with_kvcache(
            query.transpose(1, 2),
            *caches,
            cache_seqlens=lengths.to(query.device),
            **options,
            **flash.options(problem),
        )
        return output.transpose(1, 2)


class InferBnsd(Inference):
    """npu_fused_infer_attention_score on a batch without padding."""

    def expresses(self, problem: Problem) -> bool:
        return super().expresses(problem) and problem.visibility.banded

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        # The operator takes only contiguous tensors.
        output: Tensor = self.library.npu_fused_infer_attention_score(
            *(tensor.contiguous() for tensor in (query, key, value)),
            input_layout="BNSD",
            **_ascend_options(problem, query.device),
        )[0]
        return output


class InferTnd(Inference):
    """npu_fused_infer_attention_score on packed queries, as vllm-ascend calls it."""

    def expresses(self, problem: Problem) -> bool:
        causal = bool(problem.visibility.causal) or not self.paged
        return super().expresses(problem) and causal and problem.dim in (64, 128)

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        queries, keys = packing.packings(problem.visibility)
        cached = [keys.pack(key), keys.pack(value)]
        options = _ascend_options(problem, query.device, packed=True)
        if self.paged:
            pages = Pages(keys.lengths, ASCEND_BLOCK)
            cached = [pages.cache(tensor).flatten(2) for tensor in cached]
            options |= {"block_table": pages.table.to(query.device), "block_size": ASCEND_BLOCK}
        output = self.library.npu_fused_infer_attention_score(
            queries.pack(query),
            *cached,
            input_layout="TND",
            actual_seq_lengths=packing.ends(queries.lengths),
            # Running totals, except with a block table.
            actual_seq_lengths_kv=list(keys.lengths) if self.paged else packing.ends(keys.lengths),
            **options,
        )[0]
        return queries.unpack(output)


class PagedDecode(Inference):
    """_npu_paged_attention, which takes one query for each sequence and its lengths on the host."""

    def expresses(self, problem: Problem) -> bool:
        seen = problem.visibility
        return super().expresses(problem) and seen.queries == 1 and not seen.documents

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        queries, keys = packing.packings(problem.visibility)
        pages = Pages(keys.lengths, ASCEND_BLOCK)
        packed = queries.pack(query)
        output = torch.full_like(packed, math.nan)
        self.library._npu_paged_attention(
            query=packed,
            key_cache=pages.cache(keys.pack(key)),
            value_cache=pages.cache(keys.pack(value)),
            num_kv_heads=key.shape[1],
            num_heads=query.shape[1],
            scale_value=problem.softmax_scale,
            block_table=pages.table.to(query.device),
            context_lens=torch.tensor(keys.lengths, dtype=torch.int32),
            out=output,
        )
        return queries.unpack(output)


def _earlier_tokens(tensor: Tensor, seen: Visibility) -> Tensor:
    """A cache of (batch, slots, heads, dim), in which each sample's newest tokens are missing."""
    earlier = tensor.transpose(1, 2)[:, : seen.keys - seen.queries]
    cache = tensor.new_full((seen.batch, seen.keys + 8, *earlier.shape[2:]), STALE)
    for sample, (left, _) in enumerate(seen.padding):
        cache[sample, : earlier.shape[1] - left] = earlier[sample, left:]
    return cache


def _ascend_options(
    problem: Problem, device: torch.device, *, packed: bool = False
) -> dict[str, Any]:
    seen = problem.visibility
    # In a batch, a single query takes no mode, and sees every key.
    sparse = ascend.sparse(seen, device) if packed or seen.queries > 1 else {}
    return {
        "num_heads": problem.heads * problem.group,
        "num_key_value_heads": problem.heads,
        "scale": problem.softmax_scale,
        # This operator spells the word as the training one does not.
        **{name.replace("tockens", "tokens"): value for name, value in sparse.items()},
    }


FLASH_CACHE = FlashCache(name="flash-attn-kvcache", module="flash_attn")
FLASH_PAGED = FlashCache(name="flash-attn-paged", module="flash_attn", paged=True)
NPU_BNSD = InferBnsd(name="npu-infer-bnsd", module="torch_npu")
NPU_TND = InferTnd(name="npu-infer-tnd", module="torch_npu")
NPU_PAGED = InferTnd(name="npu-infer-paged", module="torch_npu", paged=True)
NPU_DECODE = PagedDecode(name="npu-paged-decode", module="torch_npu")
