"""A tensor's values and its place in memory, in a form that can be cut to any size."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

# Allocators align to this many bytes at most, so only the remainder of an offset can matter.
ALIGNMENT = 512


@dataclass(frozen=True, kw_only=True)
class Layout:
    """How a tensor differs from a contiguous one at an aligned address."""

    # From the fastest axis to the slowest, each with the elements that its stride skips.
    axes: tuple[tuple[int, int], ...] = ()
    # The axes with a stride of 0.
    broadcast: tuple[int, ...] = ()
    offset: int = 0

    @classmethod
    def of(cls, tensor: Tensor) -> Layout:
        offset = int(tensor.storage_offset()) % (ALIGNMENT // tensor.itemsize)
        if tensor.is_contiguous():
            return cls(offset=offset)
        sizes, strides = tensor.shape, tensor.stride()
        broadcast = tuple(x for x in range(tensor.dim()) if not strides[x] and sizes[x] > 1)
        axes, extent = [], 1
        for axis in sorted(range(tensor.dim()), key=lambda x: (strides[x], sizes[x])):
            is_stored = sizes[axis] > 1 and axis not in broadcast
            axes.append((axis, max(0, strides[axis] - extent) if is_stored else 0))
            extent = (extent + axes[-1][1]) * (sizes[axis] if is_stored else 1)
        return cls(axes=tuple(axes), broadcast=broadcast, offset=offset)

    def strides(self, shape: Sequence[int]) -> list[int]:
        """For a shape in which each broadcast axis has size 1."""
        strides, extent = [0] * len(shape), 1
        for axis, gap in self.axes or [(x, 0) for x in reversed(range(len(shape)))]:
            strides[axis] = extent + gap
            extent = strides[axis] * max(1, shape[axis])
        return strides

    def plainer(self) -> list[Layout]:
        found = dict.fromkeys([Layout(), replace(self, offset=0), Layout(offset=self.offset)])
        return [each for each in found if each != self]


@dataclass(frozen=True, eq=False)
class Operand:
    """A host copy of a tensor that a call was given."""

    values: Tensor
    layout: Layout
    # Whether the call took it from the host, as it may a single number.
    on_host: bool = False

    @classmethod
    def of(cls, tensor: Tensor, device: torch.device) -> Operand:
        values = tensor.detach().to("cpu", copy=True).contiguous()
        return cls(values, Layout.of(tensor), tensor.device.type != device.type)

    @property
    def stored(self) -> Tensor:
        """The values with each broadcast axis cut to size 1."""
        cuts = (slice(1 if x in self.layout.broadcast else None) for x in range(self.values.dim()))
        return self.values[tuple(cuts)]

    def holding(self, values: Tensor) -> Operand:
        """The same layout with other values, of any size."""
        stored = replace(self, values=values).stored
        copy = stored.expand(values.shape).clone(memory_format=torch.contiguous_format)
        return replace(self, values=copy)
