"""Who may attend to whom, in no vendor's terms."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import torch


@dataclass(frozen=True, kw_only=True)
class Visibility:
    queries: int
    keys: int
    # The corner of the score matrix that the causal diagonal passes through.
    causal: Literal["top-left", "bottom-right"] | None = "bottom-right"
    # How many keys a causal query sees, its own among them.
    window: int | None = None
    # For each sample, how many positions at the left and at the right hold no token.
    padding: tuple[tuple[int, int], ...] = ((0, 0),)
    # The lengths of the sequences packed into a single sample.
    documents: tuple[int, ...] = ()

    @property
    def batch(self) -> int:
        return len(self.padding)

    @property
    def padded(self) -> bool:
        return any(left or right for left, right in self.padding)

    @property
    def banded(self) -> bool:
        """Whether `causal` and `window` say it all."""
        return not self.padded and not self.documents

    def visible(self) -> torch.Tensor:
        """(batch, queries, keys), True where the query sees the key. A pad sees nothing.

        This is the oracles' reading. What the kernels are given is built apart, in `masks`.
        """
        key = torch.arange(self.keys)
        query = torch.arange(self.queries)[:, None]
        if self.causal != "top-left":
            query = query + self.keys - self.queries
        seen = torch.ones(self.batch, self.queries, self.keys, dtype=torch.bool)
        if self.causal:
            seen &= key <= query
        if self.window:
            seen &= key > query - self.window
        for sample, (left, right) in enumerate(self.padding):
            if left or right:
                seen[sample] &= (key >= left) & (key < self.keys - right)
                seen[sample] &= (query >= left) & (query < self.keys - right)
        end = 0
        for length in self.documents[:-1]:
            end += length
            seen &= (key < end) == (query < end)
        return seen


def _plain(length: int) -> tuple[tuple[int, int], ...]:
    # The cost of a long case is quadratic, and a second sample would show nothing new.
    return ((0, 0),) * (2 if length < 200 else 1)


def _left(length: int) -> tuple[tuple[int, int], ...]:
    # Over half, so that in longer cases whole tiles of keys are hidden before the first seen one.
    return ((0, 0), (length // 2 + 1, 0))


def _right(length: int) -> tuple[tuple[int, int], ...]:
    return ((0, length // 2 + 1), (0, 1))


def _documents(length: int) -> tuple[int, ...]:
    return (length // 3, 1, length - length // 3 - 1)


def _chunk(length: int) -> int:
    return min(length // 3 + 1, 130)


def _window(length: int) -> int:
    return length // 8 + 2


# Each takes the number of keys. Those with padding, documents or a chunk need at least 3.
PATTERNS: dict[str, Callable[[int], Visibility]] = {
    "full": lambda n: Visibility(queries=n, keys=n, padding=_plain(n), causal=None),
    "causal": lambda n: Visibility(queries=n, keys=n, padding=_plain(n)),
    "left_padded": lambda n: Visibility(queries=n, keys=n, padding=_left(n)),
    "right_padded": lambda n: Visibility(queries=n, keys=n, padding=_right(n)),
    "full_padded": lambda n: Visibility(queries=n, keys=n, padding=_right(n), causal=None),
    "packed": lambda n: Visibility(queries=n, keys=n, documents=_documents(n)),
    "window": lambda n: Visibility(queries=n, keys=n, padding=_plain(n), window=_window(n)),
    "decode": lambda n: Visibility(queries=1, keys=n, padding=_plain(n)),
    "padded_decode": lambda n: Visibility(queries=1, keys=n, padding=_left(n)),
    "chunk": lambda n: Visibility(queries=_chunk(n), keys=n, padding=_plain(n)),
    "top_left_chunk": lambda n: Visibility(
        queries=_chunk(n), keys=n, padding=_plain(n), causal="top-left"
    ),
    # The first queries come before every key.
    "overhang": lambda n: Visibility(queries=n + _chunk(n), keys=n, padding=_plain(n)),
}
