"""The awkward tensors as cases of a framework's check, and its asynchronous streams of them."""

from __future__ import annotations

from collections.abc import AsyncIterable

import pytest
import torch

from conformance.suite.weight_sync import awkward

COUNTERPART = "weight-sync/test_buckets_carry_every_bit[*kind={kind}]"
BUCKET_BYTES = 40 << 10
# The state dict of an ordinary model holds none of these.
_EDGES = ("odd-offsets", "empty", "strided", "fp8")


def kinds(*, without: str | None = None) -> pytest.MarkDecorator:
    cases = [
        pytest.param(kind, marks=[pytest.mark.should] if kind in _EDGES else [])
        for kind in awkward.KINDS
        if kind != without
    ]
    return pytest.mark.parametrize("kind", cases)


async def keep(weights: AsyncIterable[tuple[str, torch.Tensor]]) -> list[tuple[str, torch.Tensor]]:
    """Copies, since a received tensor may be a view of a bucket that is about to be reused."""
    return [(name, tensor.clone()) async for name, tensor in weights]
