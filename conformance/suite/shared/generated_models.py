"""Small Qwen3 and Qwen3-MoE checkpoints, their tokenizer and LoRA adapters, made offline.

The weights are random, and scaled so that every tensor moves the answers. Two versions of a model
share nothing, so one tensor that is left over from the other stands out.
"""

from __future__ import annotations

import itertools
import json
import math
import string
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from conformance.runtime.check import load
from conformance.suite.shared.checkpoints import MOST_CONTEXT, Checkpoint, open_checkpoint

# Sizes that vendors' kernels take: Ascend's attention has heads of 64, 128 or 192, its expert
# parallelism needs a width of 1024, and its LoRA a rank of 8, 16, 32 or 64.
WIDTH, HOST_WIDTH, HEAD_SIZE, LORA_RANK = 1024, 512, 128, 16
LAYERS, VOCABULARY, EXPERTS, CHOSEN_EXPERTS = 2, 4096, 8, 2
# The spread of the logits and of the attention scores, as in a trained model.
LOGIT_SPREAD, SCORE_SPREAD = 2.5, 2.0
# An expert sees a quarter of the tokens, at half the weight.
EXPERT_GAIN = 3.0
LORA_TARGETS = ("q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj")
END = "<|endoftext|>"
# verl looks for Qwen's tokens in a Qwen model's tokenizer.
MARKERS = [END, "<|im_start|>", "<|im_end|>"]
CHAT_TEMPLATE = (
    "{% for each in messages %}<|im_start|>{{ each.role }}\n{{ each.content }}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
WEIGHTS_FILE = "model.safetensors"

Weights = dict[str, torch.Tensor]


@dataclass(frozen=True, kw_only=True)
class Adapter:
    """A LoRA adapter in PEFT's format, and the model that it makes of its base."""

    folder: Path
    merged: Checkpoint


@dataclass(frozen=True, kw_only=True)
class Family:
    """Versions of one model. Each is written when it is first asked for."""

    folder: Path
    moe: bool
    width: int

    def version(self, number: int) -> Checkpoint:
        folder = self._place(f"version-{number}")
        if not folder.exists():
            self._write(folder, {name: x.bfloat16() for name, x in self._weights(number).items()})
        return open_checkpoint(str(folder))

    def adapter(self, base: Checkpoint, number: int) -> Adapter:
        folder = base.folder.with_name(f"{base.folder.name}-adapter-{number}")
        merged = folder.with_name(f"{folder.name}-merged")
        if not merged.exists():
            weights = load("safetensors.torch:load_file")(base.folder / WEIGHTS_FILE)
            self._write(merged, _write_adapter(folder, weights, number))
        return Adapter(folder=folder, merged=open_checkpoint(str(merged)))

    def _place(self, name: str) -> Path:
        return self.folder / f"{'moe' if self.moe else 'dense'}-{name}"

    def _write(self, folder: Path, weights: Weights) -> None:
        folder.mkdir(parents=True)
        (folder / "config.json").write_text(json.dumps(self._config()))
        _save(weights, folder / WEIGHTS_FILE)
        _write_tokenizer(folder)

    def _config(self) -> dict[str, Any]:
        experts = {
            "num_experts": EXPERTS,
            "num_experts_per_tok": CHOSEN_EXPERTS,
            "moe_intermediate_size": self.width // 4,
            "norm_topk_prob": True,
            "decoder_sparse_step": 1,
            "mlp_only_layers": [],
        }
        return {
            "architectures": ["Qwen3MoeForCausalLM" if self.moe else "Qwen3ForCausalLM"],
            "model_type": "qwen3_moe" if self.moe else "qwen3",
            "vocab_size": VOCABULARY,
            "hidden_size": self.width,
            "intermediate_size": 2 * self.width,
            "num_hidden_layers": LAYERS,
            "head_dim": HEAD_SIZE,
            "num_attention_heads": self.width // HEAD_SIZE,
            "num_key_value_heads": self.width // HEAD_SIZE // 2,
            "max_position_embeddings": MOST_CONTEXT,
            "rope_theta": 1e6,
            "rms_norm_eps": 1e-6,
            "hidden_act": "silu",
            "tie_word_embeddings": False,
            "bos_token_id": 0,
            "eos_token_id": 0,
            "torch_dtype": "bfloat16",
            **(experts if self.moe else {}),
        }

    def _weights(self, seed: int) -> Weights:
        source, width = torch.Generator().manual_seed(seed), self.width

        def matrix(rows: int, columns: int, gain: float = 1.0) -> torch.Tensor:
            return torch.randn(rows, columns, generator=source) * (gain / math.sqrt(columns))

        def norm(size: int, gain: float = 1.0) -> torch.Tensor:
            return (0.4 + 1.2 * torch.rand(size, generator=source)) * gain

        def mlp(prefix: str, inner: int, gain: float) -> Weights:
            return {
                f"{prefix}.gate_proj.weight": matrix(inner, width),
                f"{prefix}.up_proj.weight": matrix(inner, width),
                f"{prefix}.down_proj.weight": matrix(width, inner, gain),
            }

        weights = {"model.embed_tokens.weight": matrix(VOCABULARY, width, width**0.5)}
        for layer in (f"model.layers.{index}" for index in range(LAYERS)):
            weights |= {
                f"{layer}.input_layernorm.weight": norm(width),
                f"{layer}.self_attn.q_proj.weight": matrix(width, width),
                f"{layer}.self_attn.k_proj.weight": matrix(width // 2, width),
                f"{layer}.self_attn.v_proj.weight": matrix(width // 2, width),
                f"{layer}.self_attn.o_proj.weight": matrix(width, width, 2.0),
                f"{layer}.self_attn.q_norm.weight": norm(HEAD_SIZE, SCORE_SPREAD**0.5),
                f"{layer}.self_attn.k_norm.weight": norm(HEAD_SIZE, SCORE_SPREAD**0.5),
                f"{layer}.post_attention_layernorm.weight": norm(width),
            }
            if not self.moe:
                weights |= mlp(f"{layer}.mlp", 2 * width, 1.5)
                continue
            order = torch.randperm(EXPERTS, generator=source)
            weights[f"{layer}.mlp.gate.weight"] = torch.eye(EXPERTS, width)[order]
            for expert in range(EXPERTS):
                weights |= mlp(f"{layer}.mlp.experts.{expert}", width // 4, EXPERT_GAIN)
        weights["model.norm.weight"] = norm(width)
        weights["lm_head.weight"] = matrix(VOCABULARY, width, LOGIT_SPREAD)
        if self.moe:
            _route_by_token(weights, source)
        return weights


def _route_by_token(weights: Weights, source: torch.Generator) -> None:
    """Keep the channels that the routers read for the embedding, and put a wide margin there.

    Rounding then cannot change a token's experts, which would look like a wrong answer.
    """
    scores = torch.rand(VOCABULARY, EXPERTS, generator=source)
    is_chosen = scores >= scores.topk(CHOSEN_EXPERTS).values[:, -1:]
    weights["model.embed_tokens.weight"][:, :EXPERTS] = 2 * scores + 3 * is_chosen - 2
    for name, tensor in weights.items():
        if name.endswith(("o_proj.weight", "down_proj.weight")):
            tensor[:EXPERTS] = 0
        elif name.endswith("post_attention_layernorm.weight"):
            tensor[:EXPERTS] = 1


def _write_adapter(folder: Path, base: Weights, seed: int) -> Weights:
    """Write an adapter that adds about half of each target's size. Return the merged weights."""
    source, scaling = torch.Generator().manual_seed(1000 + seed), 2
    adapter, merged = {}, dict(base)
    for name, weight in sorted(base.items()):
        module = name.removesuffix(".weight")
        if module.endswith(LORA_TARGETS):
            rows, columns = weight.shape
            spread = float(weight.float().std()) * (columns / LORA_RANK) ** 0.5 / (2 * scaling)
            first = (torch.randn(LORA_RANK, columns, generator=source) / columns**0.5).bfloat16()
            second = (torch.randn(rows, LORA_RANK, generator=source) * spread).bfloat16()
            adapter[f"base_model.model.{module}.lora_A.weight"] = first
            adapter[f"base_model.model.{module}.lora_B.weight"] = second
            merged[name] = weight.float() + scaling * second.float() @ first.float()
    config = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "r": LORA_RANK,
        "lora_alpha": scaling * LORA_RANK,
        "target_modules": LORA_TARGETS,
        "bias": "none",
    }
    folder.mkdir()
    (folder / "adapter_config.json").write_text(json.dumps(config))
    _save(adapter, folder / "adapter_model.safetensors")
    return merged


def _save(weights: Weights, path: Path) -> None:
    load("safetensors.torch:save_file")(weights, path, {"format": "pt"})


def _write_tokenizer(folder: Path) -> None:
    """Write a byte-level BPE, whose other tokens are pairs of letters and digits."""
    tokenizers = load("tokenizers")
    singles = [*MARKERS, *sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())]
    pairs = itertools.product(string.ascii_letters + string.digits, repeat=2)
    merges = list(pairs)[: VOCABULARY - len(singles)]
    tokens = [*singles, *map("".join, merges)]
    model = tokenizers.models.BPE({token: index for index, token in enumerate(tokens)}, merges)
    tokenizer = tokenizers.Tokenizer(model)
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    tokenizer.add_special_tokens(MARKERS)
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": END, "pad_token": END}
    config["chat_template"] = CHAT_TEMPLATE
    (folder / "tokenizer_config.json").write_text(json.dumps(config))
