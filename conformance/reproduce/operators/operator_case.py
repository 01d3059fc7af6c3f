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
from conformance.oracles.assertions import Answer
from conformance.oracles.calls import Call, out_names, overload_name, with_outs, without_outs
from conformance.oracles.expect import declares_tf32, expect
from conformance.oracles.operands import DEVICE, Arguments, leaves, mapped
from conformance.oracles.spec import NoAnswer
from conformance.reproduce.literals import value_text
from conformance.reproduce.operands import Operand
from conformance.reproduce.operators.smaller_calls import UPSTREAM, smaller_arguments
from conformance.reproduce.script_helpers import FILLER
from conformance.reproduce.source import Source

# A kernel with atomic sums can repeat itself once or twice by chance.
REPEATS = 4


@dataclass(frozen=True, kw_only=True, eq=False)
class OperatorCase:
    # Never the overload with `out`. Its arguments have an `Operand` for each tensor, and under
    # `UPSTREAM` any gradient that comes in.
    call: Call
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
        """Copy a call, as a dispatch mode sees it, to the host. Do so before it is made."""
        call = Call(overload_name(op), {})
        given = {**dict(zip(call.parameters, args, strict=False)), **kwargs}
        return cls.named(call, given, device, upstream)

    @classmethod
    def named(
        cls, call: Call, arguments: Arguments, device: torch.device, upstream: Tensor | None
    ) -> OperatorCase:
        """Copy a call whose arguments are given by name."""

        def copied(value: Any) -> Any:
            if isinstance(value, Tensor):
                return Operand.of(value, device)
            return DEVICE if isinstance(value, torch.device) else value

        named = {x: mapped(arguments[x], copied) for x in call.parameters if x in arguments}
        if named.get("device") is not None:
            # A script has one way to name its device.
            named["device"] = DEVICE
        outs = {name: named.pop(name) for name in (out_names(call.op) if call.op else ())}
        if upstream is not None:
            named[UPSTREAM] = copied(upstream)
        overload = overload_name(without_outs(call.op)) if outs else call.overload
        return cls(
            call=replace(call, overload=overload, arguments=named),
            outs=outs,
            contexts=("torch.inference_mode()",) if torch.is_inference_mode_enabled() else (),
            deterministic=torch.are_deterministic_algorithms_enabled(),
        )

    @property
    def summary(self) -> str:
        tensors = [x for x in leaves(self.call.arguments) if isinstance(x, Operand)]
        sizes = [f"{str(x.values.dtype)[6:]}{list(x.values.shape)}" for x in tensors]
        backward = " and its backward pass" if UPSTREAM in self.call.arguments else ""
        return f"{self.call.overload}{backward} of {', '.join(sizes) or 'no tensor'}"

    def smaller(self) -> Iterator[OperatorCase]:
        for arguments in smaller_arguments(self.call.spec, self.call.arguments):
            yield replace(self, call=replace(self.call, arguments=arguments))
        plain = {"outs": {}, "contexts": (), "deterministic": False, "guarded": False}
        changes: list[dict[str, Any]] = [{k: x} for k, x in plain.items() if getattr(self, k)]
        yield from (replace(self, **change) for change in changes)

    def write(self, source: Source) -> None:
        host = mapped(dict(self.call.arguments), _on_host)
        upstream = host.pop(UPSTREAM, None)
        call = replace(self.call, arguments=Call.like(self.call.overload, host).arguments)
        if torch.float64 in (each.dtype for each in call.operands):
            raise NoAnswer("a stack may narrow float64")
        tf32 = declares_tf32(source.rank.plan.device)
        expectation = expect(references.Sample(call, host, upstream, tf32))
        arguments = dict(self.call.arguments)
        for place, (name, out) in enumerate(self.outs.items()):
            dtype, shape = expectation.dtypes[place], expectation.expected[place].shape
            filler = math.nan if dtype.is_floating_point else FILLER
            arguments[name] = out.holding(torch.full(shape, filler).to(dtype))
        written = [*self.outs] or [name for name in call.written if name in arguments]

        variables = self._put(source, arguments, written)
        trained = [
            variable
            for name in (references.trained(call, host) if upstream is not None else ())
            for variable, operand in variables[name]
            if operand.values.is_floating_point()
        ]
        source.add(*(f"{variable}.requires_grad_()" for variable in trained))
        if self.deterministic:
            source.add("torch.use_deterministic_algorithms(True)")
        self._call(source, arguments, "", trained)
        source.synchronize()
        changed = [x for name in written if not trained for x, _ in variables.get(name, [])]
        returned = [f"result[{place}]" for place in range(expectation.outputs)]
        outputs = changed or (returned if self._returns_several else ["result"])
        every = [*outputs, *(f"gradients[{at}]" for at in range(len(trained)))]
        results = {expectation.name_of(place): every[place] for place in expectation.expected}
        for place, (what, actual) in zip(expectation.expected, results.items(), strict=True):
            source.expect(what, actual, expectation.answer(place))
        for name, pairs in variables.items():
            for variable, operand in pairs:
                if name not in written or trained:
                    source.expect(f"{variable} afterwards", variable, Answer(operand.values))
                elif self.guarded and source.compares(what := f"the memory around {variable}"):
                    source.add(f"expect_nothing_written_around({what!r}, {variable})")
        if self.deterministic and not written:
            repeated = {f"{what} of a repeated call": x for what, x in results.items()}
            repeated = {what: x for what, x in repeated.items() if source.compares(what)}
            with source.block(f"for _ in range({REPEATS})"):
                if repeated:
                    self._call(source, arguments, "next_", trained)
                for what, actual in repeated.items():
                    source.add(f"expect({what!r}, next_{actual}, {actual}.detach().cpu())")

    @property
    def _returns_several(self) -> bool:
        returns = self.call.op._schema.returns if self.call.op else ()
        return len(returns) > 1 or any(isinstance(x.type, torch.ListType) for x in returns)

    def _put(
        self, source: Source, arguments: Arguments, written: list[str]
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
                source.add(f"{variable} = {text}")
        return found

    def _call(self, source: Source, arguments: Arguments, prefix: str, trained: list[str]) -> None:
        """Make the call as the suite does, and with `trained` its backward pass."""
        call = Call(overload_name(with_outs(self.call.op)), {}) if self.outs else self.call

        def text(name: str, value: Any) -> str:
            if not any(isinstance(each, Operand) for each in leaves(value)):
                return value_text(value, _refuse)
            # Autograd lets nothing change a leaf.
            return _variable(name) + (".clone()" if trained and name in call.written else "")

        entry = references.entry_of(call)
        texts = {
            name: text(name, value)
            for name, value in entry.spelled(arguments).items()
            if name != UPSTREAM
        }
        args, kwargs = references.bound(call, entry, texts)
        passed = ", ".join([*args, *(f"{name}={each}" for name, each in kwargs.items())])
        module, _, attribute = entry.path.partition(":")
        module = module if module.partition(".")[0] == "torch" else source.module(module)
        is_fragile = trained and references.lacks_autograd(call, source.rank.plan.device)
        contexts = [*self.contexts, *(["dispatch_mode()"] if is_fragile else [])]
        with source.block(*(f"with {each}" for each in contexts)):
            source.add(f"{prefix}result = {module}.{attribute}({passed})")
            if trained:
                first = f"{prefix}result{'[0]' if self._returns_several else ''}"
                inputs = f"[{', '.join(trained)}], {UPSTREAM}"
                source.add(f"{prefix}gradients = gradients_of({first}, {inputs})")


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
