"""Judging what a receiver got, against tensors that never went through the mechanism."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import torch

from conformance.suite.assertions import assert_close, assert_on, assert_same_bits, assert_true
from conformance.suite.tolerances.weight_sync import OUTPUT


def assert_arrived(
    received: Iterable[tuple[str, torch.Tensor]],
    expected: Mapping[str, torch.Tensor],
    device: torch.device,
    what: str = "received",
) -> None:
    """Every name came once, on `device`, with its dtype, its shape and every bit."""
    received = list(received)
    names = [name for name, _ in received]
    missing, unknown = sorted(expected.keys() - names), sorted(names - expected.keys())
    assert_true(not missing, f"{what} weights lack {missing}")
    assert_true(not unknown, f"{what} weights should not include {unknown}")
    assert_true(len(names) == len(expected), f"{what} weights repeat a name: {names}")
    for name, tensor in received:
        assert_on(tensor, device, f"{what} {name}")
        assert_same_bits(tensor, expected[name], f"{what} {name}")


def assert_output(
    output: torch.Tensor, reference: torch.Tensor, device: torch.device, what: str
) -> None:
    """What was computed on `device` from synced weights matches a float64 reference."""
    assert_on(output, device, what)
    assert_close(output, reference, OUTPUT[output.dtype], what)


def owned(whole: torch.Tensor, *, dim: int, parts: int, index: int, count: int) -> torch.Tensor:
    """Rank `index`'s share of a host tensor that fuses `parts` equal tensors along `dim`."""
    length = whole.shape[dim] // parts
    each = -(-length // count)
    rows = [row for row in range(whole.shape[dim]) if row % length // each == index]
    return whole.index_select(dim, torch.tensor(rows, dtype=torch.int64))
