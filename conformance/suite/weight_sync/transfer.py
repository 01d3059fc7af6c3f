"""Double-buffered broadcast: one bucket is filled or read while the other is in flight.

with side_group.join(rank, (trainer, receiver)) as link:
    transfer.sync_model(link, model)
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

import torch
import torch.distributed as dist
from torch import nn

from conformance.suite.weight_sync import buckets, state
from conformance.suite.weight_sync.buckets import Bucket, Manifest, Weight
from conformance.suite.weight_sync.side_group import Link


def sync_model(link: Link, model: nn.Module) -> None:
    """Give every member's `model` the weights of the sender's. All members call this."""
    if link.sends:
        send(link, state.export(model))
    else:
        state.load(model, receive(link))


def send(link: Link, weights: Iterable[Weight]) -> None:
    in_flight = None
    for buffer, manifest in buckets.pack(weights, itertools.cycle(allocate(link))):
        # The buffer that is filled next is the one still in flight.
        finish(link, in_flight)
        announce(link, manifest)
        in_flight = start(link, buffer)
    finish(link, in_flight)


def receive(link: Link) -> Iterator[Weight]:
    """Yield the sender's tensors. Each is valid only until the next is asked for."""
    return buckets.unpack(_arrivals(link))


def allocate(link: Link) -> list[torch.Tensor]:
    device = link.rank.device
    return [torch.zeros(link.bucket_bytes, dtype=torch.uint8, device=device) for _ in range(2)]


def announce(link: Link, manifest: Manifest) -> None:
    link.mailbox.post("manifest", manifest)


def start(link: Link, buffer: torch.Tensor) -> dist.Work:
    work: dist.Work = dist.broadcast(buffer, src=0, group=link.group, async_op=True)
    return work


def finish(link: Link, work: dist.Work | None) -> None:
    if work is not None:
        work.wait()
    link.rank.synchronize()


def _arrivals(link: Link) -> Iterator[Bucket]:
    current, spare = allocate(link)
    in_flight = start(link, current)
    while True:
        manifest: Manifest = link.mailbox.take("manifest")
        finish(link, in_flight)
        if manifest.last:
            yield current, manifest
            return
        in_flight = start(link, spare)
        yield current, manifest
        current, spare = spare, current
