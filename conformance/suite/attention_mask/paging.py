"""An engine's cache: each sequence's keys or values in blocks that lie in no order."""

from __future__ import annotations

import math
from collections.abc import Sequence

import torch
from torch import Tensor

from conformance.oracles.inputs import generator

# What a slot holds that no token has been written to. A kernel that reads it is far off.
STALE = 100


class Pages:
    """Where the tokens of some sequences go. Block 0 is spare, and fills the table's short rows."""

    def __init__(self, lengths: Sequence[int], block: int) -> None:
        needed = [math.ceil(length / block) for length in lengths]
        owned = (torch.randperm(sum(needed), generator=generator(0)) + 1).split(needed)
        self.block, self.blocks = block, sum(needed) + 1
        self.table = torch.nn.utils.rnn.pad_sequence(list(owned), batch_first=True).int()
        slots = (self.table.long()[..., None] * block + torch.arange(block)).flatten(1)
        self.slots = torch.cat([row[:length] for row, length in zip(slots, lengths, strict=True)])

    def cache(self, packed: Tensor) -> Tensor:
        """From (tokens, heads, dim) to (blocks, block, heads, dim)."""
        flat = packed.new_full((self.blocks * self.block, *packed.shape[1:]), STALE)
        filled = flat.index_copy(0, self.slots.to(packed.device), packed)
        return filled.view(self.blocks, self.block, *packed.shape[1:])
