"""Keeping a stream busy, so that a missing wait gives wrong data instead of going unnoticed.

    with races.delay(rank) as delay:
        busy = delay.queue()
        ...                           # Work that lines up behind it.
        races.require_pending(busy)
        ...                           # The wait or the read that is under test.

Allocate and run each operator once beforehand. Pinning memory, or loading a kernel at its first
call, can wait for the whole device.
"""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared.requirements import require_accelerator

# Far longer than a loaded host takes to issue a few operators.
DELAY_SECONDS = 0.25
# A launch queue holds about a thousand kernels, and blocks the host when it is full.
MOST_ROUNDS = 256
SIDES = (1024, 2048, 4096, 8192)
TOKEN_SIDE = 8

# The side and the rounds of a delay, or None where the host waits for each kernel.
_calibrations: dict[torch.device, tuple[int, int] | None] = {}


@dataclass(frozen=True, kw_only=True)
class Delay:
    rank: Rank
    operand: torch.Tensor
    product: torch.Tensor
    rounds: int

    def queue(self) -> Any:
        """Occupy the current stream, and return an event behind that work, still pending."""
        self.issue()
        event = self.rank.api.Event()
        event.record()
        require_pending(event)
        return event

    def issue(self) -> None:
        for _ in range(self.rounds):
            torch.mm(self.operand, self.operand, out=self.product)


def require_streams(rank: Rank) -> None:
    # torch.cpu has streams and events too, which do nothing.
    require_accelerator(rank)
    rank.api.require("Stream", "Event", "stream", "current_stream", "synchronize")


def require_pending(event: Any) -> None:
    """End the check as not run if the work is over, since a missing wait could not show."""
    if event.query():
        raise Unavailable("the queued work ended too early for a race to show")


@contextlib.contextmanager
def delay(rank: Rank) -> Iterator[Delay]:
    """Prepare a delay for `rank.device`. Entering and leaving both wait for the device."""
    require_streams(rank)
    if rank.device not in _calibrations:
        _calibrations[rank.device] = _calibrate(rank) if rank.plan.hardware else (TOKEN_SIDE, 1)
    if (calibration := _calibrations[rank.device]) is None:
        raise Unavailable("the host waits for each kernel, so nothing can race")
    prepared = _prepare(rank, *calibration)
    yield prepared
    # Another stream may still be writing the product, whose memory is about to be reused.
    rank.synchronize()


def _prepare(rank: Rank, side: int, rounds: int) -> Delay:
    operand = torch.full((side, side), 1 / side, device=rank.device)
    product = operand @ operand
    rank.synchronize()
    return Delay(rank=rank, operand=operand, product=product, rounds=rounds)


def _calibrate(rank: Rank) -> tuple[int, int] | None:
    """Double the rounds, and then the matrices, until the device lags the host for long enough."""
    for side in SIDES:
        rounds = 1
        while rounds <= MOST_ROUNDS:
            trial = _prepare(rank, side, rounds)
            # Twice, since a first call or a stall of the host can make any one sample long.
            issuing, lags = zip(*(_time(trial, rank) for _ in range(2)), strict=True)
            if min(lags) >= DELAY_SECONDS:
                return side, rounds
            if min(issuing) >= 10 * DELAY_SECONDS:
                return None
            rounds *= 2
    return SIDES[-1], MOST_ROUNDS


def _time(trial: Delay, rank: Rank) -> tuple[float, float]:
    """How long the host takes to issue the work, and how long the device then still needs."""
    start = time.perf_counter()
    trial.issue()
    issued = time.perf_counter()
    rank.synchronize()
    return issued - start, time.perf_counter() - issued
