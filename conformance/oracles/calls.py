"""One call of an operator, without its values, and the line of text that stores it.

    mm(self=bf16[211,2560], mat2=bf16[2560,9728][1,2560])  # qwen3-4b forward layers.0.mlp.up_proj

A tensor is its dtype, its shape and, unless it is contiguous, its strides. Arguments that have
their default are left out. A line is parsed, and never evaluated.
"""

from __future__ import annotations

import ast
import functools
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from conformance.oracles.families import Family, family_of

DTYPES = {
    "f64": torch.float64,
    "f32": torch.float32,
    "bf16": torch.bfloat16,
    "f16": torch.float16,
    "i64": torch.int64,
    "i32": torch.int32,
    "i16": torch.int16,
    "i8": torch.int8,
    "u8": torch.uint8,
    "bool": torch.bool,
}
# Stands for the device on which the call runs.
DEVICE = torch.device("meta")
_CONSTANTS = {
    **DTYPES,
    "inf": math.inf,
    "nan": math.nan,
    "device": DEVICE,
    "strided": torch.strided,
    "preserve": torch.preserve_format,
    "contiguous": torch.contiguous_format,
}
_NAMES = {value: name for name, value in _CONSTANTS.items()}
# These have no kernel of their own, or no defined result.
_NO_KERNEL = re.compile(
    r"(new_)?empty\w*|_unsafe_view|lift_fresh\w*|is_\w+|item|type_as|result_type|resolve_\w+"
    r"|_has_\w+|sym_\w+|_assert\w+|set|resize\w*|detach|\w*squeeze|transpose|t|unsafe_\w+"
)


@dataclass(frozen=True)
class Operand:
    """A tensor's dtype and geometry."""

    dtype: torch.dtype
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    # In elements. Only a variation has one.
    offset: int = 0

    @classmethod
    def dense(cls, dtype: torch.dtype, shape: Sequence[int]) -> Operand:
        strides = [math.prod(max(1, x) for x in shape[i + 1 :]) for i in range(len(shape))]
        return cls(dtype, tuple(shape), tuple(strides))

    @classmethod
    def of(cls, tensor: torch.Tensor) -> Operand:
        if tensor.is_contiguous():
            return cls.dense(tensor.dtype, tensor.shape)
        return cls(tensor.dtype, tuple(tensor.shape), tensor.stride())

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    @property
    def is_contiguous(self) -> bool:
        dense = Operand.dense(self.dtype, self.shape).strides
        return all(n < 2 or a == b for n, a, b in zip(self.shape, self.strides, dense, strict=True))

    def __str__(self) -> str:
        strides = "" if self.is_contiguous else _text(self.strides)
        offset = f"+{self.offset}" if self.offset else ""
        return f"{_NAMES[self.dtype]}{_text(self.shape) if self.shape else '[()]'}{strides}{offset}"


