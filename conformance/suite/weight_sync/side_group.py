"""A group of a trainer and its receivers, which need not share a default group."""

from __future__ import annotations

import contextlib
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
import torch.distributed as dist
from torch.distributed import distributed_c10d

from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.weight_sync.mailbox import Mailbox

# Small enough that the suite's tiny model needs several buckets and has a tensor over one.
BUCKET_BYTES = 40 << 10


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


def create(rank: Rank, name: str, store: dist.Store, members: Sequence[int]) -> dist.ProcessGroup:
    """Build a second top-level group, as ROLL, OpenRLHF and SGLang do.

    `new_group` cannot: it only takes a subset of the caller's default group.
    """
    helper = need("torch.distributed.distributed_c10d:_new_process_group_helper")
    group: dist.ProcessGroup = helper(
        len(members),
        members.index(rank.index),
        [],
        dist.Backend(rank.backend),
        store,
        group_name=name,
        timeout=rank.backend_timeout,
    )[0]
    distributed_c10d._world.pg_group_ranks[group] = {index: index for index in range(len(members))}
    rank.require_joined(group, members)
    return group


def anchor_of(group: dist.ProcessGroup) -> object:
    """Something to drop only after the last reference to a destroyed group.

    When the group is what frees gloo, torch 2.5 joins gloo's threads while it holds the GIL, and
    one of them may be waiting for it to free a tensor. gloo's own object lets the GIL go.
    """
    host = torch.device("cpu")
    return group._get_backend(host) if host in group._device_types else None


def destroy(group: dist.ProcessGroup) -> None:
    dist.destroy_process_group(group)


def fresh_prefix(rank: Rank, name: str) -> str:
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
    prefix = fresh_prefix(rank, name)
    store = dist.PrefixStore(f"side/{prefix}", rank.store)
    group = create(rank, f"{name}_{token}", store, members)
    mailbox = Mailbox(store, name)
    anchor = anchor_of(group)
    yield Link(rank=rank, group=group, mailbox=mailbox, bucket_bytes=bucket_bytes, anchor=anchor)
    # No member may close its connections while another still reads from them.
    rank.synchronize()
    mailbox.post(f"left/{rank.index}")
    for member in members:
        mailbox.take(f"left/{member}")
    destroy(group)
    del group, anchor


def over_default_group(rank: Rank, *, bucket_bytes: int = BUCKET_BYTES) -> Link:
    """A link from rank 0 to all others that spares the seconds which a new communicator costs."""
    mailbox = Mailbox(rank.store, fresh_prefix(rank, "default"))
    group = distributed_c10d._get_default_group()
    return Link(rank=rank, group=group, mailbox=mailbox, bucket_bytes=bucket_bytes)
