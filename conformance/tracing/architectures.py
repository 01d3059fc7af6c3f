"""The models that are traced: their published widths, with one layer of each kind."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Architecture:
    """A model type of transformers, and where its configuration is not that type's default."""

    model_type: str
    settings: dict[str, Any] = field(default_factory=dict)
    # Whether it also runs with eager attention and experts, and under each optimizer.
    every_setting: bool = False

    def sliced(self, ways: int) -> Architecture:
        """What one rank holds under tensor parallelism."""
        keys = ("intermediate_size", "num_attention_heads", "num_key_value_heads", "vocab_size")
        parts = {key: max(1, self.settings[key] // ways) for key in keys}
        return Architecture(self.model_type, {**self.settings, **parts})


def _dense(kind: str, *widths: int, **settings: Any) -> Architecture:
    keys = ("hidden_size", "intermediate_size", "num_attention_heads", "num_key_value_heads")
    named = dict(zip((*keys, "head_dim", "vocab_size"), widths, strict=True))
    return Architecture(kind, {**named, **settings})


_TIED = {"tie_word_embeddings": True}
_QWEN_4B = _dense("qwen3", 2560, 9728, 32, 8, 128, 151936, **_TIED)
_QWEN_7B = _dense("qwen2", 3584, 18944, 28, 4, 128, 152064)
_QWEN_32B = _dense("qwen2", 5120, 27648, 40, 8, 128, 152064)
_LLAMA_8B = _dense("llama", 4096, 14336, 32, 8, 128, 128256)
_VISION = {"depth": 2, "fullatt_block_indexes": [1], "hidden_size": 1280, "out_hidden_size": 3584}
_SECTIONS = {"rope_type": "default", "rope_theta": 1e6, "mrope_section": [16, 24, 24]}

# A call is stored under the first model that makes it.
CORPUS = {
    "qwen3-4b": replace(_QWEN_4B, every_setting=True),
    "qwen2.5-0.5b": _dense("qwen2", 896, 4864, 14, 2, 64, 151936, **_TIED),
    "qwen2.5-1.5b": _dense("qwen2", 1536, 8960, 12, 2, 128, 151936, **_TIED),
    "qwen2.5-7b": _QWEN_7B,
    "qwen2.5-7b-tp4": _QWEN_7B.sliced(4),
    "qwen2.5-32b": _QWEN_32B,
    "qwen2.5-32b-tp8": _QWEN_32B.sliced(8),
    "qwen3-0.6b": _dense("qwen3", 1024, 3072, 16, 8, 128, 151936, **_TIED),
    "qwen3-32b": _dense("qwen3", 5120, 25600, 64, 8, 128, 151936),
    "llama3.2-1b": _dense("llama", 2048, 8192, 32, 8, 64, 128256, **_TIED),
    "llama3.1-8b": _LLAMA_8B,
    "llama3.1-8b-tp2": _LLAMA_8B.sliced(2),
    "qwen3-30b-a3b": Architecture("qwen3_moe", {"head_dim": 128, "norm_topk_prob": True}, True),
    "deepseek-v3": Architecture(
        "deepseek_v3", {"num_hidden_layers": 2, "first_k_dense_replace": 1}
    ),
    "qwen3.5-9b": Architecture(
        "qwen3_5_text",
        {"num_hidden_layers": 2, "layer_types": ["linear_attention", "full_attention"]},
    ),
    "qwen2.5-vl-7b": Architecture(
        "qwen2_5_vl",
        {
            "vision_config": _VISION,
            "text_config": {
                **_QWEN_7B.settings,
                "num_hidden_layers": 1,
                "rope_parameters": _SECTIONS,
            },
        },
    ),
    "qwen3-vl-8b": Architecture(
        "qwen3_vl",
        {
            "vision_config": {"depth": 1, "deepstack_visual_indexes": [0], "out_hidden_size": 4096},
            "text_config": {
                **_dense("qwen3", 4096, 12288, 32, 8, 128, 151936).settings,
                "num_hidden_layers": 1,
                "rope_parameters": {**_SECTIONS, "mrope_section": [24, 20, 20]},
            },
        },
    ),
}

# The blind score draws its faults from these, which no check has seen. Each has its token count.
HELD_OUT = {
    "gemma2-2b": (Architecture("gemma2", every_setting=True), 389),
    "mistral-7b": (Architecture("mistral"), 1531),
    "mixtral-8x7b": (Architecture("mixtral", every_setting=True), 97),
    "phi3-mini": (Architecture("phi3"), 640),
    "glm4-9b": (Architecture("glm4"), 44),
    "olmo2-7b": (Architecture("olmo2"), 2048),
    "gpt-neox-20b": (Architecture("gpt_neox"), 155),
    "starcoder2-3b": (Architecture("starcoder2"), 773),
}
