"""Every mechanism that moves a trainer's or an engine's state, held to every oracle."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.offload import subjects
from conformance.suite.offload.subjects import both_extremes, every_transfer
from conformance.suite.shared import growth, memory, offload_oracles, workloads
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.offloading import Route, Transfer
from conformance.suite.shared.requirements import require_accelerator

every_mechanism = pytest.mark.parametrize("mechanism", subjects.MECHANISMS)


@check(level="must", ranks=1, group=False, guards="colocated training and rollout", revision=2)
@every_transfer
@every_mechanism
def test_state_survives(rank: Rank, mechanism: str, transfer: Transfer) -> None:
    """Parameters, gradients, buffers and optimizer state all leave the device, and come back
    with their bits, ties and views, also once they have changed."""
    subject = subjects.build(mechanism, Route(rank, transfer))
    for number in range(2):
        subject.step(number)
        offload_oracles.assert_survives(rank, subject)


@check(level="must", ranks=1, group=False, guards="the reward curve of a colocated run", revision=2)
@every_transfer
@every_mechanism
def test_work_continues(rank: Rank, mechanism: str, transfer: Transfer) -> None:
    """A trainer or an engine that is offloaded between its steps computes as one that is not."""
    route = Route(rank, transfer)
    offload_oracles.assert_training_continues(rank, lambda: subjects.build(mechanism, route))


@check(
    level="must",
    ranks=1,
    group=False,
    guards="room for the other role on the same card, all through a run",
    revision=2,
)
@both_extremes
@every_mechanism
@memory.young_only()
def test_memory_is_freed(rank: Rank, mechanism: str, transfer: Transfer) -> None:
    """The allocator gives the state's memory up, and repeated offloads grow
    neither device nor host memory."""
    subject = _large(mechanism, Route(rank, transfer))
    offload_oracles.assert_memory_falls(rank, subject)
    growth.assert_steady(rank, subject.cycle, "offloads")


def _large(mechanism: str, route: Route) -> Subject:
    rank = route.rank
    require_accelerator(rank)
    workloads.warm_up(rank)
    subject = subjects.build(mechanism, route, workloads.large(rank))
    subject.step(0)
    return subject
