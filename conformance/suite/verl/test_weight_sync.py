"""How verl cuts weights into buckets and hands them to a rollout engine."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import pytest
import torch

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.check import Unsupported, check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import layers, weights
from conformance.suite.frameworks.access import VERL
from conformance.suite.shared import edge_case_tensors, expert_reference
from conformance.suite.verl.layer import ask

# Its package refuses to load without vLLM, which this file does not use.
TRANSFER = "workers/rollout/vllm_rollout/bucketed_weight_transfer.py"
SMALLEST_BUCKET = 1 << 20


@check(
    level="must",
    ranks=1,
    group=False,
    guards="verl's checkpoint engines",
    counterpart=weights.COUNTERPART,
    revision=2,
)
@weights.kinds()
def test_chunks_carry_every_bit(rank: Rank, kind: str) -> None:
    """Edge-case tensors that verl splits into chunks and merges again keep their every bit."""
    size = weights.BUCKET_BYTES
    sent = edge_case_tensors.tensors(kind, bucket_bytes=size, put=rank.put)
    chunks = VERL.call("verl.checkpoint_engine.base:split_weight_chunks", iter(sent.items()), size)

    async def carried() -> AsyncIterator[tuple[Any, torch.Tensor]]:
        async for meta, chunk in chunks:
            yield meta, chunk.clone()

    merged = VERL.call("verl.checkpoint_engine.base:merge_weight_chunks", carried(), size)
    received = asyncio.run(weights.keep(merged))
    assert_arrived(received, edge_case_tensors.tensors(kind, bucket_bytes=size), rank.device)


@check(
    level="must",
    ranks=2,
    guards="verl's colocated sync where device IPC is missing",
    counterpart="weight-sync/test_shared_host_memory_carries_every_bit[*",
    revision=2,
)
# By design it refuses a tensor that is larger than the bucket.
@weights.kinds(without="over-bucket-size")
def test_shared_memory_transfer_carries_every_bit(rank: Rank, kind: str) -> None:
    """verl's bucket sender reaches its receiver on the same device through host memory."""
    _assert_transfers(rank, kind, use_shm=True)


@check(
    level="should",
    ranks=2,
    guards="verl's colocated sync",
    counterpart="weight-sync/test_ipc_*",
    revision=2,
)
@weights.kinds()
def test_ipc_transfer_carries_every_bit(rank: Rank, kind: str) -> None:
    """verl's bucket sender reaches its receiver on the same device through device IPC."""
    _assert_transfers(rank, kind, use_shm=False)


@check(
    level="must",
    ranks=1,
    group=False,
    guards="verl's sync of MoE models",
    counterpart="weight-sync/test_experts_land_in_the_kernels_layout[*",
)
@pytest.mark.parametrize("sizes", expert_reference.SIZES)
def test_experts_are_unfused(rank: Rank, sizes: str) -> None:
    """verl turns stacked experts into each expert's own gate, up and down matrix."""
    experts, layer = expert_reference.Experts.make(sizes, version=0), "model.layers.0.mlp.experts"
    stacks = [(f"{layer}.{name}_proj", rank.put(each)) for name, each in experts.stacks().items()]
    expected = {
        f"{layer}.{index}.{name}_proj.weight": matrix
        for name, matrices in (
            ("gate", experts.gates),
            ("up", experts.ups),
            ("down", experts.downs),
        )
        for index, matrix in enumerate(matrices)
    }
    unfused = VERL.call("verl.workers.engine.fsdp.utils:unfuse_moe_params", stacks)
    assert_arrived(unfused, expected, rank.device, "unfused")


def _assert_transfers(rank: Rank, kind: str, *, use_shm: bool) -> None:
    layers.require_picked(rank, ask())
    if not (use_shm or VERL.call("verl.utils.device:is_support_ipc")):
        raise Unsupported("verl's platform declares no device IPC")
    transfer, address = VERL.read(TRANSFER), f"ipc://{rank.scratch}/zmq"
    # The ranks' group stays idle while they share a device.
    with rank.on_first_device() as local:
        if rank.index == 0:
            sent = edge_case_tensors.tensors(kind, bucket_bytes=SMALLEST_BUCKET, put=local.put)
            make = VERL.member(transfer, "BucketedWeightSender")
            sender = VERL.call(make, address, bucket_size_mb=1, use_shm=use_shm)
            asyncio.run(VERL.call(VERL.member(sender, "async_send_weights"), iter(sent.items())))
            return

        received: list[tuple[str, torch.Tensor]] = []

        def keep(bucket: list[tuple[str, torch.Tensor]], is_last: bool = False) -> None:
            received.extend((name, tensor.clone()) for name, tensor in bucket)

        make = VERL.member(transfer, "BucketedWeightReceiver")
        receiver = VERL.call(make, address, device=local.device, use_shm=use_shm)
        VERL.call(VERL.member(receiver, "receive_weights"), keep)
        assert_arrived(
            received, edge_case_tensors.tensors(kind, bucket_bytes=SMALLEST_BUCKET), local.device
        )
