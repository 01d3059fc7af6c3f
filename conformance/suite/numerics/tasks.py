"""What the policy is to learn, and the record of its learning. Shared with the host reference."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from conformance.oracles.inputs import integers
from conformance.suite.shared.model import Config

CONFIG = Config(vocabulary=32, layers=1, longest=16)
PROMPT, RESPONSE = 3, 4

GRPO_STEPS, GRPO_RATE = 6, 0.004
# On each rank: this many prompts, each with a group of responses.
PROMPTS, GROUP = 4, 8
CLIP = 0.2
# Keeps the advantages of a group with equal rewards at zero.
SPREAD_FLOOR = 1e-4

DPO_STEPS, DPO_RATE = 3, 0.002
PAIRS = 8
BETA = 0.1


@dataclass(frozen=True, kw_only=True)
class Step:
    """What a trainer saw before its update. All on the host."""

    logprobs: torch.Tensor
    loss: float
    gradient_norm: float


@dataclass(frozen=True, kw_only=True)
class Run:
    steps: list[Step]
    # How far each weight has moved since the start, end to end.
    update: torch.Tensor


def prompts(step: int, index: int) -> torch.Tensor:
    distinct = integers(PROMPTS, PROMPT, low=0, high=CONFIG.vocabulary, seed=1000 * index + step)
    return distinct.repeat_interleave(GROUP, 0)


def rewards(tokens: torch.Tensor) -> torch.Tensor:
    """The share of each response that is in the first quarter of the vocabulary."""
    return (tokens[:, PROMPT:] < CONFIG.vocabulary // 4).float().mean(1)


def preferences() -> torch.Tensor:
    """The chosen sequences, then the rejected ones with the same prompts."""
    half = CONFIG.vocabulary // 2
    starts = integers(PAIRS, PROMPT, low=0, high=2 * half, seed=0).repeat(2, 1)
    chosen = integers(PAIRS, RESPONSE, low=0, high=half, seed=1)
    rejected = integers(PAIRS, RESPONSE, low=half, high=2 * half, seed=2)
    return torch.cat([starts, torch.cat([chosen, rejected])], 1)
