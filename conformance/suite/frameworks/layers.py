"""Judging a framework's device layer, by the matrix and by what really works."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on, assert_true
from conformance.protocol.plan import Plan, backend_for
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import children
from conformance.suite.frameworks.access import Framework
from conformance.suite.shared.visible_devices import NOSET


@dataclass(frozen=True, kw_only=True)
class Layer:
    """What a framework's device layer answers in this process."""

    framework: Framework
    # Every device type for which it has a platform.
    knows: Collection[str]
    device_type: str
    # None where the framework has no such notion.
    module: Any = None
    backend: str
    variable: str | None
    resource: str | None = None
    # Those by which it stops Ray from setting a visible-devices variable.
    noset: Collection[str] = ()


def require_known(rank: Rank, layer: Layer) -> None:
    """End the check as not run if the framework has no platform for this device type."""
    if rank.plan.device not in layer.knows:
        raise Unavailable(
            f"{layer.framework} has no platform for {rank.plan.device}, and would use "
            f"{layer.device_type}; it knows {', '.join(sorted(layer.knows))}"
        )


def require_picked(rank: Rank, layer: Layer) -> None:
    """End the check as not run unless the framework works on this device type.

    A wrong pick is another check's failure.
    """
    require_known(rank, layer)
    if layer.device_type != rank.plan.device:
        raise Unavailable(f"{layer.framework} picks {layer.device_type}, not {rank.plan.device}")


def assert_picked(rank: Rank, layer: Layer) -> None:
    """Fail unless the framework picks the platform's device type and module."""
    require_known(rank, layer)
    assert_equal(layer.device_type, rank.plan.device, f"device type that {layer.framework} picks")
    if layer.module is not None:
        assert_equal(layer.module, rank.module, f"device module of {layer.framework}")


def assert_agrees(rank: Rank, layer: Layer, name: str) -> None:
    """Fail unless the layer's field `name` holds a name that the matrix gives."""
    require_picked(rank, layer)
    found, valid = getattr(layer, name), _in_matrix(rank.plan, name)
    if not valid:
        raise Unavailable(f"the matrix gives no {name} to compare with {found!r}")
    rank.record(name, found)
    if name == "backend":
        found = backend_for(found, rank.plan.device)
    # HIP obeys two variables, and a framework may set one and look after the other.
    if name == "variable" and f"{NOSET}{valid[0]}" in layer.noset:
        return
    required = " or ".join(map(repr, valid))
    assert_true(
        found in valid, f"{layer.framework} names the {name} {found!r}, the matrix {required}"
    )


def assert_works(rank: Rank, layer: Layer, name: str) -> None:
    """Fail unless the layer's backend reduces, or its variable hides devices."""
    require_picked(rank, layer)
    {"backend": _assert_backend_reduces, "variable": _assert_variable_hides}[name](rank, layer)


def _assert_backend_reduces(rank: Rank, layer: Layer) -> None:
    group = dist.new_group(backend=layer.backend, timeout=rank.backend_timeout)
    total = torch.full((3,), rank.index + 1.0, device=layer.device_type)
    assert_on(total, rank.device, f"a tensor made on {layer.device_type!r}")
    dist.all_reduce(total, group=group)
    expected = torch.full((3,), float(sum(range(rank.world_size + 1))))
    assert_exact(total, expected, f"sum over {layer.backend!r}")
    rank.meet("reduced")
    dist.destroy_process_group(group)


def _assert_variable_hides(rank: Rank, layer: Layer) -> None:
    if rank.device.type == "cpu":
        raise Unavailable("the host has no devices to hide")
    assert_true(layer.variable, f"{layer.framework} names no visible-devices variable")
    if rank.index:
        return
    own = rank.plan.visible_devices_variable
    mask = os.environ.get(own or "")
    card = mask.split(",")[rank.device.index].strip() if mask else str(rank.device.index)
    # The platform's variables would hide devices whatever the framework's does.
    masks = _in_matrix(rank.plan, "variable")
    variables = {name: value for name, value in os.environ.items() if name not in masks}
    count = children.count_devices(rank.plan, {**variables, str(layer.variable): card})
    assert_equal(count, 1, f"devices that a process sees with {layer.variable}={card}")


def _in_matrix(plan: Plan, name: str) -> list[str]:
    """The names that the matrix gives, its own choice first."""
    names: dict[str, list[str | None]] = {
        "backend": [plan.backend and backend_for(plan.backend, plan.device)],
        "variable": [plan.visible_devices_variable, *plan.other_mask_variables],
        "resource": [plan.ray_resource, *plan.other_ray_resources],
    }
    return [each for each in names[name] if each]
