"""Starting an engine with as many of a start's options as it takes, and naming those it refuses."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Iterator

import torch

from conformance.protocol.plan import START_TRIES
from conformance.protocol.serving import NAMED, Serving
from conformance.runtime.check import NotReady
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.driver import Launch
from conformance.suite.rollout.drivers.worker import EngineFailure
from conformance.suite.rollout.engine import Engine, free_bytes
from conformance.suite.rollout.process import EngineProcess
from conformance.suite.rollout.starts import STARTS, Option
from conformance.suite.shared.checkpoints import Checkpoint, open_checkpoint
from conformance.suite.shared.engine_surroundings import DEVICE_SHARE, private_folder
from conformance.suite.shared.generated_models import HOST_WIDTH, WIDTH, Family

# A generated model's cache. One that filled its share of a card would have more elements in a
# layer than any real model's, and than 32 bits can count.
CACHE_BYTES = 1 << 30
# On the CPU, the share would be one of the host's whole memory.
HOST_CACHE_TOKENS = 1 << 14
SETTLE_READINGS = 20
TURNED_OFF = "the matrix turns it off"

# By engine, why it did not start with sleep. That does not depend on the model.
_cannot_sleep: dict[str, str] = {}


def start_engine(rank: Rank, serving: Serving, name: str) -> Engine:
    """Raise EngineFailure if only this start fails, and NotReady if the plainest one does too."""
    wanted, refused = list(STARTS[name].options), {}
    if name == NAMED and serving.command:
        wanted.remove(Option.GRAPHS)
    if why := _cannot_sleep.get(serving.engine) if serving.may_sleep else TURNED_OFF:
        wanted.remove(Option.SLEEP)
        refused[Option.SLEEP] = why

    failures: list[EngineFailure] = []
    for left_out in _tries(wanted, serving.start_timeout):
        try:
            engine = _launch(rank, serving, name, frozenset(wanted) - {*left_out})
        except EngineFailure as failure:
            failures.append(failure)
            continue
        for option in left_out:
            refused[option] = f"{serving.engine} does not start with it: {failures[0]}"
        if name == "dense" and left_out == (Option.SLEEP,):
            _cannot_sleep[serving.engine] = refused[Option.SLEEP]
        engine.refused = refused
        return engine

    if name not in ("dense", NAMED):
        try:
            _launch(rank, serving, "dense", frozenset()).process.stop()
        except EngineFailure as failure:
            failures.append(failure)
        else:
            raise EngineFailure(
                f"{serving.engine} starts with a dense model, and not with {STARTS[name].about}: "
                f"{failures[-1]}"
            )
    raise NotReady(f"{serving.engine} did not start: {failures[-1]}")


def _tries(wanted: list[Option], timeout: float) -> Iterator[tuple[Option, ...]]:
    """Yield the options to leave out: none, and then ever more."""
    # It leaves time for a try that has begun, for the last one and for the plainest.
    give_up = time.monotonic() + (START_TRIES - 3) * timeout
    # A port that was taken for a moment, or a first slow build, must not pass for a refusal.
    yield from ((), ())
    for count in range(1, len(wanted) + 1):
        for left_out in itertools.combinations(wanted, count):
            if time.monotonic() < give_up or count == len(wanted):
                yield left_out


def _launch(rank: Rank, serving: Serving, name: str, options: frozenset[Option]) -> Engine:
    is_named, start = name == NAMED, STARTS[name]
    width = WIDTH if rank.full_size else HOST_WIDTH
    family = Family(folder=rank.folder.with_name("models"), moe=start.moe, width=width)
    weights = named_model(rank, serving) if is_named else family.version(0)
    dtype = serving.dtype if is_named else "float16" if Option.FLOAT16 in options else "bfloat16"
    token_bytes = weights.cache_width * getattr(torch, dtype).itemsize
    on_device = None if is_named else CACHE_BYTES // token_bytes
    launch = Launch(
        plan=rank.plan,
        serving=serving,
        model=weights.folder,
        dtype=dtype,
        devices=serving.devices if is_named else start.devices,
        options=options,
        context=weights.context,
        cache_tokens=HOST_CACHE_TOKENS if rank.plan.device == "cpu" else on_device,
        token_bytes=token_bytes,
        is_named=is_named,
        folder=private_folder(rank),
    )
    asked = ", ".join(sorted(option.name.lower() for option in options)) or "no options"
    print(f"starting {serving.engine} with {start.about}: {asked}", flush=True)
    before, process = _settled_free_bytes(rank), EngineProcess(rank, launch)
    try:
        started = process.call("start", seconds=serving.start_timeout)
    except Exception:
        process.kill()
        raise
    after = free_bytes(rank)
    return Engine(
        name=name,
        launch=launch,
        process=process,
        started=started,
        family=family,
        weights=weights,
        taken=None if before is None or after is None else before - after,
    )


def _settled_free_bytes(rank: Rank) -> int | None:
    """A driver may still be taking back what the last engine held."""
    free = free_bytes(rank)
    for _ in range(SETTLE_READINGS if rank.plan.hardware and free is not None else 0):
        time.sleep(1)
        earlier, free = free, free_bytes(rank)
        if (free or 0) <= (earlier or 0):
            break
    return free


def named_model(rank: Rank, serving: Serving) -> Checkpoint:
    """Open the matrix's model, unless it is missing or too large."""
    assert serving.model
    # The trainer reads it on the host, and then has a whole copy on one device.
    room = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2
    if rank.plan.device != "cpu" and rank.api.has("mem_get_info"):
        share = min(DEVICE_SHARE * serving.devices, 1 - DEVICE_SHARE)
        room = min(room, share * rank.api.mem_get_info()[1])
    return open_checkpoint(serving.model, int(room))
