"""Seeded samples of the ways in which an operator's recorded calls could have been different."""

from __future__ import annotations

import functools
import itertools
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch

from conformance.oracles import sizes
from conformance.oracles.calls import Call, main_dtype, with_outs
from conformance.oracles.kernel_calls import within
from conformance.oracles.layouts import LAYOUTS, laid_out
from conformance.oracles.operands import Operand, mapped, operands_in
from conformance.oracles.operators import RECORDS
from conformance.oracles.spec import Family
from conformance.oracles.values import FINITE, resolvable
from conformance.suite.shared.pairwise import Choice, pairwise, pick, seeded
from conformance.suite.shared.replay import Variation

TOKEN_COUNTS = {
    "none": (0,),
    "one": (1,),
    "few": (2, 3, 4, 5, 7, 8, 9, 12),
    "small tile": (15, 16, 17, 31, 32, 33, 48),
    "large tile": (63, 64, 65, 96, 127, 128, 129, 192),
    "hundreds": (255, 256, 257, 384, 511, 513, 546, 777),
    "thousands": (1023, 1024, 1025, 1536, 2047, 2048, 2049, 3000, 4096, 4100),
}
FORMS = ("plain", "in place", "out", "backward")
# How a call is shown that has a model's overload, dtypes and layouts. Only such a call is *must*.
AT_ANOTHER_SIZE = "as {} calls it at another size"
_AS_RECORDED: Choice = {
    **dict.fromkeys(("first", "second", "third"), "recorded"),
    "result": "dense",
    "form": "plain",
    "argument": False,
}
# Every two values of different factors meet in some row. Operands take the layouts in turn.
_FACTORS: dict[str, Sequence[Any]] = {
    "values": FINITE,
    "tokens": tuple(TOKEN_COUNTS),
    **dict.fromkeys(("first", "second", "third", "result"), LAYOUTS),
    "form": FORMS,
    "dtype": (0, 1, 2),
    "argument": (False, True),
}
# These keep their dtype when the call's changes.
_FIXED_DTYPES = (
    "index",
    "indices",
    "target",
    "offs",
    "repeats",
    "state_steps",
    "found_inf",
    "inv_scale",
)
_OTHER_VALUES: dict[str, Sequence[Any]] = {
    **dict.fromkeys(("keepdim", "descending", "largest", "sorted", "accumulate"), (False, True)),
    **dict.fromkeys(("maximize", "is_causal", "right", "return_counts", "upper"), (False, True)),
    **dict.fromkeys(("alpha", "value", "other", "fill_value"), (-1, 0, 0.5, 2, 3)),
    "dim": (0, 1, -2, -1),
    "exponent": (2, 3, 0.5, -0.5, -1),
    "approximate": ("none", "tanh"),
    "rounding_mode": (None, "floor", "trunc"),
    "diagonal": (-1, 0, 1, 5),
    "k": (1, 2, 6, 20, 64, 200),
    "reduction": (0, 1, 2),
    "label_smoothing": (0.0, 0.1),
    "padding_idx": (-1, 0),
    "correction": (0, 1),
    "eps": (1e-5, 1e-6),
    "weight_decay": (0.0, 0.5),
    "ord": (1, 2, math.inf),
    # Mixed precision asks for an fp32 result of half operands.
    "dtype": (torch.float32,),
    "half_to_float": (True,),
    "beta": (1, 0.5),
}


def case(operator: str, *others: Any, optional: bool = False) -> Any:
    """Return a check's case for the operator. It is optional if the operator is."""
    # Not at the top: a job under the shadow uses this module, and must not import pytest.
    import pytest

    marks = [pytest.mark.optional] if optional or RECORDS[operator].optional else []
    return pytest.param(operator, *others, marks=marks)


