"""Having Ray choose the nodes, and hold their devices for the run."""

from __future__ import annotations

import contextlib
import functools
import os
from typing import Any

from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.cluster import connection
from conformance.runtime.cluster.connection import ClusterError, import_ray
from conformance.runtime.cluster.keeper import Keeper
from conformance.runtime.cluster.remote import Node

# Enough of a resource to ask for a place, without keeping anything from others.
TOKEN = 0.001


def alive_nodes() -> list[dict[str, Any]]:
    """Ray's table of nodes, with this machine first."""
    ray = import_ray()
    here = ray.get_runtime_context().get_node_id()
    alive = [node for node in ray.nodes() if node["Alive"]]
    return sorted(alive, key=lambda node: node["NodeID"] != here)


def pin(address: str) -> dict[str, float]:
    """The part of a bundle that only the node at `address` can supply."""
    return {f"node:{address}": TOKEN}


def reserve(bundles: list[dict[str, float]], strategy: str, seconds: float) -> Any:
    """Return a placement group that is ready."""
    ray = import_ray()
    group = ray.util.placement_group(bundles, strategy=strategy)
    if not group.wait(seconds):
        ray.util.remove_placement_group(group)
        raise ClusterError(f"Ray found no free place for {bundles} within {seconds:g} s")
    return group


def place(actor: type, group: Any, index: int, **options: Any) -> Any:
    """An actor class whose instances take all of the group's bundle `index`."""
    strategy = load("ray.util.scheduling_strategies:PlacementGroupSchedulingStrategy")
    resources = dict(group.bundle_specs[index])
    return import_ray().remote(
        num_cpus=resources.pop("CPU", 0),
        num_gpus=resources.pop("GPU", 0),
        resources=resources,
        scheduling_strategy=strategy(group, index),
        **options,
    )(actor)


class Reservation:
    def __init__(self) -> None:
        self._group: Any = None
        self._nodes: list[Node] = []
        # After a release, only the nodes that passed the preflight may be taken again.
        self._addresses: list[str] = []

    def nodes(self, plan: Plan) -> list[Node]:
        """One keeper on each node, of which the first is this machine."""
        if not self._nodes:
            self._take(plan)
        return self._nodes

    def release(self) -> None:
        nodes, self._nodes = self._nodes, []
        for node in nodes:
            with contextlib.suppress(ClusterError):
                node.call("leave")
        if nodes:
            import_ray().util.remove_placement_group(self._group)

    def _take(self, plan: Plan) -> None:
        ray = import_ray()
        if not ray.is_initialized():
            connection.join(str(plan.ray_address))
        table = alive_nodes()
        bundle = _whole_node(plan, table)
        pinned = self._addresses or [table[0]["NodeManagerAddress"]]
        bundles = [{**bundle, **pin(address)} for address in pinned]
        bundles += [bundle] * (plan.nodes - len(bundles))
        self._group = reserve(bundles, "STRICT_SPREAD", plan.startup_timeout)

        chosen = ray.util.placement_group_table(self._group)["bundles_to_node_id"]
        addresses = {node["NodeID"]: node["NodeManagerAddress"] for node in ray.nodes()}
        self._addresses = [addresses[chosen[index]] for index in range(plan.nodes)]
        variables = {name: os.environ[name] for name in plan.variables if name in os.environ}
        for index, address in enumerate(self._addresses):
            keeper = place(Keeper, self._group, index).remote(variables, address)
            self._nodes.append(Node(number=index + 1, address=address, keeper=keeper))


@functools.cache
def reservation() -> Reservation:
    """A process has one connection to Ray."""
    return Reservation()


def _whole_node(plan: Plan, table: list[dict[str, Any]]) -> dict[str, float]:
    """As many devices as this machine advertises."""
    resource = plan.ray_resource or plan.device.upper()
    count = table[0]["Resources"].get(resource, 0)
    if plan.ray_resource and not count:
        raise ClusterError(f"this machine's Ray node advertises no {resource}")
    # The host has no devices to hold, and a cluster need not count those that Ray cannot.
    bundle = {resource: count} if count and resource != "CPU" else {"CPU": TOKEN}
    ((resource, count),) = bundle.items()
    fitting = sum(node["Resources"].get(resource, 0) >= count for node in table)
    if fitting < plan.nodes:
        wanted = resource if resource == "CPU" else f"{count:g} {resource}"
        raise ClusterError(f"found {fitting} node(s) with {wanted}, required {plan.nodes}")
    return bundle
