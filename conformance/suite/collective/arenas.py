"""Many guarded buffers in one allocation, filled and judged a window at a time.

Thousands of small buffers cost two copies, and a buffer of gigabytes takes no host memory.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass

import torch

from conformance.oracles.assertions import assert_exact, assert_same_bits
from conformance.runtime.rank import Rank
from conformance.suite.collective.buffers import BAND_BYTES
from conformance.suite.collective.patterns import PERIOD

# The elements of one copy to or from the device.
WINDOW = 1 << 20


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """Elements that repeat one period before a collective, and must repeat another after it."""

    name: str
    length: int
    before: torch.Tensor
    # None if the backend may leave anything there.
    after: torch.Tensor | None
    # Where in both periods the stretch starts.
    phase: int
    # Compared by value, where -0.0 may stand for 0.0, and not by bits.
    computed: bool = False

    def part(self, period: torch.Tensor, start: int, stop: int) -> torch.Tensor:
        first = (self.phase + start) % PERIOD
        last = first + stop - start
        return (period if last <= PERIOD else period.repeat(-(-last // PERIOD)))[first:last]


# A stretch, and the range of its elements that a window holds.
Piece = tuple[Stretch, int, int]


class Arena:
    """The plan of one allocation: buffers of one dtype, with a guard band around each."""

    def __init__(self, rank: Rank, dtype: torch.dtype) -> None:
        self._rank = rank
        self._dtype = dtype
        self._stretches: list[Stretch] = []
        self.length = 0

    def add(self, stretches: list[Stretch], offset: int = 0) -> slice:
        """Place one buffer, `offset` elements past an aligned address."""
        band = BAND_BYTES // self._dtype.itemsize
        self._guard(f"memory before {stretches[0].name}", band + offset)
        start = self.length
        for stretch in stretches:
            self._append(stretch)
        stop = self.length
        self._guard(f"memory after {stretches[-1].name}", band + -stop % band)
        return slice(start, stop)

    def allocate(self) -> torch.Tensor:
        return torch.empty(self.length, dtype=self._dtype, device=self._rank.device)

    def load(self) -> torch.Tensor:
        """Return device memory as it is before the collectives."""
        memory = self.allocate()
        for window, pieces in self._windows():
            memory[window].copy_(_join([each.part(each.before, *span) for each, *span in pieces]))
        return memory

    def verify(self, memory: torch.Tensor) -> None:
        for window, pieces in self._windows():
            actual = memory[window].cpu()
            due = [
                each.part(each.before if each.after is None else each.after, start, stop)
                for each, start, stop in pieces
            ]
            if _same_bytes(actual, _join(due)):
                continue
            found = actual.split([len(each) for each in due])
            for (each, start, _), values, expected in zip(pieces, found, due, strict=True):
                if each.after is not None:
                    compare = assert_exact if each.computed else assert_same_bits
                    counted = f", counting from its element {start}" if start else ""
                    compare(values, expected, each.name + counted)

    def _append(self, stretch: Stretch) -> None:
        self._stretches.append(stretch)
        self.length += stretch.length

    def _guard(self, name: str, length: int) -> None:
        # They differ between ranks and buffers, or an overrun would copy like over like.
        marks, phase = _marks(self._dtype), 7 * self._rank.index + 31 * len(self._stretches)
        self._append(Stretch(name=name, length=length, before=marks, after=marks, phase=phase))

    def _windows(self) -> Iterator[tuple[slice, list[Piece]]]:
        pieces: list[Piece] = []
        first = position = 0
        for stretch in self._stretches:
            start = 0
            while start < stretch.length:
                count = min(stretch.length - start, first + WINDOW - position)
                pieces.append((stretch, start, start + count))
                start, position = start + count, position + count
                if position in (first + WINDOW, self.length):
                    yield slice(first, position), pieces
                    first, pieces = position, []


@functools.cache
def _marks(dtype: torch.dtype) -> torch.Tensor:
    marks = torch.arange(PERIOD) % 101 + 1
    return (marks % 2 if dtype is torch.bool else marks).to(dtype)


def _join(parts: list[torch.Tensor]) -> torch.Tensor:
    return parts[0] if len(parts) == 1 else torch.cat(parts)


def _same_bytes(first: torch.Tensor, second: torch.Tensor) -> bool:
    # Comparing words is several times as fast, where both can be seen as words.
    aligned = not any(
        count * each.itemsize % 8
        for each in (first, second)
        for count in (len(each), int(each.storage_offset()))
    )
    unit = torch.int64 if aligned else torch.uint8
    return torch.equal(first.view(unit), second.view(unit))
