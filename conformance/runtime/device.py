"""The device layer: one interface to a platform's device, whoever made it."""

from __future__ import annotations

import contextlib
import functools
import importlib
import operator
import os
import pkgutil
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch

from conformance.protocol.members import MEMBERS, lack_of, parse_member
from conformance.protocol.plan import Plan
from conformance.runtime.check import MissingMember, Unavailable, load
from conformance.runtime.surroundings import show_warnings

# A member, and the name under which it was found.
Found = tuple[Callable[..., Any], str]


class DeviceApi:
    """Has each of `MEMBERS` as an attribute. Using a missing one ends a check as not run.

    A member is the entry's own, else that of `torch.DEVICE`, else torch's generic one.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def __getattr__(self, name: str) -> Any:
        if name not in MEMBERS:
            raise AttributeError(f"the device layer has no member {name!r}")
        if (found := self.find(name)) is None:
            lack = Unavailable if MEMBERS[name].optional else MissingMember
            raise lack(lack_of(name))
        return found[0]

    def has(self, name: str) -> bool:
        return self.find(name) is not None

    def require(self, *names: str) -> None:
        """End the check as not run now, before any rank waits for another."""
        for name in names:
            getattr(self, name)

    def select(self, index: int) -> torch.device:
        """Return a device, and make it current where the stack has that notion."""
        if self._plan.device != "cpu" and self.has("set_device"):
            self.set_device(index)
        return torch_device(self._plan.device, index)

    def survey(self, index: int) -> dict[str, str | None]:
        """Say where each member comes from, or None if it is missing. Uses device `index`."""
        sources = {}
        for name in (
            name for name, member in MEMBERS.items() if member.caller or not member.optional
        ):
            found = self.find(name)
            generic = found and not self._own(name)
            sources[name] = (
                None if not found or (generic and self._raises(name, index)) else found[1]
            )
        return sources

    def find(self, name: str) -> Found | None:
        """Return a member and where it comes from, or None if the stack lacks it."""
        if name in self._plan.missing_members:
            return None
        return self._own(name) or _generic(name, self._plan.device)

    def _own(self, name: str) -> Found | None:
        if text := self._plan.members.get(name):
            path, keywords = parse_member(text)
            try:
                return functools.partial(load(path), **keywords), text
            except (ImportError, AttributeError, TypeError) as error:
                raise RuntimeError(f"members.{name} names {path}: {error}") from error
        # CUDAGraph, NPUGraph, XPUGraph and so on.
        path = (
            f"{self._plan.device.upper()}Graph" if name == "Graph" else MEMBERS[name].path or name
        )
        member = device_module(self._plan.device)
        for part in path.split("."):
            member = getattr(member, part, None)
        return None if member is None else (member, f"torch.{self._plan.device}.{path}")

    def _raises(self, name: str, index: int) -> bool:
        """torch has its generic members for every stack, also one with nothing behind them."""
        try:
            if name in ("set_device", "device"):
                getattr(self, name)(index)
            elif name == "stream":
                with self.stream(self.Stream()):
                    pass
            elif name == "Event":
                self.Event().record()
            else:
                getattr(self, name)()
        except Exception:
            return True
        return False


def _generic(name: str, device_type: str) -> Found | None:
    if name in ("Stream", "Event"):
        return functools.partial(getattr(torch, name), device_type), f"torch.{name}"
    if name == "compile":
        return torch.compile, "torch.compile"
    if name == "graph":
        return _generic("Graph", device_type) and (_capture, "torch.accelerator.Graph")
    if name == "stream":
        # From torch 2.7, a stream is its own context.
        return (
            ((lambda stream: stream), "torch.Stream")
            if hasattr(torch.Stream, "__enter__")
            else None
        )
    accelerator, generic = getattr(torch, "accelerator", None), MEMBERS[name].generic
    if accelerator is None or generic is None or not hasattr(accelerator, generic):
        return None
    # It serves one device type, which in a CUDA build is not the CPU.
    if getattr(accelerator.current_accelerator(), "type", None) != device_type:
        return None
    return getattr(accelerator, generic), f"torch.accelerator.{generic}"


@contextlib.contextmanager
def _capture(graph: Any, pool: object, stream: torch.Stream) -> Iterator[None]:
    """`torch.cuda.graph` for a `torch.accelerator.Graph`."""
    graph.graph_pool = pool
    with stream, graph:
        yield


def import_vendor(plan: Plan) -> None:
    """Import the entry's modules, and undo the defaults that they set for the whole process."""
    # A lab's own host name often does not resolve. On a cluster, each node has set this already.
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    for name in plan.imports:
        importlib.import_module(name)
    show_warnings()
    restore_defaults()


def restore_defaults() -> None:
    """Have new tensors be float32 on the host, as every input and reference expects."""
    torch.set_default_device(None)
    torch.set_grad_enabled(True)
    if not torch.empty(0).is_cpu:
        with warnings.catch_warnings():
            # It is deprecated, and alone undoes an earlier call of itself.
            warnings.simplefilter("ignore")
            torch.set_default_tensor_type(torch.FloatTensor)
    torch.set_default_dtype(torch.float32)


def device_module(device_type: str) -> Any:
    """Return `torch.cuda`, `torch.npu` or their like, or None if torch has no such module."""
    return getattr(torch, device_type, None)


def torch_has(path: str) -> bool:
    """Say whether torch has a path such as `npu.memory.snapshot`, imported or not."""
    try:
        operator.attrgetter(path)(torch)
    except AttributeError:
        try:
            pkgutil.resolve_name(f"torch.{path}")
        except (AttributeError, ImportError):
            return False
    return True


def torch_device(device_type: str, index: int) -> torch.device:
    # Host tensors carry no index.
    return torch.device("cpu") if device_type == "cpu" else torch.device(device_type, index)
