"""SDPA kernels that misread what the call says about masking."""

from __future__ import annotations

import pytest
import torch
from torch import Tensor

from conformance.sim.faults.attention_call import Call, case, intercept, with_gradient_of
from conformance.sim.faults.registry import fault

SWEEP = "test_sdpa_matches_reference"
LONG = "test_sdpa_long_sequences"


@fault(caught_by=[case(LONG, "=causal-length=512")], source="vllm-project/vllm-omni#7322")
def causal_flag_is_dropped(patch: pytest.MonkeyPatch) -> None:
    """`is_causal` never reaches the kernel, so attention is bidirectional."""
    intercept(patch, lambda call: call.run(is_causal=False))


@fault(caught_by=[case(SWEEP, "=top_left_chunk-", "mask=flag")])
def causal_flag_aligns_bottom_right(patch: pytest.MonkeyPatch) -> None:
    """SDPA passes `is_causal` to a kernel that aligns the diagonal as flash-attn does."""

    def defect(call: Call) -> Tensor:
        shift = call.key.shape[-2] - call.query.shape[-2]
        return (
            call.run_with(torch.ones_like(call.keep).tril(shift)) if call.is_causal else call.run()
        )

    intercept(patch, defect)


@fault(caught_by=[case(LONG, "=causal-length=2049")])
def causal_mask_wraps_at_2048(patch: pytest.MonkeyPatch) -> None:
    """A fixed causal mask of 2,048 rows starts again from its top for later queries."""

    def defect(call: Call) -> Tensor:
        rows = torch.arange(call.query.shape[-2]) % 2048
        return call.run_with(call.keep[rows]) if call.is_causal else call.run()

    intercept(patch, defect)


@fault(caught_by=[case(LONG, "=padded_decode-")], source="vllm-project/vllm-ascend#15503")
def mask_is_ignored_past_key_512(patch: pytest.MonkeyPatch) -> None:
    """The kernel applies the mask to its first part of the keys only."""
    intercept(
        patch, lambda call: call.run_with(call.keep | (torch.arange(call.key.shape[-2]) >= 512))
    )


@fault(caught_by=[case(SWEEP, "=left_padded-length=63")], source="pytorch/pytorch#147460")
def mask_rows_are_assumed_aligned(patch: pytest.MonkeyPatch) -> None:
    """An explicit mask is read as if each row were padded to a multiple of 8 keys."""

    def defect(call: Call) -> Tensor:
        keep = call.keep
        queries, keys = keep.shape[-2:]
        offsets = torch.arange(queries)[:, None] * (keys + -keys % 8) + torch.arange(keys)
        misread = keep.flatten(-2)[..., offsets % (queries * keys)]
        return call.run() if call.attn_mask is None else call.run_with(misread)

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=left_padded-")], source="pytorch/pytorch#184180")
def shared_mask_is_indexed_by_head(patch: pytest.MonkeyPatch) -> None:
    """A mask that the heads share is stepped through as if each head had its own."""

    def defect(call: Call) -> Tensor:
        mask = call.attn_mask
        if mask is None or mask.dim() != 4 or mask.shape[1] != 1:
            return call.run()
        batch, heads = call.query.shape[:2]
        return call.run_with(
            call.keep[torch.arange(batch * heads).view(batch, heads) % len(mask), 0]
        )

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_mask_shapes", "=left_padded-", "shape=bhqk")])
def first_samples_mask_serves_all(patch: pytest.MonkeyPatch) -> None:
    """A mask with a head axis is taken to have no batch axis."""

    def defect(call: Call) -> Tensor:
        keep = call.keep
        return call.run_with(keep[:1]) if keep.dim() == 4 and keep.shape[1] > 1 else call.run()

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_mask_views", "shape=sliced")])
def mask_strides_are_ignored(patch: pytest.MonkeyPatch) -> None:
    """A mask cut from a wider one is read as dense memory."""

    def defect(call: Call) -> Tensor:
        mask = call.attn_mask
        if mask is None or 0 in mask.stride():
            return call.run()
        return call.run(attn_mask=mask.as_strided(mask.shape, mask.contiguous().stride()))

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=packed-", "mask=10000")], source="huggingface/diffusers#14397")
def additive_mask_is_cast_to_bool(patch: pytest.MonkeyPatch) -> None:
    """Zeros become False, so exactly the masked keys are kept."""

    def defect(call: Call) -> Tensor:
        return call.run() if call.float_mask is None else call.run(attn_mask=call.float_mask.bool())

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_adds_bias")], source="huggingface/transformers#48843")
def finite_bias_is_lost(patch: pytest.MonkeyPatch) -> None:
    """A float mask is reduced to keep or drop."""
    intercept(patch, lambda call: call.run_with(call.keep))


@fault(caught_by=[case("test_sdpa_adds_bias")])
def bias_is_scaled_with_the_scores(patch: pytest.MonkeyPatch) -> None:
    """A float mask goes to an argument that the kernel adds before it scales."""

    def defect(call: Call) -> Tensor:
        mask = call.float_mask
        return call.run() if mask is None else call.run(attn_mask=mask * call.softmax_scale)

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_mask_of_another_dtype", "-dtype=bfloat16")])
def mask_is_read_in_the_querys_dtype(patch: pytest.MonkeyPatch) -> None:
    """The bytes of an fp32 mask are taken for half-precision numbers."""

    def defect(call: Call) -> Tensor:
        mask = call.float_mask
        if mask is None or mask.element_size() <= call.query.element_size():
            return call.run()
        return call.run(attn_mask=mask.view(call.query.dtype)[..., : mask.shape[-1]])

    intercept(patch, defect)


@fault(caught_by=[case("test_sdpa_leaves_inputs_alone", "mask=bool")])
def mask_is_inverted_in_place(patch: pytest.MonkeyPatch) -> None:
    """The caller's mask is flipped for a True-drops kernel, and the next layer gets it so."""

    def defect(call: Call) -> Tensor:
        output = call.run()
        if call.attn_mask is not None and call.float_mask is None:
            call.attn_mask.logical_not_()
        return output

    intercept(patch, defect)


@fault(caught_by=[case(SWEEP, "=window-", "backward=True"), case("test_sdpa_hides_masked_keys")])
def backward_forgets_the_mask(patch: pytest.MonkeyPatch) -> None:
    """The output is right, but the gradients are those of unmasked attention."""
    intercept(
        patch, lambda call: with_gradient_of(call.run(), call.run(attn_mask=None, is_causal=False))
    )


@fault(
    caught_by=[
        case(SWEEP, "=packed-"),
        "numerics/test_packed_matches_separate[*=bfloat16]",
        "numerics/test_batched_matches_alone[*=bfloat16]",
    ]
)
def any_mask_is_taken_for_causal(patch: pytest.MonkeyPatch) -> None:
    """Given a square mask, the kernel uses its own causal one, so samples see each other."""

    def defect(call: Call) -> Tensor:
        square = call.attn_mask is not None and call.query.shape[-2] == call.key.shape[-2]
        return call.run(attn_mask=None, is_causal=True) if square else call.run()

    intercept(patch, defect)
