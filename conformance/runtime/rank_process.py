"""The life of one rank: take a device, join the group, then run checks until told to stop."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import gc
import itertools
from multiprocessing.connection import Connection
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.oracles.host_kernels import stock_kernels
from conformance.protocol.kernels import FEATURE, OWN
from conformance.protocol.plan import Plan
from conformance.protocol.room import usable_cores
from conformance.runtime import signed_pickles
from conformance.runtime.check import load
from conformance.runtime.device import import_vendor, restore_defaults
from conformance.runtime.group_release import release_groups_safely
from conformance.runtime.health import verify_sum
from conformance.runtime.messages import Call, Reply, Shape
from conformance.runtime.own_kernels import register_own
from conformance.runtime.quiet_failures import refuse_false, thread_errors
from conformance.runtime.rank import SPOILED, Rank
from conformance.runtime.replies import attempt

MAX_THREADS = 8


def serve(
    connection: Connection,
    plan: Plan,
    shape: Shape,
    index: int,
    folder: Path,
    store_address: tuple[str, int] | None = None,
) -> None:
    signed_pickles.use_key(plan.key)
    store: dist.Store
    if store_address:
        store = dist.TCPStore(*store_address)
    else:
        # With no world size, a FileStore leaves its file to the pool's clean-up.
        store = dist.FileStore(str(folder / "store"), -1)
    plan = dataclasses.replace(plan, devices=shape.order(plan.devices or []))
    base = Rank(index=index, world_size=shape.world_size, plan=plan, store=store, folder=folder)
    store.set_timeout(base.backend_timeout)
    connection.send(attempt(base, lambda: _start(base, shape)) or Reply())

    @functools.cache
    def plan_for(fault: str | None) -> Plan:
        return dataclasses.replace(plan, fault=fault)

    check_folder = folder / "check"
    for serial in itertools.count():
        call: Call | None = connection.recv()
        if call is None:
            break
        rank = dataclasses.replace(
            base,
            plan=plan_for(call.fault),
            without_backend=call.without_backend,
            optional=call.optional,
            store=dist.PrefixStore(f"check-{serial}", store),
            folder=check_folder,
            properties={},
        )
        groups = _count_groups()
        reply = _run(call, rank, shape)
        connection.send(
            dataclasses.replace(
                reply,
                properties=rank.properties,
                left_a_group=_count_groups() != groups,
                spoiled=reply.spoiled or SPOILED in rank.properties,
            )
        )

    if dist.is_initialized():
        dist.destroy_process_group()


def _start(rank: Rank, shape: Shape) -> None:
    if not __debug__:
        raise RuntimeError("Python's -O removes assertions; unset PYTHONOPTIMIZE")
    # Threads only speed up host references. A forked process cannot rely on OpenMP's.
    devices = rank.plan.host_devices or len(set(rank.plan.devices or [0]))
    share = usable_cores() // devices if rank.plan.hardware else 1
    torch.set_num_threads(max(1, min(MAX_THREADS, share)))
    import_vendor(rank.plan)
    if shape.isolation == f"{FEATURE} {OWN}":
        register_own(rank.plan)
    release_groups_safely()
    # Memory checks collect garbage often, and need not walk all of torch each time.
    gc.freeze()
    _reset(rank)
    if shape.group:
        rank.join_group("default")
        # Backends connect at first use. Trouble with ports belongs to start-up, not to a check.
        verify_sum(rank)


def _reset(rank: Rank) -> None:
    rank.api.select(rank.device.index)
    restore_defaults()
    torch.default_generator.manual_seed(0)


def _run(call: Call, rank: Rank, shape: Shape) -> Reply:
    def body() -> None:
        _reset(rank)
        if call.fault:
            faults.enter_context(load(f"{rank.plan.faults_module}:applied")(call.fault))
        # On the CPU, only a reference is in float64.
        on_cpu = rank.plan.device == "cpu"
        references = stock_kernels(lambda each: each.dtype is torch.float64 or not on_cpu)
        with thread_errors() as errors, references:
            refuse_false(load(call.function)(rank, **call.arguments))
        if errors:
            raise errors[0]
        # Device errors surface late, and must land on the check that caused them.
        rank.settle()
        if not shape.group and dist.is_initialized():
            dist.destroy_process_group()

    with contextlib.ExitStack() as faults:
        return attempt(rank, body, optional=call.optional) or Reply()


def _count_groups() -> int:
    return len(dist.distributed_c10d._world.pg_map)
