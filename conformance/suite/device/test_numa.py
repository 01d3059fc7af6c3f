"""NUMA affinity is an optimisation, so a worker must start whether or not it can be set."""

from __future__ import annotations

import os

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.device import numa
from conformance.suite.shared.requirements import require_accelerator


@check(level="should", ranks=1, group=False, guards="workers that set their affinity at start-up")
@pytest.mark.parametrize("topology", ["actual", "one-cpu", "forbidden-cpus", "unknown"])
def test_device_works_after_binding(rank: Rank, topology: str) -> None:
    """Binding narrows the affinity to the device's CPUs or leaves it, and the device works on."""
    require_accelerator(rank)
    if not hasattr(os, "sched_setaffinity"):
        raise Unavailable("this system has no CPU affinity")
    # Threads that the stack starts at first use would inherit the binding, and keep it.
    _assert_device_works(rank)
    allowed = os.sched_getaffinity(0)
    last = max(allowed)
    if topology == "actual":
        near = numa.local_cpus(numa.pci_folder(rank.api.get_device_properties(rank.device)))
        expected = near & allowed or allowed
        rank.record("CPUs near the device", len(near) or "unknown")
    else:
        beyond = f"{last + 4096}-{last + 4099}"
        listings = {"one-cpu": f"{last},{beyond}\n", "forbidden-cpus": f"{beyond}\n"}
        if topology in listings:
            (rank.scratch / "local_cpulist").write_text(listings[topology])
        near = numa.local_cpus(rank.scratch)
        expected = {last} if topology == "one-cpu" else allowed
    try:
        numa.bind(near)
        assert_equal(os.sched_getaffinity(0), expected, "CPUs after binding")
        _assert_device_works(rank)
    finally:
        os.sched_setaffinity(0, allowed)


def _assert_device_works(rank: Rank) -> None:
    values = torch.arange(1000.0)
    assert_exact(rank.put(values) * 2, values * 2, "a product on the device")
