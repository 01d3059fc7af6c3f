"""What a check is given: one rank's view of the run."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.check import Unavailable
from conformance.runtime.device import device_module, torch_device
from conformance.runtime.plan import Plan


@dataclass(frozen=True, kw_only=True)
class Rank:
    index: int
    world_size: int
    plan: Plan
    # Shared by the ranks of this check alone, and independent of the backend under test.
    store: dist.Store
    folder: Path
    properties: dict[str, str] = field(default_factory=dict)

    @property
    def devices(self) -> list[torch.device]:
        """Every device of the run. Rank `i` owns the `i`-th."""
        self._require_one_node("other ranks' devices")
        return [torch_device(self.plan.device, index) for index in self.plan.devices or ()]

    @property
    def device(self) -> torch.device:
        return torch_device(self.plan.device, (self.plan.devices or [])[self.index])

    @property
    def module(self) -> Any:
        """`torch.cuda`, `torch.npu` or their like."""
        return device_module(self.plan.device)

    @property
    def scratch(self) -> Path:
        """A folder that the ranks of this check share. It is removed afterwards."""
        self._require_one_node("a shared folder")
        self.folder.mkdir(exist_ok=True)
        return self.folder

    @property
    def backend_timeout(self) -> datetime.timedelta:
        # Longer than the check's, so that the pool sees a hang first and collects the stacks.
        return datetime.timedelta(seconds=max(self.plan.timeout, self.plan.startup_timeout) + 60)

    def put(self, tensor: torch.Tensor) -> torch.Tensor:
        """Copy a host tensor to this rank's device, and make sure that it went there."""
        copy = tensor.to(self.device, copy=True)
        if copy.device != self.device:
            raise AssertionError(f"a copy to {self.device} is on {copy.device}")
        return copy

    def synchronize(self) -> None:
        self.module.synchronize()

    def record(self, name: str, value: object) -> None:
        """Report a property of the stack. It goes into the evidence, never into the verdict."""
        self.properties[name] = str(value)

    def meet(self, name: str) -> None:
        """Wait until every rank has reached the point `name`, without using the backend."""
        self.store.set(f"meet/{name}/{self.index}", "here")
        self.store.wait([f"meet/{name}/{index}" for index in range(self.world_size)])

    def join_group(self, name: str, *, backend: str | None = None) -> None:
        """Create the default process group. Each creation within a check needs a new name."""
        dist.init_process_group(
            backend or self.plan.backend,
            store=dist.PrefixStore(f"group/{name}", self.store),
            rank=self.index,
            world_size=self.world_size,
            timeout=self.backend_timeout,
        )

    def _require_one_node(self, what: str) -> None:
        if self.plan.nodes > 1 and self.world_size > 1:
            raise Unavailable(f"the check uses {what}, and does not declare one_node=True")
