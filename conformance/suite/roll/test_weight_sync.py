"""ROLL's buckets, and its group between a trainer and an inference engine."""

from __future__ import annotations

import functools
import uuid

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_arrived, assert_same_bits
from conformance.oracles.inputs import random_bits
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import weights
from conformance.suite.frameworks.access import ROLL
from conformance.suite.shared import edge_case_tensors

BUCKETS = "roll.utils.send_recv_utils"


@check(
    level="must",
    ranks=1,
    group=False,
    guards="ROLL's colocated sync",
    counterpart=weights.COUNTERPART,
    revision=2,
)
@weights.kinds()
def test_flat_bucket_carries_every_bit(rank: Rank, kind: str) -> None:
    """Edge-case tensors that ROLL lays into one flat bucket come out with their every bit."""
    sent = edge_case_tensors.tensors(kind, bucket_bytes=weights.BUCKET_BYTES, put=rank.put)
    bucket, layout = ROLL.call(f"{BUCKETS}:_bucket_named_tensors", list(sent.items()))
    received = ROLL.call(f"{BUCKETS}:named_tensors_from_bucket", bucket.clone(), layout)
    assert_arrived(
        received, edge_case_tensors.tensors(kind, bucket_bytes=weights.BUCKET_BYTES), rank.device
    )


@check(
    level="should",
    ranks=1,
    group=False,
    guards="ROLL's fixed-size buckets",
    counterpart=weights.COUNTERPART,
    revision=2,
)
@weights.kinds()
def test_bucket_managers_carry_every_bit(rank: Rank, kind: str) -> None:
    """Edge-case tensors that ROLL streams through a bucket of fixed size keep their every bit."""
    size = weights.BUCKET_BYTES
    sender = ROLL.call(f"{BUCKETS}:SendBucketManager", size)
    receiver = ROLL.call(f"{BUCKETS}:RecvBucketManager")
    # Its device layer decides this, and is judged by other checks.
    rank.record("the sender's bucket is on", ROLL.member(sender, "bucket.buffer").device.type)
    received: list[tuple[str, torch.Tensor]] = []

    def deliver(layout: object, buffer: torch.Tensor) -> None:
        received.extend(ROLL.call(receiver.process_bucket, layout, rank.put(buffer)).items())

    for name, tensor in edge_case_tensors.tensors(kind, bucket_bytes=size, put=rank.put).items():
        for layout, buffer in ROLL.call(sender.push_tensor, tensor, name):
            deliver(layout, buffer)
    layout, buffer = ROLL.call(sender.pop_last_bucket)
    if layout:
        deliver(layout, buffer)
    assert_arrived(received, edge_case_tensors.tensors(kind, bucket_bytes=size), rank.device)


@check(
    level="must",
    ranks=2,
    guards="ROLL's sync to inference engines on other devices",
    counterpart="weight-sync/test_side_group_*",
)
@pytest.mark.parametrize("maker", ["helper", pytest.param("manager", marks=pytest.mark.should)])
def test_side_group_broadcasts(rank: Rank, maker: str) -> None:
    """A group that ROLL forms beside the default one broadcasts every bit, and can be destroyed."""
    name = rank.store.compare_set("name", "", f"update_{uuid.uuid4().hex[:8]}").decode()
    members = {"world_size": rank.world_size, "rank": rank.index, "group_name": name}
    if maker == "helper":
        create = "roll.utils.collective.pg_utils:init_custom_process_group"
        group = ROLL.call(create, rank.backend, store=weights.side_store(rank), **members)
        destroy = functools.partial(dist.destroy_process_group, group)
    else:
        manager = ROLL.call("roll.utils.collective.collective:GroupManager")
        create = ROLL.member(manager, "create_collective_group")
        with weights.in_place_of_tcp(rank):
            group = ROLL.call(
                create, rank.backend, master_addr=weights.HOST, master_port=0, **members
            )
        destroy = functools.partial(ROLL.member(manager, "destroy_collective_group"), name)

    weight = rank.put(random_bits(33, 31, dtype=torch.bfloat16, seed=rank.index))
    dist.broadcast(weight, src=0, group=group)
    assert_same_bits(weight, random_bits(33, 31, dtype=torch.bfloat16, seed=0), "the weight")
    rank.meet("received")
    destroy()
