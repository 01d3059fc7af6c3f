"""Device memory shared between processes, by the calls that verl and vLLM make."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch.multiprocessing import reductions

from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable, Unsupported
from conformance.runtime.device import DeviceApi
from conformance.runtime.rank import Rank
from conformance.suite.shared import visible_devices

# A function that rebuilds the tensor, and its arguments.
Handle = tuple[Callable[..., torch.Tensor], tuple[Any, ...]]

DEVICE_ARGUMENT = 6


def export(tensor: torch.Tensor) -> Handle:
    """Make a handle by which another process can open the tensor."""
    # Looked up here, since vendors replace the function when they are imported.
    rebuild, arguments = reductions.reduce_tensor(tensor)
    if rebuild is reductions.rebuild_tensor:
        # torch's answer for a device that it does not know. Pickling it would copy the data.
        raise Unsupported(f"reduce_tensor gives no handle for {tensor.device.type} memory")
    return rebuild, arguments


def localize(handle: Handle, index: int) -> Handle:
    """Rewrite a handle's device index, for a process with another visible-devices list."""
    rebuild, arguments = handle
    return rebuild, (*arguments[:DEVICE_ARGUMENT], index, *arguments[DEVICE_ARGUMENT + 1 :])


def attach(handle: Handle) -> torch.Tensor:
    """Open a handle. Each is opened once."""
    rebuild, arguments = handle
    return rebuild(*arguments)


def collect(rank: Rank) -> None:
    """Free exported memory that its importer has let go of."""
    rank.synchronize()
    if rank.api.has("ipc_collect"):
        rank.api.ipc_collect()


@dataclass(frozen=True, kw_only=True)
class Report:
    """What a new process found when it opened a handle."""

    devices: int
    device: str
    values: list[int]


def read_and_double(rank: Rank, handle: Handle) -> Report:
    """Have a new process open this rank's exported integers, report them and double them."""
    variable = rank.plan.visible_devices_variable
    if variable is None:
        raise Unavailable("the platform names no visible-devices variable")
    variables, cards = visible_devices.in_force(variable, rank.plan.device, rank.api.device_count())
    # Opaque until the child has imported the vendor's modules, which the handle names.
    sealed = pickle.dumps(localize(handle, 0))
    return visible_devices.call_under(rank, variables, [cards[rank.device.index]], _serve, sealed)


def open_unmasked(rank: Rank, handle: Handle) -> None:
    """Do as `read_and_double`, in a process that sees every card that this rank sees."""
    variable = rank.plan.visible_devices_variable or ""
    variables, cards = visible_devices.in_force(variable, rank.plan.device, rank.api.device_count())
    visible_devices.call_under(
        rank, variables, cards, _serve, pickle.dumps(handle), rank.device.index
    )


def _serve(plan: Plan, sealed: bytes, index: int = 0) -> Report:
    api = DeviceApi(plan)
    api.select(index)
    tensor = attach(pickle.loads(sealed))
    values = tensor.tolist()
    tensor.mul_(2)
    api.synchronize()
    return Report(devices=api.device_count(), device=str(tensor.device), values=values)
