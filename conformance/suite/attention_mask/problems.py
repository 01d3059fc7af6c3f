"""One attention call in no vendor's terms: who sees whom, its tensors, and its mask's form."""

from __future__ import annotations

import dataclasses
import math
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import torch

from conformance.oracles.attention import Inputs, Scoring
from conformance.oracles.inputs import normal
from conformance.oracles.tolerances.attention import UNIT

if TYPE_CHECKING:
    import pytest

# `flag` is no mask tensor at all. The last three are added to the scores: -inf, the dtype's
# lowest number (as in transformers) and -10000 (as in Megatron).
MaskForm = Literal["flag", "bool", "inf", "lowest", "10000"]
# Letters are the batch, head, query and key axes. The rest are views of other memory.
MaskShape = Literal["b1qk", "bhqk", "qk", "11qk", "b11k", "expanded", "sliced", "columns", "offset"]
# `attempts` builds each, and says where it comes from.
Layout = Literal[
    "dense", "transposed", "sliced", "fused", "sequence_first", "columns", "offset", "broadcast"
]
# `Problem.inputs` makes each. `extreme` has low, high and ordinary rows side by side.
Values = Literal[
    "normal", "low", "high", "extreme", "sharp", "sink", "ties", "repeats", "small", "large"
]

# How far the scores of a low or a high row are from 0. In fp32, exp overflows past 88.7 and
# gives 0 below -104.
SHIFT = 128
# The keys that most kernels take at a time.
TILE = 128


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
    # The layouts of the key, the value and the output's gradient, where they are not `layout`.
    key_layout: Layout | None = None
    value_layout: Layout | None = None
    upstream_layout: Layout | None = None
    values: Values = "normal"
    # This many samples of different lengths, in place of the pattern's own.
    ragged: int = 0

    # The rest is for SDPA. Other entry points have one way to say each thing.
    value_dim: int | None = None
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
        seen = PATTERNS[self.pattern](self.length)
        if not self.ragged:
            return seen
        # A sample that continues from a cache keeps all its queries.
        most = seen.keys - (seen.queries if seen.queries < seen.keys else 1)
        pads = (most * sample**2 // max(self.ragged - 1, 1) ** 2 for sample in range(self.ragged))
        return dataclasses.replace(seen, padding=tuple((pad, 0) for pad in pads))

    @property
    def layouts(self) -> dict[str, Layout]:
        """The layout of each of the `Inputs`."""
        own = {"key": self.key_layout, "value": self.value_layout, "upstream": self.upstream_layout}
        return {"query": self.layout} | {name: one or self.layout for name, one in own.items()}

    @property
    def softmax_scale(self) -> float:
        return float(self.dim**-0.5) if self.scale is None else self.scale

    @property
    def scoring(self) -> Scoring:
        return Scoring(
            visible=self.visibility.visible()[:, None],
            bias=self.bias() if self.biased else None,
            scale=self.softmax_scale,
            rounding=UNIT[self.dtype],
        )

    def inputs(self) -> Inputs:
        seen = self.visibility
        visible = seen.visible()[:, None]
        queries = (seen.batch, self.heads * self.group, seen.queries, self.dim)
        keys = (seen.batch, self.heads, seen.keys, self.dim)
        channels = self.value_dim or self.dim
        key = self._drawn("key", keys)
        upstream = None
        if self.backward:
            # As under a loss mask, rows that see nothing get no gradient.
            upstream = self._drawn("upstream", (*queries[:3], channels))
            upstream = upstream * visible.any(-1, keepdim=True)
        query = self._drawn("query", queries) + self._lean(visible, key)
        value = self._drawn("value", (*keys[:3], channels))
        self._give_values(query, key, value)
        tensors = {"query": query, "key": key, "value": value, "upstream": upstream}
        for name, tensor in tensors.items():
            if tensor is not None and self.layouts[name] == "broadcast":
                tensor[:, 1:] = tensor[:, :1]
        return Inputs(query=query, key=key, value=value, upstream=upstream)

    def _drawn(self, name: str, shape: tuple[int, ...]) -> torch.Tensor:
        tensor = self._normal(name, shape)
        if self.values == "repeats":
            # Each token comes twice, so every row's largest score is tied.
            tensor[:, :, 1::2] = tensor[:, :, :-1:2].clone()
        return tensor

    def _give_values(self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> None:
        """Change the three in place, from ordinary numbers to those that `values` names."""
        if signs := {"low": [-1], "high": [1], "extreme": [-1, 1, 0]}.get(self.values):
            # Trained models have such a channel, large and alike in every key.
            rows = torch.arange(query[..., 0].numel()).view(query.shape[:3])
            key[..., 0] = 32
            query[..., 0] = torch.tensor(signs)[rows % len(signs)] * SHIFT / 32 / self.softmax_scale
        elif self.values == "sharp":
            query *= 4
        elif self.values == "sink":
            # The first key takes most of the weight of each row that sees it. How much differs
            # by row, or all rows would round alike.
            strength = 1 + self._normal("sink", query.shape[:3]) / 4
            key[..., 0], query[..., 0] = 0, strength / self.softmax_scale
            key[:, :, 0, 0] = 8
        elif self.values == "ties":
            query.zero_()
        elif self.values == "small":
            for tensor in (query, key, value):
                tensor *= 2.0**-5 if self.dtype is torch.float16 else 2.0**-12
        elif self.values == "large":
            value *= 64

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
    # Not at the top: the simulator uses this module, and some programs act otherwise with pytest.
    import pytest

    return pytest.mark.parametrize("problem", [pytest.param(one, id=one.id) for one in problems])
