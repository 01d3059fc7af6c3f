"""The life of one rank: take a device, join the group, then run checks until told to stop."""

from __future__ import annotations

import contextlib
import dataclasses
import gc
import itertools
import os
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.runtime.check import Unavailable, load
from conformance.runtime.device import import_vendor, select_device
from conformance.runtime.messages import Call, Reply, Shape
from conformance.runtime.plan import Plan
from conformance.runtime.rank import Rank
from conformance.runtime.refusals import is_lack_of_torch, is_refusal
from conformance.runtime.results import Cause, clip

MESSAGE_LIMIT = 2_000
TRACEBACK_LIMIT = 12_000
MOST_THREADS = 8


def serve(
    connection: Connection,
    plan: Plan,
    shape: Shape,
    index: int,
    folder: Path,
    store_address: tuple[str, int] | None = None,
) -> None:
    store: dist.Store
    if store_address:
        store = dist.TCPStore(*store_address)
    else:
        # With no world size, a FileStore leaves its file to the pool's clean-up.
        store = dist.FileStore(str(folder / "store"), -1)
    base = Rank(index=index, world_size=shape.world_size, plan=plan, store=store, folder=folder)
    store.set_timeout(base.backend_timeout)
    connection.send(_attempt(lambda: _start(base, shape)) or Reply())

    for serial in itertools.count():
        call: Call | None = connection.recv()
        if call is None:
            break
        rank = dataclasses.replace(
            base,
            plan=dataclasses.replace(plan, fault=call.fault),
            store=dist.PrefixStore(f"check-{serial}", store),
            folder=folder / "check",
            properties={},
        )
        connection.send(dataclasses.replace(_run(call, rank, shape), properties=rank.properties))

    if dist.is_initialized():
        dist.destroy_process_group()


def device_still_works(rank: Rank) -> None:
    rank.synchronize()


def ranks_still_agree(rank: Rank) -> None:
    """Show that a failed check has left the device usable and no collective half done."""
    # A check that ended early may have left work on a side stream, aimed at freed memory.
    rank.synchronize()
    total = rank.put(torch.tensor([rank.index + 1.0]))
    expected = rank.index + 1
    if dist.is_initialized():
        dist.all_reduce(total)
        expected = sum(range(rank.world_size + 1))
    if total.item() != expected:
        raise AssertionError(f"found {total.item()}, required {expected}")


def _start(rank: Rank, shape: Shape) -> None:
    if not __debug__:
        raise RuntimeError("Python's -O removes assertions; unset PYTHONOPTIMIZE")
    # Threads only speed up host references. A forked process cannot rely on OpenMP's.
    share = (os.cpu_count() or 1) // len(set(rank.plan.devices or [0])) if rank.plan.hardware else 1
    torch.set_num_threads(max(1, min(MOST_THREADS, share)))
    import_vendor(rank.plan)
    # Memory checks collect garbage often, and need not walk all of torch each time.
    gc.freeze()
    _reset(rank)
    if shape.group:
        rank.join_group("default")
        # Backends connect at first use. Trouble with ports belongs to start-up, not to a check.
        dist.all_reduce(rank.put(torch.ones(1)))
        rank.synchronize()


def _reset(rank: Rank) -> None:
    select_device(rank.plan.device, rank.device.index)
    torch.default_generator.manual_seed(0)


def _run(call: Call, rank: Rank, shape: Shape) -> Reply:
    def body() -> None:
        _reset(rank)
        if call.fault:
            faults.enter_context(load(f"{rank.plan.faults_module}:applied")(call.fault))
        load(call.function)(rank, **call.arguments)

    def settle() -> None:
        # Device errors surface late, and must land on the check that caused them.
        rank.synchronize()
        if not shape.group and dist.is_initialized():
            dist.destroy_process_group()

    with contextlib.ExitStack() as faults:
        # After a failure the queue may hold a collective that never ends, so report at once.
        return _attempt(body) or _attempt(settle, may_refuse=False) or Reply()


def _attempt(action: Callable[[], None], *, may_refuse: bool = True) -> Reply | None:
    """Run `action`, and describe what it raised."""
    try:
        action()
    except BaseException as error:  # A sys.exit(0) in vendor code is no pass.
        if isinstance(error, Unavailable) or is_lack_of_torch(error):
            cause, message = Cause.UNAVAILABLE, str(error)
        elif isinstance(error, AssertionError) and _raised_by_us(error):
            cause, message = Cause.WRONG_ANSWER, str(error)
        else:
            cause = Cause.REFUSED if may_refuse and is_refusal(error) else Cause.EXCEPTION
            message = f"{type(error).__name__}: {error}"
        return Reply(
            cause=cause,
            message=clip(message, MESSAGE_LIMIT),
            traceback=clip(traceback.format_exc(), TRACEBACK_LIMIT),
        )
    return None


def _raised_by_us(error: BaseException) -> bool:
    """torch asserts too, and that is an exception, not a check's judgement of an answer."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return not frame.f_globals.get("__name__", "").startswith(("torch", "conformance.sim"))
