"""Keeping a backward pass within the memory that it takes without the shadow.

Under any dispatch mode, autograd makes a new tensor where it would change one in place: when it
scatters a gradient into zeros, and when it adds up the gradients of a tensor with several users.
"""

from __future__ import annotations

import contextlib
import math
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import _disable_current_modes

from conformance.oracles.inputs import normal

aten = torch.ops.aten
ADDED_IN_PLACE = "a large gradient that autograd adds up in place"
# A smaller gradient costs too little memory to go unchecked.
MIN_ELEMENTS = 1 << 18
_ZEROS = (aten.new_zeros.default, aten.zeros.default, aten.zeros_like.default)
# The nodes whose formulas make zeros, and then use them only to write into a copy.
_SCATTERING = ("Gather", "IndexSelect", "Index", "MaskedSelect", "Topk", "Sort", "Max", "Min")
_NODES = {f"{name}Backward0" for name in _SCATTERING}
_IN_PLACE = {
    aten.scatter_add.default: aten.scatter_add_.default,
    aten.scatter.src: aten.scatter_.src,
    aten.index_add.default: aten.index_add_.default,
    aten.index_put.default: aten.index_put_.default,
    aten.masked_scatter.default: aten.masked_scatter_.default,
}
# The ids of the operators that `Scatters` must be told of.
WATCHED = {id(op) for op in (*_ZEROS, *_IN_PLACE)}


def is_engine(caller: FrameType | None) -> bool:
    """Say whether a call is from autograd's own formula, and not from a hook or a recomputation."""
    return caller is None or caller.f_code.co_name == "_engine_run_backward"


class Scatters:
    """Turns a formula's copy of its own zeros back into the call that the job would have made."""

    def __init__(self) -> None:
        self._zeros: weakref.WeakValueDictionary[int, Tensor] = weakref.WeakValueDictionary()

    def make(self, op: Any, args: Any, run: Callable[[Any], Any]) -> Any:
        """Return what `run` gives for the operator, or for its in-place form."""
        node = torch._C._current_autograd_node()
        if node is None or torch.is_grad_enabled() or node.name() not in _NODES:
            return run(op)
        if op in _ZEROS:
            zeros = run(op)
            self._zeros[id(zeros)] = zeros
            return zeros
        return run(_IN_PLACE[op] if self._zeros.pop(id(args[0]), None) is args[0] else op)


class UnseenSums:
    """Makes one sum of each size that the shadow has not seen, once the backward pass has ended."""

    def __init__(self) -> None:
        # By shape, dtype and device, whether the sum has been repeated.
        self._is_repeated: dict[tuple[torch.Size, torch.dtype, torch.device], bool] = {}

    def note(self, gradients: Iterable[Tensor | None]) -> None:
        for each in gradients:
            if type(each) is Tensor and each.numel() >= MIN_ELEMENTS and not each.is_meta:
                self._is_repeated.setdefault((each.shape, each.dtype, each.device), False)

    def repeat(self) -> None:
        """Add made-up values under the shadow. The pass itself held two such tensors."""
        for key in [key for key, is_done in self._is_repeated.items() if not is_done]:
            (shape, dtype, device), self._is_repeated[key] = key, True
            with contextlib.suppress(RuntimeError):
                with _disable_current_modes(), torch._C.DisableTorchFunction():
                    rows = normal(2, shape[-1], seed=0, dtype=dtype).to(device)
                    total, term = (row.expand(shape).contiguous() for row in rows)
                total.add_(term)


def nodes_before_large_sums(outputs: Iterable[Any]) -> set[Any]:
    """Return the nodes that each give one of several large gradients of a tensor."""
    pending = [getattr(x, "grad_fn", None) or getattr(x, "node", None) for x in outputs]
    seen, producers = set(pending), defaultdict(list)
    while pending:
        for edge in getattr(node := pending.pop(), "next_functions", ()):
            producers[edge].append(node)
            if edge[0] not in seen:
                seen.add(edge[0])
                pending.append(edge[0])
    return {
        node
        for (target, place), nodes in producers.items()
        if target is not None and len(nodes) > 1 and _elements(target, place) >= MIN_ELEMENTS
        for node in nodes
    }


def _elements(node: Any, place: int) -> int:
    metadata = node._input_metadata[place]
    return 0 if metadata.is_nested_tensor else math.prod(metadata.shape)