def as_recorded(call: Call, budget: float) -> Variation:
    """The call at some token count. If it must shrink, one of its axes keeps its size."""
    draw = seeded(call)
    if call.kernel:
        form = "backward" if call.spec.differentiable else "plain"
        smaller = within(call, budget)
        relation = "as {} calls it" + ("" if smaller == call else " at a larger size")
        return Variation(call=smaller, form=form, optional=call.spec.optional, relation=relation)
    tokens = pick(draw, pick(draw, list(TOKEN_COUNTS.values())[1:]))
    kept = [pick(draw, sizes.axes(call) or [0])]
    whole = sizes.resized(call, sizes.with_tokens(call, tokens))
    call = sizes.fitted(call, sizes.with_tokens(call, tokens), budget, kept)
    # A product of real size would take the host too long to differentiate.
    form = "backward" if _can_go_back(call) and not call.spec.matrices else "plain"
    return Variation(
        call=call,
        values=resolvable(call, pick(draw, ("normal", "outliers")), backward=form == "backward"),
        form=form,
        seed=int(draw.random() * 2**30),
        optional=call.spec.optional,
        relation="as {} calls it" + ("" if call == whole else " at a larger size"),
    )


def varied(
    calls: Sequence[Call], dtype: torch.dtype, budget: float, seed: int = 0
) -> Iterator[Variation]:
    """This dtype's third of the pairwise rows, each on another of the calls."""
    draw = seeded(calls[0].name, dtype, seed)
    slot = {torch.bfloat16: 1, torch.float16: 2}.get(dtype, 0)
    rows = [row for row in _rows(seed) if row["dtype"] == slot]
    for row, call in zip(rows, in_turn(calls, draw), strict=False):
        yield vary(call, dtype, row, budget, draw)


def any_row(draw: random.Random) -> Choice:
    return {name: pick(draw, values) for name, values in _FACTORS.items()}


def with_values(
    call: Call, values: str, tokens: str, budget: float, draw: random.Random
) -> Variation:
    """Return the call as its model makes it, on a class of values and of token counts."""
    row = {**_AS_RECORDED, "values": values, "tokens": tokens}
    found = vary(call, main_dtype(str(call)), row, budget, draw)
    return replace(found, relation=AT_ANOTHER_SIZE)


def vary(
    call: Call, dtype: torch.dtype, row: Choice, budget: float, draw: random.Random
) -> Variation:
    # A model may be trained in another precision, but its indices keep their dtype.
    is_usual_dtype = dtype.is_floating_point or dtype is main_dtype(str(call))
    recorded = call = retyped(shortened(call, draw), dtype)
    if row["argument"]:
        call = _with_another_argument(call, draw)
    call, form = _in_form(call, row["form"])
    is_recorded = is_usual_dtype and call == recorded
    tokens = pick(draw, TOKEN_COUNTS[row["tokens"]])
    rows, width = main_axes(call)
    chosen = sizes.with_tokens(call, tokens) or {rows or width: tokens}
    kept = pick(draw, (chosen, chosen, [width]))
    # An expert may get no token, but a batch is never empty.
    takes_empty = call.spec.takes_empty
    if takes_empty is None:
        takes_empty = call.family in (
            Family.EXACT,
            Family.ELEMENTWISE,
            Family.SUM,
            Family.RUNNING_SUM,
        )
    layouts = [row[name] for name in ("first", "second", "third")]
    call = _with_layouts(sizes.fitted(call, chosen, budget, kept), layouts, draw)
    form = "inference" if form == "backward" and not _can_go_back(call) else form
    is_dense = call.spec.layouts == "dense" or (form == "out" and call.spec.dense_out)
    is_ordinary = is_recorded and form in ("plain", "backward") and not call.spec.optional
    return Variation(
        call=call,
        values=resolvable(call, row["values"], backward=form == "backward"),
        form=form,
        layout="dense" if is_dense else row["result"],
        seed=int(draw.random() * 2**30),
        optional=not (is_ordinary and (tokens or takes_empty)),
    )


