"""Which of the host's devices a container gets, and what they are called inside."""

from __future__ import annotations

import os
import re
import stat
from dataclasses import dataclass
from pathlib import PurePosixPath

from conformance.errors import EnvironmentFault
from conformance.launch.detection import Detection
from conformance.launch.host import host_glob, host_path
from conformance.launch.masks import callers_mask, chosen_ids
from conformance.matrix import Platform
from conformance.matrix.model import Container

_NUMBER = "[0-9]*"


@dataclass(frozen=True, kw_only=True)
class Passthrough:
    nodes: tuple[str, ...] = ()
    # The numbers in the names of the per-device nodes among them.
    numbers: tuple[str, ...] = ()
    # What to ask of the NVIDIA container toolkit.
    gpus: tuple[str, ...] = ()
    # For the visible-devices variable, where the container sees more than was chosen.
    mask: str | None = None
    # Whether the container holds the chosen devices alone, which its driver counts from 0.
    renumbered: bool = False

    @property
    def groups(self) -> list[int]:
        """The host's ids of the groups that open the nodes. Names mean other ids in an image."""
        nodes = [each for node in self.nodes for each in (node, *host_glob(f"{node}/*"))]
        facts = [host_path(node).stat() for node in nodes if host_path(node).exists()]
        closed = [each for each in facts if not each.st_mode & stat.S_IWOTH]
        return sorted({each.st_gid for each in closed if each.st_mode & stat.S_IWGRP})


def pass_devices(
    platform: Platform, recipe: Container, detection: Detection, devices: list[int] | None
) -> Passthrough:
    chosen = _choose(platform, devices)
    extras = [node for pattern in recipe.devices for node in _extra_nodes(pattern, detection)]
    separable = bool(chosen) and not (recipe.privileged or recipe.all_devices)
    mask = ",".join(chosen) or None
    if recipe.gpus and separable:
        return Passthrough(nodes=tuple(extras), gpus=tuple(chosen), renumbered=True)
    if recipe.gpus:
        return Passthrough(nodes=tuple(extras), gpus=("all",), mask=mask)

    control = platform.host.control if platform.host else []
    if detection.hardware != "absent":
        # The vendor's tool may have found hardware that lacks one of them.
        control = [node for node in control if host_path(node).exists()]
    pattern = platform.host.devices if platform.host else None
    own = list(detection.device_nodes)
    numbers = [int(each) for each in chosen if each.isdecimal()]
    if not own and detection.hardware == "absent" and pattern and pattern.endswith(_NUMBER):
        # Only a dry run gets here, and should show what a machine with the hardware would get.
        own = [pattern.replace(_NUMBER, str(n)) for n in range(max(numbers, default=0) + 1)]

    # Ids that are not numbers, such as UUIDs, name no node: the variable has to choose.
    if separable and own and len(numbers) == len(chosen):
        if max(numbers) >= len(own):
            raise EnvironmentFault(
                f"device {max(numbers)} was chosen, and this host has {len(own)}: {', '.join(own)}"
                "\nDevices are counted from 0, in that order."
            )
        own = [own[number] for number in numbers]
        paired = [each for node in own for each in (node, *_cards(node))]
        nodes = _unique(*control, *paired, *extras)
        return Passthrough(nodes=nodes, numbers=_numbers_in(own), renumbered=True)
    nodes = _unique(*control, *own, *extras)
    if pattern and (folder := str(PurePosixPath(pattern).parent)) != "/dev":
        outside = [node for node in control if not node.startswith(f"{folder}/")]
        nodes = _unique(*outside, folder, *extras)
    return Passthrough(nodes=nodes, numbers=_numbers_in(own), mask=mask)


def _extra_nodes(pattern: str, detection: Detection) -> list[str]:
    # Without the hardware this is a dry run, which shows every node that has a plain name.
    shown = detection.hardware == "absent" and not re.search(r"[*?\[]", pattern)
    return [pattern] if shown else host_glob(pattern)


def _numbers_in(nodes: list[str]) -> tuple[str, ...]:
    return tuple(number for node in nodes for number in re.findall(r"\d+$", node))


def _choose(platform: Platform, devices: list[int] | None) -> list[str]:
    """A container must not take devices that a scheduler or the runner's owner has hidden."""
    ids = chosen_ids(platform, devices)
    if ids == []:
        variable, _ = callers_mask(platform) or (str(platform.visible_devices), [])
        mask = os.environ.get(variable, platform.env.get(variable))
        raise EnvironmentFault(f"{variable}={mask!r} hides every device\nUnset it.")
    return ids or []


def _cards(node: str) -> list[str]:
    """A render node has a card node beside it, under another number."""
    found = host_glob(f"/sys/class/drm/{PurePosixPath(node).name}/device/drm/card*")
    cards = [str(PurePosixPath(node).with_name(PurePosixPath(each).name)) for each in found]
    return [card for card in cards if host_path(card).exists()]


def _unique(*nodes: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(nodes))
