"""A Ray actor that takes its device as the frameworks' workers do.

Nothing here imports torch before the visible-devices variable is final.
"""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.cluster import network

if TYPE_CHECKING:
    from conformance.runtime.rank import Rank


class Actor:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._other_variable: str | None = None
        self._address: str = load("ray").util.get_node_ip_address()

    def take_device(self, resource: str, slot: int, masked: bool) -> str:
        """Return who chose the device. `slot` numbers the group's bundles on this node."""
        variable = self._plan.visible_devices_variable
        mask = os.environ.get(variable, "") if variable else ""
        cards = [card.strip() for card in mask.split(",") if card.strip()]
        # None for a resource that Ray only counts. The launcher then assigns by bundle.
        granted = load("ray").get_runtime_context().get_accelerator_ids().get(resource)
        if granted is not None:
            card = min(granted)
            if (rays := _variable_of_ray(resource)) != variable:
                # Its ids then count the visible devices, and are no entries of this mask.
                self._other_variable, cards = rays, []
            slot = cards.index(card) if card in cards else int(card)
        elif masked and variable:
            os.environ[variable] = cards[slot] if cards else str(slot)

        network.point_gloo_at(self._address)
        load("conformance.suite.shared.visible_devices:set_up_process")(self._plan)
        # Ray may have masked by a variable that the matrix does not name.
        api = load("conformance.runtime.device:DeviceApi")(self._plan)
        alone = api.device_count() == 1
        hidden = masked and variable and not self._other_variable
        self._index = 0 if hidden or alone else slot
        api.select(self._index)
        return "the launcher" if granted is None else "Ray"

    def other_variable(self) -> str | None:
        """The variable by which Ray hides devices, if that is not the platform's."""
        return self._other_variable

    def serve_store(self) -> tuple[str, int]:
        self._server = network.serve_store(self._address)
        return self._server.host, self._server.port

    def meet(self, index: int, size: int, store: tuple[str, int]) -> None:
        load("conformance.runtime.signed_pickles:use_key")(self._plan.key)
        self._rank: Rank = load("conformance.runtime.rank:Rank")(
            index=index,
            world_size=size,
            plan=dataclasses.replace(self._plan, devices=[self._index] * size),
            store=load("torch.distributed:TCPStore")(*store),
            folder=Path(os.devnull),
        )

    def run(self, job: Callable[[Rank], Any]) -> Any:
        result = job(self._rank)
        self._rank.settle()
        return result


def _variable_of_ray(resource: str) -> str | None:
    """Ray takes any GPU that it does not recognise for NVIDIA's, and masks it as one."""
    manager = load("ray._private.accelerators:get_accelerator_manager_for_resource")(resource)
    variable: str | None = manager.get_visible_accelerator_ids_env_var()
    return variable
