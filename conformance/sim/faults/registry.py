"""Declaring faults, listing them, and turning one on."""

from __future__ import annotations

import atexit
import contextlib
import functools
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from conformance.protocol.faults import BLIND, Fault, Symptom
from conformance.protocol.tiers import Tier

# Names a fault that is on from the device's import to the end of the process.
VARIABLE = "SIM_FAULT"

Patcher = Callable[[pytest.MonkeyPatch], None]

_declared: dict[str, tuple[Fault, Patcher]] = {}
_for_good = contextlib.ExitStack()


def fault(
    *,
    caught_by: list[str],
    symptom: Symptom = "wrong-answer",
    message: str = "",
    source: str = "",
    tier: Tier = "standard",
) -> Callable[[Patcher], Patcher]:
    """Declare a fault, named after its function. `Fault` explains the arguments."""
    if not caught_by or (symptom == "exception" and not message):
        raise ValueError("a fault needs `caught_by`, and for an exception also `message`")

    def declare(patcher: Patcher) -> Patcher:
        name = patcher.__name__.replace("_", "-")
        if name in _declared:
            raise ValueError(f"two faults are named {name}")
        summary = (inspect.getdoc(patcher) or "").partition("\n\n")[0]
        described = Fault(
            name=name,
            summary=" ".join(summary.split()),
            caught_by=caught_by,
            symptom=symptom,
            message=message,
            source=source,
            tier=tier,
        )
        _declared[name] = described, patcher
        return patcher

    return declare


@functools.cache
def catalogue() -> list[Fault]:
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"{__package__}.{module.name}")
    return sorted((each for each, _ in _declared.values()), key=lambda each: each.name)


@contextlib.contextmanager
def applied(name: str) -> Iterator[None]:
    if name.startswith(BLIND):
        from conformance.sim.blind import injection

        with injection.applied(name):
            yield
        return
    catalogue()
    with pytest.MonkeyPatch.context() as patch:
        _declared[name][1](patch)
        yield


def turn_on_for_good(name: str) -> None:
    if not name.startswith(BLIND) and name not in {each.name for each in catalogue()}:
        raise ValueError(f"found {VARIABLE}={name}, required a name from `selftest --list`")
    _for_good.enter_context(applied(name))
    # Later, torch could no longer undo it, and would print a traceback.
    atexit.register(_for_good.close)


def describe_blind(name: str) -> Fault:
    from conformance.sim.blind.faults import describe

    return describe(name)
