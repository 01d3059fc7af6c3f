"""Recording a stream's work, for `graphs` to replay."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

from conformance.sim import native


@dataclass(frozen=True)
class Node:
    """One kernel or copy, with the memory that it reads and writes."""

    name: str
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    results: list[Any]


@dataclass(eq=False)
class Capture:
    """Work runs while it is recorded, which gives its results their shapes, and is then undone."""

    nodes: list[Node] = field(default_factory=list)
    _overwritten: list[tuple[torch.Tensor, torch.Tensor]] = field(default_factory=list)

    def save(self, aliases: Iterable[torch.Tensor]) -> None:
        """Keep what these host aliases hold before a kernel writes to them."""
        self._overwritten += [(alias.detach(), alias.clone()) for alias in aliases]

    def record(self, name: str, function: Callable[..., Any], *call: Any) -> None:
        """`call` is the arguments, the keyword arguments and the results."""
        self.nodes.append(Node(name, function, *tree_map_only(torch.Tensor, _address, call)))

    def undo(self) -> None:
        while self._overwritten:
            alias, before = self._overwritten.pop()
            alias.copy_(before)


def _address(tensor: torch.Tensor) -> torch.Tensor:
    """The tensor's memory as it is now, whatever later becomes of the tensor."""
    if tensor.is_cpu:
        return tensor
    return native.adopt(native.host(tensor), tensor.get_device(), False)
