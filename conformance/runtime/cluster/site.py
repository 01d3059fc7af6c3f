"""Starting a pool's ranks on the nodes of a cluster."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from conformance.protocol.plan import Plan
from conformance.runtime.cluster import network
from conformance.runtime.cluster.connection import ClusterError
from conformance.runtime.cluster.remote import Node, RemoteChild
from conformance.runtime.cluster.reservation import reservation
from conformance.runtime.messages import Call, Shape
from conformance.runtime.sites import Process


class ClusterSite:
    """Rank `i` is on node `i % nodes`, so that even two ranks cross the network."""

    def __init__(self, plan: Plan, nodes: int) -> None:
        """The site is the first `nodes` nodes: one, or all."""
        self._whole_plan = plan
        self._plan = plan if nodes == plan.nodes else on_one_node(plan)
        self._nodes: list[Node] = []
        self._store: object = None

    def start(self, shape: Shape, call: Call) -> Iterator[Process]:
        self._nodes = reservation().nodes(self._whole_plan)[: self._plan.nodes]
        store = self._serve_store() if self._plan.nodes > 1 else None
        for node in self._nodes if not self._plan.hardware else ():
            node.call("prepare", call)
        for index in range(shape.world_size):
            node = self._nodes[(shape.first + index) % len(self._nodes)]
            node.call("start", self._plan, shape, index, store)
            if node.lost:
                raise ClusterError(node.lost)
            yield RemoteChild(node, index)

    def wait(self, ranks: Sequence[Process], seconds: float) -> None:
        # All of them have to end, and the pool looks at the others again soon.
        first = ranks[0]
        assert isinstance(first, RemoteChild)
        first.node.call("wait", first.index, seconds)

    def remove(self, name: str = "") -> None:
        for node in self._nodes:
            node.call("remove", name)

    def _serve_store(self) -> tuple[str, int]:
        """In this process, so that it outlives any rank."""
        self._store = store = network.serve_store(self._nodes[0].address)
        return store.host, store.port


def on_one_node(plan: Plan) -> Plan:
    return dataclasses.replace(plan, nodes=1, devices=(plan.devices or [])[:: plan.nodes])
