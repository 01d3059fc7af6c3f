"""The architectures of the recorded calls, each with two narrow layers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

VOCABULARY = 520
# The last ids are special, and never drawn as text.
PADDING, IMAGE_START, IMAGE, IMAGE_END, VIDEO = range(VOCABULARY - 5, VOCABULARY)


@dataclass(frozen=True)
class Architecture:
    """A model type of transformers, and where its configuration is not that type's default."""

    model_type: str
    settings: dict[str, Any]
    has_experts: bool = False
    # Without kernels from other packages, linear attention reads on into the next sequence.
    packs: bool = True

    @property
    def patch_size(self) -> int:
        """The side of an image's patches, or 0 for a model of text alone."""
        return int(self.settings.get("vision_config", {}).get("patch_size", 0))


_TEXT = {
    "vocab_size": VOCABULARY,
    "hidden_size": 128,
    "intermediate_size": 160,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "pad_token_id": None,
    "bos_token_id": None,
    "eos_token_id": None,
}
_WIDE_HEADS = {**_TEXT, "num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 128}
_EXPERTS = {"moe_intermediate_size": 64, "num_experts_per_tok": 2, "norm_topk_prob": True}
_LATENT_ATTENTION = {
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "q_lora_rank": 96,
    "kv_lora_rank": 64,
}
_LINEAR_ATTENTION = {
    "layer_types": ["linear_attention", "full_attention"],
    "linear_num_key_heads": 4,
    "linear_num_value_heads": 8,
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 32,
    # A head's first outputs can be near 0, where a norm with the default magnifies any rounding.
    "rms_norm_eps": 1e-3,
}


def _seeing(text: dict[str, Any], sections: list[int], **vision: Any) -> dict[str, Any]:
    tower = {"depth": 2, "intermediate_size": 128, "num_heads": 1, "out_hidden_size": 128}
    # transformers 5 reads this older key too.
    rotary = {"rope_scaling": {"rope_type": "default", "mrope_section": sections}}
    return {
        "text_config": {**text, **rotary},
        "vision_config": {**tower, **vision},
        "vision_start_token_id": IMAGE_START,
        "image_token_id": IMAGE,
        "vision_end_token_id": IMAGE_END,
        "video_token_id": VIDEO,
    }


ARCHITECTURES = {
    "llama": Architecture("llama", _TEXT),
    "qwen2": Architecture("qwen2", {**_TEXT, "tie_word_embeddings": True}),
    "qwen3": Architecture("qwen3", _WIDE_HEADS),
    "qwen3_moe": Architecture(
        "qwen3_moe", {**_WIDE_HEADS, **_EXPERTS, "num_experts": 8}, has_experts=True
    ),
    "deepseek_v3": Architecture(
        "deepseek_v3",
        {
            **_TEXT,
            **_LATENT_ATTENTION,
            **_EXPERTS,
            "first_k_dense_replace": 1,
            "n_routed_experts": 8,
            "n_group": 2,
            "topk_group": 1,
        },
        has_experts=True,
    ),
    "qwen3_5": Architecture(
        "qwen3_5_text", {**_WIDE_HEADS, **_LINEAR_ATTENTION, "head_dim": 256}, packs=False
    ),
    "qwen2_5_vl": Architecture(
        "qwen2_5_vl",
        _seeing(
            {**_WIDE_HEADS, "head_dim": 64},
            [8, 12, 12],
            hidden_size=80,
            patch_size=14,
            window_size=56,
            fullatt_block_indexes=[1],
            # It is meant for videos, but transformers 5.3 multiplies an image's position by it too.
            tokens_per_second=1,
        ),
    ),
    "qwen3_vl": Architecture(
        "qwen3_vl",
        _seeing(
            _WIDE_HEADS,
            [24, 20, 20],
            hidden_size=72,
            patch_size=16,
            num_position_embeddings=25,
            deepstack_visual_indexes=[0],
        ),
    ),
}
