"""The functions of libdevice, which the interpreter lacks. Each is computed in float64."""

import functools
import importlib
import inspect
from collections.abc import Callable
from typing import Any

from conformance.sim.interpreter.arithmetic import erf, numbers_in, rounded
from conformance.sim.interpreter.stock import np, semantic, tensor_of, tl

_AS_IN_NUMPY = (
    *("ceil", "copysign", "cos", "cosh", "exp", "exp2", "expm1", "floor", "fmod", "hypot", "log"),
    *("log10", "log1p", "log2", "rint", "sin", "sinh", "sqrt", "tan", "tanh", "trunc"),
)
_FUNCTIONS = {
    **{name: getattr(np, name) for name in _AS_IN_NUMPY},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("cos", "sin", "tan", "tan2")},
    "div_rn": np.divide,
    "erf": erf,
    "nearbyint": np.rint,
    "pow": np.power,
    "rsqrt": lambda numbers: 1 / np.sqrt(numbers),
}
_TESTS = {"finitef": np.isfinite, "isfinited": np.isfinite, "isinf": np.isinf, "isnan": np.isnan}


def _apply(function: Callable[..., Any], dtype: Any, *operands: Any) -> Any:
    tensors = [semantic.to_tensor(operand) for operand in operands]
    floating = [each.dtype for each in tensors if each.dtype.is_floating()]
    if not floating:
        raise TypeError("this function of libdevice takes no integers")
    dtype = dtype or max(floating, key=lambda each: each.primitive_bitwidth)
    result = function(*(numbers_in(each.handle).astype(np.float64) for each in tensors))
    array = rounded(result, dtype).data
    return tensor_of(array if any(each.shape for each in tensors) else array.reshape(()), dtype)


def _divide_toward_zero(left: Any, right: Any) -> Any:
    if any(semantic.to_tensor(each).dtype.is_fp64() for each in (left, right)):
        raise NotImplementedError("the interpreter has no div_rz in float64")

    def divide(dividend: Any, divisor: Any) -> Any:
        exact = dividend / divisor
        nearest = exact.astype(np.float32)
        return np.where(abs(nearest) > abs(exact), np.nextafter(nearest, np.float32(0)), nearest)

    return _apply(divide, tl.float32, left, right)


def _missing(name: str, *_: Any, **__: Any) -> None:
    raise NotImplementedError(f"the interpreter has no libdevice.{name}")


def install() -> None:
    for path in ("triton.language.extra.libdevice", "triton.language.extra.cuda.libdevice"):
        module = importlib.import_module(path)
        names = vars(module)
        # The stock functions would return None.
        for name, _ in inspect.getmembers(module, inspect.isfunction):
            names[name] = functools.partial(_missing, name)
        names.update({x: functools.partial(_apply, f, None) for x, f in _FUNCTIONS.items()})
        names.update({x: functools.partial(_apply, f, tl.int1) for x, f in _TESTS.items()})
        names["div_rz"] = _divide_toward_zero
