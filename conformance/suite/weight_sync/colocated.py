"""Two processes on one device, passing buckets through one buffer that both can reach."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
from collections.abc import Iterable, Iterator

import torch

from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import buckets
from conformance.suite.weight_sync.buckets import Bucket, Weight
from conformance.suite.weight_sync.mailbox import Mailbox


@contextlib.contextmanager
def on_first_device(rank: Rank) -> Iterator[Rank]:
    """Work on rank 0's device. The ranks must have no group: a device takes one rank of each."""
    guest = dataclasses.replace(rank, index=0)
    rank.api.select(guest.device.index)
    yield guest
    guest.synchronize()
    rank.api.select(rank.device.index)


def send(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor, weights: Iterable[Weight]) -> None:
    for _, manifest in buckets.pack(weights, itertools.repeat(buffer)):
        # No stream orders the work of two processes.
        rank.synchronize()
        mailbox.post("manifest", manifest)
        mailbox.take("read")


def receive(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> Iterator[Weight]:
    """Yield tensors on the device. Each is valid only until the next is asked for."""
    return buckets.unpack(arrivals(rank, mailbox, buffer))


def arrivals(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> Iterator[Bucket]:
    while True:
        manifest = mailbox.take("manifest")
        yield to_device(buffer, rank.device), manifest
        rank.synchronize()
        mailbox.post("read")
        if manifest.last:
            return


def to_device(buffer: torch.Tensor, device: torch.device) -> torch.Tensor:
    return buffer.to(device)