def swept(calls: Sequence[Call], small: int, budget: int, step: int = 1) -> Iterator[Variation]:
    """Each `step`-th remainder of `small` in rows and in width, and then each octave of both."""
    draw = seeded(calls[0].name, "sizes")
    sized = [call for call in calls if sizes.axes(call)]
    flat = [call for call in sized if all(main_axes(call))]
    # An odd factor takes each remainder to another.
    pairs = [
        (n + small * pick(draw, (0, 0, 1)), (n * 27 + 5) % small + 1) for n in range(1, small + 1)
    ]
    if sized and not flat:
        # With one axis, a call is cheap enough for every remainder of two tiles.
        pairs = [(n, n) for n in range(1, 2 * small + 1)]
    pairs = pairs[::step]
    for octave in range(7, int(math.log2(budget))):
        # Half of them are whole tiles, as a model's widths are.
        high, long = (int(2 ** (octave + draw.random())) & pick(draw, (-1, -64)) for _ in range(2))
        few = pick(draw, (2, 3, 8) if budget >> octave > 16 else (1, 2))
        pairs += [(high, few), (few, long)]
    # Both large at once, where the number of elements picks the kernel.
    pairs += [(int(budget * share) // 1027, 1027) for share in (0.6, 1.2)]
    for (height, length), call in zip(pairs, in_turn(flat or sized or calls, draw), strict=False):
        call = shortened(call, draw, most=2)
        rows, width = main_axes(call)
        others = {axis: pick(draw, (1, 1, 3, 8, 20)) for axis in sizes.axes(call)}
        largest = max(sizes.shapes(call), key=math.prod, default=())
        others |= {axis: 1 for axis in largest if axis in others}
        chosen = (
            {rows: height, width: length}
            if rows and width
            else {rows or width: max(height, length)}
        )
        call = sizes.fitted(call, {**others, **chosen}, max(1 << 15, 2 * height * length), chosen)
        form = "backward" if _can_go_back(call) else "plain"
        yield Variation(
            call=call,
            values=resolvable(
                call, pick(draw, ("normal", "outliers")), backward=form == "backward"
            ),
            form=form,
            seed=int(draw.random() * 2**30),
            optional=call.spec.optional,
            relation=AT_ANOTHER_SIZE,
        )


def in_turn(calls: Sequence[Call], draw: random.Random) -> Iterator[Call]:
    """Without end, each kind of call as often as any other, however many models make it."""
    kinds: dict[str, list[Call]] = {}
    for call in calls:
        plain = mapped(dict(call.arguments), _kind)
        kinds.setdefault(f"{call.overload} {plain}", []).append(call)
    while kinds:
        for _, key in sorted((draw.random(), key) for key in kinds):
            yield pick(draw, kinds[key])


def main_axes(call: Call) -> tuple[int, int]:
    """Those of the rows and of the last dimension of its largest operand, or 0 for none."""
    free = sizes.axes(call)
    shape = max(
        sizes.shapes(call), key=lambda shape: math.prod(x for x in shape if x in free), default=()
    )
    width = shape[-1] if shape and shape[-1] in free else 0
    leading = [size for size in shape[:-1] if size in free and size != width]
    return max(leading or [x for x in free if x != width], default=0), width


def retyped(call: Call, dtype: torch.dtype) -> Call:
    """The call with `dtype` in place of its main one."""
    old = main_dtype(str(call))

    def change(value: Any) -> Any:
        if isinstance(value, Operand):
            return replace(value, dtype=dtype) if value.dtype is old else value
        if isinstance(value, float) and old.is_floating_point and value == torch.finfo(old).min:
            return torch.finfo(dtype).min
        return dtype if value is old else value

    changes = {k: mapped(x, change) for k, x in call.arguments.items() if k not in _FIXED_DTYPES}
    if not call.operands and "dtype" in call.parameters:
        changes["dtype"] = dtype if dtype is not old else call.arguments.get("dtype")
    return call.changed(**{k: x for k, x in changes.items() if x is not None})


@functools.cache
def _rows(seed: int) -> list[Choice]:
    return pairwise(_FACTORS, lambda _: True, seed)


def _kind(value: Any) -> Any:
    if isinstance(value, Operand):
        return value.dtype, tuple(size == 1 for size in value.shape), value.is_contiguous
    return type(value) if isinstance(value, (int, float)) and abs(value) > 4 else value


def _can_go_back(call: Call) -> bool:
    if not (call.spec.through_autograd and call.operands[0].dtype.is_floating_point):
        return False
    return (call.operands[0].shape or (1,))[-1] >= call.spec.min_backward_width


def shortened(call: Call, draw: random.Random, most: int = 3) -> Call:
    """Return the call with only a few of the tensors of an optimizer's lists."""
    first = next(iter(call.arguments.values()), None)
    if not (isinstance(first, list) and len(first) > most and call.operands):
        return call
    places = [pick(draw, range(len(first))) for _ in range(most)]
    lists = {
        k: x for k, x in call.arguments.items() if isinstance(x, list) and len(x) == len(first)
    }
    return call.changed(**{name: [each[place] for place in places] for name, each in lists.items()})


def other_values(call: Call) -> list[tuple[str, Any]]:
    """Return other values for the call's plain arguments, each with the argument's name."""
    # Of a random operator, only what models ask for is modelled.
    choices = {} if call.family is Family.RANDOM else {**_OTHER_VALUES, **call.spec.other_values}
    return [
        (name, [other] if isinstance(value, list) else other)
        for name, value in call.given.items()
        if not operands_in(value)
        for other in choices.get(name, ())
    ]


def _with_another_argument(call: Call, draw: random.Random) -> Call:
    if not (options := other_values(call)):
        return call
    name, value = pick(draw, options)
    return call if value == call.given[name] else call.changed(**{name: value})


def twin_of(call: Call) -> Call | None:
    """Return the same call in place, or out of place if this one is in place."""
    packet, dot, overload = call.overload.partition(".")
    other = packet.removesuffix("_") if call.written else f"{packet}_"
    twin = replace(call, overload=f"{other}{dot}{overload}")
    return twin if twin.exists and call.spec.has_twin else None


def _in_form(call: Call, form: str) -> tuple[Call, str]:
    if form == "in place":
        return twin_of(call) or call, "plain"
    if form != "out":
        return call, form
    plain = twin_of(call) if call.written else call
    # A list of outputs is returned as nothing, and no model gives one.
    has_out = plain and plain.op and (op := with_outs(plain.op)) and op._schema.returns
    return (plain, "out") if plain and has_out else (call, "plain")


def _with_layouts(call: Call, layouts: Sequence[str], draw: random.Random) -> Call:
    spec = call.spec
    if spec.layouts == "alike":
        layout = layouts[0] if layouts[0] in ("transposed", "offset") else "dense"

        def alike(x: Any) -> Any:
            return laid_out(x, layout) if isinstance(x, Operand) and len(x.shape) > 1 else x

        return call.changed(**mapped(dict(call.arguments), alike))
    turns, changes = itertools.cycle(layouts), {}
    for name, argument in call.arguments.items():

        def change(value: Any, name: str = name) -> Any:
            if not isinstance(value, Operand):
                return value
            layout, is_written = next(turns), name in call.written
            is_refused = spec.layouts == "dense" and layout != "recorded"
            is_refused |= is_written and len(value.shape) > spec.max_strided_dims
            must_differ = is_written or name == "offs" or resolvable(call, "constant") != "constant"
            if is_refused or (must_differ and layout == "broadcast"):
                layout = "dense"
            return laid_out(value, layout, pick(draw, range(64)))

        changes[name] = mapped(argument, change)
    return call.changed(**changes)
