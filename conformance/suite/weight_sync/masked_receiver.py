"""A receiver that sees only one card, as device 0, the way Ray starts an engine."""

from __future__ import annotations

import os
import pickle
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection
from unittest import mock

from conformance.runtime.check import Unavailable
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.device import device_module, import_vendor, select_device
from conformance.runtime.plan import Plan
from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import ipc

EXIT_SECONDS = 10.0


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
    index, mask = rank.device.index, os.environ.get(variable)
    card = mask.split(",")[index].strip() if mask else str(index)
    # Opaque until the child has imported the vendor's modules, which the handle names.
    sealed = pickle.dumps(ipc.localize(handle, 0))
    with mock.patch.dict(os.environ, {variable: card}):
        # A fork would inherit this process's view of the devices.
        child = Child(_serve, rank.plan, sealed, log=rank.scratch / "receiver.log", fork=False)
    try:
        while (answer := child.poll()) is None:
            wait_for_any([child], 1)
        child.join(EXIT_SECONDS)
        if isinstance(answer, Gone):
            raise RuntimeError(f"the receiver {child.ending()}\n{child.output()}")
    finally:
        child.kill()
    if not isinstance(answer, Report):
        raise RuntimeError(f"the receiver, with {variable}={card}, raised {answer}")
    return answer


def _serve(connection: Connection, plan: Plan, sealed: bytes) -> None:
    try:
        import_vendor(plan)
        module = device_module(plan.device)
        select_device(plan.device, 0)
        tensor = ipc.attach(pickle.loads(sealed))
        values = tensor.tolist()
        tensor.mul_(2)
        module.synchronize()
        report = Report(devices=module.device_count(), device=str(tensor.device), values=values)
        del tensor
        connection.send(report)
    except Exception as error:
        connection.send(f"{error!r}\n{traceback.format_exc()}")
