"""One call of one operator, SDPA included, with or without its backward pass."""

from __future__ import annotations

import keyword
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles import references
from conformance.oracles.calls import DEVICE, Call, leaves, mapped
from conformance.reproduce.literals import value_text
from conformance.reproduce.operands import Operand
from conformance.reproduce.operators.answers import answers
from conformance.reproduce.operators.smaller_calls import UPSTREAM, smaller_arguments
from conformance.reproduce.script_helpers import FILLER
from conformance.reproduce.source import Answer, Source
from conformance.suite.operators.replay import out_overload
from conformance.suite.shared.requirements import declares_reduced_products

# A kernel with atomic sums can repeat itself once or twice by chance.
REPEATS = 4


@dataclass(frozen=True, kw_only=True, eq=False)
class OperatorCase:
    # As `add.Tensor`, and never the overload with `out`.
    overload: str
    # By name, with an `Operand` for each tensor. `UPSTREAM` is the gradient that comes in.
    arguments: Mapping[str, Any]
    # Only their layouts count, since their sizes follow from the arguments.
    outs: Mapping[str, Operand] = field(default_factory=dict)
    # Expressions for the context managers around the call.
    contexts: tuple[str, ...] = ()
    deterministic: bool = False
    # Whether what the call writes has memory around it that must not change.
    guarded: bool = True

    @classmethod
    def of(
        cls,
        op: Any,
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        device: torch.device,
        upstream: Tensor | None = None,
    ) -> OperatorCase:
        """Copy a call of an `aten` overload to the host. Do so before it is made."""

        def copied(value: Any) -> Any:
            if isinstance(value, Tensor):
                return Operand.of(value, device)
            return DEVICE if isinstance(value, torch.device) else value

        parameters, overload = op._schema.arguments, op.__name__.removesuffix(".default")
        given = {**dict(zip((x.name for x in parameters), args, strict=False)), **kwargs}
        named = {x.name: mapped(given[x.name], copied) for x in parameters if x.name in given}
        outs = {x.name: named.pop(x.name) for x in parameters if x.is_out}
        if outs:
            packet = op.overloadpacket
            others = (Call(getattr(packet, x).__name__, {}) for x in packet.overloads())
            plain = next(x for x in others if out_overload(x) == (op.__name__, list(outs)))
            overload = plain.overload.removesuffix(".default")
        if upstream is not None:
            named[UPSTREAM] = copied(upstream)
        return cls(
            overload=overload,
            arguments=named,
            outs=outs,
            contexts=("torch.inference_mode()",) if torch.is_inference_mode_enabled() else (),
            deterministic=torch.are_deterministic_algorithms_enabled(),
        )

    @property
    def summary(self) -> str:
        tensors = [x for x in leaves(dict(self.arguments)) if isinstance(x, Operand)]
        sizes = [f"{str(x.values.dtype)[6:]}{list(x.values.shape)}" for x in tensors]
        backward = " and its backward pass" if UPSTREAM in self.arguments else ""
        return f"{self.overload}{backward} of {', '.join(sizes) or 'no tensor'}"

    def smaller(self) -> Iterator[OperatorCase]:
        name = Call(self.overload, {}).name
        for arguments in smaller_arguments(name, self.arguments):
            yield replace(self, arguments=arguments)
        plain = {"outs": {}, "contexts": (), "deterministic": False, "guarded": False}
        changes: list[dict[str, Any]] = [{k: x} for k, x in plain.items() if getattr(self, k)]
        yield from (replace(self, **change) for change in changes)

    def write(self, source: Source) -> None:
        host = mapped(dict(self.arguments), _on_host)
        upstream = host.pop(UPSTREAM, None)
        call = Call(self.overload, host)
        expected = answers(call.op, host, upstream, declares_reduced_products(source.rank))
        arguments = dict(self.arguments)
        for (name, out), (answer, dtype) in zip(self.outs.items(), expected, strict=False):
            filler = math.nan if dtype.is_floating_point else FILLER
            arguments[name] = out.holding(torch.full(answer.expected.shape, filler).to(dtype))
        written = [*self.outs] or [name for name in call.written if name in arguments]
        wanted = references.differentiable(host) if upstream is not None else []
        trained = [name for name, value in host.items() if any(value is x for x in wanted)]

        variables = self._put(source, arguments, written, trained)
        changed = [variable for name in written for variable, _ in variables.get(name, [])]
        if self.deterministic:
            source.add("torch.use_deterministic_algorithms(True)")
        results = self._call(source, call, arguments, "", trained, len(expected))
        source.synchronize()
        for (what, actual), (answer, _) in zip(
            {x: x for x in changed}.items() or results.items(), expected, strict=True
        ):
            source.expect(what, actual, answer)
        for name, pairs in variables.items():
            for variable, operand in pairs:
                if name not in written:
                    source.expect(f"{variable} afterwards", variable, Answer(operand.values))
                elif self.guarded and source.compares(what := f"the memory around {variable}"):
                    source.add(f"expect_nothing_written_around({what!r}, {variable})")
        if self.deterministic and not written:
            repeated = {f"{what} of a repeated call": x for what, x in results.items()}
            repeated = {what: x for what, x in repeated.items() if source.compares(what)}
            with source.block(f"for _ in range({REPEATS})"):
                if repeated:
                    self._call(source, call, arguments, "next_", trained, len(expected))
                for what, actual in repeated.items():
                    source.add(f"expect({what!r}, next_{actual}, {actual}.detach().cpu())")

    def _put(
        self, source: Source, arguments: Mapping[str, Any], written: list[str], trained: list[str]
    ) -> dict[str, list[tuple[str, Operand]]]:
        """Copy the tensors to the device. Return each argument's, with expressions for them."""
        found: dict[str, list[tuple[str, Operand]]] = {}
        for name, value in arguments.items():
            variable, guarded = _variable(name), self.guarded and name in written
            if isinstance(value, list):
                pairs = [(f"{variable}[{place}]", each) for place, each in enumerate(value)]
            else:
                pairs = [(variable, value)]
            if pairs := [pair for pair in pairs if isinstance(pair[1], Operand)]:
                found[name] = pairs
                text = value_text(value, lambda x, n=name, g=guarded: source.operand(x, n, g))  # type: ignore[misc]
                source.add(f"{variable} = {text}{'.requires_grad_()' if name in trained else ''}")
        return found

    def _call(
        self,
        source: Source,
        call: Call,
        arguments: Mapping[str, Any],
        prefix: str,
        trained: list[str],
        count: int,
    ) -> dict[str, str]:
        """Make the call. Return an expression for each result, by its description."""
        function = f"torch.ops.aten.{self.overload}"
        if self.outs and (overload := out_overload(call)):
            function = f"torch.ops.aten.{overload[0]}"
        elif call.name in references._PUBLIC:
            function = f"torch.nn.functional.{call.name}"
        # By position up to the first gap, as the suite calls it.
        in_order = [x.name for x in call.op._schema.arguments if not x.kwarg_only]
        gap = next((at for at, name in enumerate(in_order) if name not in arguments), None)
        texts = []
        for name, value in arguments.items():
            has_tensor = any(isinstance(each, Operand) for each in leaves(value))
            text = _variable(name) if has_tensor else value_text(value, _refuse)
            texts += [text if name in in_order[:gap] else f"{name}={text}"] * (name != UPSTREAM)

        with source.block(*(f"with {each}" for each in self.contexts)):
            source.add(f"{prefix}result = {function}({', '.join(texts)})")
            if trained:
                inputs = f"[{', '.join(map(_variable, trained))}], {UPSTREAM}"
                grad = f"torch.autograd.grad({prefix}result, {inputs}, materialize_grads=True)"
                source.add(f"{prefix}gradients = {grad}")
        returns = call.op._schema.returns
        if len(returns) > 1 or any(isinstance(x.type, torch.ListType) for x in returns):
            return {f"result {place}": f"result[{place}]" for place in range(count)}
        gradients = {f"the gradient of {x}": f"gradients[{at}]" for at, x in enumerate(trained)}
        return {"the result": "result", **gradients}


def _on_host(value: Any) -> Any:
    if isinstance(value, Operand):
        return value.values
    # The oracles know it by identity, which pickling loses.
    return DEVICE if isinstance(value, torch.device) else value


def _variable(name: str) -> str:
    taken = keyword.iskeyword(name) or name in ("data", "device", "result", "expected", "store")
    return f"{name}_" if taken else name


def _refuse(value: object) -> str:
    raise ValueError(f"a script cannot hold an argument of type {type(value).__name__}")
