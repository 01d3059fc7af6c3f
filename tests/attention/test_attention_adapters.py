"""The vendor adapters against the stand-ins, and the stand-ins against the documented traps."""

import pytest
import torch
from attention_kernels import host_rank

from conformance.sim.standins.flash_attn import flash_attn_func, flash_attn_varlen_func
from conformance.sim.standins.torch_npu import npu_fusion_attention
from conformance.suite.attention_mask import cases
from conformance.suite.attention_mask.attempts import listed
from conformance.suite.attention_mask.comparisons import assert_match_reference, assert_no_leak
from conformance.suite.attention_mask.problems import PATTERNS, Problem

pytestmark = pytest.mark.usefixtures("one_thread")

NAMES = {
    "FLASH": "flash-attn",
    "FLASH_VARLEN": "flash-attn-varlen",
    "BNSD": "npu-fusion-bnsd",
    "TND": "npu-fusion-tnd",
    "MEGATRON": "megatron",
}
CANNOT = {
    **dict.fromkeys(["left_padded", "right_padded", "full_padded"], ("FLASH",)),
    **dict.fromkeys(["padded_decode", "packed"], ("FLASH",)),
    "top_left_chunk": ("FLASH", "FLASH_VARLEN"),
    "overhang": ("TND",),
}
COMPRESSED = torch.ones(2048, 2048, dtype=torch.bool).triu(1)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_adapters_say_each_pattern_in_their_librarys_terms(pattern):
    rank = host_rank(*(f"conformance.sim.standins.adapters:{name}" for name in NAMES))
    problem = Problem(pattern=pattern, length=33, dtype=torch.float16, backward=True, group=2)
    assert_match_reference(rank, listed(rank, problem), problem)
    able = [name for key, name in NAMES.items() if key not in CANNOT.get(pattern, ())]
    assert rank.properties["adapters"] == ", ".join(f"{name} (stand-in)" for name in able)
    assert_no_leak(rank, listed(rank, problem), problem)


def test_the_cases_take_an_adapter_past_the_compressed_mask():
    assert any(min(one.visibility.queries, one.length) > 2048 for one in cases.ADAPTED)


def picture(weights):
    return " ".join("".join(".1"[bool(weight > 0)] for weight in row) for row in weights)


def fused(queries, keys, **options):
    """With equal scores and one-hot values, the output shows which keys each query saw."""
    query, value = torch.zeros(1, 1, queries, keys), torch.eye(keys)[None, None]
    return picture(npu_fusion_attention(query, value, value, 1, "BNSD", **options)[0][0, 0])


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ({"sparse_mode": 2, "atten_mask": COMPRESSED}, "1... 11.."),
        ({"sparse_mode": 3, "atten_mask": COMPRESSED}, "111. 1111"),
        ({"sparse_mode": 3}, "1111 1111"),
        ({"sparse_mode": 3, "atten_mask": COMPRESSED, "pre_tockens": 0}, "111. 1111"),
        (
            {"sparse_mode": 4, "atten_mask": COMPRESSED, "pre_tockens": 1, "next_tockens": 0},
            ".11. ..11",
        ),
        ({"sparse_mode": 1, "atten_mask": torch.eye(2, 4).bool(), "next_tockens": 0}, ".111 1.11"),
        (
            {"sparse_mode": 0, "atten_mask": torch.zeros(2, 4).bool(), "next_tockens": 1},
            "11.. 111.",
        ),
    ],
)
def test_fused_stand_in_follows_the_sparse_modes(options, seen):
    assert fused(2, 4, **options) == seen


@pytest.mark.parametrize(
    "options",
    [
        {"sparse_mode": 3, "atten_mask": COMPRESSED[:2, :4]},
        {"atten_mask": torch.zeros(1, 1, 1, 4).bool()},
        {"atten_mask": torch.zeros(2, 4)},
    ],
)
def test_fused_stand_in_refuses_undocumented_masks(options):
    with pytest.raises(RuntimeError, match="atten_mask"):
        fused(2, 4, **options)


def test_fused_stand_in_does_not_scale_by_default():
    eye = torch.eye(4)[None, None]
    results = npu_fusion_attention(eye, eye, eye, 1, "BNSD")
    assert len(results) == 7
    torch.testing.assert_close(results[0], eye.softmax(-1))


@pytest.mark.parametrize(
    ("queries", "keys", "options", "seen"),
    [
        (2, 5, {"causal": True}, "1111. 11111"),
        (5, 2, {"causal": True}, ".. .. .. 1. 11"),
        (2, 5, {"window_size": (1, 0)}, "..11. ...11"),
    ],
)
def test_flash_stand_in_aligns_bottom_right(queries, keys, options, seen):
    query, value = torch.zeros(1, queries, 1, keys).half(), torch.eye(keys)[None, :, None].half()
    assert picture(flash_attn_func(query, value, value, **options)[0, :, 0]) == seen


def test_flash_stand_in_needs_half_precision_and_int32_offsets_from_zero():
    def varlen(offsets, dtype=torch.float16, index=torch.int32):
        eye, offsets = torch.eye(3, dtype=dtype)[:, None], torch.tensor(offsets, dtype=index)
        return picture(flash_attn_varlen_func(eye, eye, eye, offsets, offsets, 2, 2)[:, 0])

    assert varlen([0, 1, 3]) == "1.. .11 .11"
    assert varlen([1, 3]) == "... .11 .11"
    with pytest.raises(RuntimeError, match="int32"):
        varlen([0, 1, 3], index=torch.int64)
    with pytest.raises(RuntimeError, match="only supports fp16 and bf16"):
        varlen([0, 1, 3], dtype=torch.float32)
