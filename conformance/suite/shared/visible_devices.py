"""Giving a new process some of this one's devices, the way Ray starts a worker."""

from __future__ import annotations

import contextlib
import os
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import torch

from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.device import DeviceApi, import_vendor
from conformance.runtime.rank import Rank

T = TypeVar("T")

EXIT_SECONDS = 10.0
# With a variable's name after it, this stops Ray from setting that variable.
NOSET = "RAY_EXPERIMENTAL_NOSET_"
_until_exit = contextlib.ExitStack()
_IDENTIFIERS = ("uuid", "pci_domain_id", "pci_bus_id", "pci_device_id")


@dataclass(frozen=True, kw_only=True)
class Survey:
    """What a process under a mask found."""

    identities: list[str]
    # The card that it computed on, and the sum of 0 to 9 as computed there.
    used: str
    total: float


def identity(module: Any, index: int) -> str:
    """Name a card whatever its index. The name is empty if the stack offers none."""
    properties = module.get_device_properties(index)
    return " ".join(str(getattr(properties, key, "")) for key in _IDENTIFIERS).strip()


def in_force(variable: str, device_type: str, count: int) -> tuple[list[str], list[str]]:
    """The variables to set, and the id under them of each of this process's `count` devices.

    Some stacks also obey a variable named after their device type, which `variable` would
    override. A mask at a lower level, as AMD's ROCr has, stays, and ids count what it leaves.
    """
    names = dict.fromkeys((variable, f"{device_type.upper()}_VISIBLE_DEVICES"))
    masks = {name: os.environ[name].split(",") for name in names if os.environ.get(name)}
    masks = {name: ids for name, ids in masks.items() if name == variable or len(ids) == count}
    ids = next(iter(masks.values()), [str(index) for index in range(count)])
    return list(dict.fromkeys((variable, *masks))), [each.strip() for each in ids]


def survey(rank: Rank, variables: list[str], mask: list[str], card: str) -> Survey:
    """Start a process under `mask`, and have it compute on `card`."""
    return call_under(rank, variables, mask, _look, mask.index(card))


def _look(plan: Plan, index: int) -> Survey:
    api = DeviceApi(plan)
    identities = [identity(api, each) for each in range(api.device_count())]
    # With too few devices the count is the finding, and selecting one would only raise.
    api.select(index if index < len(identities) else 0)
    total = torch.arange(10.0).to(plan.device).sum()
    return Survey(identities=identities, used=identity(api, total.device.index), total=total.item())


def call_under(
    rank: Rank, variables: list[str], mask: list[str], function: Callable[..., T], *args: object
) -> T:
    """Return `function(plan, *args)` as called in a new process that sees only `mask`."""
    # The rank's own LOCAL_RANK may name a device that the mask hides.
    given = {**dict.fromkeys(variables, ",".join(mask)), "LOCAL_RANK": "0"}
    # A mask is read once, so a fork would keep this process's view.
    child = Child(
        _answer, function, rank.plan, *args, log=rank.scratch / "log", fork=False, variables=given
    )
    try:
        while (answer := child.poll()) is None:
            wait_for_any([child], 1)
        if isinstance(answer, tuple):
            child.join(EXIT_SECONDS if rank.plan.hardware else 0)
            return cast(T, answer[0])
        ending = f"{child.ending()}\n{child.output()}" if isinstance(answer, Gone) else answer
        raise RuntimeError(f"a process with {variables[0]}={','.join(mask)} {ending}")
    finally:
        child.kill()


def set_up_process(plan: Plan) -> None:
    """Give a process that a check has started the vendor's modules, and the run's fault if any."""
    import_vendor(plan)
    if plan.fault:
        _until_exit.enter_context(load(f"{plan.faults_module}:applied")(plan.fault))


def _answer(
    connection: Connection, function: Callable[..., object], plan: Plan, *args: object
) -> None:
    try:
        set_up_process(plan)
        connection.send((function(plan, *args),))
    except Exception as error:
        connection.send(f"raised {error!r}\n{traceback.format_exc()}")
