"""Keeps a kernel within the memory of its operands.

The interpreter works in the process's own heap, where a stray write could spoil a reference.
A read outside gives bytes of all ones, which is a NaN or -1. A write outside is dropped with a
warning: a card seldom raises for one, and a check may take an exception for a refusal.
"""

import warnings
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from conformance.sim.interpreter.stock import Builder, Handle, interpreter, np, tl

# The first address of each operand's storage and the one past it, or None if they are unknown.
_spans: list[tuple[int, int]] | None = None
_kernel = ""


def _spans_of(arguments: Any) -> list[tuple[int, int]] | None:
    spans = []
    for argument in tree_leaves(arguments):
        # Triton's own wrappers, which retype or describe a tensor, keep it under this name.
        operand = getattr(argument, "base", argument)
        storage = operand.untyped_storage() if hasattr(operand, "untyped_storage") else None
        if isinstance(storage, torch.UntypedStorage):
            spans.append((storage.data_ptr(), storage.data_ptr() + storage.nbytes()))
        elif hasattr(operand, "data_ptr"):
            return None
    return spans


def _strays(pointers: Any, mask: Any) -> Any:
    """Return which active lanes point outside every operand, or None if none does."""
    active = np.broadcast_to(mask.data, pointers.data.shape).astype(np.bool_, copy=False)
    if _spans is None or not (used := pointers.data[active]).size:
        return None
    lowest, highest = int(used.min()), int(used.max())
    if any(start <= lowest and highest < end for start, end in _spans):
        return None
    for start, end in _spans:
        active = active & ((pointers.data < start) | (pointers.data >= end))
    return active if active.any() else None


def _writable(pointers: Any, mask: Any) -> Any:
    if (strays := _strays(pointers, mask)) is None:
        return mask
    warnings.warn(f"the kernel {_kernel} writes outside its operands", stacklevel=1)
    return Handle(mask.data & ~strays, tl.int1)


def install() -> None:
    launch, to_pointer = interpreter.GridExecutor.__call__, Builder.create_int_to_ptr
    load, store = Builder.create_masked_load, Builder.create_masked_store
    atomic = Builder.create_atomic_rmw

    def launch_within(executor: Any, *args: Any, **kwargs: Any) -> None:
        global _kernel, _spans
        _kernel, _spans = executor.fn.__name__, _spans_of((args, kwargs))
        launch(executor, *args, **kwargs)

    def point_anywhere(*args: Any) -> Any:
        # A kernel that is given addresses as integers has operands that no argument shows.
        global _spans
        _spans = None
        return to_pointer(*args)

    def load_within(builder: Any, pointers: Any, mask: Any, *args: Any, **kwargs: Any) -> Any:
        if (strays := _strays(pointers, mask)) is None:
            return load(builder, pointers, mask, *args, **kwargs)
        found = load(builder, pointers, Handle(mask.data & ~strays, tl.int1), *args, **kwargs)
        found.data.view(f"i{found.data.itemsize}")[strays] = -1
        return found

    def store_within(builder: Any, pointers: Any, values: Any, mask: Any, *args: Any) -> Any:
        return store(builder, pointers, values, _writable(pointers, mask), *args)

    def atomic_within(builder: Any, kind: Any, pointers: Any, values: Any, *args: Any) -> Any:
        return atomic(builder, kind, pointers, values, _writable(pointers, args[0]), *args[1:])

    interpreter.GridExecutor.__call__, Builder.create_int_to_ptr = launch_within, point_anywhere
    Builder.create_masked_load, Builder.create_masked_store = load_within, store_within
    Builder.create_atomic_rmw = atomic_within
