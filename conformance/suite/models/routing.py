"""Recording which experts a model chose, and making the host's reference choose the same.

Where two experts' scores nearly tie, rounding decides, and the token's result changes wholly. So a
choice is judged by the scores from which it was made, and those scores against the host's.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from conformance.oracles.assertions import assert_close, assert_true
from conformance.oracles.tolerances import models as tolerances


@dataclass(frozen=True)
class Choice:
    """One top-k of a router, on the host, with a row for each token."""

    scores: Tensor
    chosen: Tensor


class Routing(TorchFunctionMode):
    """Record each top-k. With `imposed`, return those indices in place of the best."""

    def __init__(self, imposed: Iterable[Tensor] | None = None) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self._imposed = None if imposed is None else iter(imposed)

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if func is not torch.topk and func is not Tensor.topk:
            return result
        if self._imposed is not None:
            chosen = next(self._imposed)
            result = torch.return_types.topk((args[0].gather(-1, chosen), chosen))
        scores, chosen = (x.detach().to("cpu", copy=True) for x in (args[0], result.indices))
        self.choices.append(Choice(scores.float(), chosen))
        return result


def assert_best_were_chosen(choice: Choice) -> None:
    """Each token went to distinct experts, and no other had a clearly higher score."""
    chosen, count = choice.chosen.sort().values, choice.scores.shape[-1]
    assert_true(
        chosen.min() >= 0 and chosen.max() < count and chosen.diff().all(),
        f"a router chose an expert twice, or one that is not among its {count}",
    )
    best = choice.scores.sort().values[..., -chosen.shape[-1] :]
    found = choice.scores.gather(-1, chosen).sort().values
    assert_close(found, best, tolerances.TIE * best.abs(), "scores of the chosen experts")
