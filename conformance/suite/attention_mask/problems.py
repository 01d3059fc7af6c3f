"""One attention call: its visibility, its tensors, and how its mask is written down."""

from __future__ import annotations

import dataclasses
import math
import zlib
from dataclasses import dataclass
from typing import Literal

import torch

from conformance.suite.attention_mask.visibility import PATTERNS, Visibility
from conformance.suite.inputs import normal

# `flag` is no mask tensor at all. The last three are added to the scores: -inf, the dtype's
# lowest number (as in transformers) and -10000 (as in Megatron).
MaskForm = Literal["flag", "bool", "inf", "lowest", "10000"]
# Letters are the batch, head, query and key axes. The last two are views of other memory.
MaskShape = Literal["b1qk", "bhqk", "qk", "11qk", "b11k", "expanded", "sliced"]
Layout = Literal["dense", "transposed", "sliced"]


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
