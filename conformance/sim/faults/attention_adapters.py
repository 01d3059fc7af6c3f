"""Defects of the attention libraries' stand-ins."""

from __future__ import annotations

from typing import Any

import pytest
import torch

from conformance.sim.faults.attention_call import case
from conformance.sim.faults.registry import fault
from conformance.sim.standins import arithmetic, flash_attn, megatron, torch_npu

SWEEP = "test_adapters_match_reference"
LEAKS = "test_adapters_hide_masked_keys"
INFERENCE = "test_inference_adapters"


@fault(caught_by=[case(SWEEP, "=overhang-")])
def sparse_mode_aligns_top_left(patch: pytest.MonkeyPatch) -> None:
    """The fused operator takes mode 3 for mode 2, which shows where queries and keys differ."""
    visible = torch_npu.visible

    def top_left(queries: int, keys: int, drop: Any, mode: int, *band: int) -> Any:
        return visible(queries, keys, drop, 2 if mode == 3 else mode, *band)

    patch.setattr(torch_npu, "visible", top_left)


@fault(caught_by=[case(SWEEP, "=chunk-")])
def flash_port_aligns_top_left(patch: pytest.MonkeyPatch) -> None:
    """A port of flash-attn keeps the causal alignment from before version 2.1."""
    visible = flash_attn.visible
    patch.setattr(
        flash_attn, "visible", lambda queries, keys, *rest: visible(keys, keys, *rest)[:queries]
    )


@fault(caught_by=[case(SWEEP, "=causal-")], source="huggingface/transformers#37575")
def flash_port_scales_by_one(patch: pytest.MonkeyPatch) -> None:
    """With no scale given, a port of flash-attn falls back on its own kernel's default of 1."""
    patch.setattr(flash_attn, "default_scale", lambda dim: 1.0)


@fault(
    caught_by=[case(SWEEP, "=packed-")],
    source="huggingface/transformers#37575",
    symptom="refused",
    message="multiple values for argument 'softmax_scale'",
)
def flash_port_omits_the_maximum_lengths(patch: pytest.MonkeyPatch) -> None:
    """A port's varlen function has other parameters where flash-attn has the maximum lengths."""
    varlen = flash_attn.flash_attn_varlen_func

    def port(
        q: Any,
        k: Any,
        v: Any,
        cu_q: Any,
        cu_k: Any,
        dropout_p: Any,
        softmax_scale: Any,
        **rest: Any,
    ) -> Any:
        return varlen(q, k, v, cu_q, cu_k, len(q), len(k), dropout_p, softmax_scale, **rest)

    patch.setattr(flash_attn, "flash_attn_varlen_func", port)


@fault(caught_by=[case(SWEEP, "=window-"), case(LEAKS, "=window-")])
def window_is_one_key_too_wide(patch: pytest.MonkeyPatch) -> None:
    """A port of flash-attn lets each query see one key before its window."""
    visible = flash_attn.visible

    def wider(queries: int, keys: int, causal: bool, window: tuple[int, int]) -> Any:
        before, after = window
        return visible(queries, keys, causal, (before + (before >= 0), after))

    patch.setattr(flash_attn, "visible", wider)


@fault(caught_by=[case(LEAKS, "=packed-")])
def varlen_kernel_ignores_boundaries(patch: pytest.MonkeyPatch) -> None:
    """Packed sequences are attended to as one."""
    by_sequence = arithmetic.by_sequence
    patch.setattr(
        arithmetic,
        "by_sequence",
        lambda kernel, tensors, rows, keys: by_sequence(
            kernel, tensors, [0, rows[-1]], [0, keys[-1]]
        ),
    )


@fault(caught_by=[case(SWEEP, "=right_padded-")])
def true_keeps_in_a_true_drops_softmax(patch: pytest.MonkeyPatch) -> None:
    """A port of Megatron's softmax reads the mask with SDPA's polarity."""
    fill = megatron.attention_mask_func
    patch.setattr(megatron, "attention_mask_func", lambda scores, mask: fill(scores, ~mask))


@fault(caught_by=[case(INFERENCE, "bfloat16")], source="vllm-project/vllm-ascend#13699")
def packed_inference_returns_the_mean(patch: pytest.MonkeyPatch) -> None:
    """On packed sequences with no mask, the inference operator weighs all values alike."""
    infer = torch_npu.npu_fused_infer_attention_score

    def faulty(*tensors: Any, **options: Any) -> Any:
        if options["input_layout"] == "TND" and options.get("atten_mask") is None:
            options["scale"] = 0.0
        return infer(*tensors, **options)

    patch.setattr(torch_npu, "npu_fused_infer_attention_score", faulty)


@fault(caught_by=[case(INFERENCE, "bfloat16")])
def blocks_are_read_in_the_order_of_memory(patch: pytest.MonkeyPatch) -> None:
    """A paged kernel reads only a sequence's first block from the table."""
    from_blocks = arithmetic.from_blocks

    def faulty(cache: Any, table: Any, lengths: Any) -> Any:
        following = table.cpu()[:, :1] + torch.arange(table.shape[1], dtype=torch.int32)
        return from_blocks(cache, (following % len(cache)).to(table.device), lengths)

    patch.setattr(arithmetic, "from_blocks", faulty)


@fault(caught_by=[case(INFERENCE, "bfloat16")])
def new_tokens_go_after_the_longest_sequence(patch: pytest.MonkeyPatch) -> None:
    """A port of flash-attn appends at one position of the cache for the whole batch."""
    append = flash_attn.append
    patch.setattr(
        flash_attn, "append", lambda cache, new, ends: append(cache, new, [max(ends)] * len(ends))
    )


@fault(caught_by=[case("test_adapters_generated_problems", "=float16")])
def padded_head_changes_the_scale(patch: pytest.MonkeyPatch) -> None:
    """A port of flash-attn pads a head to a multiple of 64, and scales by the padded size."""
    patch.setattr(flash_attn, "default_scale", lambda dim: (dim + -dim % 64) ** -0.5)
