"""Turning a drawn fault on, in an operator's kernel or in a collective."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

import pytest
import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.calls import operator_name
from conformance.oracles.operands import leaves, tensors_in
from conformance.sim import native
from conformance.sim.blind.faults import COLLECTIVES, Drawn, draw_fault
from conformance.sim.ccl import collectives


@contextlib.contextmanager
def applied(name: str) -> Iterator[None]:
    drawn = draw_fault(name)
    if drawn.operator in COLLECTIVES:
        with pytest.MonkeyPatch.context() as patch:
            sound = getattr(collectives, drawn.operator)
            patch.setattr(collectives, drawn.operator, functools.partial(_collective, drawn, sound))
            yield
    else:
        with _FaultyKernel(drawn):
            yield


def _collective(
    drawn: Drawn, sound: Any, call: Any, outputs: Any, inputs: Any, *options: Any
) -> None:
    subject = (inputs or outputs)[0].flatten()
    given = {"self": subject, "op": options[0].op.name if "reduce" in drawn.operator else None}
    if not subject.numel() or not drawn.condition.holds(given, subject):
        sound(call, outputs, inputs, *options)
        return
    before = [each.clone() for each in outputs]
    if drawn.effect == "contribution" and call.rank == call.size - 1:
        inputs = [_without_last_terms(each.flatten(), 0, drawn.amount) for each in inputs]
    sound(call, outputs, inputs, *options)
    for output, earlier in zip(outputs, before, strict=True):
        _spoil(drawn, output, earlier)


class _FaultyKernel(TorchDispatchMode):
    """Every overload of one operator on the device, in place and with `out` too."""

    def __init__(self, drawn: Drawn) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._drawn = drawn

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, drawn = kwargs or {}, self._drawn
        if operator_name(op.__name__) != drawn.operator:
            return op(*args, **kwargs)
        parameters = op._schema.arguments
        given = {**dict(zip((x.name for x in parameters), args, strict=False)), **kwargs}
        inputs = tensors_in([given.get(x.name) for x in parameters if not x.is_out])
        places = [x.device for x in inputs] + ([given["device"]] if given.get("device") else [])
        # Not the host's kernel, and not a copy to or from the host.
        if not places or any(place.type != "sim" for place in places):
            return op(*args, **kwargs)

        subject = max(inputs, key=Tensor.numel) if inputs else op(*args, **kwargs)
        defaults = {x.name: x.default_value for x in parameters}
        if not drawn.condition.holds({**defaults, **given}, subject):
            return op(*args, **kwargs)
        written = [given.get(x.name) for x in parameters if x.alias_info and x.alias_info.is_write]
        before = [native.host(each).clone() for each in tensors_in(written)[:1]]
        changed = self._misread(given, written)
        result = op(
            *(changed[x.name] for x in parameters[: len(args)]), **{x: changed[x] for x in kwargs}
        )
        for output in tensors_in([written, result])[:1]:
            _spoil(drawn, native.host(output), before[0] if before else None)
        return result

    def _misread(self, given: dict[str, Any], written: list[Any]) -> dict[str, Any]:
        """The arguments as the faulty kernel sees them."""
        drawn = self._drawn
        read = {k: x for k, x in given.items() if not any(x is each for each in written)}
        if drawn.effect == "strides" and isinstance(value := read.get(drawn.amount), Tensor):
            room = value.untyped_storage().nbytes() // value.element_size() - value.storage_offset()
            stored = value.as_strided((max(0, room),), (1,)).cpu()
            dense = stored[torch.arange(value.numel()) % max(1, len(stored))].view(value.shape)
            return {**given, drawn.amount: dense.to(value.device)}
        if given.get("beta") == 0:
            read.pop("self", None)
        for name, value in read.items() if drawn.effect == "contribution" else ():
            if reals := [x for x in tensors_in(value) if x.is_floating_point() and x.dim()]:
                first, dim = reals[0], next(leaves(given.get("dim")), None)
                lost = _without_last_terms(first.cpu(), -1 if dim is None else dim, drawn.amount)
                lost = lost.to(first.device)
                return {**given, name: [lost, *value[1:]] if isinstance(value, list) else lost}
        return given


def _without_last_terms(values: Tensor, dim: int, count: int) -> Tensor:
    found, size = values.clone(), values.shape[dim]
    found.narrow(dim, max(0, size - count), min(size, count)).zero_()
    return found


def _spoil(drawn: Drawn, output: Tensor, before: Tensor | None) -> None:
    if drawn.effect == "factor" and output.is_floating_point():
        output.mul_(drawn.amount)
    elif drawn.effect == "tail" and output.numel():
        row = (-1,) * (output.dim() - 1)
        tail = output[row][-drawn.amount :] if output.dim() else output
        if before is not None and before.shape == output.shape:
            tail.copy_(before[row][-drawn.amount :] if output.dim() else before)
        else:
            # New memory most often holds 0, which is the hardest to see unless it is right.
            tail.fill_(not tail.any())
