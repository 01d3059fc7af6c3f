"""Repairs arithmetic. numpy has no bf16, so the stock interpreter computes on its bits."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from conformance.sim.interpreter.stock import Builder, Handle, interpreter, np, tl

_QUIET_NAN = 0x7FC0


def numbers_in(handle: Any) -> Any:
    """Return an array of the values that a handle stands for."""
    if handle.dtype.scalar.is_bf16():
        return (handle.data.astype(np.uint32) << 16).view(np.float32)
    return handle.data


def rounded(numbers: Any, dtype: Any) -> Any:
    """Return a handle with these values, each rounded to the nearest of the dtype."""
    if not dtype.is_bf16():
        return Handle(numbers.astype(interpreter._get_np_dtype(dtype), copy=False), dtype)
    bits = numbers.astype(np.float32).view(np.uint32)
    # Just under half of a step, or exactly half above an odd value, sends ties to the even one.
    nearest = (bits + (0x7FFF + (bits >> 16 & 1))) >> 16
    return Handle(np.where(np.isnan(numbers), _QUIET_NAN, nearest).astype(np.uint16), dtype)


def _binary(_: Any, left: Any, right: Any, function: Callable[..., Any]) -> Any:
    result = function(numbers_in(left), numbers_in(right))
    return rounded(result, tl.int1 if result.dtype == np.bool_ else left.dtype.scalar)


def _unary(_: Any, operand: Any, function: Callable[..., Any]) -> Any:
    return rounded(function(numbers_in(operand)), operand.dtype.scalar)


def _cast(_: Any, operand: Any, dtype: Any) -> Any:
    return rounded(numbers_in(operand), dtype.scalar)


def _fused_multiply_add(_: Any, *operands: Any) -> Any:
    left, right, addend = (numbers_in(each).astype(np.float64) for each in operands)
    return rounded(left * right + addend, operands[2].dtype.scalar)


def _clamp(_: Any, operand: Any, low: Any, high: Any, nans: Any) -> Any:
    keeps_nan = nans == tl.PropagateNan.ALL
    larger, smaller = (np.maximum, np.minimum) if keeps_nan else (np.fmax, np.fmin)
    result = smaller(larger(numbers_in(operand), numbers_in(low)), numbers_in(high))
    return rounded(result, operand.dtype.scalar)


def _dot(stock: Callable[..., Any], builder: Any, left: Any, right: Any, *rest: Any) -> Any:
    if not (left.dtype.is_bf16() or left.dtype.is_fp16()):
        return stock(builder, left, right, *rest)
    product = numbers_in(left).astype(np.float32) @ numbers_in(right).astype(np.float32)
    return rounded(product + numbers_in(rest[0]), rest[0].dtype.scalar)


def _atomic(stock: Callable[..., Any], builder: Any, kind: Any, *rest: Any) -> Any:
    pointers, values, mask = rest[:3]
    if not values.dtype.is_bf16():
        return stock(builder, kind, *rest)
    if kind != interpreter._ir.ATOMIC_OP.FADD:
        raise NotImplementedError(f"the interpreter has no atomic {kind.name} in bf16")
    addresses, terms = pointers.data.ravel(), numbers_in(values).ravel()
    before = np.zeros(len(addresses), np.uint16)
    waiting = np.flatnonzero(np.broadcast_to(mask.data, pointers.data.shape))
    # Lanes that share an address take turns, and each turn rounds.
    while len(waiting):
        firsts = np.unique(addresses[waiting], return_index=True)[1]
        lanes, waiting = waiting[firsts], np.delete(waiting, firsts)
        place = Handle(addresses[lanes], pointers.dtype)
        held = builder.create_load(place, None, None, False)
        before[lanes] = held.data
        builder.create_store(place, rounded(numbers_in(held) + terms[lanes], tl.bfloat16), 0, 0)
    return Handle(before.reshape(pointers.data.shape), tl.bfloat16)


def erf(numbers: Any) -> Any:
    """Return the error function of an array. numpy has none."""
    with torch._C.DisableTorchFunction():
        return torch.from_numpy(numbers.astype(np.float64)).erf().numpy()


def _before(stock: Callable[..., Any], repair: Callable[..., Any]) -> Any:
    return functools.partialmethod(lambda builder, *args: repair(stock, builder, *args))


def install() -> None:
    shift = Builder.create_ashr
    Builder.binary_op, Builder.unary_op, Builder.cast_impl = _binary, _unary, _cast
    Builder.create_fma, Builder.create_clampf = _fused_multiply_add, _clamp
    Builder.create_dot = _before(Builder.create_dot, _dot)
    Builder.create_atomic_rmw = _before(Builder.create_atomic_rmw, _atomic)
    Builder.get_bf16 = lambda _, number: rounded(np.array([number]), tl.bfloat16)
    # numpy 2 refuses the -1 from which the stock one makes an unsigned value.
    Builder.get_all_ones_value = lambda _, dtype: rounded(np.array([-1]), dtype.scalar)
    # These two return the operand that is not a NaN.
    Builder.create_maxnumf = functools.partialmethod(_binary, function=np.fmax)
    Builder.create_minnumf = functools.partialmethod(_binary, function=np.fmin)
    # The stock one calls Python for each element.
    Builder.create_erf = functools.partialmethod(_unary, function=erf)
    # The stock one changes the dtype of its operands.
    Builder.create_ashr = lambda builder, left, right: shift(builder, left.clone(), right.clone())
