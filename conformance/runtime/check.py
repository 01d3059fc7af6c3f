"""Declaring a check, and the ways in which one may end early."""

from __future__ import annotations

import contextlib
import importlib
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from conformance.protocol.digest import CHECK_PACKAGES
from conformance.protocol.results import Cause

Level = Literal["must", "should"]
# "all" is the largest power of two that the devices allow, and at least 2.
# "last" is as many ranks on the last devices, which "all" may leave out.
World = int | Literal["all", "last"]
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
    shares_devices: bool = False
    alone: bool = False
    setup: Callable[..., object] | None = None
    revision: int = 1


def check(
    *,
    level: Level,
    ranks: World | Sequence[World],
    guards: str,
    devices: int = 1,
    group: bool = True,
    one_node: bool = False,
    counterpart: str | None = None,
    shares_devices: bool = False,
    alone: bool = False,
    setup: Callable[..., object] | None = None,
    revision: int = 1,
) -> Callable[[Function], Function]:
    """Make `function(rank, **parameters)` a check that runs on every rank at once.

    ranks:   the world size, or several to run at each. Cases that need more than two devices
             are *should*, as are those marked `should`, `optional` or `hazard`.
    guards:  what a failure would break in training.
    devices: how many devices it needs, where that is more than one for each rank.
    group:   whether the ranks have joined the default process group.
    one_node: whether the ranks share files, memory or a device, and so stay together under --nodes.
    counterpart: for a framework's check, the pattern of the core checks that do the same without
             the framework. `{name}` stands for the case's parameter of that name.
    shares_devices: whether its ranks take turns at the devices, so that one device is enough.
    alone:   whether it needs the host to itself, or must see every device. Parallel workers then
             leave it to the end. Any check has its own devices to itself.
    setup:   `setup(rank)` starts a server that the check needs, outside the check's time limit. If
             it raises, the environment is at fault. Such checks run last, in ranks of their own.
             It may also take parameters of the case, and cases that share those run together.
    revision: raised by hand when the check's meaning changes. A result of the new revision then
             takes the place of the old one's, a failure included.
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
        shares_devices=shares_devices,
        alone=alone,
        setup=setup,
        revision=revision,
    )

    def declare(function: Function) -> Function:
        setattr(function, SPEC_ATTRIBUTE, spec)
        return function

    return declare


class Unavailable(Exception):
    """This stack lacks an API or a condition that the check needs. The check is not run."""

    cause = Cause.UNAVAILABLE


class HarnessError(Unavailable):
    """The harness could not do its own part of a check. That is no pass, and blames no device."""

    cause = Cause.HARNESS_ERROR


class KernelMoved(Unavailable):
    """The installed release has no function that takes a kernel's calls."""

    cause = Cause.MOVED


class MissingMember(Unavailable):
    """The device layer lacks a member that the check uses."""

    cause = Cause.MISSING_MEMBER


class NoBackend(Unavailable):
    """The check needs a process group, and the entry names no backend."""

    cause = Cause.NO_BACKEND

    def __init__(self) -> None:
        super().__init__("the entry names no backend")


class NotInstalled(Unavailable):
    """What the check needs is installed only for another kind of device."""

    cause = Cause.NOT_INSTALLED


class LeftOut(Unavailable):
    """Checks like this one have broken what it needs too often."""

    cause = Cause.BREAKER


class NotJoined(Unavailable):
    """The backend did not put the ranks into the group that it was asked for."""


class NotReady(Exception):
    """A check's `setup` could not provide what the check needs. It ends the run as an error."""


class Unsupported(Exception):
    """A check has seen that the stack does not offer this. A *must* check fails."""


class Spoiled(Unsupported):
    """The refusal may have left state behind that no probe shows, so the ranks are replaced."""


class DeviceStopped(Exception):
    """After a call raised, the device computed no more. That fails an optional case too."""


def is_judgement(error: BaseException) -> bool:
    """Say whether the suite, or the check's own module, failed an assertion, and not a library."""
    frames = traceback.walk_tb(error.__traceback__)
    modules = [frame.f_globals.get("__name__", "") for frame, _ in frames]
    ours = ("conformance.runtime.", *CHECK_PACKAGES)
    of_check = next((name for name in modules if not name.startswith(ours[0])), None)
    return isinstance(error, AssertionError) and (
        modules[-1] == of_check or modules[-1].startswith(ours)
    )


@contextlib.contextmanager
def probing(capability: str) -> Iterator[None]:
    """Mark the one step of a check that is optional: any error in it means unsupported."""
    try:
        yield
    except (Unavailable, Unsupported):
        raise
    except Exception as error:
        if is_judgement(error):
            raise
        raise Unsupported(f"no {capability}: {type(error).__name__}: {error}") from error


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
