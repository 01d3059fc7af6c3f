"""A node's keeper, and a rank on it, as the pool's machine sees them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from conformance.runtime.child import OUTPUT_LIMIT, Gone
from conformance.runtime.cluster.connection import ClusterError, import_ray

# Every request is short. Ray gives a silent node up sooner than this.
ANSWER_SECONDS = 120.0


@dataclass(kw_only=True)
class Node:
    # From 1. Evidence knows a node by this alone.
    number: int
    address: str
    keeper: Any
    lost: str | None = None

    def request(self, method: str, *arguments: object) -> Any:
        return getattr(self.keeper, method).remote(*arguments)

    def answer(self, request: Any, seconds: float = ANSWER_SECONDS) -> Any:
        ray = import_ray()
        try:
            return ray.get(request, timeout=seconds)
        except ray.exceptions.RayTaskError as error:
            raise ClusterError(f"on node {self.number}: {error}") from None
        except ray.exceptions.RayError as error:
            self.lost = f"node {self.number} is lost: {error}"
            raise ClusterError(self.lost) from None

    def call(self, method: str, *arguments: object, if_lost: object = None) -> Any:
        """A lost node is noticed by whoever waits for a rank's answer."""
        try:
            return if_lost if self.lost else self.answer(self.request(method, *arguments))
        except ClusterError:
            if not self.lost:
                raise
            return if_lost


@dataclass(frozen=True)
class RemoteChild:
    """What `Child` offers, for a child of a node's keeper."""

    node: Node
    index: int

    def send(self, message: object) -> None:
        self._ask("send", message)

    def poll(self) -> object | None:
        message: object = self._ask("poll", if_lost=Gone())
        return message

    def ending(self) -> str:
        return str(self._ask("ending", if_lost=f"was lost with node {self.node.number}"))

    def log_size(self) -> int:
        return int(self._ask("log_size", if_lost=0))

    def output(self, since: int = 0, limit: int = OUTPUT_LIMIT) -> str:
        return self._ask("output", since, limit) or self.node.lost or ""

    def dump_stack(self) -> None:
        self._ask("dump_stack")

    def kill(self) -> None:
        self._ask("kill")

    def join(self, seconds: float) -> None:
        self._ask("join", seconds)

    def _ask(self, method: str, *arguments: object, if_lost: object = None) -> Any:
        return self.node.call("ask", self.index, method, *arguments, if_lost=if_lost)
