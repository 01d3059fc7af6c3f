"""Device buffers between guard bands, each knowing what it must hold after a collective."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import torch

from conformance.oracles.assertions import assert_exact, assert_on, assert_same_bits
from conformance.runtime.check import Unsupported
from conformance.runtime.rank import Rank

# A multiple of any allocator's alignment, so that only the "offset" layout is misaligned.
BAND_BYTES = 512
COLUMNS = 3


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Where a tensor's elements lie in the memory between the bands."""

    shape: Callable[[torch.Tensor], torch.Tensor] = lambda flat: flat
    offset: int = 0
    step: int = 1


LAYOUTS = {
    "flat": Layout(),
    "offset": Layout(offset=1),
    "matrix": Layout(shape=lambda flat: flat.view(-1, COLUMNS)),
    "scalar": Layout(shape=lambda flat: flat.view(())),
    "strided": Layout(step=2),
    "transposed": Layout(shape=lambda flat: flat.view(COLUMNS, -1).t()),
}


class Buffer:
    def __init__(self, rank: Rank, values: torch.Tensor, layout: Layout, serial: int) -> None:
        band = BAND_BYTES // values.element_size()
        self._layout = layout
        self._start = band + layout.offset
        self._stop = self._start + values.numel() * layout.step

        host = torch.empty(self._stop + band, dtype=values.dtype)
        for guard in self._guards(host).values():
            # They differ between ranks and buffers, or an overrun would copy like over like.
            marks = (torch.arange(len(guard)) + 7 * rank.index + 31 * serial) % 101 + 1
            guard.copy_(marks % 2 if values.dtype is torch.bool else marks)
        inside = self._inside(host)
        inside.copy_(values.view(inside.shape))
        self._marks = {where: guard.clone() for where, guard in self._guards(host).items()}

        self._memory = rank.put(host)
        if self._memory.dtype != values.dtype:
            raise Unsupported(f"the device stores {values.dtype} as {self._memory.dtype}")
        self.tensor = self._inside(self._memory)

    def verify(self, name: str, expected: torch.Tensor | None, *, computed: bool) -> None:
        assert_on(self.tensor, self._memory.device, name)
        host = self._memory.cpu()
        if expected is not None:
            inside = self._inside(host)
            compare = assert_exact if computed else assert_same_bits
            compare(inside, expected.view(inside.shape), name)
        for where, guard in self._guards(host).items():
            assert_same_bits(guard, self._marks[where], f"memory {where} {name}")

    def _inside(self, memory: torch.Tensor) -> torch.Tensor:
        return self._layout.shape(memory[self._start : self._stop : self._layout.step])

    def _guards(self, memory: torch.Tensor) -> dict[str, torch.Tensor]:
        guards = {"before": memory[: self._start], "after": memory[self._stop :]}
        if self._layout.step > 1:
            gaps = memory[self._start + 1 : self._stop : self._layout.step]
            guards["between the elements of"] = gaps
        return guards


class Buffers:
    """The buffers of one check. Judging them last keeps a failure from stranding other ranks."""

    def __init__(self, rank: Rank, layout: str = "flat") -> None:
        self._rank = rank
        self._layout = LAYOUTS[layout]
        self._held: list[tuple[Buffer, str, torch.Tensor | None, bool]] = []

    def changing(
        self,
        name: str,
        values: torch.Tensor,
        expected: torch.Tensor | None,
        *,
        computed: bool = False,
    ) -> torch.Tensor:
        """`values` that must become `expected`, or with None may become anything.

        A `computed` result is compared by value, and any other by its bits.
        """
        buffer = Buffer(self._rank, values, self._layout, len(self._held))
        self._held.append((buffer, name, expected, computed))
        return buffer.tensor

    def input(self, name: str, values: torch.Tensor) -> torch.Tensor:
        """`values` that must stay as they are."""
        return self.changing(name, values, values)

    def output(self, name: str, expected: torch.Tensor, *, computed: bool = False) -> torch.Tensor:
        """Room for `expected`, in which every element starts wrong."""
        return self.changing(name, opposite(expected), expected, computed=computed)

    def verify(self) -> None:
        # No synchronize first: training reads results on the strength of stream order alone.
        for buffer, name, expected, computed in self._held:
            buffer.verify(name, expected, computed=computed)


def opposite(values: torch.Tensor) -> torch.Tensor:
    """Every bit flipped."""
    if values.dtype is torch.bool or not values.numel():
        return values.logical_not().to(values.dtype)
    return values.view(torch.uint8).bitwise_not().view(values.dtype)
