"""Experts as three separate matrices each, which leaves no layout to get wrong."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import torch

from conformance.oracles.inputs import normal

COUNT = 4
# Hidden and intermediate size. At the last two, a transposed matrix has the right shape.
SIZES = {"distinct": (48, 16), "square-gate-up": (32, 16), "square-down": (32, 32)}


@dataclass(frozen=True, kw_only=True)
class Experts:
    """Seeded experts on the host, with their stacked forms and their outputs."""

    gates: list[torch.Tensor]
    ups: list[torch.Tensor]
    downs: list[torch.Tensor]

    @classmethod
    def make(cls, sizes: str, version: int) -> Experts:
        hidden, inner = SIZES[sizes]

        def draw(rows: int, columns: int, seed: int) -> list[torch.Tensor]:
            values = normal(COUNT, rows, columns, seed=3 * version + seed) / columns**0.5
            return list(values.bfloat16())

        return cls(
            gates=draw(inner, hidden, 0), ups=draw(inner, hidden, 1), downs=draw(hidden, inner, 2)
        )

    def stacks(self, transposed: Collection[str] = ()) -> dict[str, torch.Tensor]:
        fused = [torch.cat(pair) for pair in zip(self.gates, self.ups, strict=True)]
        return {
            name: torch.stack([each.t() if name in transposed else each for each in matrices])
            for name, matrices in (("gate_up", fused), ("down", self.downs))
        }

    def inputs(self) -> torch.Tensor:
        return normal(COUNT, 5, self.gates[0].shape[1], seed=99, dtype=torch.bfloat16)

    def outputs(self) -> torch.Tensor:
        """In float64, for `inputs()`."""
        results = []
        for each in zip(self.inputs(), self.gates, self.ups, self.downs, strict=True):
            states, gate, up, down = (matrix.double() for matrix in each)
            opening = states @ gate.t()
            results.append((opening * opening.sigmoid() * (states @ up.t())) @ down.t())
        return torch.stack(results)
