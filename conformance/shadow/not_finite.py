"""Finding the call in which a NaN or an infinity arises from numbers that have none."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

import torch
from torch import Tensor

from conformance.suite.operators.calls import leaves, tensors_in

# Of each process, so many places are reported.
MOST_PLACES = 5
EARLIER = "its input holds a NaN, from a call that was not examined; --every-call examines all"
UNEXAMINED = "its result holds a NaN or an infinity, which its input may have held too"


class Origins:
    def __init__(self) -> None:
        self._places: set[Hashable] = set()
        self._alarms: Counter[Hashable] = Counter()
        # Whether a NaN has a known source: a call, or the job's own wish for one.
        self._is_explained = False

    @property
    def knows_none(self) -> bool:
        return not (self._places or self._is_explained)

    def raises_alarm(self, op: Any, result: Any) -> bool:
        """Say by one sum on the device whether a result is worth examining."""
        if len(self._places) >= MOST_PLACES:
            return False
        tensors = [result] if isinstance(result, Tensor) else tensors_in(result)[:1]
        if not (tensors and tensors[0].is_floating_point() and tensors[0].itemsize > 1):
            return False
        wide = torch.float32 if tensors[0].dtype is torch.float16 else None
        total = float(tensors[0].sum(dtype=wide) if tensors[0].dim() else tensors[0])
        if math.isfinite(total):
            return False
        # A masked logit is infinite at every step, so a repeated alarm counts ever less often.
        self._alarms[op, str(total)] += 1
        count = self._alarms[op, str(total)]
        return count <= 16 or count.bit_count() == 1

    def origin(self, arguments: Mapping[str, Any], results: list[Tensor], *, is_risky: bool) -> str:
        """Say what has arisen in a call whose tensors are on the host, or return nothing."""
        reals = [x.float() if x.itemsize == 1 else x for x in results if x.is_floating_point()]
        if all(x.isfinite().all() for x in reals):
            return ""
        numbers = [x for x in leaves(dict(arguments)) if isinstance(x, float)]
        inputs = [x.double() for x in tensors_in(dict(arguments)) if x.is_floating_point()]
        if any(x.isnan().any() for x in reals):
            if any(map(math.isnan, numbers)):
                self._is_explained = True
            elif not any(x.isnan().any() for x in inputs):
                self._is_explained = True
                return "it makes a NaN"
            elif is_risky and not self._is_explained:
                self._is_explained = True
                return EARLIER
            return ""
        # A mask holds its dtype's lowest number, and two of those add up to minus infinity.
        lowest = max(torch.finfo(x.dtype).min for x in reals) / 2
        is_mask = not any(x.isposinf().any() for x in reals) and any(
            (x <= lowest).any() for x in inputs
        )
        was_finite = all(map(math.isfinite, numbers)) and all(x.isfinite().all() for x in inputs)
        return "it makes an infinity" if was_finite and not is_mask else ""

    def is_new(self, place: Hashable) -> bool:
        if place in self._places or len(self._places) >= MOST_PLACES:
            return False
        self._places.add(place)
        return True
