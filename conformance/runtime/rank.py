"""What a check is given: one rank's view of the run."""

from __future__ import annotations

import contextlib
import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.protocol.plan import Plan
from conformance.runtime.check import NoBackend, NotJoined, Unavailable
from conformance.runtime.device import DeviceApi, device_module, torch_device
from conformance.runtime.messages import REACHED

# The property that `Rank.spoil` records.
SPOILED = "ranks-replaced"


@dataclass(frozen=True, kw_only=True)
class Rank:
    """One rank's devices, its peers and its records, for the length of one check."""

    index: int
    world_size: int
    plan: Plan
    # Shared by the ranks of this check alone, and independent of the backend under test.
    store: dist.Store
    folder: Path
    properties: dict[str, str] = field(default_factory=dict)
    # The circuit breaker allows no more use of the backend.
    without_backend: bool = False
    # Whether the stack may refuse this case.
    optional: bool = False

    @property
    def devices(self) -> list[torch.device]:
        """Every device of the run. Rank `i` owns the `i`-th."""
        self._require_one_node("other ranks' devices")
        return [torch_device(self.plan.device, index) for index in self.plan.devices or ()]

    @property
    def device(self) -> torch.device:
        devices = self.plan.devices or []
        return torch_device(self.plan.device, devices[self.index % len(devices)])

    @property
    def api(self) -> DeviceApi:
        """The device layer, through which checks reach the device."""
        return DeviceApi(self.plan)

    @property
    def full_size(self) -> bool:
        """Whether cases have their real sizes. The CPU and the simulator may shrink heavy ones."""
        return self.plan.full_size

    @property
    def backend(self) -> str:
        """The entry's backend. Without one, the check ends as not run."""
        if self.plan.backend is None or self.without_backend:
            raise NoBackend
        return self.plan.backend

    @property
    def module(self) -> Any:
        """`torch.cuda` or its like, if there is one. It is for what `api` does not cover."""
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
        self.api.synchronize()

    def settle(self) -> None:
        """Let late errors surface. Unlike `synchronize`, it works on a stack without that."""
        if self.api.has("synchronize"):
            self.synchronize()
        else:
            self.put(torch.zeros(1)).cpu()

    def seed(self, value: int) -> None:
        """Seed the host and this device, also where `torch.manual_seed` does not reach it."""
        torch.manual_seed(value)
        if self.api.has("manual_seed"):
            self.api.manual_seed(value)

    def record(self, name: str, value: object) -> None:
        """Report a property of the stack. It goes into the evidence, never into the verdict."""
        self.properties[name] = str(value)

    def spoil(self, reason: str) -> None:
        """Have the ranks replaced after this check, even if it passes."""
        self.record(SPOILED, reason)

    def reach(self, place: str) -> None:
        """Say how far a long check has come. A failure names the last place, and the check is not
        timed out while it reaches new ones."""
        print(f"\n{REACHED}{place}", flush=True)

    def meet(self, name: str) -> None:
        """Wait until every rank has reached the point `name`, without using the backend."""
        self.store.set(f"meet/{name}/{self.index}", "here")
        self.store.wait([f"meet/{name}/{index}" for index in range(self.world_size)])

    def all_agree(self, condition: bool) -> bool:
        """Say whether `condition` holds on every rank, without using the backend.

        All ranks call this. Work with collectives must be repeated by all of them or by none.
        """
        vote = self.store.add(f"votes/{self.index}", 1)
        self.store.set(f"vote/{vote}/{self.index}", str(bool(condition)))
        keys = [f"vote/{vote}/{index}" for index in range(self.world_size)]
        return all(self.store.get(key) == b"True" for key in keys)

    @contextlib.contextmanager
    def on_first_device(self) -> Iterator[Rank]:
        """Work on rank 0's device, through the rank that this yields.

        No group may be used meanwhile: a group takes one rank for each device.
        """
        guest = replace(self, index=0)
        self.api.select(guest.device.index)
        yield guest
        guest.synchronize()
        self.api.select(self.device.index)

    def join_group(
        self, name: str, *, backend: str | None = None, members: Sequence[int] | None = None
    ) -> None:
        """Create the default process group, of all ranks or of `members`.

        Each creation within a check needs a new name.
        """
        members = range(self.world_size) if members is None else members
        dist.init_process_group(
            backend or self.backend,
            store=dist.PrefixStore(f"group/{name}", self.store),
            rank=members.index(self.index),
            world_size=len(members),
            timeout=self.backend_timeout,
        )
        self.require_joined(dist.distributed_c10d._get_default_group(), members)

    def require_joined(self, group: dist.ProcessGroup, members: Sequence[int]) -> None:
        """MPI ignores the rank and the size that it is given, and takes its launcher's."""
        found, required = (group.rank(), group.size()), (members.index(self.index), len(members))
        if found != required:
            raise NotJoined(
                "the backend made this rank {} of {}, required {} of {}".format(*found, *required)
            )

    def _require_one_node(self, what: str) -> None:
        if self.plan.nodes > 1 and self.world_size > 1:
            raise Unavailable(f"the check uses {what}, and does not declare one_node=True")
