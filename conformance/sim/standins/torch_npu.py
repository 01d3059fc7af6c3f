"""A stand-in for torch_npu's attention for training and inference: BNSD and TND, modes 0 to 4."""

from __future__ import annotations

import functools
from collections.abc import Sequence

import torch
from torch import Tensor

from conformance.sim.standins import arithmetic
from conformance.sim.standins.arithmetic import UNLIMITED

COMPRESSED = 2048


def npu_fusion_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    head_num: int,
    input_layout: str,
    pse: Tensor | None = None,
    padding_mask: Tensor | None = None,
    atten_mask: Tensor | None = None,
    scale: float = 1.0,
    keep_prob: float = 1.0,
    pre_tockens: int = UNLIMITED,
    next_tockens: int = UNLIMITED,
    inner_precise: int = 0,
    prefix: Sequence[int] | None = None,
    actual_seq_qlen: Sequence[int] | None = None,
    actual_seq_kvlen: Sequence[int] | None = None,
    sparse_mode: int = 0,
) -> tuple[Tensor, None, None, None, int, int, int]:
    """The first of seven results is the output. The stand-in leaves the others empty."""
    extras = pse is not None or padding_mask is not None or prefix or keep_prob != 1
    if extras or sparse_mode > 4 or input_layout not in ("BNSD", "TND"):
        raise NotImplementedError("this call is not implemented in the stand-in")
    if head_num != query.shape[1]:
        raise RuntimeError(f"head_num is {head_num}, required the query's {query.shape[1]}")
    packed = input_layout == "TND"
    drop = None if atten_mask is None else _read(atten_mask, query, key, sparse_mode, packed)

    def kernel(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        keep = visible(q.shape[2], k.shape[2], drop, sparse_mode, pre_tockens, next_tockens)
        # The operator allows for empty rows when asked, or when the mode shows that there are some.
        allowed_for = not packed and (inner_precise == 2 or sparse_mode > 1)
        output = arithmetic.attend(q, k, v, keep, scale, zero_empty=allowed_for)
        # Otherwise the documentation promises nothing, and the stand-in spoils the result.
        return output if allowed_for or keep.any(-1).all() else output * torch.nan

    if not packed:
        return kernel(query, key, value), None, None, None, 0, 0, 0
    if not actual_seq_qlen or not actual_seq_kvlen or actual_seq_qlen[-1] != len(query):
        raise RuntimeError(f"found {actual_seq_qlen}, required running totals up to {len(query)}")
    # The totals have no leading 0.
    offsets = [0, *actual_seq_qlen], [0, *actual_seq_kvlen]
    return arithmetic.by_sequence(kernel, (query, key, value), *offsets), None, None, None, 0, 0, 0


def npu_fused_infer_attention_score(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    *,
    atten_mask: Tensor | None = None,
    actual_seq_lengths: Sequence[int] | None = None,
    actual_seq_lengths_kv: Sequence[int] | None = None,
    block_table: Tensor | None = None,
    num_heads: int = 1,
    scale: float = 1.0,
    pre_tokens: int = UNLIMITED,
    next_tokens: int = UNLIMITED,
    input_layout: str = "BSH",
    num_key_value_heads: int = 0,
    sparse_mode: int = 0,
    block_size: int = 0,
) -> tuple[Tensor, None]:
    """The first of two results is the output."""
    if not all(x.is_contiguous() and x.itemsize == 2 for x in (query, key, value)):
        raise RuntimeError("query, key and value must be contiguous, in fp16 or bf16")
    heads = num_key_value_heads or num_heads
    if block_table is not None:
        if block_size % 128 or key.shape[1:] != (block_size, heads * query.shape[-1]):
            raise RuntimeError(f"the cache is {key.shape}, with a block_size of {block_size}")
        # With a block table these are each sequence's own length.
        lengths = actual_seq_lengths_kv or ()
        key, value = (
            arithmetic.from_blocks(cache.unflatten(2, (heads, -1)), block_table, lengths)
            for cache in (key, value)
        )
        actual_seq_lengths_kv = arithmetic.offsets(lengths)[1:]
    if key.shape[1] != heads:
        raise RuntimeError(f"found {heads} key heads named, required the key's {key.shape[1]}")
    if input_layout == "BNSD" and query.shape[2] == 1:
        # A single query has no mode, and would take this for a mask of its own.
        sparse_mode = 0
    output = npu_fusion_attention(
        query,
        key,
        value,
        num_heads,
        input_layout,
        atten_mask=atten_mask,
        scale=scale,
        pre_tockens=pre_tokens,
        next_tockens=next_tokens,
        actual_seq_qlen=actual_seq_lengths,
        actual_seq_kvlen=actual_seq_lengths_kv,
        sparse_mode=sparse_mode,
    )[0]
    return output, None


def _npu_paged_attention(
    query: Tensor,
    key_cache: Tensor,
    value_cache: Tensor,
    num_kv_heads: int,
    num_heads: int,
    scale_value: float,
    block_table: Tensor,
    context_lens: Tensor,
    out: Tensor,
) -> None:
    if not context_lens.is_cpu or context_lens.dtype != torch.int32:
        raise RuntimeError("context_lens must be int32 on the host")
    if key_cache.shape[2] != num_kv_heads:
        raise RuntimeError(f"num_kv_heads is {num_kv_heads}, required {key_cache.shape[2]}")
    lengths = context_lens.tolist()
    key, value = (arithmetic.from_blocks(x, block_table, lengths) for x in (key_cache, value_cache))
    output = npu_fusion_attention(
        query,
        key,
        value,
        num_heads,
        "TND",
        scale=scale_value,
        actual_seq_qlen=range(1, len(query) + 1),
        actual_seq_kvlen=arithmetic.offsets(lengths)[1:],
    )[0]
    out.copy_(output)


def visible(
    queries: int, keys: int, drop: Tensor | None, mode: int, before: int, after: int
) -> Tensor:
    # Without a mask, the mode and the token counts are ignored.
    if drop is None:
        return torch.ones(queries, keys, dtype=torch.bool)
    if mode == 1:
        return ~drop[..., :queries, :keys]
    if mode in (2, 3):
        before, after = UNLIMITED, 0
    keep = arithmetic.band(queries, keys, before=before, after=after, bottom_right=mode > 2)
    if mode == 0:
        return keep & ~drop[..., :queries, :keys]
    # The compressed mask is trusted, so any but the documented one gives a wrong result.
    return keep if torch.equal(drop.view(torch.int64), _documented_words()) else ~keep


@functools.cache
def _documented_words() -> Tensor:
    # Eight entries at a time, since every call compares all four million.
    return torch.ones(COMPRESSED, COMPRESSED, dtype=torch.bool).triu_(1).view(torch.int64)


def _read(mask: Tensor, query: Tensor, key: Tensor, mode: int, packed: bool) -> Tensor:
    if mask.dtype not in (torch.bool, torch.uint8) or mask.device != query.device:
        raise RuntimeError(
            f"atten_mask is {mask.dtype} on {mask.device}, required bool or uint8 on {query.device}"
        )
    shapes: list[tuple[int, ...]]
    if mode > 1:
        shapes = [(COMPRESSED, COMPRESSED)]
    elif packed:
        shapes = [(mask.shape[-2], mask.shape[-1])]
    else:
        (batch, heads, queries, _), keys = query.shape, key.shape[2]
        shapes = [(*lead, queries, keys) for lead in ((batch, heads), (batch, 1), (1, 1), ())]
    if tuple(mask.shape) not in shapes:
        raise RuntimeError(f"atten_mask's shape is {tuple(mask.shape)}, required one of {shapes}")
    return mask.cpu().bool().contiguous()
