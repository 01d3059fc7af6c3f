"""Finding the call in which a NaN or an infinity arises, and noticing one whose origin is unknown.

While a tensor with a NaN or a plus infinity of known origin is alive, every call is watched. At any
other time, a NaN in a call's input has therefore come from a call that was not examined.
"""

from __future__ import annotations

import math
import weakref
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from enum import IntEnum
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.operands import leaves, tensors_in

# Of each process, so many origins are reported.
MOST_PLACES = 5
EARLIER = "its input holds a NaN or an infinity from a call that was not examined"
IN_WEIGHTS = "a weight holds a NaN from a call that was not examined"
UNEXAMINED = "its result holds a NaN, and could not be compared with the host's"


class Level(IntEnum):
    """The worst that some numbers hold. Minus infinity is usual, since masks have it."""

    FINITE = 0
    MINUS_INFINITY = 1
    INFINITY = 2
    NAN = 3


def level_of(values: Iterable[Any]) -> Level:
    """Find the level of tensors and plain numbers, by one sum on the device for each tensor."""
    level = Level.FINITE
    for each in values:
        if isinstance(each, Tensor) and each.is_floating_point() and each.itemsize > 1:
            each = each.detach()
            wide = torch.float32 if each.dtype is torch.float16 else None
            total = float(each.sum(dtype=wide) if each.dim() else each)
            # Both infinities together add up to a NaN too.
            each = math.inf if math.isnan(total) and not each.isnan().any() else total
        if isinstance(each, float) and not math.isfinite(each):
            infinity = Level.INFINITY if each > 0 else Level.MINUS_INFINITY
            level = max(level, Level.NAN if math.isnan(each) else infinity)
    return level


class Origins:
    """What one process knows of its NaNs and infinities."""

    def __init__(self) -> None:
        self._holders: weakref.WeakSet[torch.UntypedStorage] = weakref.WeakSet()
        self._places: set[Hashable] = set()
        self._alarms: Counter[Hashable] = Counter()
        # The operators that have made a NaN. They are watched from then on.
        self.makers: set[str] = set()
        # Whether a NaN of unknown origin has been seen. Every later call is then watched.
        self.has_lost_track = False

    @property
    def watches_all(self) -> bool:
        return self.has_lost_track or bool(self._holders)

    def hold(self, results: Iterable[Any]) -> None:
        """Note results whose NaN or infinity has a known origin."""
        self._holders.update(x.untyped_storage() for x in results if isinstance(x, Tensor))

    def is_due(self, operator: str, level: Level) -> bool:
        """A masked logit is infinite at every step, so a repeated alarm counts ever less often."""
        self._alarms[operator, level] += 1
        count = self._alarms[operator, level]
        return count <= 16 or count.bit_count() == 1

    def is_new(self, place: Hashable) -> bool:
        if place in self._places or len(self._places) >= MOST_PLACES:
            return False
        self._places.add(place)
        return True


def origin(arguments: Mapping[str, Any], results: list[Tensor]) -> str:
    """Say what has arisen in a call whose tensors are on the host, or return nothing."""
    reals = [x.float() if x.itemsize == 1 else x for x in results if x.is_floating_point()]
    if all(x.isfinite().all() for x in reals):
        return ""
    numbers = [x for x in leaves(dict(arguments)) if isinstance(x, float)]
    inputs = [x.double() for x in tensors_in(dict(arguments)) if x.is_floating_point()]
    if any(x.isnan().any() for x in reals):
        was_there = any(map(math.isnan, numbers)) or any(x.isnan().any() for x in inputs)
        return "" if was_there else "it makes a NaN"
    # A mask holds its dtype's lowest number, and two of those add up to minus infinity.
    lowest = max(torch.finfo(x.dtype).min for x in reals) / 2
    is_mask = not any(x.isposinf().any() for x in reals) and any(
        (x <= lowest).any() for x in inputs
    )
    was_finite = all(map(math.isfinite, numbers)) and all(x.isfinite().all() for x in inputs)
    return "it makes an infinity" if was_finite and not is_mask else ""
