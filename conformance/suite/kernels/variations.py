"""Seeded samples of a kernel's calls: as models make them, varied, and at every size."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch

from conformance.oracles import kernel_calls
from conformance.oracles.axes import MODELS
from conformance.oracles.calls import Call
from conformance.oracles.formula import ROWS
from conformance.oracles.kernel import Kernel
from conformance.oracles.layouts import laid_out
from conformance.oracles.operands import Operand
from conformance.oracles.shapes import Shapes, Sizes
from conformance.suite.kernels.effort import Effort
from conformance.suite.shared.pairwise import pick, seeded
from conformance.suite.shared.replay import Variation

# An activation is dense, a part of a fused projection or of a sequence, or has two axes swapped.
_VIEWS = ("dense", "sliced", "dense", "transposed", "shortened")
# The gradient of a sum is broadcast, and that of a concatenation is sliced.
_GRADIENT_LAYOUTS = ("dense", "sliced", "dense", "broadcast", "transposed")
_GRADIENT_VALUES = ("normal", "normal", "ones", "zeros", "scaled", "small", "first")
_AT_THE_ENDS = ("large", "small", "spikes", "shifted")
# A kernel takes another path, or another number of blocks, as one of these grows.
_SWEPT = ("vocab", "width", "channels", "expert_width", "hidden", "keys")


class _Turns:
    """Gives each factor its values in turn, in an order of its own, so that all are met early."""

    def __init__(self, draw: random.Random) -> None:
        self.draw = draw
        self._waiting: dict[str, list[Any]] = {}

    def next(self, factor: str, values: Sequence[Any]) -> Any:
        if not self._waiting.get(factor):
            self._waiting[factor] = sorted(values, key=lambda _: self.draw.random())
        return self._waiting[factor].pop()


def as_models_call(kernel: Kernel, effort: Effort) -> Iterator[Variation]:
    """One call for each distinct size that a model gives the kernel, with the usual options."""
    return _rationed(_as_models_call(kernel, effort), effort)


def swept(kernel: Kernel, effort: Effort) -> Iterator[Variation]:
    """A call in each octave of the axis along which the kernel tiles, with a few rows."""
    return _rationed(_swept(kernel, effort), effort)


def _as_models_call(kernel: Kernel, effort: Effort) -> Iterator[Variation]:
    turns, seen = _Turns(seeded(kernel.name, "models")), set()
    for (model, sizes), shapes in zip(MODELS.items(), itertools.cycle(kernel.shapes)):
        real = {**sizes, **kernel.formula.sizes}
        chosen = {**real, "batch": 2, "tokens": turns.next("tokens", _tokens(kernel, effort)[2:])}
        kept = [*ROWS] if kernel.formula.mixes_tokens else _swept_axes(shapes)[:1] or real
        fitted = kernel_calls.fitted(kernel, shapes, chosen, effort.model_budget, kept, effort.rows)
        if (key := tuple(fitted[name] for name in shapes.axes if name not in ROWS)) in seen:
            continue
        seen.add(key)
        options = _usual_options(kernel)
        is_whole = all(fitted[name] == real[name] for name in real)
        variation = Variation(
            call=_call(kernel, shapes, fitted, kernel.dtypes[0], options, origin=model),
            form=_form(kernel),
            seed=_seed(turns),
            optional=kernel.optional,
            relation="at the sizes of {}" + ("" if is_whole else ", shrunk"),
        )
        yield variation
        if len(seen) == 1 and variation.form == "backward":
            # RL scores its samples without gradients, for which a kernel may have another path.
            yield replace(variation, form="plain")


def varied(kernel: Kernel, dtype: torch.dtype, effort: Effort) -> Iterator[Variation]:
    """Calls with other sizes, options, layouts and values, those of the incoming gradient too."""
    turns, formula = _Turns(seeded(kernel.name, dtype)), kernel.formula
    views = formula.varied if kernel.views is None else kernel.views
    layouts = [each for each in _VIEWS if each == "dense" or each in kernel.layouts]
    values = [*kernel.values, *(formula.fp32_values if dtype is torch.float32 else ())]
    for _ in range(effort.widest_variations if dtype is kernel.dtypes[-1] else effort.variations):
        call = _any_call(kernel, turns.next("shapes", kernel.shapes), dtype, effort, turns)
        changes = {
            name: _as_view(operand, turns.next(f"layout of {name}", layouts), turns.draw)
            for name, operand in call.arguments.items()
            if name in views
        }
        call = call.changed(**changes)
        if turns.next("frozen", (False, False, False, True)):
            call = _with_a_frozen_operand(call, turns)
        yield _variation(call, turns, values=turns.next("values", values))


def unusual(kernel: Kernel, effort: Effort) -> Iterator[Variation]:
    """Calls that are valid in torch and rare in models, with one unusual thing each.

    In the first, every operand starts within a larger buffer, as in a flat one of parameters.
    """
    turns, dtype = _Turns(seeded(kernel.name, "unusual")), kernel.dtypes[0]
    small = replace(effort, budget=effort.budget >> 2, tokens=(3, 5), long_tokens=(5, 17))
    call = _any_call(kernel, kernel.shapes[0], dtype, small, turns, usual=kernel.takes[0])
    inside = {
        k: replace(x, offset=256) for k, x in call.arguments.items() if isinstance(x, Operand)
    }
    yield _plainly(call.changed(**inside), turns)
    for form in kernel.unusual_forms:
        yield _variation(_any_call(kernel, kernel.formula.forms[form], dtype, small, turns), turns)
    # The maker of any other kernel has said which views it takes.
    for name in kernel.takes if kernel.spec.differentiable and kernel.tried else ():
        call = _any_call(kernel, kernel.shapes[0], dtype, small, turns, usual=name)
        if (
            isinstance(operand := call.arguments.get(name), Operand)
            and name != kernel.formula.varied[0]
        ):
            layouts = ("transposed", "sliced") if len(operand.shape) > 1 else ["stepped"]
            others = [_as_view(operand, each, turns.draw) for each in layouts]
            # Mixed precision may keep a norm's weight, or a gate, in fp32.
            others += [replace(operand, dtype=torch.float32)] * (operand.dtype is dtype)
            for other in others:
                yield replace(_variation(call.changed(**{name: other}), turns), gradient="normal")


def _swept(kernel: Kernel, effort: Effort) -> Iterator[Variation]:
    turns, usual = _Turns(seeded(kernel.name, "sizes")), kernel.shapes[0]
    name = (_swept_axes(usual) or [x for x in ("tokens", *usual.axes) if x in usual.axes])[0]
    axis = kernel_calls.axis_of(kernel, name)
    most = max(_tokens(kernel, effort)) if name == "tokens" else axis.most
    few = {x: kernel_calls.axis_of(kernel, x).nearest(2) for x in usual.axes}
    for octave in range(int(math.log2(axis.least)), math.ceil(math.log2(max(2, most)))):
        size = min(most, int(2 ** (octave + turns.draw.random())))
        # Half of them are whole tiles, as a model's widths are.
        size = size & turns.next("tiles", (-1, -128)) or size
        sizes = kernel_calls.fitted(
            kernel, usual, few | {name: size}, effort.model_budget, [name], effort.rows
        )
        if 2 * sizes[name] <= size:
            # The budget has no room for a higher octave.
            break
        # The widest dtype has the tightest bounds.
        dtype = turns.next("dtype", [kernel.dtypes[0], *[kernel.dtypes[-1]] * 2])
        call = _call(kernel, usual, sizes, dtype, _any_options(kernel, turns))
        yield _plainly(call, turns)
    for other in usual.axes:
        # A budget would halve a head of 80 or 96 to a whole tile.
        for size in (x for x in kernel_calls.axis_of(kernel, other).choices if x & (x - 1)):
            options = {**dict.fromkeys(_spare(kernel), True), **_usual_options(kernel)}
            call = _call(kernel, usual, few | {other: size}, kernel.dtypes[-1], options)
            yield _plainly(call, turns)
    if kernel.formula.by_token and name != "tokens":
        # Some values matter only in a row of several tiles, as a mask does that hides a whole one.
        # Others matter at the ends of fp16's range.
        sizes = kernel_calls.fitted(
            kernel, usual, few | {name: most - 3}, effort.model_budget, [name]
        )
        for values in kernel.values[1:]:
            is_range = values in _AT_THE_ENDS and torch.float16 in kernel.dtypes
            dtype = torch.float16 if is_range else kernel.dtypes[-1]
            call = _call(kernel, usual, sizes, dtype, _usual_options(kernel))
            yield replace(_plainly(call, turns), values=values)
    if name != "tokens" and not kernel.formula.mixes_tokens:
        # Many narrow rows, whose gradients a kernel adds up in parts.
        sizes = {**dict.fromkeys(usual.axes, 1), "tokens": 8 * max(effort.tokens)}
        sizes = kernel_calls.fitted(kernel, usual, sizes, effort.model_budget, ROWS)
        yield replace(_plainly(usual_call(kernel, sizes), turns), gradient="ones")


def usual_call(kernel: Kernel, sizes: Sizes) -> Call:
    """Return a dense call in the kernel's first shapes and dtype, with the usual options."""
    return _call(kernel, kernel.shapes[0], sizes, kernel.dtypes[0], _usual_options(kernel))


