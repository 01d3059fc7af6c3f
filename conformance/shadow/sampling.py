"""Which calls are checked: each distinct one of the first step, and then as many as time allows."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from torch import Tensor

from conformance.protocol.shadow import CHECKED, REPEATED, Shadowing

OVER_BUDGET = "a new shape or argument, when the budget was spent"
# The first step ends early once its checks have taken this long.
FIRST_STEP_SECONDS = 120.0
# For so long, a call also counts as distinct by the module and the line that make it.
BY_PLACE_SECONDS = 30.0
# The most time that is saved up for checks, and that a new call may take ahead of the budget.
MOST_SAVED, MOST_OWED = 0.2, 2.0
LONGEST_GAP = 1024
# So often, a call with a result that was all 0 is checked again at once.
MOST_RETRIES = 4
# The distinct calls that are remembered.
MOST_CALLS = 1 << 17


@dataclass(slots=True)
class _Known:
    count: int = 1
    # The count at which it is next sampled.
    due: int = 2
    retries: int = 0
    is_unproved: bool = False


class Sampler:
    def __init__(self, shadowing: Shadowing) -> None:
        self._shadowing = shadowing
        self.in_first_step = True
        # By signature.
        self._calls: dict[int, _Known] = {}
        self._placed: set[int] = set()
        self._outlines: set[int] = set()
        self._spent = self._credit = 0.0
        self._last = time.monotonic()
        # Its own generator, since the job's random streams must stay as they are.
        self._draw = random.Random(0)

    def decide(self, key: int, signature: list[Any], place: Callable[[], Hashable]) -> str:
        """CHECKED, REPEATED or OVER_BUDGET. `key` is the signature's hash."""
        known = self._calls.get(key)
        if self._shadowing.every_call:
            return CHECKED
        is_early = self.in_first_step and self._spent < BY_PLACE_SECONDS
        if is_early and (placed := hash((key, place()))) not in self._placed:
            self._placed.add(placed)
            self._remember(key, signature)
            return CHECKED
        if known is None:
            is_owed = self.in_first_step or _outline(signature) not in self._outlines
            if not (is_owed or self._balance() > -MOST_OWED):
                return OVER_BUDGET
            self._remember(key, signature)
            return CHECKED
        known.count += 1
        if known.is_unproved and self._balance() > -MOST_OWED:
            known.is_unproved, known.retries = False, known.retries + 1
            return CHECKED
        if known.count < known.due or self._balance() <= 0:
            return REPEATED
        # At random, since a fixed gap could meet the same layer each time.
        known.due = known.count + self._draw.randint(1, min(known.count, LONGEST_GAP))
        return CHECKED

    def retry(self, key: int) -> None:
        """Zeros prove little, and a first step has many: a new adapter, or two equal policies."""
        if known := self._calls.get(key):
            known.is_unproved = known.retries < MOST_RETRIES

    def spend(self, seconds: float) -> None:
        """A check has just ended."""
        self._last += seconds
        self._credit -= seconds
        self._spent += seconds
        if self._spent > FIRST_STEP_SECONDS:
            self.end_first_step()

    def end_first_step(self) -> None:
        if self.in_first_step:
            self.in_first_step, self._credit, self._last = False, 0.0, time.monotonic()
            self._placed.clear()

    def _remember(self, key: int, signature: list[Any]) -> None:
        if len(self._calls) >= MOST_CALLS:
            self._calls.clear()
        self._calls.setdefault(key, _Known())
        self._outlines.add(_outline(signature))

    def _balance(self) -> float:
        now = time.monotonic()
        earned = (now - self._last) * self._shadowing.budget
        self._credit, self._last = min(MOST_SAVED, self._credit + earned), now
        return self._credit


def describe(values: Any, signature: list[Any], tensors: list[Tensor]) -> None:
    """Add all that a kernel could branch on, apart from values, and gather the tensors."""
    for value in values:
        if isinstance(value, Tensor):
            signature.append((value.shape, value.stride(), value.dtype, value.is_cpu))
            tensors.append(value)
        elif isinstance(value, float):
            # A learning rate is another number at each step, and the same call.
            is_plain = value - value == 0 and value not in (0, 1, -1, 2, 0.5, -0.5)
            signature.append((value > 0, abs(value) > 1) if is_plain else str(value))
        elif isinstance(value, (list, tuple)):
            describe(value, signature, tensors)
        elif isinstance(value, (int, str)) or value is None:
            signature.append(value)
        else:
            # A generator is another object each time.
            signature.append(type(value) if hasattr(value, "seed") else value)


def _outline(signature: list[Any]) -> int:
    """The operator with its dtypes, its operands' numbers of axes and its switches."""

    def outline(part: Any) -> Any:
        if isinstance(part, tuple) and len(part) == 4:
            return len(part[0]), part[1][-1:] == (1,), *part[2:]
        return None if type(part) is int else part

    return hash((signature[0], frozenset(map(outline, signature))))
