"""Follows NaNs and infinities through a job's calls, and has the calls that make them checked."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.operands import leaves
from conformance.protocol.shadow import CHECKED, PARTLY
from conformance.shadow.excerpts import NotChecked
from conformance.shadow.journal import Journal
from conformance.shadow.kernel_checks import KernelChecks, guarded, read
from conformance.shadow.not_finite import EARLIER, IN_WEIGHTS, UNEXAMINED, Level, level_of
from conformance.shadow.operator_kinds import Kind
from conformance.shadow.places import Places, process

# A copy of up to so many elements between the host and the device is always looked at: the job's
# own data on its way in, and a loss on its way out.
MOST_UPLOADED, MOST_READ = 1 << 24, 1 << 10


@dataclass(frozen=True, kw_only=True, slots=True)
class Before:
    """What was known before a call."""

    watched_all: bool
    # That of its inputs, if the call changes one of them and is known to be watched.
    level: Level | None


_UNWATCHED = Before(watched_all=False, level=None)


class NanTracker:
    """One for each process of the job."""

    def __init__(self, kernels: KernelChecks, journal: Journal, places: Places) -> None:
        self._kernels, self._origins = kernels, kernels.origins
        self._journal, self._places = journal, places
        self._last_source = 0

    def before(self, kind: Kind, tensors: list[Tensor], *, is_checked: bool) -> Before:
        watches_all, level = self._origins.watches_all, None
        if not (watches_all or is_checked):
            return _UNWATCHED
        if kind.overwrites:
            with contextlib.suppress(NotChecked):
                level = guarded(lambda: level_of(tensors[kind.name == "copy" :]))
        return Before(watched_all=watches_all, level=level)

    def is_watched(
        self, kind: Kind, signature: list[Any], tensors: list[Tensor], result: Any
    ) -> bool:
        """Say whether a call that was not checked is still worth a look at its result."""
        if kind.is_risky or kind.is_copy or isinstance(result, float):
            return True
        # A loss may only ever be printed, which no dispatch mode sees.
        if isinstance(result, Tensor) and not result.dim() and tensors and tensors[0].dim():
            return True
        # fp16 ends at 65504, so any arithmetic may overflow.
        is_narrow = isinstance(result, Tensor) and result.dtype is torch.float16
        return (
            (is_narrow and not kind.only_moves)
            or kind.name in self._origins.makers
            or "nan" in signature
            or "inf" in signature
        )

    def after(
        self, op: Any, kind: Kind, given: dict[str, Any], result: Any, before: Before, outcome: str
    ) -> None:
        with contextlib.suppress(NotChecked):
            guarded(lambda: self._look(op, kind, given, result, before, outcome))

    def take_data(self, tensor: Tensor) -> None:
        """Look at a tensor that the job has made from its own numbers."""
        with contextlib.suppress(NotChecked):
            guarded(lambda: self._take(tensor, tensor))

    def look_at_weights(self, weights: list[Tensor]) -> None:
        """After an optimizer's step, notice a NaN that only the backward pass had."""
        with contextlib.suppress(NotChecked):
            if not self._origins.watches_all and read(lambda: level_of(weights)) is Level.NAN:
                self._origins.has_lost_track = True
                finding = self._places.finding("the optimizer", "", IN_WEIGHTS)
                self._journal.report("not finite", replace(finding, is_origin=False))

    def _take(self, source: Tensor, copy: Tensor) -> None:
        if level_of([source]) >= Level.INFINITY:
            self._explain([copy])

    def _look(
        self, op: Any, kind: Kind, given: dict[str, Any], result: Any, before: Before, outcome: str
    ) -> None:
        results = list(leaves([given[x] for x in kind.written if x in given] or [result]))
        inputs = list(_inputs(kind, given))
        is_read = isinstance(result, float)
        if kind.is_copy:
            source, copy = inputs[0], results[0]
            is_download = copy.is_cpu and not source.is_cpu
            is_read = is_download and copy.numel() <= MOST_READ
            narrows = copy.dtype is torch.float16 and source.dtype is not torch.float16
            if source.is_cpu and not copy.is_cpu:
                if outcome in (CHECKED, PARTLY) or source.numel() <= MOST_UPLOADED:
                    self._take(source, copy)
                return
            may_not_have_arrived = is_download and given.get("non_blocking")
            if may_not_have_arrived or not (is_read or narrows or before.watched_all):
                return
        level = level_of(results if before.watched_all else results[:1])
        if level is Level.FINITE:
            return
        is_on_device = any(isinstance(each, Tensor) and not each.is_cpu for each in results)
        numbers = (x for x in inputs if not isinstance(x, Tensor) or (is_on_device and x.is_cpu))
        if level_of(numbers) >= level:
            # The job has asked for it.
            if level >= Level.INFINITY:
                self._explain(results)
            return
        held = before.level if kind.overwrites else level_of(inputs)
        if held is not None and held >= level:
            if before.watched_all:
                self._origins.hold(results)
            # Padding that was never written may hold anything, and is only ever moved.
            elif (level >= Level.INFINITY and is_read) or (
                level is Level.NAN and not kind.only_moves
            ):
                self._lose_track(op, kind, given, EARLIER)
            return
        if level is Level.NAN and held is Level.INFINITY and not before.watched_all:
            self._lose_track(op, kind, given, EARLIER)
        is_compared = self._is_compared(op, kind, given, result, level, outcome)
        if level is Level.NAN:
            self._origins.makers.add(kind.name)
            # fp16 overflows under loss scaling, and its infinities then cancel.
            if not (is_compared or (before.watched_all and held is Level.INFINITY)):
                self._lose_track(op, kind, given, UNEXAMINED)
        # In fp16, minus infinity is as often an overflow as a mask.
        if level >= Level.INFINITY or getattr(results[0], "dtype", None) is torch.float16:
            self._explain(results)

    def _is_compared(
        self, op: Any, kind: Kind, given: dict[str, Any], result: Any, level: Level, outcome: str
    ) -> bool:
        """Have the host repeat a call that made something, unless it often has before."""
        if outcome in (CHECKED, PARTLY) or kind.overwrites:
            return outcome == CHECKED
        if not self._origins.is_due(kind.name, level):
            return True
        return self._kernels.check(op, kind, given, result).outcome == CHECKED

    def _explain(self, results: list[Any]) -> None:
        self._origins.hold(results)
        # A collective may bring it to a process that cannot know where it arose.
        if self._last_source != self._places.step:
            self._last_source = self._places.step
            self._journal.add("source", step=self._last_source, process=process(), time=time.time())

    def _lose_track(self, op: Any, kind: Kind, given: dict[str, Any], problem: str) -> None:
        if not self._origins.has_lost_track:
            self._origins.has_lost_track = True
            self._kernels.note_not_finite(op, kind, given, problem, is_origin=False)


def _inputs(kind: Kind, given: dict[str, Any]) -> Iterator[Any]:
    unread = ("self",) if kind.name == "copy" else kind.outs
    return leaves([value for name, value in given.items() if name not in unread])
