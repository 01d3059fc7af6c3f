"""Megatron's flat parameter and gradient buffers, without the constructor that demands CUDA."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from conformance.oracles.assertions import assert_exact
from conformance.oracles.inputs import random_bits
from conformance.runtime.rank import Rank
from conformance.suite.shared import memory, offload_oracles
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.requirements import require_accelerator

CLASS = "megatron.core.distributed.param_and_grad_buffer:_ParamAndGradBuffer"
COUNTERPART = "offload/*mechanism=storage_resize*"


def make(rank: Rank, kind: Any) -> Any:
    """An instance of the class `kind`, with the fields that offloading reads."""
    require_accelerator(rank)
    rank.record("buffer", "filled in by the suite, since its constructor allocates on CUDA")
    numel = memory.block_bytes(rank) // 4
    buffer = kind.__new__(kind)
    buffer.param_data = torch.zeros(numel, dtype=torch.bfloat16, device=rank.device)
    buffer.grad_data = torch.zeros(numel, dtype=torch.float32, device=rank.device)
    buffer.param_data_size, buffer.grad_data_size, buffer.param_data_cpu = 0, 0, None
    return buffer


def assert_offloads(
    rank: Rank, buffer: Any, offload: Callable[[], object], reload: Callable[[], object]
) -> None:
    """Fail unless the two calls free the buffer and restore it, with zeros for gradients."""
    weights: torch.Tensor = buffer.param_data
    gradients: torch.Tensor = buffer.grad_data
    tensors = {
        "weights": weights,
        "a parameter": weights[128:896].view(24, 32),
        "gradients": gradients,
        "a main gradient": gradients[128:896].view(24, 32),
    }

    def step(number: int) -> torch.Tensor:
        return weights.copy_(random_bits(len(weights), dtype=weights.dtype, seed=number))

    subject = Subject(tensors=lambda: tensors, offload=offload, reload=reload, step=step)
    # The second offload reuses the host copy that the first one made.
    for number in range(2):
        subject.step(number)
        offload_oracles.assert_survives(rank, subject)
    offload_oracles.assert_memory_falls(rank, subject)
    gradients.fill_(1)
    subject.cycle()
    assert_exact(gradients, torch.zeros(len(gradients)), "gradients after a reload")
