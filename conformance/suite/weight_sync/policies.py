"""Versions of a policy that every rank can build for itself, and their float64 logits."""

from __future__ import annotations

import functools

import torch
from torch import nn

from conformance.runtime.rank import Rank
from conformance.suite.inputs import integers
from conformance.suite.model import Config, LanguageModel

# What a receiver holds before its first sync.
STALE = 1000


def on_host(version: int, dtype: torch.dtype = torch.bfloat16) -> LanguageModel:
    return LanguageModel(seed=version).to(dtype)


def on_device(rank: Rank, version: int, dtype: torch.dtype = torch.bfloat16) -> LanguageModel:
    return on_host(version, dtype).place(rank.device)


@functools.lru_cache(maxsize=8)
def weights(version: int, dtype: torch.dtype = torch.bfloat16) -> dict[str, torch.Tensor]:
    """Shared between callers, so not to be changed."""
    return on_host(version, dtype).state_dict()


def prompts(rows: int = 3) -> torch.Tensor:
    return integers(rows, 12, low=0, high=Config().vocabulary, seed=7)


@torch.no_grad()
def logits(rank: Rank, model: nn.Module, rows: int = 3) -> torch.Tensor:
    result: torch.Tensor = model(rank.put(prompts(rows)))
    return result


@torch.no_grad()
def reference_logits(values: dict[str, torch.Tensor], rows: int = 3) -> torch.Tensor:
    model = on_host(STALE, values["logit_bias"].dtype).double()
    model.load_state_dict(values)
    result: torch.Tensor = model(prompts(rows))
    return result
