"""What every kind of case offers, and the steps by which cases shrink."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from conformance.reproduce.source import Source

Item = TypeVar("Item")


class Case(Protocol):
    """Calls to a device with their inputs. It holds host tensors only, and can be pickled."""

    @property
    def summary(self) -> str:
        """One line that names the calls."""

    def write(self, source: Source) -> None:
        """Add the calls and the comparisons. It runs in a rank, and raises for an invalid case."""

    def smaller(self) -> Iterator[Case]:
        """Cases that are simpler in one respect, the boldest step first. Any may be invalid."""


def smaller_sizes(size: int) -> list[int]:
    """From small to large. Taking off a power of two keeps the remainder that a tile leaves."""
    lowered = (size - (1 << power) for power in range(size.bit_length()))
    return sorted({each for each in (1, 2, size // 2, *lowered) if 0 < each < size})


def runs_of(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Neighbours to leave out together: each half, then each quarter, down to single items."""
    length = len(items)
    while length > 1:
        length = (length + 1) // 2
        for start in reversed(range(0, len(items), length)):
            yield items[start : start + length]
