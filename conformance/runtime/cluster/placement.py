"""Which checks cross the network, and which stay on one node."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from pathlib import Path

from conformance.protocol.plan import Plan
from conformance.runtime.check import SPEC_ATTRIBUTE, Spec, Unavailable, load
from conformance.runtime.cluster.reservation import reservation
from conformance.runtime.cluster.site import ClusterSite, on_one_node
from conformance.runtime.messages import Call, Shape, largest_world
from conformance.runtime.sites import LocalSite, Process, Site


class _BesideRay(LocalSite):
    """The `ray` feature's rank asks Ray for devices itself, so the run must let go of them."""

    def start(self, shape: Shape, call: Call) -> Iterator[Process]:
        reservation().release()
        return super().start(shape, call)


class Placement:
    def __init__(self, plan: Plan, scratch: Path) -> None:
        self._devices_on_a_node = len(on_one_node(plan).devices or ())
        self._all = ClusterSite(plan, plan.nodes)
        self._first = ClusterSite(plan, 1)
        # A fork would inherit this process's connection to Ray.
        self._beside_ray = _BesideRay(plan, scratch, fork=False)

    def choose(self, call: Call, shape: Shape) -> tuple[Site, Shape]:
        spec: Spec = getattr(load(call.function), SPEC_ATTRIBUTE)
        if shape.isolation == "ray":
            return self._beside_ray, shape
        if not (spec.one_node or spec.devices > 1 or shape.isolation or shape.world_size == 1):
            return self._all, shape

        found = self._devices_on_a_node
        if spec.worlds == ("all",) and found > 1:
            shape = dataclasses.replace(shape, world_size=largest_world(found))
        required = max(spec.devices, 1 if spec.shares_devices else shape.world_size)
        if required > found:
            raise Unavailable(f"needs {required} devices on one node, found {found}")
        return self._first, shape
