"""SDPA kernels that are wrong only for some lengths, heads, values or layouts."""

from __future__ import annotations

import pytest
import torch
from torch import Tensor

from conformance.sim.faults.attention_call import Call, case, intercept
from conformance.sim.faults.registry import fault

GENERATED = "test_sdpa_generated_problems"


def _as_dense(tensor: Tensor) -> Tensor:
    """What a kernel sees that ignores the tensor's strides."""
    return tensor.as_strided(tensor.shape, tensor.contiguous().stride())


@fault(caught_by=[case(GENERATED, "=extremes-dtype=bfloat16")], source="pytorch/pytorch#196678")
def low_row_gives_nan_query_gradients(patch: pytest.MonkeyPatch) -> None:
    """In half precision with a mask, backward takes exp(-log-sum-exp) for the unused half of a
    last tile. Below -88.7 that overflows."""

    def defect(call: Call) -> Tensor:
        half_tile = call.key.shape[-2] % 128 == 64 and call.attn_mask is not None
        if not (half_tile and call.query.itemsize == 2 and call.query.requires_grad):
            return call.run()
        query, key = (tensor.detach().cpu().float() for tensor in (call.query, call.key))
        key = key.repeat_interleave(query.shape[1] // key.shape[1], 1)
        scores = (query @ key.mT * call.softmax_scale).masked_fill(~call.keep, -torch.inf)
        unused = (-scores.logsumexp(-1, keepdim=True)).exp() * 0
        given = call.query.clone()
        given.register_hook(lambda gradient: gradient + unused.to(gradient))
        return call.run(query=given)

    intercept(patch, defect)


@fault(caught_by=[case(GENERATED, "=models-dtype=bfloat16")])
def value_is_read_with_the_keys_strides(patch: pytest.MonkeyPatch) -> None:
    """Beside a dense key, the kernel takes the value to be dense too."""
    intercept(
        patch,
        lambda call: (
            call.run(value=_as_dense(call.value)) if call.key.is_contiguous() else call.run()
        ),
    )


@fault(caught_by=[case(GENERATED, "=models-dtype=float16")])
def head_is_cut_to_whole_tiles(patch: pytest.MonkeyPatch) -> None:
    """Scores leave out the channels after the last whole tile of 32."""

    def defect(call: Call) -> Tensor:
        dim = call.query.shape[-1] // 32 * 32
        return call.run(
            query=call.query[..., :dim], key=call.key[..., :dim], scale=call.softmax_scale
        )

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_unusual_layouts", "bfloat16")])
def mask_is_read_by_rows(patch: pytest.MonkeyPatch) -> None:
    """The kernel takes the keys of a mask's row to be next to each other in memory."""

    def defect(call: Call) -> Tensor:
        mask = call.attn_mask
        return (
            call.run()
            if mask is None or mask.stride(-1) == 1
            else call.run(attn_mask=_as_dense(mask))
        )

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_without_tokens", "bfloat16")])
def no_key_leaves_the_output_unwritten(patch: pytest.MonkeyPatch) -> None:
    """With no key the kernel is not launched, and the output holds what was in its memory."""
    intercept(patch, lambda call: call.run() if call.key.shape[-2] else call.run() + 1)
