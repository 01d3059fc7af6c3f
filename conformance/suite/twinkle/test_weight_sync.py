"""Twinkle's bucketed broadcast, and the layout that it gives to experts."""

from __future__ import annotations

import asyncio
import types
from typing import Any

import pytest
import torch

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.check import Unavailable, check, need
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import weights
from conformance.suite.frameworks.access import TWINKLE
from conformance.suite.shared import edge_case_tensors, expert_reference

ENGINE = "twinkle.checkpoint_engine.nccl_checkpoint_engine"


@check(
    level="should",
    ranks=2,
    guards="Twinkle's sync from trainer to sampler",
    counterpart=weights.COUNTERPART,
    revision=2,
)
# By design it refuses a tensor that is larger than the bucket.
@weights.kinds(without="over-bucket-size")
def test_broadcast_engine_carries_every_bit(rank: Rank, kind: str) -> None:
    """Edge-case tensors sent by Twinkle's NCCL checkpoint engine arrive with their every bit."""
    if rank.module is not torch.cuda or rank.plan.backend != "nccl":
        raise Unavailable(f"{TWINKLE}'s NCCL engine is written for torch.cuda and nccl")
    size = weights.BUCKET_BYTES
    engine = _connect(rank)
    if rank.index == 0:
        sent = edge_case_tensors.tensors(kind, bucket_bytes=size, put=rank.put)
        asyncio.run(TWINKLE.call(engine.send_weights, iter(sent.items())))
    else:
        received = asyncio.run(weights.keep(TWINKLE.call(engine.receive_weights)))
        assert_arrived(received, edge_case_tensors.tensors(kind, bucket_bytes=size), rank.device)
    rank.synchronize()
    rank.meet("received")
    engine.finalize()


@check(
    level="should",
    ranks=1,
    group=False,
    guards="Twinkle's MoE training with grouped matrix products",
    counterpart="weight-sync/test_experts_land_in_the_kernels_layout[*",
)
@pytest.mark.parametrize("sizes", expert_reference.SIZES)
def test_experts_are_turned_for_the_kernel(rank: Rank, sizes: str) -> None:
    """Twinkle transposes experts that come in transformers' layout, square ones too."""
    experts = expert_reference.Experts.make(sizes, version=0)
    stacks = {f"{name}_proj": rank.put(each) for name, each in experts.stacks().items()}
    turned = TWINKLE.call(
        "twinkle.kernel.ops.moe.npu:_normalize_packed_expert_weights",
        types.SimpleNamespace(**stacks),
        torch.bfloat16,
        expert_reference.SIZES[sizes][0],
    )
    expected = experts.stacks(transposed=("gate_up", "down"))
    assert_arrived(zip(expected, turned, strict=True), expected, rank.device, "the kernel's")


def _connect(rank: Rank) -> Any:
    engine = TWINKLE.call(
        f"{ENGINE}:NCCLCheckpointEngine", bucket_size=weights.BUCKET_BYTES, rebuild_group=True
    )
    # A master has Ray find the node's address, by a socket towards a public host. So neither
    # engine is one, and the sender is handed a socket on loopback.
    if TWINKLE.member(engine, "is_master"):
        raise TWINKLE.drift("a new engine is a master")
    rank.record("set-up", "the suite gives the sender its socket and address")
    TWINKLE.call(engine.prepare)
    if rank.index == 0:
        engine.socket = need("zmq:Context").instance().socket(need("zmq:XPUB"))
        rank.store.set("zmq", str(engine.socket.bind_to_random_port(f"tcp://{weights.HOST}")))
    addresses = TWINKLE.call(
        f"{ENGINE}:MasterMetadata",
        zmq_ip=weights.HOST,
        zmq_port=int(rank.store.get("zmq")),
        nccl_store_host=weights.HOST,
        nccl_store_port=0,
    )
    with weights.in_place_of_tcp(rank):
        TWINKLE.call(engine.init_process_group, rank.index, rank.world_size, addresses)
    if rank.index == 0:
        # What is published before the subscription arrives is lost.
        engine.socket.recv()
    return engine
