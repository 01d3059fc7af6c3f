"""Finding the call at which a pass first goes wrong, by running it again with every result kept.

Keeping results changes how memory is reused, so a check does this only after it has failed.
"""

from __future__ import annotations

import contextlib
import functools
import time
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

from conformance.oracles.tolerances import models as tolerances
from conformance.runtime.rank import Rank

# Each call's name, with one of its results.
Results = list[tuple[str, Tensor]]
# The share of a check's time limit that the search may take.
TIME_SHARE = 0.2


def find(rank: Rank, is_right: Callable[[], bool], tries: int) -> str | None:
    """Name the first call that gives NaN, or another result than in a right pass.

    `is_right` runs the forward and the backward pass. With no wrong pass, there is no name.
    """
    passes: dict[bool, Results] = {}
    give_up = time.monotonic() + TIME_SHARE * rank.plan.timeout
    # The check has failed already, and an error here must not take that failure's place.
    with contextlib.suppress(Exception):
        for _ in range(tries):
            with _Keeper() as keeper:
                passes[is_right()] = keeper.results
            if len(passes) == 2 or time.monotonic() > give_up:
                break
        wrong = passes.get(False, [])
        for (name, found), (_, due) in zip(wrong, passes.get(True, wrong), strict=False):
            if not _is_alike(found.cpu().float(), due.cpu().float()):
                return name
    return None


def describe(*calls: str | None) -> str:
    """Return the end of a failure's message, with the first call that was found."""
    call = next(filter(None, calls), None)
    return f"; run again, the pass {f'first goes wrong in {call}' if call else 'names no call'}"


def _is_alike(found: Tensor, due: Tensor) -> bool:
    # A mask holds infinities, which are close to themselves.
    bound = tolerances.repeated(due.nan_to_num(0, 0, 0))
    return torch.allclose(found, due, rtol=0, atol=bound)


class _Keeper(TorchFunctionMode):
    """Keeps the floating-point results of every torch call, and of every node of autograd."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Results = []
        self._has_ended = False

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        if func is Tensor.backward:
            self._watch(args[0].grad_fn)
            self._has_ended = True
        result = func(*args, **(kwargs or {}))
        name = getattr(func, "__name__", "")
        # New memory may hold anything.
        if not self._has_ended and "empty" not in name:
            self._keep(name, result)
        return result

    def _watch(self, root: Any) -> None:
        waiting, seen = [root], {root, None}
        while waiting:
            node = waiting.pop()
            node.register_hook(functools.partial(self._keep, node.name()))
            earlier = [each for each, _ in node.next_functions if each not in seen]
            waiting += dict.fromkeys(earlier)
            seen.update(earlier)

    def _keep(self, name: str, results: Any, *_: Any) -> None:
        for each in tree_leaves(results):
            if isinstance(each, Tensor) and each.is_floating_point() and each.numel():
                self.results.append((name, each.detach().clone()))
