"""Timing one operation on every rank, and checking what each timed round left behind."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.distributed as dist

from conformance.bench.points import Point
from conformance.runtime.rank import Rank

WARM_UPS = 2
SAMPLES = 11


@dataclass(frozen=True, kw_only=True)
class Workload:
    # Makes the result wrong, so that only `run` can make it right. Not timed.
    reset: Callable[[], object]
    run: Callable[[], object]
    # Raises AssertionError. Not timed.
    verify: Callable[[], None]
    # How often a round calls `run`.
    calls: int = 1


def calls_for(rank: Rank, point: Point) -> int:
    """Short operations are queued back to back, or the synchronize would be most of their time."""
    most, enough_bytes = (10, 256 << 20) if rank.plan.hardware else (3, 256 << 10)
    return max(1, min(most, enough_bytes // point.size))


def sample(rank: Rank, workload: Workload, *, together: bool) -> list[float]:
    """The seconds of one call on this rank, in each round after the warm-up."""
    token = rank.put(torch.zeros(1))
    seconds: list[float] = []
    wrong: list[AssertionError] = []
    for _ in range(WARM_UPS + SAMPLES):
        workload.reset()
        rank.synchronize()
        if together:
            # Not `rank.meet`: its store polls, and would let the ranks go milliseconds apart.
            dist.all_reduce(token)
            rank.synchronize()
        started = time.perf_counter()
        for _ in range(workload.calls):
            workload.run()
        rank.synchronize()
        seconds.append((time.perf_counter() - started) / workload.calls)
        if together:
            # A rank that began to verify would take the host and the bus from one still timed.
            dist.all_reduce(token)
            rank.synchronize()
        try:
            if not wrong:
                workload.verify()
        except AssertionError as error:
            # Raised last, since leaving now would strand the other ranks.
            wrong.append(error)
    if wrong:
        raise wrong[0]
    return seconds[WARM_UPS:]
