"""Versions of a model that every rank can build for itself, and their float64 logits."""

from __future__ import annotations

import functools

import torch
from torch import nn

from conformance.oracles.assertions import assert_close, assert_on
from conformance.oracles.inputs import integers
from conformance.oracles.tolerances.weight_sync import OUTPUT
from conformance.runtime.rank import Rank
from conformance.suite.shared.model import Config, LanguageModel

# What a receiver holds before its first sync.
STALE = 1000


def on_host(version: int, dtype: torch.dtype = torch.bfloat16) -> LanguageModel:
    """Build a version on the host."""
    return LanguageModel(seed=version).to(dtype)


def on_device(rank: Rank, version: int, dtype: torch.dtype = torch.bfloat16) -> LanguageModel:
    """Build a version on this rank's device."""
    return on_host(version, dtype).place(rank.device)


@functools.lru_cache(maxsize=8)
def weights(version: int, dtype: torch.dtype = torch.bfloat16) -> dict[str, torch.Tensor]:
    """Return a version's state dict. Callers share it, and must not change it."""
    return on_host(version, dtype).state_dict()


def prompts(rows: int = 3) -> torch.Tensor:
    """Return the tokens on which every version is run."""
    return integers(rows, 12, low=0, high=Config().vocabulary, seed=7)


@torch.no_grad()
def logits(rank: Rank, model: nn.Module, rows: int = 3) -> torch.Tensor:
    """Run a model on `prompts`, on the device."""
    result: torch.Tensor = model(rank.put(prompts(rows)))
    return result


@torch.no_grad()
def reference_logits(values: dict[str, torch.Tensor], rows: int = 3) -> torch.Tensor:
    """Run these weights on `prompts`, in float64 on the host."""
    model = on_host(STALE, values["logit_bias"].dtype).double()
    model.load_state_dict(values)
    result: torch.Tensor = model(prompts(rows))
    return result


def assert_output(
    output: torch.Tensor, reference: torch.Tensor, device: torch.device, what: str
) -> None:
    """Fail unless what was computed on `device` from synced weights matches the reference."""
    assert_on(output, device, what)
    assert_close(output, reference, OUTPUT[output.dtype], what)
