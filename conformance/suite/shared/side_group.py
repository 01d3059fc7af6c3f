"""Sending weights from a trainer to its receivers, which need not share a default group.

One bucket is filled or read while the other is being broadcast.

    with side_group.join(rank, (trainer, receiver)) as link:
        side_group.sync_model(link, model)
"""

from __future__ import annotations

import collections
import contextlib
import datetime
import itertools
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed import distributed_c10d

from conformance.runtime import signed_pickles
from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets
from conformance.suite.shared.buckets import Bucket, Manifest, Weight

# Small enough that the suite's tiny model needs several buckets and has a tensor over one.
BUCKET_BYTES = 40 << 10


class Mailbox:
    """Small messages beside the backend, as frameworks send them over ZeroMQ or Ray.

    Each topic has one writer. Every reader gets all of its messages, in order.
    """

    def __init__(self, store: dist.Store, name: str) -> None:
        self._store = dist.PrefixStore(f"mail/{name}", store)
        self._posted: collections.Counter[str] = collections.Counter()
        self._taken: collections.Counter[str] = collections.Counter()

    def post(self, topic: str, message: object = None) -> None:
        self._posted[topic] += 1
        self._store.set(f"{topic}/{self._posted[topic]}", signed_pickles.dumps(message).hex())

    def take(self, topic: str) -> Any:
        self._taken[topic] += 1
        text = self._store.get(f"{topic}/{self._taken[topic]}").decode()
        return signed_pickles.loads(bytes.fromhex(text))


@dataclass(frozen=True, kw_only=True)
class Link:
    """One rank's end of a group whose first member sends."""

    rank: Rank
    group: dist.ProcessGroup
    mailbox: Mailbox
    bucket_bytes: int
    # Last, so that it is dropped after the group.
    anchor: object = None

    @property
    def sends(self) -> bool:
        return self.group.rank() == 0


def create_group(
    backend: str,
    store: dist.Store,
    name: str,
    index: int,
    size: int,
    timeout: datetime.timedelta = distributed_c10d.default_pg_timeout,
) -> dist.ProcessGroup:
    """Build a second top-level group, as ROLL, OpenRLHF and SGLang do.

    `new_group` cannot: it only takes a subset of the caller's default group.
    """
    helper = need("torch.distributed.distributed_c10d:_new_process_group_helper")
    group: dist.ProcessGroup = helper(
        size, index, [], dist.Backend(backend), store, group_name=name, timeout=timeout
    )[0]
    distributed_c10d._world.pg_group_ranks[group] = {each: each for each in range(size)}
    return group


def _create(rank: Rank, name: str, store: dist.Store, members: Sequence[int]) -> dist.ProcessGroup:
    index, size = members.index(rank.index), len(members)
    group = create_group(rank.backend, store, name, index, size, rank.backend_timeout)
    rank.require_joined(group, members)
    return group


def anchor_of(group: dist.ProcessGroup) -> object:
    """Something to drop only after the last reference to a destroyed group.

    When the group is what frees gloo, torch 2.5 joins gloo's threads while it holds the GIL, and
    one of them may be waiting for it to free a tensor. gloo's own object lets the GIL go.
    """
    host = torch.device("cpu")
    return group._get_backend(host) if host in group._device_types else None


def _fresh_prefix(rank: Rank, name: str) -> str:
    """A re-created group must not find its predecessor's addresses in the store."""
    return f"{name}/{rank.store.add(f'joined/{name}/{rank.index}', 1)}"


@contextlib.contextmanager
def join(
    rank: Rank,
    members: Sequence[int] = (0, 1),
    *,
    name: str = "weights",
    bucket_bytes: int = BUCKET_BYTES,
) -> Iterator[Link]:
    """Open a side group in which `members[0]` sends. Only its members call this.

    After an exception the group is left alone: destroying it could wait for a stuck peer.
    """
    # The same throughout a check, and unlike that of a group which a failed check left behind.
    token = rank.store.compare_set("side-group-token", "", uuid.uuid4().hex[:8]).decode()
    prefix = _fresh_prefix(rank, name)
    store = dist.PrefixStore(f"side/{prefix}", rank.store)
    group = _create(rank, f"{name}_{token}", store, members)
    mailbox = Mailbox(store, name)
    anchor = anchor_of(group)
    yield Link(rank=rank, group=group, mailbox=mailbox, bucket_bytes=bucket_bytes, anchor=anchor)
    # No member may close its connections while another still reads from them.
    rank.synchronize()
    mailbox.post(f"left/{rank.index}")
    for member in members:
        mailbox.take(f"left/{member}")
    dist.destroy_process_group(group)
    del group, anchor


def over_default_group(rank: Rank, *, bucket_bytes: int = BUCKET_BYTES) -> Link:
    """A link from rank 0 to all others that spares the seconds which a new communicator costs."""
    mailbox = Mailbox(rank.store, _fresh_prefix(rank, "default"))
    group = distributed_c10d._get_default_group()
    return Link(rank=rank, group=group, mailbox=mailbox, bucket_bytes=bucket_bytes)


def sync_model(link: Link, model: nn.Module) -> None:
    """Give every member's `model` the weights of the sender's. All members call this."""
    if link.sends:
        send(link, model.state_dict().items())
    else:
        buckets.load(model, receive(link))


def send(link: Link, weights: Iterable[Weight]) -> None:
    """Broadcast weights to the link's other members."""
    in_flight = None
    for buffer, manifest in buckets.pack(weights, itertools.cycle(_allocate(link))):
        # The buffer that is filled next is the one still in flight.
        _finish(link, in_flight)
        link.mailbox.post("manifest", manifest)
        in_flight = _start(link, buffer)
    _finish(link, in_flight)


def receive(link: Link) -> Iterator[Weight]:
    """Yield the sender's tensors. Each is valid only until the next is asked for."""
    return buckets.unpack(_arrivals(link))


def _allocate(link: Link) -> list[torch.Tensor]:
    device = link.rank.device
    return [torch.zeros(link.bucket_bytes, dtype=torch.uint8, device=device) for _ in range(2)]


def _start(link: Link, buffer: torch.Tensor) -> dist.Work:
    work: dist.Work = dist.broadcast(buffer, src=0, group=link.group, async_op=True)
    return work


def _finish(link: Link, work: dist.Work | None) -> None:
    if work is not None:
        work.wait()
    link.rank.synchronize()


def _arrivals(link: Link) -> Iterator[Bucket]:
    current, spare = _allocate(link)
    in_flight = _start(link, current)
    while True:
        manifest: Manifest = link.mailbox.take("manifest")
        _finish(link, in_flight)
        if manifest.last:
            yield current, manifest
            return
        in_flight = _start(link, spare)
        yield current, manifest
        current, spare = spare, current
