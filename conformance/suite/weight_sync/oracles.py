"""Judging what a receiver got, against tensors that never went through the mechanism."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import torch

from conformance.suite.assertions import assert_on, assert_same_bits, assert_true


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