def _rationed(calls: Iterator[Variation], effort: Effort) -> Iterator[Variation]:
    for count, each in enumerate(calls):
        yield each if count < effort.backward_calls else replace(each, form="plain")


def _variation(call: Call, turns: _Turns, values: str = "normal") -> Variation:
    gradient = turns.next("gradient's values", _GRADIENT_VALUES)
    return Variation(
        call=call,
        # With other values a scaled gradient may overflow, and training then skips the step.
        values="normal" if gradient == "scaled" else values,
        form="backward" if call.spec.differentiable else "plain",
        layout=turns.next("gradient's layout", _GRADIENT_LAYOUTS),
        gradient=gradient,
        seed=_seed(turns),
        optional=True,
    )


def _plainly(call: Call, turns: _Turns) -> Variation:
    return replace(_variation(call, turns), layout="dense", gradient="normal")


def _any_call(
    kernel: Kernel,
    shapes: Shapes,
    dtype: torch.dtype,
    effort: Effort,
    turns: _Turns,
    usual: str = "",
) -> Call:
    """With `usual`, the call has the usual options, and that operand."""
    sizes = _any_sizes(kernel, shapes, turns.draw)
    sizes["batch"] = 2 if usual else turns.next("batch", (1, 2, 3))
    sizes["tokens"] = turns.next("tokens", _tokens(kernel, effort))
    sizes = kernel_calls.fitted(kernel, shapes, sizes, effort.budget, ROWS, effort.rows // 4)
    if "cu_seqlens" in shapes.operands:
        sizes["tokens"] = max(sizes["tokens"], sizes["batch"])
    options = {usual: True, **_usual_options(kernel)} if usual else _any_options(kernel, turns)
    return _call(kernel, shapes, sizes, dtype, options)


def _with_a_frozen_operand(call: Call, turns: _Turns) -> Call:
    reals = [
        k for k, x in call.arguments.items() if isinstance(x, Operand) and x.dtype.is_floating_point
    ]
    trained = [name for name in reals if name not in call.spec.constants]
    is_possible = call.spec.differentiable and len(trained) > 1
    return replace(call, frozen=(pick(turns.draw, trained),)) if is_possible else call


def _call(
    kernel: Kernel,
    shapes: Shapes,
    sizes: Sizes,
    dtype: torch.dtype,
    options: dict[str, Any],
    origin: str = "",
) -> Call:
    """Among the options, True or False says whether an operand that may be left out is given."""
    operands = {
        name: operand
        for name, operand in shapes.filled(sizes, dtype).items()
        if name in kernel.takes and options.get(name, name not in _spare(kernel))
    }
    plain = {name: value for name, value in options.items() if name in kernel.options}
    arguments = {**operands, **plain, **kernel.formula.derived(sizes)}
    return Call(kernel.name, {x: arguments[x] for x in kernel.defaults if x in arguments}, origin)


def _spare(kernel: Kernel) -> list[str]:
    return [name for name in kernel.formula.optional if name not in kernel.needs]


def _usual_options(kernel: Kernel) -> dict[str, Any]:
    return {name: values[0] for name, values in kernel.options.items()}


def _any_options(kernel: Kernel, turns: _Turns) -> dict[str, Any]:
    factors = {
        **kernel.options,
        **dict.fromkeys(kernel.omits, (False, True, True, True)),
        **dict.fromkeys(_spare(kernel), (False, True)),
    }
    options = {name: turns.next(name, values) for name, values in factors.items()}
    # An older release lacks the newer options, and can only be asked a few at a time.
    share = turns.next("share of the options", (0.25, 1, 0.5, 1))
    usual = {**_usual_options(kernel), **dict.fromkeys(_spare(kernel), False)}
    return {k: x if turns.draw.random() < share else usual.get(k, x) for k, x in options.items()}


def _any_sizes(kernel: Kernel, shapes: Shapes, draw: random.Random) -> dict[str, int]:
    def any_size(name: str) -> int:
        axis = kernel_calls.axis_of(kernel, name)
        if axis.choices:
            return int(pick(draw, axis.choices))
        return axis.nearest(int(axis.least * ((axis.most + 1) / axis.least) ** draw.random()))

    return {name: any_size(name) for name in shapes.axes}


def _as_view(operand: Operand, layout: str, draw: random.Random) -> Operand:
    """Rows stay aligned and dense, unless the operand is a matrix that is turned."""
    forms = (
        (1, 2, 3, 5, 6, 7) if layout != "transposed" else range(1, max(2, len(operand.shape) - 1))
    )
    return laid_out(operand, layout, pick(draw, forms))


def _swept_axes(shapes: Shapes) -> list[str]:
    return [name for name in _SWEPT if name in shapes.axes]


def _tokens(kernel: Kernel, effort: Effort) -> Sequence[int]:
    return effort.long_tokens if kernel.formula.mixes_tokens else effort.tokens


def _form(kernel: Kernel) -> str:
    return "backward" if kernel.spec.differentiable else "plain"


def _seed(turns: _Turns) -> int:
    return int(turns.draw.random() * 2**30)
