"""Many guarded buffers in one allocation, filled and judged a window at a time.

Thousands of small buffers cost two copies, and a buffer of gigabytes takes no host memory.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import torch

from conformance.oracles.assertions import assert_exact, assert_same_bits
from conformance.suite.collective import periodic
from conformance.suite.collective.patterns import PERIOD

# The elements of one copy to or from the device.
WINDOW = 1 << 20
# From this length on, an accelerator fills and checks a stretch itself.
LONG = 2 * WINDOW
# The host then checks the windows at the stretch's ends, and one in so many of the others.
SAMPLED = 32
# A multiple of any allocator's alignment, so that only the "offset" layout is misaligned.
BAND_BYTES = 512
COLUMNS = 3

View = Callable[[torch.Tensor], torch.Tensor]
# How each layout makes a tensor of the memory between two bands.
LAYOUTS: dict[str, View] = {
    "flat": lambda memory: memory,
    "offset": lambda memory: memory,
    "matrix": lambda memory: memory.view(-1, COLUMNS),
    "scalar": lambda memory: memory.view(()),
    "strided": lambda memory: memory[::2],
    "transposed": lambda memory: memory.view(COLUMNS, -1).t(),
}


@dataclass(frozen=True, kw_only=True)
class Stretch:
    """Its elements repeat one period before a collective, and must repeat another after it."""

    name: str
    length: int
    before: torch.Tensor
    # None if the backend may leave anything there.
    after: torch.Tensor | None
    # Where in both periods the stretch starts.
    phase: int = 0
    # Compared by value, where -0.0 may stand for 0.0, and not by bits.
    computed: bool = False
    # Whether every second element lies outside the tensor, and must keep its bits.
    has_gaps: bool = False

    def initial(self, start: int, stop: int) -> torch.Tensor:
        return self._cut(self.before, start, stop)

    def expected(self, start: int, stop: int) -> torch.Tensor:
        return self._cut(self.before if self.after is None else self.after, start, stop)

    def verify(self, actual: torch.Tensor, start: int) -> None:
        """Fail unless `actual` is right for the elements from `start` on."""
        expected = self.expected(start, start + len(actual))
        name = self.name + (f", counting from its element {start}" if start else "")
        own = slice(None, None, 2 if self.has_gaps else 1)
        if self.after is not None:
            (assert_exact if self.computed else assert_same_bits)(actual[own], expected[own], name)
        if self.has_gaps:
            assert_same_bits(actual[1::2], expected[1::2], f"memory between the elements of {name}")

    def _cut(self, period: torch.Tensor, start: int, stop: int) -> torch.Tensor:
        first = (self.phase + start) % len(period)
        last = first + stop - start
        repeated = period if last <= len(period) else period.repeat(last // len(period) + 1)
        return repeated[first:last]


# A stretch, and the range of its elements that a window holds.
Piece = tuple[Stretch, int, int]


class Arena:
    """Plans one allocation: buffers of one dtype, with a guard band around each."""

    def __init__(
        self, dtype: torch.dtype, rank_index: int, serial: int = 0, *, accelerated: bool = False
    ) -> None:
        """`serial` counts the buffers that the rank has in other arenas.

        `accelerated` says that the device is much faster than the host.
        """
        self.dtype, self.length = dtype, 0
        self._stretches: list[Stretch] = []
        self._rank_index, self._serial, self._accelerated = rank_index, serial, accelerated
        # The stretches that the device fills and checks, each with its place.
        self._long: list[tuple[Stretch, slice]] = []

    def add(self, stretches: list[Stretch], layout: str = "flat") -> View:
        """Place one buffer, and return what makes its tensor of the arena's memory."""
        band = BAND_BYTES // self.dtype.itemsize
        self._append(self._guard(f"memory before {stretches[0].name}", band + (layout == "offset")))
        start, is_contiguous = self.length, layout not in ("strided", "transposed")
        for stretch in stretches if is_contiguous else [self._rearranged(stretches, layout)]:
            self._append(stretch)
        stop = self.length
        self._append(self._guard(f"memory after {stretches[-1].name}", band + -stop % band))
        self._serial += 1
        return lambda memory: LAYOUTS[layout](memory[start:stop])

    def load(self, device: torch.device) -> torch.Tensor:
        """Return the memory as it is before the collectives."""
        memory = torch.empty(self.length, dtype=self.dtype, device=device)
        filled = {id(x) for x, at in self._long if periodic.fill(memory[at], x.initial(0, PERIOD))}
        for window, pieces in self._windows():
            if not _lies_in(filled, pieces):
                memory[window].copy_(_join([each.initial(*span) for each, *span in pieces]))
        return memory

    def verify(self, memory: torch.Tensor) -> None:
        """Fail at the first stretch that does not hold what it must after the collectives."""
        right = {
            id(each)
            for each, at in self._long
            if each.after is None or periodic.holds(memory[at], each.expected(0, PERIOD))
        }
        for count, (window, pieces) in enumerate(self._windows()):
            if count % SAMPLED and _lies_in(right, pieces):
                continue
            actual, due = memory[window].cpu(), [each.expected(*span) for each, *span in pieces]
            if not _same_bytes(actual, _join(due)):
                parts = actual.split([len(each) for each in due])
                for (each, start, _), part in zip(pieces, parts, strict=True):
                    each.verify(part, start)

    def _append(self, stretch: Stretch) -> None:
        self._stretches.append(stretch)
        if self._accelerated and stretch.length >= LONG and len(stretch.before) == PERIOD:
            self._long.append((stretch, slice(self.length, self.length + stretch.length)))
        self.length += stretch.length

    def _guard(self, name: str, length: int) -> Stretch:
        # They differ between ranks and buffers, or an overrun would copy like over like.
        marks, phase = _marks(self.dtype), 7 * self._rank_index + 31 * self._serial
        return Stretch(name=name, length=length, before=marks, after=marks, phase=phase)

    def _rearranged(self, stretches: list[Stretch], layout: str) -> Stretch:
        """Return one stretch that has the buffer's elements in the order of its memory."""
        first, has_gaps = stretches[0], layout == "strided"
        length = sum(each.length for each in stretches) * (2 if has_gaps else 1)

        def stored(parts: list[torch.Tensor]) -> torch.Tensor:
            memory = self._guard("the gaps", length).initial(0, length).clone()
            tensor = LAYOUTS[layout](memory)
            tensor.copy_(_join(parts).view(tensor.shape))
            return memory

        after = stored([each.expected(0, each.length) for each in stretches])
        return replace(
            first,
            name=first.name if len(stretches) == 1 else f"the tensor that starts with {first.name}",
            length=length,
            before=stored([each.initial(0, each.length) for each in stretches]),
            after=None if first.after is None else after,
            phase=0,
            has_gaps=has_gaps,
        )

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


def _lies_in(stretches: set[int], pieces: list[Piece]) -> bool:
    """Say whether a window lies in one of these stretches, and at neither of its ends."""
    stretch, start, stop = pieces[0]
    return id(stretch) in stretches and start > 0 and stop < stretch.length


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
