"""A receiver that sees only one card, as device 0, the way Ray starts an engine."""

from __future__ import annotations

import pickle
from dataclasses import dataclass

from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable
from conformance.runtime.device import DeviceApi
from conformance.runtime.rank import Rank
from conformance.suite.device import masks
from conformance.suite.weight_sync import ipc


@dataclass(frozen=True, kw_only=True)
class Report:
    devices: int
    device: str
    values: list[int]


def read_and_double(rank: Rank, handle: ipc.Handle) -> Report:
    """Have a new process open this rank's exported integers, report them and double them."""
    variable = rank.plan.visible_devices_variable
    if variable is None:
        raise Unavailable("the platform names no visible-devices variable")
    variables, cards = masks.in_force(variable, rank.plan.device, rank.api.device_count())
    # Opaque until the child has imported the vendor's modules, which the handle names.
    sealed = pickle.dumps(ipc.localize(handle, 0))
    return masks.call_under(rank, variables, [cards[rank.device.index]], _serve, sealed)


def open_unmasked(rank: Rank, handle: ipc.Handle) -> None:
    """The same in a process that sees every card that this rank sees."""
    variable = rank.plan.visible_devices_variable or ""
    variables, cards = masks.in_force(variable, rank.plan.device, rank.api.device_count())
    masks.call_under(rank, variables, cards, _serve, pickle.dumps(handle), rank.device.index)


def _serve(plan: Plan, sealed: bytes, index: int = 0) -> Report:
    api = DeviceApi(plan)
    api.select(index)
    tensor = ipc.attach(pickle.loads(sealed))
    values = tensor.tolist()
    tensor.mul_(2)
    api.synchronize()
    return Report(devices=api.device_count(), device=str(tensor.device), values=values)
