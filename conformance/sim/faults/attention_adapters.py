"""Defects of the attention libraries' stand-ins, and of the code that calls them."""

from __future__ import annotations

from typing import Any

import pytest

from conformance.sim.faults.attention_call import case
from conformance.sim.faults.registry import fault
from conformance.sim.standins import arithmetic, flash_attn, megatron
from conformance.suite.attention_mask import packing
from conformance.suite.attention_mask.adapters import ascend, flash

SWEEP = "test_adapters_match_reference"
LEAKS = "test_adapters_hide_masked_keys"


@fault(caught_by=[case(SWEEP, "=causal-length=17")], source="vllm-project/vllm-omni#7322")
def sparse_mode_comes_without_its_mask(patch: pytest.MonkeyPatch) -> None:
    """The fused operator is given a causal mode but no mask, and silently attends to every key."""
    sparse = ascend.sparse
    patch.setattr(ascend, "sparse", lambda *args: {**sparse(*args), "atten_mask": None})


@fault(caught_by=[case(SWEEP, "=overhang-")], source="vllm-project/vllm-omni#7324")
def sparse_mode_aligns_top_left(patch: pytest.MonkeyPatch) -> None:
    """Mode 2 is used where queries and keys differ in number and mode 3 is meant."""
    patch.setattr(ascend, "BOTTOM_RIGHT", ascend.TOP_LEFT)


@fault(caught_by=[case(SWEEP, "=left_padded-")])
def empty_rows_are_not_declared(patch: pytest.MonkeyPatch) -> None:
    """The fused operator gets left padding without being told that some rows have no key."""
    patch.setattr(ascend, "ALLOW_EMPTY_ROWS", 0)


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
    symptom="exception",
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
    """The window's length is passed as flash-attn's inclusive distance."""
    options = flash.options
    patch.setattr(
        flash,
        "options",
        lambda problem: {**options(problem), "window_size": (problem.visibility.window or -1, -1)},
    )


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


@fault(caught_by=[case(SWEEP, "=packed-")])
def lengths_are_passed_for_running_totals(patch: pytest.MonkeyPatch) -> None:
    """The variable-length kernels are given each sequence's length instead of its end."""
    patch.setattr(packing, "ends", lambda lengths: [*sorted(lengths)[:-1], sum(lengths)])


@fault(caught_by=[case(SWEEP, "=right_padded-")])
def true_keeps_in_a_true_drops_softmax(patch: pytest.MonkeyPatch) -> None:
    """A port of Megatron's softmax reads the mask with SDPA's polarity."""
    fill = megatron.attention_mask_func
    patch.setattr(megatron, "attention_mask_func", lambda scores, mask: fill(scores, ~mask))
