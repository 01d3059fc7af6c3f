"""The losses of GRPO and DPO, on the device."""

from __future__ import annotations

import torch
from torch.nn import functional

from conformance.suite.numerics import tasks


def advantages(rewards: torch.Tensor) -> torch.Tensor:
    groups = rewards.view(-1, tasks.GROUP)
    spread = groups.std(1, keepdim=True) + tasks.SPREAD_FLOOR
    return ((groups - groups.mean(1, keepdim=True)) / spread).flatten()


def grpo(logprobs: torch.Tensor, rollout: torch.Tensor, rewards: torch.Tensor) -> torch.Tensor:
    """The ratio is taken against the engine's log-probabilities, so their errors reach it."""
    ratio, gain = (logprobs - rollout).exp(), advantages(rewards)[:, None]
    clipped = ratio.clamp(1 - tasks.CLIP, 1 + tasks.CLIP)
    return -torch.minimum(ratio * gain, clipped * gain).mean()


def dpo(logprobs: torch.Tensor, frozen: torch.Tensor) -> torch.Tensor:
    chosen, rejected = (logprobs - frozen).sum(1).chunk(2)
    return -functional.logsigmoid(tasks.BETA * (chosen - rejected)).mean()
