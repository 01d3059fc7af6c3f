"""What the shadow does with each overload, worked out once from its schema."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import torch
from torch._C import DispatchKey

from conformance.oracles.calls import Call, has_kernel, operator_name, out_names, overload_name
from conformance.oracles.operands import tensors_in
from conformance.oracles.operators import RECORDS
from conformance.oracles.references import lacks_autograd
from conformance.oracles.spec import Entry, Family

# Their kernels are written with other operators.
_TRANSPARENT = ("_c10d_functional", "_c10d_functional_autograd", "_dtensor", "fsdp")
BOOKKEEPING = re.compile(
    # The result of the first has no memory.
    r"_efficientzerotensor|record_stream|_?pin_memory|_fused_sdp_choice|_use_\w+|_print|_nested_\w+"
    r"|_has_compatible_shallow_copy_type"
)


class Treatment(Enum):
    # It computes nothing, as a view does.
    PASS = auto()
    KERNEL = auto()
    # It announces a tensor that was made from the job's own numbers.
    DATA = auto()
    # The operators that it calls are checked in its place.
    COMPOSITE = auto()
    TRANSPARENT = auto()
    COLLECTIVE = auto()
    WAIT = auto()
    CUSTOM = auto()


@dataclass(frozen=True, kw_only=True)
class Kind:
    treatment: Treatment
    name: str
    parameters: tuple[str, ...] = ()
    # The parameters that it changes, and of those the ones that it does not read.
    written: tuple[str, ...] = ()
    outs: tuple[str, ...] = ()
    # Whether the call changes one of its inputs, which must then be copied before it is made.
    overwrites: bool = False
    # The public function through which the job has made the call, if the shadow saw that.
    entry: Entry | None = None
    # Whether a vendor's kernel has left autograd without one, so that a mode cuts its gradient.
    lacks_autograd: bool = False
    is_risky: bool = False
    # Whether it only moves or selects elements, and whether it is a plain copy or a cast.
    only_moves: bool = False
    is_copy: bool = False


@functools.cache
def kind_of(op: Any, device_type: str) -> Kind:
    if not hasattr(op, "_schema"):
        # One that takes functions, such as flex_attention.
        return Kind(treatment=Treatment.CUSTOM, name=op.name())
    name, parameters = operator_name(op.__name__), op._schema.arguments
    spec = RECORDS.get(operator_name(overload_name(op)))
    return Kind(
        treatment=_treatment(op, name, device_type),
        name=name if op.namespace in ("aten", "c10d") else f"{op.namespace}::{name}",
        parameters=tuple(x.name for x in parameters),
        written=(written := tuple(Call(overload_name(op), {}).written)),
        outs=(outs := tuple(out_names(op))),
        overwrites=written != outs,
        lacks_autograd=_lacks_autograd(op, device_type),
        is_risky=spec is None or spec.makes_nan,
        only_moves=bool(spec and spec.family is Family.EXACT) or name.endswith("_copy"),
        is_copy=name in ("copy", "_to_copy"),
    )


def as_called(kind: Kind, tensors: list[torch.Tensor], kwargs: dict[str, Any]) -> Kind:
    """Return the kind of a call with `out`, which may share its memory with an input."""
    outs = tensors_in([kwargs.get(name) for name in kind.outs])
    # An `out` is the last of the arguments.
    inputs = tensors[: len(tensors) - len(outs)]
    is_shared = any(x.untyped_storage() is y.untyped_storage() for x in outs for y in inputs)
    return replace(kind, overwrites=True) if is_shared else kind


@functools.cache
def device_key(device_type: str) -> DispatchKey:
    key: DispatchKey = getattr(DispatchKey, torch._C._dispatch_key_for_device(device_type))
    return key


def _treatment(op: Any, name: str, device_type: str) -> Treatment:
    if op.namespace == "c10d":
        return Treatment.COLLECTIVE
    if op.namespace in _TRANSPARENT:
        return Treatment.WAIT if name == "wait_tensor" else Treatment.TRANSPARENT
    if name == "lift_fresh":
        return Treatment.DATA
    if op.namespace in ("prim", "profiler"):
        return Treatment.PASS
    has = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
    # In inference mode, an entry point such as `linear` arrives whole.
    if has(DispatchKey.CompositeImplicitAutograd) and not (
        has(DispatchKey.CompositeExplicitAutograd) or _has_own_kernel(has, device_type)
    ):
        return Treatment.COMPOSITE
    if not has_kernel(op) or BOOKKEEPING.fullmatch(name) or torch.Tag.inplace_view in op.tags:
        return Treatment.PASS
    is_known = op.namespace == "aten" or f"{op.namespace}::{name}" in RECORDS
    return Treatment.KERNEL if is_known else Treatment.CUSTOM


def _lacks_autograd(op: Any, device_type: str) -> bool:
    has = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
    is_vendors = op.namespace == "aten" and _has_own_kernel(has, device_type)
    return is_vendors and lacks_autograd(Call(overload_name(op), {}), device_type)


def _has_own_kernel(has: Any, device_type: str) -> bool:
    try:
        return bool(has(device_key(device_type)))
    except RuntimeError:
        # The vendor's package has not named its device yet.
        return False
