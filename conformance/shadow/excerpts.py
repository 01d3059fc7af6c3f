"""Host copies of a call's tensors. Of a large call, some rows stand for all of them."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.calls import Call
from conformance.oracles.operands import DEVICE, leaves, mapped, tensors_in
from conformance.oracles.references import Results
from conformance.oracles.spec import Family, no_axis

TOO_LARGE = "too large to compute on the host"
# A call is cut to about this many elements in each tensor. A product is cheaper to judge.
USUAL_ELEMENTS, PRODUCT_ELEMENTS = 1 << 21, 1 << 25
# No more than this is copied, of all tensors together. The oracles need some 50 bytes for each.
MOST_ELEMENTS = 1 << 26
# Of a large list of tensors, so many are checked.
LISTED = 4

_RESULT = "the results"


class NotChecked(Exception):
    """The message says why, in the words of the report."""


@dataclass(frozen=True)
class Cut:
    """Stretches of one axis, as (start, length)."""

    # By argument, the axis in its tensors. For `_RESULT`, by the number of the tensor's axes.
    axes: Mapping[str | tuple[str, int], int]
    size: int
    stretches: Sequence[tuple[int, int]]


@dataclass(frozen=True, kw_only=True)
class Excerpt:
    """One call, or a part of it that is a call by itself."""

    # The call's overload, and its arguments on the device and on the host.
    overload: str
    originals: Mapping[str, Any]
    arguments: dict[str, Any]
    cuts: Sequence[Cut] = ()
    # The entry that was taken from each list.
    entry: int | None = None
    # Of a kernel of several products, the result that this one gives.
    place: int | None = None

    @property
    def is_whole(self) -> bool:
        return not self.cuts and self.entry is None and self.place is None

    def results(self, found: Sequence[Any]) -> Results:
        """`found` has what the call has changed, by argument, or else what it has returned."""
        found = found if self.place is None else found[self.place : self.place + 1]
        chosen = [_entry(each, self.entry) for each in found]
        tensors = (x if x is None else torch.as_tensor(x) for x in leaves(chosen))
        return [x if x is None else _to_host(x, (_RESULT, x.dim()), self.cuts) for x in tensors]

    @property
    def note(self) -> str:
        """Says to what a position in the results refers."""
        parts = [] if self.entry is None else [f"entry {self.entry} of the lists"]
        parts += [] if self.place is None else [f"result {self.place}"]
        for cut in self.cuts:
            stretches = ", ".join(f"{start}:{start + length}" for start, length in cut.stretches)
            parts.append(f"{stretches} of the axis of size {cut.size}")
        return f", in {' and '.join(parts)}" if parts else ""


def excerpts_of(
    call: Call, given: Mapping[str, Any], found: Sequence[Any], draw: random.Random
) -> list[Excerpt]:
    """Copy the arguments. `found` is as for `Excerpt.results`, and only its shapes are read."""
    tensors = tensors_in([given, found])
    if call.spec.products and max(map(Tensor.numel, tensors)) > USUAL_ELEMENTS:
        return list(_products(call, given, found, draw))
    is_listed = isinstance(given.get("self"), list) and not tensors_in(given.get("scalars"))
    # A flag that comes from all of the list would not come from one entry.
    is_listed &= call.spec.mixes is no_axis or not call.written
    if not (is_listed and sum(map(Tensor.numel, tensors)) > 4 * USUAL_ELEMENTS):
        return [_excerpt(call, given, found, None, draw)]
    count = len(next(x for x in given.values() if isinstance(x, list)))
    entries = {0, count - 1, *draw.sample(range(count), min(count, LISTED - 2))}
    taken = []
    for entry in sorted(entries):
        part = {key: _entry(value, entry) for key, value in given.items()}
        try:
            taken.append(_excerpt(call, part, [_entry(x, entry) for x in found], entry, draw))
        except NotChecked:
            continue
    if not taken:
        raise NotChecked(TOO_LARGE)
    return taken


def _products(
    call: Call, given: Mapping[str, Any], found: Sequence[Any], draw: random.Random
) -> Iterator[Excerpt]:
    """Take each result that was asked for as a product by itself, which can then be cut."""
    assert call.spec.products
    assert call.spec.defined
    pairs = zip(call.spec.products(given), call.spec.defined(given), strict=True)
    for place, ((left, right), is_wanted) in enumerate(pairs):
        if is_wanted:
            operands = {"self": left, "other": right}
            excerpt = _excerpt(Call.like("matmul", operands), operands, [found[place]], None, draw)
            yield replace(excerpt, place=place)


def _entry(value: Any, entry: int | None) -> Any:
    return value[entry : entry + 1] if entry is not None and isinstance(value, list) else value


def _excerpt(
    call: Call,
    given: Mapping[str, Any],
    found: Sequence[Any],
    entry: int | None,
    draw: random.Random,
) -> Excerpt:
    results = tensors_in(list(found))
    cuts = _cuts(call, given, results, draw)
    named = [(key, x) for key, value in given.items() for x in tensors_in(value)]
    named += [((_RESULT, x.dim()), x) for x in results]  # type: ignore[misc]
    if sum(math.prod(_shape(x, key, cuts)) for key, x in named) > MOST_ELEMENTS:
        raise NotChecked(TOO_LARGE)

    def copied(key: str, value: Any) -> Any:
        if not isinstance(value, Tensor):
            return DEVICE if isinstance(value, torch.device) else value
        if (
            key == "self"
            and call.spec.ignores_self
            and (call.written or "dtype" in call.parameters)
        ):
            return torch.zeros(_shape(value, key, cuts), dtype=value.dtype, device="cpu")
        return _to_host(value, key, cuts)

    arguments = {key: mapped(x, lambda y, key=key: copied(key, y)) for key, x in given.items()}  # type: ignore[misc]
    return Excerpt(
        overload=call.overload, originals=given, arguments=arguments, cuts=cuts, entry=entry
    )


def _cuts(
    call: Call, given: Mapping[str, Any], results: list[Tensor], draw: random.Random
) -> list[Cut]:
    if call.spec.family is Family.ATTENTION:
        return _attention_cuts(given, draw)
    largest = max(tensors_in([given, results]), key=Tensor.numel, default=None)
    if largest is None or largest.numel() <= USUAL_ELEMENTS or not results:
        return []
    if call.spec.matrices and given[call.spec.matrices[1]].dim() == 2:
        return _product_cuts(call.spec.matrices, given, draw)
    rank, tensors = largest.dim(), [key for key, value in given.items() if tensors_in(value)]

    axes: dict[str | tuple[str, int], int]
    if call.spec.looks_up_rows:
        axis = rank - 1
        axes = {"weight": -1, "grad_output": -1, (_RESULT, results[0].dim()): -1}
    elif call.spec.mixes is no_axis:
        axis = max(range(rank), key=largest.size)
        axes = dict.fromkeys([*tensors, *((_RESULT, x.dim()) for x in results)], axis - rank)
    elif (
        call.spec.mixes
        and len(worked := set(call.spec.mixes(call.with_defaults(given), rank))) < rank
    ):
        axis = max(set(range(rank)) - worked, key=largest.size)
        whole = [x for x in tensors if tensors_in(given[x])[0].dim() == rank]
        if any(x.shape[axis] != largest.shape[axis] for y in whole for x in tensors_in(given[y])):
            return []
        axes = dict.fromkeys([*whole, (_RESULT, rank)], axis)
        axes[_RESULT, rank - len(worked)] = axis - sum(x < axis for x in worked)
    else:
        return []
    size = largest.shape[axis]
    return [Cut(axes, size, _stretches(size, USUAL_ELEMENTS * size // largest.numel(), draw))]


def _product_cuts(
    names: tuple[str, str, str], given: Mapping[str, Any], draw: random.Random
) -> list[Cut]:
    """Cut the columns, and the rows along each of the left operand's leading axes."""
    (left, right, bias), shape = names, given[names[0]].shape
    result = _RESULT, len(shape)
    kept = min(PRODUCT_ELEMENTS // 2 // max(1, shape[-1]), math.isqrt(PRODUCT_ELEMENTS // 2))
    # A layer's weight has a row for each output.
    axis = -2 if right == "weight" else -1
    wanted = [({right: axis, bias: -1, result: -1}, given[right].shape[axis], kept)]
    for axis in range(-2, -len(shape) - 1, -1):
        wanted.append((dict.fromkeys([left, bias, result], axis), shape[axis], kept))
        kept = max(1, kept // max(1, min(kept, shape[axis])))
    return [
        Cut(axes, size, _stretches(size, most, draw))  # type: ignore[arg-type]
        for axes, size, most in wanted
        if size > most
    ]


def _attention_cuts(given: Mapping[str, Any], draw: random.Random) -> list[Cut]:
    """One sample, and the heads that share one key."""
    query, key = given["query"], given["key"]
    if query.dim() != 4 or math.prod(query.shape[:3]) * key.shape[2] <= USUAL_ELEMENTS:
        return []
    batch, heads, shared = len(query), query.shape[1], key.shape[1]
    group, head = heads // shared, draw.randrange(shared)
    if group * query.shape[2] * key.shape[2] > MOST_ELEMENTS // 2:
        raise NotChecked(TOO_LARGE)
    names = [*(name for name, x in given.items() if isinstance(x, Tensor)), (_RESULT, 4)]
    cuts = [
        Cut(dict.fromkeys(names, -4), batch, [(draw.randrange(batch), 1)]),  # type: ignore[arg-type]
        Cut(dict.fromkeys(names, -3), heads, [(head * group, group)]),  # type: ignore[arg-type]
    ]
    return cuts + [Cut(cuts[1].axes, shared, [(head, 1)])] * (group > 1)


def _stretches(size: int, kept: int, draw: random.Random) -> list[tuple[int, int]]:
    """The start, the end, where a kernel's last tile is, and a place between."""
    if kept < 3:
        return [(size - 1, 1)]
    length = kept // 3
    if size <= 3 * length:
        return [(0, size)]
    middle = draw.randrange(length, size - 2 * length + 1)
    return [(0, length), (middle, length), (size - length, length)]


def _applying(tensor: Tensor, key: Any, cuts: Sequence[Cut]) -> list[tuple[int, Cut]]:
    """A tensor that is broadcast along an axis stays whole."""
    found = ((cut.axes.get(key), cut) for cut in cuts)
    return [
        (axis, cut)
        for axis, cut in found
        if axis is not None
        and -tensor.dim() <= axis < tensor.dim()
        and tensor.shape[axis] == cut.size
    ]


def _shape(tensor: Tensor, key: Any, cuts: Sequence[Cut]) -> list[int]:
    shape = list(tensor.shape)
    for axis, cut in _applying(tensor, key, cuts):
        shape[axis] = sum(length for _, length in cut.stretches)
    return shape


def _to_host(tensor: Tensor, key: Any, cuts: Sequence[Cut]) -> Tensor:
    def gather(part: Tensor, left: list[tuple[int, Cut]]) -> Tensor:
        if not left:
            return part.to("cpu", copy=True)
        axis, cut = left[0]
        return torch.cat([gather(part.narrow(axis, *x), left[1:]) for x in cut.stretches], axis)

    return gather(tensor.detach(), _applying(tensor, key, cuts))
