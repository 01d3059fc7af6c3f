"""Defects that show in Ray's workers: in what they see, and in the transport between them."""

import dataclasses
import os
import socket
from collections.abc import Callable, Mapping

import pytest
from torch import Tensor

from conformance.sim import devices, native
from conformance.sim.ccl import transport
from conformance.sim.faults.registry import fault

MASKED = "ray/test_actor_sees_only_its_device*"


def _workers_see(patch: pytest.MonkeyPatch, seen: tuple[int, ...]) -> None:
    if "RAY_RAYLET_PID" in os.environ:
        patch.setattr(native, "SETTINGS", dataclasses.replace(native.SETTINGS, visible=seen))


@fault(caught_by=["ray/test_resource_counts_the_devices*"])
def advertised_device_is_out_of_reach(patch: pytest.MonkeyPatch) -> None:
    """Ray advertises one device more than its workers can open."""
    _workers_see(patch, devices.visible()[:-1])


@fault(caught_by=[MASKED])
def runtime_reads_another_mask(patch: pytest.MonkeyPatch) -> None:
    """The runtime ignores the variable that is set for an actor, and shows it every device."""
    _workers_see(patch, (0, 1))


@fault(caught_by=[MASKED])
def every_actor_gets_the_first_device(patch: pytest.MonkeyPatch) -> None:
    """A mask of one device leaves the first visible, whichever it names."""
    _workers_see(patch, tuple(range(len(devices.visible()))))


@fault(caught_by=["ray/test_actor_selects_its_device_under_noset*"])
def actors_stay_on_the_first_device(patch: pytest.MonkeyPatch) -> None:
    """Selecting a device has no effect, so actors that see all of them crowd on one."""
    patch.setattr(devices, "select", lambda index: None)


def _spoil_network(patch: pytest.MonkeyPatch, spoil: Callable[[Tensor], object]) -> None:
    exchange = transport.exchange

    def spoiled(
        channel: transport.Channel,
        name: str,
        device: int,
        sends: Mapping[int, Tensor],
        receives: Mapping[int, Tensor],
    ) -> dict[int, int]:
        senders = exchange(channel, name, device, sends, receives)
        for peer, data in receives.items():
            if channel.sockets[peer].family != socket.AF_UNIX:
                spoil(data)
        return senders

    patch.setattr(transport, "exchange", spoiled)


@fault(
    caught_by=[
        "ray/test_actors_form_a_process_group[*noset=False]",
        "ray/test_trainer_actor_syncs_a_rollout_actor*",
    ]
)
def network_drops_the_end_of_a_message(patch: pytest.MonkeyPatch) -> None:
    """Over TCP, and only there, all but the first 16 KiB of a message arrive as zeros."""
    _spoil_network(patch, lambda data: data[(16 << 10) // data.element_size() :].zero_())
