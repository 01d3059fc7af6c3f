"""Making one call on the device, with poisoned outputs and guarded operands, and judging it."""

from __future__ import annotations

import contextlib
import math
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conformance.oracles import layouts, references
from conformance.oracles.assertions import assert_equal, assert_on, assert_same_bits
from conformance.oracles.calls import DEVICE, Call, NoAnswer, Operand, leaves, mapped
from conformance.oracles.families import Family
from conformance.oracles.oracles import Oracle
from conformance.oracles.order_oracle import OrderOracle
from conformance.oracles.product_oracle import ProductOracle, is_large_product
from conformance.oracles.random_oracle import RandomOracle
from conformance.oracles.values import make_arguments, normal
from conformance.protocol.results import clip
from conformance.runtime.check import HarnessError, Unavailable, Unsupported
from conformance.runtime.health import still_computes
from conformance.runtime.rank import Rank
from conformance.runtime.replies import is_out_of_memory
from conformance.suite.shared.requirements import declares_reduced_products

# Elements after each operand that the call writes. They must not change.
GUARD = 512
# A larger input is not read back to see that the call has left it alone.
MOST_READ_BACK = 1 << 16
_NO_MEMORY = re.compile("allocate memory|not enough memory|bad_alloc|out of memory")
_ORACLES = {Family.ORDER: OrderOracle, Family.RANDOM: RandomOracle}


@dataclass(frozen=True, kw_only=True)
class Variation:
    """A call, and how it is made."""

    call: Call
    values: str = "normal"
    # Or "out", "backward" or "inference". In place, it is another overload.
    form: str = "plain"
    # That of an `out`, or of the gradient that comes in.
    layout: str = "dense"
    seed: int = 0
    # Whether training does not need it, so that the stack may refuse it.
    optional: bool = False

    def __str__(self) -> str:
        forms = {"out": f" into a {self.layout} out", "backward": ", and backward"}
        form = {**forms, "inference": " in inference mode"}.get(self.form, "")
        origin = f", as {self.call.origin} calls it" if self.call.origin else ""
        return f"{clip(str(self.call), 700)} on {self.values} values{form}{origin}"


class NotJudged(Exception):
    """No values fit the variation, torch on the host refuses it too, or it needs float64."""


def replay_all(rank: Rank, variations: Iterable[Variation]) -> list[str]:
    """Fail at the first wrong one. An optional one that the stack refuses is only recorded.

    Return the calls that could not be judged, each with the reason.
    """
    passed, refusals, unjudged, errors = 0, [], [], []
    # A refusal can stop the device, so the optional ones come last.
    queue = sorted(variations, key=lambda each: each.optional)
    for sent, variation in enumerate(queue, 1):
        try:
            replay(rank, variation)
        except NotJudged as reason:
            unjudged.append(str(reason))
        except HarnessError as error:
            # A later call may still show a wrong answer.
            errors.append(str(error))
        except Unsupported as refusal:
            refusals.append(str(refusal))
            if not still_computes(rank):
                rank.spoil(f"a refusal stopped the device before {len(queue) - sent} more call(s)")
                break
        else:
            passed += 1
    if unjudged:
        rank.record("not judged", f"{len(unjudged)} of {len(queue)}, as {clip(unjudged[0], 300)}")
    if errors:
        raise HarnessError(f"the harness failed in {len(errors)} call(s), as {errors[0]}")
    if refusals and not passed:
        raise Unsupported(refusals[0])
    if refusals:
        rank.record("refused", f"{len(refusals)} call(s), as {clip(refusals[0], 400)}")
    if not passed:
        raise Unavailable("this torch lacks the operator, or its host kernel takes no such call")
    return unjudged


def replay(rank: Rank, variation: Variation, arguments: dict[str, Any] | None = None) -> None:
    """`arguments` take the place of generated ones."""
    call, reduced = variation.call, declares_reduced_products(rank)
    try:
        arguments = arguments or make_arguments(call, variation.values, variation.seed)
        gradient = _gradient(variation, arguments)
        oracle = oracle_for(call, arguments, gradient and gradient[1], reduced)
    except Exception as error:
        if isinstance(error, NoAnswer) or _host_refuses(variation, arguments):
            raise NotJudged(f"{variation}: {error}") from error
        raise HarnessError(f"{variation}: {type(error).__name__}: {error}") from error
    # No model makes such a call, and `device` lets a stack narrow float64.
    if torch.float64 in (*oracle.dtypes, *(each.dtype for each in call.operands)):
        raise NotJudged(f"{variation}: it takes or gives float64")

    buffers = _Buffers(rank)
    given = {name: buffers.place(call, name, value) for name, value in arguments.items()}
    if variation.form == "out":
        call = _with_outs(variation, oracle, buffers, given)
    elif not call.written:
        _poison_free_memory(rank, oracle)
    try:
        with torch.inference_mode() if variation.form == "inference" else contextlib.nullcontext():
            results = references.invoke(call, given, gradient and buffers.put(*gradient))
        found = [result.cpu() for result in results]
    except Exception as error:
        if is_out_of_memory(error):
            raise
        kind = Unsupported if variation.optional else RuntimeError
        raise kind(f"{variation}: {type(error).__name__}: {error}") from error

    what = str(variation)
    assert_equal([tuple(x.shape) for x in found], oracle.shapes, f"{what}: shapes of the results")
    assert_equal([x.dtype for x in found], oracle.dtypes, f"{what}: dtypes of the results")
    if call.name != "_local_scalar_dense":
        for result in results:
            assert_on(result, rank.device, f"a result of {what}")
    try:
        oracle.judge(found, what)
    except AssertionError:
        raise
    except Exception as error:
        raise HarnessError(f"{what}: {type(error).__name__}: {error}") from error
    buffers.assert_intact(what)


