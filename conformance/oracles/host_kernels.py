"""Keeping references away from host kernels that a library has replaced.

A library of operators may register its kernels for the CPU too. A reference that ran through one of
them would repeat the defect that it is meant to show.
"""

from __future__ import annotations

import contextlib
import functools
import importlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.calls import Call, has_kernel
from conformance.oracles.operands import tensors_in

# The dispatch keys whose kernels serve the CPU: below a dispatch mode, and above it.
_BELOW = ("CPU", "CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional")
_ABOVE = ("AutogradCPU", "Autograd", "CompositeImplicitAutograd", "")


class ReplacedKernel(Exception):
    """A reference needs a host kernel that is not torch's own."""

    def __init__(self, operator: str) -> None:
        super().__init__(f"a library has replaced the host's {operator}, which the reference needs")


class _Replaced(NamedTuple):
    # Overloads, and the names of operators.
    below: frozenset[Any]
    above: frozenset[str]


@contextlib.contextmanager
def stock_kernels(applies: Callable[[Tensor], bool] = lambda _: True) -> Iterator[None]:
    """Compute a replaced host kernel from torch's formula for it, or else raise `ReplacedKernel`.

    That is done in the calls on the host that have a tensor to which `applies` says yes.
    """
    with _Avoiding(applies) if _replaced().below else contextlib.nullcontext():
        yield


def require_stock_entry(operator: str) -> None:
    """Raise if the operator is replaced so high up that `stock_kernels` would not see it."""
    if operator in _replaced().above:
        raise ReplacedKernel(operator)


def _replaced() -> _Replaced:
    return _find_replaced(len(torch.library._impls))


@functools.lru_cache(maxsize=1)
def _find_replaced(registrations: int) -> _Replaced:
    """Look again whenever Python has registered or removed a kernel."""
    keys = [each.split("/") for each in list(torch.library._impls) if each.startswith("aten/")]
    calls = [(Call(name, {}), key) for _, name, key in (*keys, *_replaced_in_cpp())]
    # torch_npu replaces the host's `empty`, which computes nothing.
    calls = [(call, key) for call, key in calls if call.op and has_kernel(call.op)]
    return _Replaced(
        below=frozenset(call.op for call, key in calls if key in _BELOW),
        above=frozenset(call.name for call, key in calls if key in _ABOVE),
    )


@functools.cache
def _replaced_in_cpp() -> list[list[str]]:
    """The dispatcher keeps a kernel that another has replaced, and lists it as inactive."""
    names = torch._C._dispatch_get_registrations_for_dispatch_key("CPU")
    dumps = {name: torch._C._dispatch_dump(name) for name in names if name.startswith("aten::")}
    return [
        [*name.split("::"), "CPU"]
        for name, dump in dumps.items()
        # Python's are known from its own list, which also follows their removal.
        if "\nCPU (inactive)" in dump
        and f"{name.replace('::', '/')}/CPU" not in torch.library._impls
    ]


class _Avoiding(TorchDispatchMode):
    def __init__(self, applies: Callable[[Tensor], bool]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._applies = applies
        # The replaced kernels whose formulas are being computed.
        self._within: list[Any] = []

    @classmethod
    def is_infra_mode(cls) -> bool:
        """Under any other mode, torch.compile would run its functions eagerly."""
        return True

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, tensors = kwargs or {}, tensors_in([args, kwargs])
        is_on_host = all(type(x) in (Tensor, torch.nn.Parameter) and x.is_cpu for x in tensors)
        is_on_host &= getattr(kwargs.get("device"), "type", "cpu") == "cpu"
        if is_on_host and tensors and hasattr(op, "_schema"):
            pairs = zip(args, op._schema.arguments, strict=False)
            args = [_as_taken(value, parameter, tensors[0]) for value, parameter in pairs]
        is_watched = self._within or any(map(self._applies, tensors))
        if not (is_on_host and is_watched and op.namespace in ("aten", "prims") and has_kernel(op)):
            return op(*args, **kwargs)
        if op not in _replaced().below:
            has = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
            if (key := next(filter(has, (*_BELOW, "CompositeImplicitAutograd")), None)) is None:
                return op(*args, **kwargs)
            # A kernel may call other operators, and those come back here.
            with self:
                return op._op_dk(getattr(torch._C.DispatchKey, key), *args, **kwargs)
        formula = importlib.import_module("torch._decomp").decomposition_table.get(op)
        if formula is None or op in self._within:
            raise ReplacedKernel(op.overloadpacket.__name__)
        self._within.append(op)
        try:
            with self:
                return formula(*args, **kwargs)
        finally:
            self._within.pop()


def _as_taken(value: Any, parameter: Any, other: Tensor) -> Any:
    """Make a tensor of a number that a kernel has passed as one, and that a mode sees unwrapped."""
    if isinstance(value, (int, float)) and str(parameter.type) == "Tensor":
        dtype = torch.result_type(other, value)
        # Beside a tensor with axes, a wide one without any changes no dtype, and loses no digit.
        is_wide = other.dim() and other.is_floating_point()
        return torch.tensor(value, dtype=torch.float64 if is_wide else dtype)
    return value
