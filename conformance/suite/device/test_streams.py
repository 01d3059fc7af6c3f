"""Streams, events, and every way of waiting for queued work."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_true
from conformance.oracles.tolerances.device import CLOCK_FACTOR
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.shared import races

PAUSE_SECONDS = 0.03
POLL_SECONDS = 0.001

# Given the rank, the stream that writes, and an event behind the write.
Wait = Callable[[Rank, Any, Any], object]


def _poll(subject: Any) -> None:
    while not subject.query():
        time.sleep(POLL_SECONDS)


WAITS: dict[str, Wait] = {
    "synchronize": lambda rank, side, done: rank.synchronize(),
    "stream.synchronize": lambda rank, side, done: side.synchronize(),
    "stream.query": lambda rank, side, done: _poll(side),
    "stream.wait_stream": lambda rank, side, done: rank.api.current_stream().wait_stream(side),
    "stream.wait_event": lambda rank, side, done: rank.api.current_stream().wait_event(done),
    "event.synchronize": lambda rank, side, done: done.synchronize(),
    "event.query": lambda rank, side, done: _poll(done),
}


@check(level="must", ranks=1, group=False, guards="FSDP prefetch, offload and weight sync")
@pytest.mark.parametrize("wait", WAITS)
def test_wait_covers_a_side_stream(rank: Rank, wait: str) -> None:
    """After this wait, the main stream reads what a busy side stream had yet to write."""
    _race(rank, WAITS[wait])


@check(level="should", ranks=1, devices=2, group=False, guards="waiting from a pool thread")
def test_synchronize_covers_the_device_it_names(rank: Rank) -> None:
    """synchronize(device) waits for that device, from a thread that has selected another."""

    def from_elsewhere() -> None:
        rank.api.set_device(rank.devices[1].index)
        rank.api.synchronize(rank.device)

    with ThreadPoolExecutor(1) as pool:
        _race(rank, lambda *_: pool.submit(from_elsewhere).result())


@check(level="must", ranks=1, group=False, guards="reading losses and offloading gradients")
def test_blocking_copy_follows_the_current_stream(rank: Rank) -> None:
    """A copy to the host inside a stream's context waits for that stream's work."""
    with races.delay(rank) as delay:
        side, counter = _side_stream_and_counter(rank)
        with rank.api.stream(side):
            busy = delay.queue()
            counter.add_(1)
            races.require_pending(busy)
            assert_exact(counter.cpu(), torch.full(counter.shape, 2.0), "the copy")


@check(level="must", ranks=1, group=False, guards="overlapping transfers with compute")
def test_stream_context_selects_and_restores(rank: Rank) -> None:
    """A new stream is current inside its context, and only there."""
    races.require_streams(rank)
    main, side = rank.api.current_stream(), rank.api.Stream()
    assert_true(side != main, f"a new stream is the current one, {main}")
    with rank.api.stream(side):
        assert_equal(rank.api.current_stream(), side, "current stream inside the context")
    assert_equal(rank.api.current_stream(), main, "current stream after the context")


@check(level="should", ranks=1, group=False, guards="step timers and profilers", revision=2)
@pytest.mark.optional
def test_events_measure_milliseconds(rank: Rank) -> None:
    """Two events that were waited for give the time between them, and never a negative one."""
    races.require_streams(rank)
    counter = rank.put(torch.zeros(4))
    start, middle, end = (rank.api.Event(enable_timing=True) for _ in range(3))
    began = time.perf_counter()
    start.record()
    start.synchronize()
    time.sleep(PAUSE_SECONDS)
    middle.record()
    counter.add_(1)
    end.record()
    end.synchronize()
    most = (time.perf_counter() - began) * 1000 * CLOCK_FACTOR
    for least, found, what in (
        (PAUSE_SECONDS * 1000 / CLOCK_FACTOR, start.elapsed_time(end), "a pause"),
        (0.0, middle.elapsed_time(end), "one addition"),
    ):
        required = f"required {least:.1f} to {most:.1f}"
        assert_true(least <= found <= most, f"{what} took {found:.3g} ms, {required}")


@check(
    level="should", ranks=1, group=False, guards="code written for torch.accelerator", revision=2
)
@pytest.mark.optional
def test_event_records_on_a_generic_stream(rank: Rank) -> None:
    """The vendor's event records on torch.accelerator's stream, or raises without crashing."""
    generic = need("torch.accelerator:current_stream")

    def wait(rank: Rank, side: Any, done: Any) -> None:
        event = rank.api.Event(enable_timing=True)
        with rank.api.stream(side):
            stream = generic()
        event.record(stream)
        event.synchronize()

    _race(rank, wait)


def _side_stream_and_counter(rank: Rank) -> tuple[Any, torch.Tensor]:
    """A counter at 1, with the kernel that raises it already loaded."""
    counter = rank.put(torch.zeros(1024)).add_(1)
    rank.synchronize()
    return rank.api.Stream(), counter


def _race(rank: Rank, wait: Wait) -> None:
    with races.delay(rank) as delay:
        side, counter = _side_stream_and_counter(rank)
        with rank.api.stream(side):
            # Not by `queue`, which would take an event that is always done for work that is over.
            delay.issue()
            counter.add_(1)
            done = rank.api.Event()
            done.record()
        if side.query():
            races.require_pending(done)
        wait(rank, side, done)
        assert_exact(counter.cpu(), torch.full(counter.shape, 2.0), "the read after the wait")
