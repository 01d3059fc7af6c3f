"""Weights handed over in a file, as when trainer and receiver share nothing but storage."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import torch

from conformance.suite.weight_sync.buckets import Weight


def publish(path: Path, weights: Iterable[Weight], *, via_host: bool) -> None:
    """Replace the file at once, so that a reader finds the old version or the new one."""
    draft = path.with_suffix(".draft")
    torch.save({name: tensor.cpu() if via_host else tensor for name, tensor in weights}, draft)
    draft.replace(path)


def fetch(path: Path, device: torch.device, *, via_host: bool) -> list[Weight]:
    if via_host:
        # Mapped, as engines read checkpoints: the device copies from pages of a file.
        mapped = torch.load(str(path), map_location="cpu", weights_only=True, mmap=True)
        return [(name, tensor.to(device)) for name, tensor in mapped.items()]
    # The file names the trainer's device, which is not the receiver's. It may also name a
    # vendor's rebuild function, which the restricted unpickler need not know.
    return list(torch.load(path, map_location=device, weights_only=False).items())
