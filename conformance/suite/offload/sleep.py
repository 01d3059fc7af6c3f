"""An inference engine's sleep and wake. Its tensors stay the same objects throughout.

Level 1 keeps the weights on the host. Level 2 drops the parameters, which a weight sync must
then replace. Both drop the key-value cache. vLLM unmaps pages under fixed addresses, which takes
a vendor's own allocator; storage resize is what torch alone offers.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import torch
from torch import nn

from conformance.suite.offload import storages
from conformance.suite.offload.storages import Mirrored
from conformance.suite.offload.transfers import Route


@dataclass(frozen=True, kw_only=True)
class Sleeper:
    route: Route
    kept: list[Mirrored]
    dropped: list[torch.Tensor]

    def sleep(self) -> None:
        storages.offload(self.route, self.kept, self.dropped)

    def wake(self) -> None:
        storages.reload(self.route, self.kept, self.dropped)


def prepare(route: Route, model: nn.Module, cache: Iterable[torch.Tensor], level: int) -> Sleeper:
    kept = preserved(model, level)
    others = [each for each in (*model.parameters(), *model.buffers()) if each not in set(kept)]
    return Sleeper(
        route=route,
        kept=[storages.mirrored(route, tensor) for tensor in kept],
        dropped=[tensor.data for tensor in (*others, *cache)],
    )


def preserved(model: nn.Module, level: int) -> list[torch.Tensor]:
    """Buffers at either level, since a sync does not bring back those outside the state dict."""
    return [*(model.parameters() if level == 1 else ()), *model.buffers()]
