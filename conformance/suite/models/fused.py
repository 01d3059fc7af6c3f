"""Giving a model the fused kernels that a job on this stack has, and seeing which of them run."""

from __future__ import annotations

import contextlib
import functools
import importlib
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from torch.overrides import TorchFunctionMode

from conformance.features import Package
from conformance.runtime.check import Unavailable
from conformance.runtime.packages import locate
from conformance.runtime.rank import Rank
from conformance.suite.frameworks.access import VERL, Framework
from conformance.suite.models.architectures import ARCHITECTURES

LIGER = Framework(Package(distribution="liger-kernel", module="liger_kernel"))
# transformers finds these by itself.
_FOUND = (
    Framework(Package(distribution="fla-core", module="fla")),
    Framework(Package(distribution="causal-conv1d", module="causal_conv1d")),
)
_BY_MODULE = {each.package.module: each for each in (*_FOUND, LIGER, VERL)}

# Modules and classes, each with its attributes.
Snapshot = list[tuple[Any, dict[str, Any]]]


def hide_kernels() -> None:
    """Keep transformers from finding a package of kernels, for the life of the process."""
    modules: dict[str, Any] = sys.modules
    for each in _FOUND:
        modules.setdefault(each.package.module, None)


def use_installed_kernels(rank: Rank) -> None:
    """Have new models use the kernels that a job on this stack does by default."""
    if rank.device.type == "cpu":
        # Some versions of transformers would give a card's kernel the host's tensors.
        hide_kernels()
    elif "torch_npu" in sys.modules and locate(VERL.package):
        _patch_for_ascend()


@contextlib.contextmanager
def installed_kernels(rank: Rank) -> Iterator[set[Framework]]:
    """Use those kernels, and yield and record the libraries that ran. It slows every call."""
    use_installed_kernels(rank)
    with _Callers() as callers:
        try:
            yield callers.libraries
        finally:
            rank.record("fused-kernels", ", ".join(sorted(map(str, callers.libraries))) or "none")


@contextlib.contextmanager
def with_liger(model: Any) -> Iterator[None]:
    """Patch a model as verl's `use_liger` does, which leaves verl's own patches out."""
    stock, default = _stock(), _snapshot()
    _restore(stock)
    try:
        with _fitting(LIGER):
            apply = "liger_kernel.transformers.monkey_patch:_apply_liger_kernel_to_instance"
            LIGER.call(apply, model=model, fused_linear_cross_entropy=False, swiglu=True)
        yield
    finally:
        _restore(default)


@functools.cache
def _patch_for_ascend() -> None:
    _stock()
    with _fitting(VERL):
        patches = VERL.read("models/transformers/npu_patch.py")
        # Older releases patch as the file loads.
        if hasattr(patches, "apply_npu_patches"):
            patches.apply_npu_patches()


@contextlib.contextmanager
def _fitting(library: Framework) -> Iterator[None]:
    """A library that misses a name in transformers says nothing about the device."""
    try:
        yield
    except (ImportError, AttributeError) as error:
        raise Unavailable(f"{library} does not fit this transformers: {error}") from error


def _snapshot() -> Snapshot:
    owners: list[Any] = []
    for name in ARCHITECTURES:
        with contextlib.suppress(ModuleNotFoundError):
            module = importlib.import_module(f"transformers.models.{name}.modeling_{name}")
            classes = [x for x in vars(module).values() if isinstance(x, type)]
            owners += [module, *(x for x in classes if x.__module__ == module.__name__)]
    return [(owner, dict(vars(owner))) for owner in owners]


# The first call comes before any patch.
_stock = functools.cache(_snapshot)


def _restore(snapshot: Snapshot) -> None:
    for owner, attributes in snapshot:
        for name in vars(owner).keys() - attributes.keys():
            delattr(owner, name)
        for name, value in attributes.items():
            if vars(owner).get(name) is not value:
                setattr(owner, name, value)


class _Callers(TorchFunctionMode):
    """Notes the libraries that call torch during a forward pass. Every kernel's wrapper does."""

    def __init__(self) -> None:
        super().__init__()
        self.libraries: set[Framework] = set()

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        found = set()
        for frame, _ in traceback.walk_stack(sys._getframe()):
            package = frame.f_globals.get("__name__", "").partition(".")[0]
            if package in _BY_MODULE:
                found.add(_BY_MODULE[package])
            # A library also calls torch while it loads.
            if frame.f_code.co_name == "forward":
                self.libraries |= found
                break
        return func(*args, **(kwargs or {}))