def _host_refuses(variation: Variation, arguments: dict[str, Any] | None) -> bool:
    """Say whether torch's own kernel refuses the call, with zeros if no values could be made."""

    def operand(value: Any) -> Any:
        if isinstance(value, Operand):
            return torch.zeros(value.shape, dtype=value.dtype)
        return value.clone() if isinstance(value, Tensor) else references.on_host(value)

    given, call = arguments or variation.call.arguments, variation.call
    try:
        results = references.invoke(call, mapped(dict(given), operand))
        if variation.form == "backward":
            references.invoke(call, mapped(dict(given), operand), torch.ones_like(results[0]))
    except Exception as error:
        return not (isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)))
    return False


def oracle_for(
    call: Call, arguments: dict[str, Any], cotangent: Tensor | None, reduced: bool
) -> Oracle | ProductOracle:
    if cotangent is None and is_large_product(call):
        return ProductOracle(call, arguments, reduced)
    return _ORACLES.get(call.family, Oracle)(call, arguments, cotangent, reduced)


def out_overload(call: Call) -> tuple[str, list[str]] | None:
    """The overload that takes the same arguments and outputs, and the outputs' names."""
    names = [each.name for each in call.op._schema.arguments]
    for name in call.op.overloadpacket.overloads():
        op = getattr(call.op.overloadpacket, name)
        outs = [x for x in op._schema.arguments if x.is_out]
        others = [x for x in op._schema.arguments if not x.is_out]
        is_same = [(x.name, x.type) for x in others] == [
            (x.name, x.type) for x in call.op._schema.arguments
        ]
        # torch generates some that no model can call.
        is_public = torch.Tag.generated not in op.tags and not call.name.startswith("_foreach")
        if outs and is_same and is_public and "out" not in names:
            return op.__name__, [each.name for each in outs]
    return None


class _Buffers:
    """The operands on the device, each in a buffer whose other elements are poisoned."""

    def __init__(self, rank: Rank) -> None:
        self._rank = rank
        # The buffer on the host and on the device, and the part that the call may write.
        self._watched: list[tuple[Tensor, Tensor, Operand | None]] = []

    def place(self, call: Call, name: str, value: Any) -> Any:
        operands = (x for x in leaves(call.arguments[name]) if isinstance(x, Operand))

        def place(each: Any) -> Any:
            if isinstance(each, Tensor):
                return self.put(next(operands), each, is_written=name in call.written)
            return self._rank.device if each is DEVICE else each

        if call.family is Family.RANDOM and name in call.written:
            value = _unlike(torch.zeros_like(value))
        return mapped(value, place)

    def put(self, operand: Operand, values: Tensor, *, is_written: bool = False) -> Tensor:
        if operand.is_contiguous and not operand.offset and not is_written:
            host = values.contiguous()
            found = on_device = self._rank.put(host)
        else:
            poison = math.nan if operand.dtype.is_floating_point else 1
            host = torch.full((layouts.extent(operand) + GUARD,), poison, dtype=operand.dtype)
            stored = layouts.stored_shape(operand)
            part = values[tuple(slice(size) for size in stored)]
            host.as_strided(stored, operand.strides, operand.offset).copy_(part)
            on_device = self._rank.put(host)
            found = layouts.view(on_device, operand)
        if is_written or host.numel() <= MOST_READ_BACK:
            self._watched.append((host, on_device, operand if is_written else None))
        return found if is_written else found.detach()

    def assert_intact(self, what: str) -> None:
        for before, on_device, written in self._watched:
            after, name = on_device.to("cpu", copy=True), "an input afterwards"
            if written:
                name = f"the memory around {written}"
                for each in (before, after):
                    each.as_strided(written.shape, written.strides, written.offset).zero_()
            assert_same_bits(after, before, f"{what}: {name}")


def _gradient(variation: Variation, arguments: dict[str, Any]) -> tuple[Operand, Tensor] | None:
    """What comes into the backward pass, if there is one."""
    if variation.form != "backward":
        return None
    shape = references.reference(variation.call, arguments, dtype=torch.float32)[0].shape
    dense = Operand.dense(variation.call.operands[0].dtype, shape)
    operand = layouts.laid_out(dense, variation.layout, variation.seed)
    values = normal(layouts.stored_shape(operand), operand.dtype, random.Random(variation.seed))
    return operand, values.expand(shape)


def _with_outs(
    variation: Variation, oracle: Oracle | ProductOracle, buffers: _Buffers, given: dict[str, Any]
) -> Call:
    found = out_overload(variation.call)
    assert found
    overload, names = found
    for place, name in enumerate(names):
        dense = Operand.dense(oracle.dtypes[place], oracle.shapes[place])
        layout = "dense" if variation.layout == "broadcast" else variation.layout
        like = oracle.expected[place] if isinstance(oracle, Oracle) else torch.zeros(dense.shape)
        values = _unlike(like.to(dense.dtype))
        given[name] = buffers.put(
            layouts.laid_out(dense, layout, variation.seed), values, is_written=True
        )
    return Call(overload, variation.call.arguments)


def _unlike(expected: Tensor) -> Tensor:
    """Values that are wrong in every element, so that one which is not written shows."""
    if expected.is_floating_point():
        return torch.full_like(expected, math.nan).masked_fill_(expected.isnan(), 1)
    return ~expected


def _poison_free_memory(rank: Rank, oracle: Oracle | ProductOracle) -> None:
    """A caching allocator gives these blocks to the results, which then start as NaN or -1."""
    sizes = [
        math.prod(x) * dtype.itemsize for x, dtype in zip(oracle.shapes, oracle.dtypes, strict=True)
    ]
    blocks = [torch.full((size,), 255, dtype=torch.uint8, device=rank.device) for size in sizes]
    del blocks
