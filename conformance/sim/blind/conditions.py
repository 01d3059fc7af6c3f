"""When a drawn fault shows. Each condition holds for the model's call that it was drawn from."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.calls import Call
from conformance.oracles.operands import Operand, tensors_in
from conformance.oracles.spec import Family


@dataclass(frozen=True)
class Condition:
    """A test of a call's arguments, by name, and of its largest tensor."""

    text: str
    holds: Callable[[Mapping[str, Any], Tensor], object]


_MEASURES: dict[str, Callable[[Any], int]] = {
    "rows": lambda shape: math.prod(shape[:-1]),
    "width": lambda shape: math.prod(shape[-1:]),
    "elements": math.prod,
}
_VALUE_CLASSES: dict[str, Callable[[Tensor], object]] = {
    "many ties": lambda x: 2 * len(x.flatten()[:4096].unique()) < min(x.numel(), 4096),
    "a zero": lambda x: (x == 0).any(),
    "a value above 50": lambda x: (x.abs() > 50).any(),
    "only values below 0.01": lambda x: (x.abs() < 0.01).all(),
    "only values of one sign": lambda x: (x > 0).all() or (x < 0).all(),
    "an infinity": lambda x: x.isinf().any(),
}


def draw_condition(call: Call, subject: Operand, draw: random.Random) -> Condition:
    """One of the kinds that the call offers, each as likely as another."""
    kinds = [
        _sizes(subject),
        _remainders(subject),
        [Condition(f"is {subject.dtype}", lambda _, x: x.dtype is subject.dtype)],
        [_layout(name, x) for name, x in call.arguments.items() if _layout_of(x) != "dense"],
        [_argument(name, x) for name, x in call.arguments.items() if _class_of(x) is not None],
        list(map(_values, _VALUE_CLASSES)) if _has_reals(call, subject) else [],
    ]
    return draw.choice(draw.choice([kind for kind in kinds if kind]))


def _sizes(subject: Operand) -> list[Condition]:
    def octave(name: str) -> Condition:
        low = 1 << _MEASURES[name](subject.shape).bit_length() >> 1
        text = f"has {name} from {low} to {2 * low - 1}"
        return Condition(text, lambda _, x: low <= _MEASURES[name](x.shape) < 2 * low)

    return list(map(octave, _MEASURES if len(subject.shape) > 1 else ["elements"]))


def _remainders(subject: Operand) -> list[Condition]:
    def remainder(name: str, tile: int) -> Condition:
        left = _MEASURES[name](subject.shape) % tile
        text = f"has {name} of {left} modulo {tile}"
        return Condition(text, lambda _, x: _MEASURES[name](x.shape) % tile == left)

    names = ("rows", "width") if len(subject.shape) > 1 else ("elements",)
    return [remainder(name, tile) for name in names for tile in (8, 16, 32, 64, 128)]


def _layout_of(value: Any) -> str:
    operand = Operand.of(value) if isinstance(value, Tensor) else value
    if not isinstance(operand, Operand) or operand.is_contiguous:
        return "dense"
    strides = [b for a, b in zip(operand.shape, operand.strides, strict=True) if a > 1]
    if 0 in strides:
        return "broadcast"
    return "sliced" if strides == sorted(strides, reverse=True) else "transposed"


def _layout(name: str, operand: Operand) -> Condition:
    layout = _layout_of(operand)
    return Condition(
        f"has a {layout} {name}", lambda given, _: _layout_of(given.get(name)) == layout
    )


def _class_of(value: Any) -> str | None:
    """What a kernel could branch on. A size or a factor has no class but its range."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, (bool, str, torch.dtype)) or (isinstance(value, int) and abs(value) <= 8):
        return str(value)
    if isinstance(value, float):
        return (
            "negative" if value < 0 else "0" if not value else "below 1" if value < 1 else "from 1"
        )
    return None


def _argument(name: str, value: Any) -> Condition:
    wanted = _class_of(value)
    return Condition(f"has {name} {wanted}", lambda given, _: _class_of(given.get(name)) == wanted)


def _has_reals(call: Call, subject: Operand) -> bool:
    """Whether the kernel reads the values of its largest tensor."""
    reads = not (call.name.endswith("_like") or call.name.startswith("new_") or call.name == "fill")
    is_random = call.family is Family.RANDOM
    return subject.dtype.is_floating_point and bool(call.operands) and reads and not is_random


def _values(name: str) -> Condition:
    def holds(given: Mapping[str, Any], subject: Tensor) -> object:
        reals = [x for x in tensors_in(dict(given)) if x.is_floating_point() and x.numel() > 1]
        return any(_VALUE_CLASSES[name](x.cpu().float()) for x in reals)

    return Condition(f"has an operand with {name}", holds)
