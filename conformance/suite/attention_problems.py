"""One attention call in no vendor's terms: who sees whom, its tensors, and its mask's form."""

from __future__ import annotations

import dataclasses
import math
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

import pytest
import torch

from conformance.suite.inputs import normal

# `flag` is no mask tensor at all. The last three are added to the scores: -inf, the dtype's
# lowest number (as in transformers) and -10000 (as in Megatron).
MaskForm = Literal["flag", "bool", "inf", "lowest", "10000"]
# Letters are the batch, head, query and key axes. The last two are views of other memory.
MaskShape = Literal["b1qk", "bhqk", "qk", "11qk", "b11k", "expanded", "sliced"]
Layout = Literal["dense", "transposed", "sliced"]


@dataclass(frozen=True, kw_only=True)
class Visibility:
    """Which query may attend to which key."""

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


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """Host tensors, each (batch, heads, length, head dim)."""

    query: torch.Tensor
    key: torch.Tensor
    value: torch.Tensor
    # The gradient of the output, or None for a call without autograd.
    upstream: torch.Tensor | None


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One attention call. Its fields are the name of a case."""

    pattern: str
    length: int
    dtype: torch.dtype
    backward: bool = False
    heads: int = 2
    # How many query heads share one key and value head.
    group: int = 1
    dim: int = 64
    layout: Layout = "dense"
    scale: float | None = None

    # The rest is for SDPA. Other entry points have one way to say each thing.
    mask: MaskForm = "bool"
    shape: MaskShape = "b1qk"
    mask_dtype: torch.dtype | None = None
    biased: bool = False
    # Whether a row that sees nothing reaches the kernel. Otherwise it is opened to every key.
    empty_rows: bool = False

    @property
    def id(self) -> str:
        """The fields that differ from their defaults."""
        return "-".join(
            f"{field.name}={str(getattr(self, field.name)).removeprefix('torch.')}"
            for field in dataclasses.fields(self)
            if getattr(self, field.name) != field.default
        )

    @property
    def visibility(self) -> Visibility:
        return PATTERNS[self.pattern](self.length)

    @property
    def softmax_scale(self) -> float:
        return float(self.dim**-0.5) if self.scale is None else self.scale

    def inputs(self) -> Inputs:
        seen = self.visibility
        visible = seen.visible()[:, None]
        queries = (seen.batch, self.heads * self.group, seen.queries, self.dim)
        keys = (seen.batch, self.heads, seen.keys, self.dim)
        key = self._normal("key", keys)
        upstream = None
        if self.backward:
            # As under a loss mask, rows that see nothing get no gradient.
            upstream = self._normal("upstream", queries) * visible.any(-1, keepdim=True)
        return Inputs(
            query=self._normal("query", queries) + self._lean(visible, key),
            key=key,
            value=self._normal("value", keys),
            upstream=upstream,
        )

    def _lean(self, visible: torch.Tensor, key: torch.Tensor) -> torch.Tensor:
        """Turn each query towards the keys on either side of the edges of what it sees.

        Masks go wrong there, and one random key among thousands weighs less than bf16's rounding.
        These weigh as much as length ** 0.6 others.
        """
        framed = torch.nn.functional.pad(visible, (1, 1))
        edges = (visible != framed[..., :-2]) | (visible != framed[..., 2:])
        step = 0.6 * math.log(self.length) / max(self.dim * self.softmax_scale, self.dim**0.5)
        return (edges.float() @ key.float() * step).repeat_interleave(self.group, 1).to(self.dtype)

    def bias(self) -> torch.Tensor:
        """What a biased problem adds to the scores, different for each sample and head."""
        seen = self.visibility
        return self._normal("bias", (seen.batch, self.heads * self.group, seen.queries, seen.keys))

    def _normal(self, name: str, shape: tuple[int, ...]) -> torch.Tensor:
        return normal(*shape, seed=zlib.crc32(f"{self.id}/{name}".encode()), dtype=self.dtype)


def each_problem(problems: Iterable[Problem]) -> pytest.MarkDecorator:
    """Give a check one case for each problem."""
    return pytest.mark.parametrize("problem", [pytest.param(one, id=one.id) for one in problems])