@dataclass(frozen=True)
class Call:
    """An operator of `aten`, and its arguments by name."""

    # As `add.Tensor`, or `mm` for the default overload.
    overload: str
    arguments: Mapping[str, Any]
    # The model, the phase of the step, and the layer.
    origin: str = ""

    @classmethod
    def of(cls, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any], origin: str = "") -> Call:
        """Describe a call as a dispatch mode sees it."""
        given = {**dict(zip((x.name for x in op._schema.arguments), args, strict=False)), **kwargs}
        arguments = {
            each.name: mapped(given[each.name], _described)
            for each in op._schema.arguments
            if each.name in given and not _is_default(each, given[each.name])
        }
        return cls(op.__name__.removesuffix(".default"), arguments, origin)

    @classmethod
    def parse(cls, line: str) -> Call:
        text, _, origin = line.partition("  # ")
        overload, _, rest = text.partition("(")
        # An argument may be named as a keyword of Python is.
        node = ast.parse(f"f({rest.replace('from=', 'from_=')}", mode="eval").body
        if not isinstance(node, ast.Call) or node.args:
            raise ValueError("required OPERATOR(NAME=VALUE, ...)")
        arguments = {str(x.arg).replace("from_", "from"): _value(x.value) for x in node.keywords}
        return cls(overload, arguments, origin.strip())

    @functools.cached_property
    def name(self) -> str:
        return operator_name(self.overload)

    @property
    def family(self) -> Family:
        return family_of(self.name, accumulates=self.arguments.get("accumulate", False))

    @property
    def written(self) -> list[str]:
        """The names of the arguments that the operator changes."""
        parameters = self.op._schema.arguments
        return [x.name for x in parameters if x.alias_info and x.alias_info.is_write]

    def argument(self, name: str) -> Any:
        """Its value, or its default; None if the operator has no such argument."""
        defaults = (x.default_value for x in self.op._schema.arguments if x.name == name)
        return self.arguments[name] if name in self.arguments else next(defaults, None)

    @functools.cached_property
    def op(self) -> Any:
        """The overload, or None if this torch lacks it or one of the arguments."""
        op = _find(self.overload)
        return (
            op if op and self.arguments.keys() <= {x.name for x in op._schema.arguments} else None
        )

    @functools.cached_property
    def operands(self) -> list[Operand]:
        return [x for x in leaves(self.arguments) if isinstance(x, Operand)]

    @property
    def can_be_stored(self) -> bool:
        kinds = (x.dtype if isinstance(x, Operand) else x for x in leaves(self.arguments))
        return all(x is None or isinstance(x, (int, float, str)) or x in _NAMES for x in kinds)

    def changed(self, /, **arguments: Any) -> Call:
        return replace(self, arguments={**self.arguments, **arguments})

    def __str__(self) -> str:
        return f"{self.overload}({', '.join(f'{k}={_text(x)}' for k, x in self.arguments.items())})"


def operator_name(overload: str) -> str:
    """What all overloads of an operator share, in place or not."""
    name = overload.partition(".")[0]
    return name.strip("_") if name.endswith("__") else name.removesuffix("_")


def is_view(op: Any) -> bool:
    return any(x.alias_info and not x.alias_info.is_write for x in op._schema.returns)


class NoAnswer(ValueError):
    """No values fit a call, or torch defines no result for it."""


def has_kernel(op: Any) -> bool:
    """Say whether the overload computes something."""
    return not (is_view(op) or _NO_KERNEL.fullmatch(operator_name(op.__name__)))


def mapped(value: Any, function: Callable[[Any], Any]) -> Any:
    """The same lists and mappings, with `function` applied to everything else in them."""
    if isinstance(value, (list, tuple)):
        return [mapped(each, function) for each in value]
    if isinstance(value, dict):
        return {name: mapped(each, function) for name, each in value.items()}
    return function(value)


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, (list, tuple, dict)):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


def tensors_in(value: Any) -> list[torch.Tensor]:
    return [each for each in leaves(value) if isinstance(each, torch.Tensor)]


@functools.cache
def _find(overload: str) -> Any:
    packet, _, name = overload.partition(".")
    return getattr(getattr(torch.ops.aten, packet, None), name or "default", None)


def _described(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return Operand.of(value)
    return DEVICE if isinstance(value, torch.device) else value


def _is_default(parameter: torch._C.Argument, value: Any) -> bool:
    if parameter.name in ("layout", "pin_memory", "non_blocking", "generator", "cudnn_enable"):
        return True
    is_plain = parameter.has_default_value() and not isinstance(value, torch.Tensor)
    return bool(is_plain and value == parameter.default_value)


def _text(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return f"[{','.join(map(_text, value))}]"
    if isinstance(value, Operand):
        return str(value)
    return repr(value) if value is None or isinstance(value, (int, float, str)) else _NAMES[value]


def _value(node: ast.expr) -> Any:
    if isinstance(node, ast.List):
        return [_value(each) for each in node.elts]
    if isinstance(node, ast.Name):
        return _CONSTANTS[node.id]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_value(node.operand)
    if isinstance(node, ast.Subscript):
        numbers = ast.literal_eval(node.slice)
        numbers = numbers if isinstance(numbers, tuple) else (numbers,)
        owner = _value(node.value)
        if isinstance(owner, Operand):
            return replace(owner, strides=numbers)
        return Operand.dense(owner, numbers)
    return ast.literal_eval(node)
