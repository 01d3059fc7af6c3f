"""Declaring a check, and the ways in which one may end early."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

Level = Literal["must", "should"]
# "all" is the largest power of two that the devices allow, and at least 2.
World = int | Literal["all"]
Function = TypeVar("Function", bound=Callable[..., None])

SPEC_ATTRIBUTE = "conformance_spec"


@dataclass(frozen=True, kw_only=True)
class Spec:
    level: Level
    worlds: tuple[World, ...]
    guards: str
    devices: int
    group: bool
    one_node: bool = False
    counterpart: str | None = None


def check(
    *,
    level: Level,
    ranks: World | Sequence[World],
    guards: str,
    devices: int = 1,
    group: bool = True,
    one_node: bool = False,
    counterpart: str | None = None,
) -> Callable[[Function], Function]:
    """Make `function(rank, **parameters)` a check that runs on every rank at once.

    ranks:   the world size, or several to run at each. Cases that need more than two devices
             are *should*, as are those marked `pytest.mark.should`.
    guards:  what a failure would break in training.
    devices: how many devices it needs, where that is more than one for each rank.
    group:   whether the ranks have joined the default process group.
    one_node: whether the ranks share files, memory or a device, and so stay together under --nodes.
    counterpart: for a framework's check, the pattern of the core checks that do the same without
             the framework. `{name}` stands for the case's parameter of that name.
    """
    worlds = (ranks,) if isinstance(ranks, (int, str)) else tuple(ranks)
    spec = Spec(
        level=level,
        worlds=worlds,
        guards=guards,
        devices=devices,
        group=group,
        one_node=one_node,
        counterpart=counterpart,
    )

    def declare(function: Function) -> Function:
        setattr(function, SPEC_ATTRIBUTE, spec)
        return function

    return declare


class Unavailable(Exception):
    """This stack lacks an API or a condition that the check needs. The check is not run."""


class Unsupported(Exception):
    """The stack says that it does not offer this. A *must* check fails."""


def load(path: str) -> Any:
    """Return the object at `package.module:attribute`."""
    module, _, attributes = path.partition(":")
    found: Any = importlib.import_module(module)
    for attribute in filter(None, attributes.split(".")):
        found = getattr(found, attribute)
    return found


def need(*paths: str) -> Any:
    """Return the first `package.module:attribute` that exists, or end the check as not run."""
    for path in paths:
        try:
            return load(path)
        except (ImportError, AttributeError):
            continue
    raise Unavailable(f"this stack lacks {paths[0].replace(':', '.')}")
