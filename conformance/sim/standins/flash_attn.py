"""A stand-in for flash-attn 2: (batch, length, heads, dim), with a bottom-right diagonal."""

from __future__ import annotations

import torch
from torch import Tensor

from conformance.sim.standins import arithmetic


def flash_attn_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
) -> Tensor:
    _validate((q, k, v), 4, dropout_p)
    query, key, value = (tensor.transpose(1, 2) for tensor in (q, k, v))
    return _kernel(query, key, value, softmax_scale, causal, window_size).transpose(1, 2)


def flash_attn_varlen_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    cu_seqlens_q: Tensor,
    cu_seqlens_k: Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
) -> Tensor:
    _validate((q, k, v), 3, dropout_p)
    for offsets in (cu_seqlens_q, cu_seqlens_k):
        if offsets.dtype != torch.int32 or offsets.device != q.device:
            raise RuntimeError(
                f"offsets are {offsets.dtype} on {offsets.device}, required int32 on {q.device}"
            )

    # transformers passes tensors, which the real binding converts too.
    max_seqlen_q, max_seqlen_k = int(max_seqlen_q), int(max_seqlen_k)

    def kernel(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        output = _kernel(query, key, value, softmax_scale, causal, window_size)
        # The maxima size the launch, so a longer sequence is silently left unfinished.
        done = (torch.arange(query.shape[2]) < max_seqlen_q) & (key.shape[2] <= max_seqlen_k)
        return output * done[:, None]

    # Offsets without their leading 0 silently skip the first sequence.
    return arithmetic.by_sequence(kernel, (q, k, v), cu_seqlens_q.tolist(), cu_seqlens_k.tolist())


def flash_attn_with_kvcache(
    q: Tensor,
    k_cache: Tensor,
    v_cache: Tensor,
    k: Tensor | None = None,
    v: Tensor | None = None,
    *,
    cache_seqlens: Tensor,
    block_table: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
) -> Tensor:
    """`cache_seqlens` counts the tokens from before the call, and `k` and `v` go after those."""
    _validate((q, k_cache, v_cache), 4, 0.0)
    if cache_seqlens.dtype != torch.int32 or cache_seqlens.device != q.device:
        raise RuntimeError(f"cache_seqlens must be int32 on {q.device}")
    if block_table is not None and (k is not None or k_cache.shape[1] % 256):
        raise RuntimeError("the stand-in needs blocks of a multiple of 256, and appends to none")
    lengths = cache_seqlens.tolist()
    if k is not None and v is not None:
        append(k_cache, k, lengths)
        append(v_cache, v, lengths)
        lengths = [length + k.shape[1] for length in lengths]
    if block_table is None:
        block_table = torch.arange(len(q), dtype=torch.int32)[:, None].to(q.device)
    output = arithmetic.by_sequence(
        lambda query, key, value: _kernel(query, key, value, softmax_scale, causal, window_size),
        [
            q.flatten(0, 1),
            *(arithmetic.from_blocks(x, block_table, lengths) for x in (k_cache, v_cache)),
        ],
        arithmetic.offsets([q.shape[1]] * len(q)),
        arithmetic.offsets(lengths),
    )
    return output.reshape(q.shape)


def append(cache: Tensor, new: Tensor, lengths: list[int]) -> None:
    for sample, length in enumerate(lengths):
        cache[sample, length : length + new.shape[1]] = new[sample]


def default_scale(dim: int) -> float:
    return float(dim**-0.5)


def visible(queries: int, keys: int, causal: bool, window: tuple[int, int]) -> Tensor:
    """Both ends of the window are inclusive, and -1 is no limit."""
    before, after = (arithmetic.UNLIMITED if side < 0 else side for side in window)
    return arithmetic.band(
        queries, keys, before=before, after=0 if causal else after, bottom_right=True
    )


def _kernel(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    scale: float | None,
    causal: bool,
    window: tuple[int, int],
) -> Tensor:
    keep = visible(query.shape[2], key.shape[2], causal, window)
    scale = default_scale(query.shape[-1]) if scale is None else scale
    return arithmetic.attend(query, key, value, keep, scale, zero_empty=True)


def _validate(tensors: tuple[Tensor, ...], axes: int, dropout_p: float) -> None:
    if dropout_p:
        raise NotImplementedError("dropout is not implemented in the stand-in")
    for tensor in tensors:
        if tensor.dtype not in (torch.float16, torch.bfloat16):
            raise RuntimeError(f"flash-attn only supports fp16 and bf16, found {tensor.dtype}")
        if tensor.dim() != axes or tensor.shape[-1] > 256:
            raise RuntimeError(f"found {tensor.shape}, required {axes} axes, the last at most 256")
