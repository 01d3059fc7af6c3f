"""Keeping each operator and attention call of a check, as a case, before the device gets it."""

from __future__ import annotations

import contextlib
import dataclasses
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any
from unittest import mock

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles import references
from conformance.oracles.calls import operator_name, tensors_in
from conformance.oracles.families import FAMILIES, Family
from conformance.reproduce.journal import Journal
from conformance.reproduce.operands import Operand
from conformance.reproduce.operators.adapter_case import AdapterCase
from conformance.reproduce.operators.compiled_case import CompiledCase
from conformance.reproduce.operators.operator_case import OperatorCase
from conformance.reproduce.operators.product_answers import PRODUCTS
from conformance.reproduce.operators.smaller_calls import UPSTREAM
from conformance.reproduce.operators.watch_graphs import watching_graphs
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import attempts, comparisons
from conformance.suite.attention_mask.adapters import sdpa

# The operators whose answers are known for any operands, and not only for the recorded calls.
_JUDGED = {
    *(x for x, family in FAMILIES.items() if family is not Family.RANDOM),
    *PRODUCTS,
    "_int_mm",
}


def watching_operators(
    rank: Rank, journal: Journal, module: str
) -> contextlib.AbstractContextManager[Any]:
    """`module` is the check's."""
    name = module.rpartition(".")[2]
    if name == "test_largest":
        # The host could not hold the answers.
        return contextlib.nullcontext()
    if name == "test_graphs":
        return watching_graphs(rank, journal, module)
    if name == "test_compile":
        return _watching_compiled(journal, sys.modules[module])
    # The others make every call through `invoke`, SDPA or an adapter.
    dispatch = ".operators." in module and name != "test_calls"
    return _Watcher(rank, journal).watching(dispatch=dispatch)


class _Watcher(TorchDispatchMode):
    def __init__(self, rank: Rank, journal: Journal) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._rank, self._journal = rank, journal
        self._usual_backends = _backends()
        # Off once the check has made a call at a higher level, whose parts would only repeat it.
        self._sees_kernels = True

    @contextlib.contextmanager
    def watching(self, *, dispatch: bool) -> Iterator[None]:
        invoke, run = references.invoke, attempts.run
        attend = functional.scaled_dot_product_attention

        def watched_invoke(call: Any, arguments: Any, cotangent: Tensor | None = None) -> Any:
            self._sees_kernels = False
            self._journal.add(OperatorCase.of(call.op, (), arguments, self._rank.device, cotangent))
            return invoke(call, arguments, cotangent)

        def watched_run(rank: Rank, adapter: Any, problem: Any, inputs: Any) -> Any:
            for path in rank.plan.attention if not isinstance(adapter, sdpa.Sdpa) else ():
                if attempts._load(path) is adapter:
                    self._journal.add(AdapterCase(path, problem))
            return run(rank, adapter, problem, inputs)

        def watched_attend(*args: Any, **kwargs: Any) -> Tensor:
            self._sees_kernels = False
            case = self._attention_case(args, kwargs)
            output: Tensor = attend(*args, **kwargs)
            if case and output.requires_grad:
                output.register_hook(lambda upstream: self._add_backward(case, upstream))
            return output

        with (
            mock.patch.object(references, "invoke", watched_invoke),
            mock.patch.object(comparisons, "run", watched_run),
            mock.patch.object(functional, "scaled_dot_product_attention", watched_attend),
            self if dispatch else contextlib.nullcontext(),
        ):
            yield

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, device = kwargs or {}, self._rank.device
        if self._sees_kernels and operator_name(func.__name__) in _JUDGED:
            tensors = tensors_in([args, kwargs])
            is_there = all(x.device == device and x.dtype is not torch.float64 for x in tensors)
            if tensors and is_there and kwargs.get("device", device) == device:
                # A call that cannot be kept must not change how the check ends.
                with contextlib.suppress(Exception):
                    self._journal.add(OperatorCase.of(func, args, kwargs, device))
        return func(*args, **kwargs)

    def _attention_case(self, args: Any, kwargs: Any) -> OperatorCase | None:
        op, backends = torch.ops.aten.scaled_dot_product_attention.default, _backends()
        if not backends:
            return None
        defaults = {x.name: x.default_value for x in op._schema.arguments}
        given = {k: x for k, x in kwargs.items() if x is not defaults[k]}
        case = OperatorCase.of(op, args, given, self._rank.device)
        if backends != self._usual_backends:
            listed = ", ".join(f"torch.nn.attention.SDPBackend.{each}" for each in backends)
            forced = f"torch.nn.attention.sdpa_kernel([{listed}])"
            case = dataclasses.replace(case, contexts=(*case.contexts, forced))
        self._journal.add(case)
        return case

    def _add_backward(self, case: OperatorCase, upstream: Tensor) -> None:
        arguments = {**case.arguments, UPSTREAM: Operand.of(upstream, self._rank.device)}
        self._journal.add(dataclasses.replace(case, arguments=arguments))


def _backends() -> list[str]:
    """The backends of SDPA that are switched on."""
    getters = {
        x: getattr(torch._C, f"_get_{s}_sdp_enabled", None) for x, s in sdpa._SWITCHES.items()
    }
    return [name for name, is_on in getters.items() if is_on and is_on()]


@contextlib.contextmanager
def _watching_compiled(journal: Journal, module: ModuleType) -> Iterator[None]:
    """A dispatch mode would keep the compiler from running, so this follows the check's trials."""
    compiled, trial = module._compiled, module.Trial
    options: dict[str, Any] = {}

    def watched_compiled(*args: Any, dynamic: bool) -> Any:
        options["dynamic"] = dynamic
        return compiled(*args, dynamic=dynamic)

    def watched_trial(*args: Any, backward: bool) -> Any:
        named = dict(zip(("formula", "rows", "width", "dtype", "seed"), args, strict=True))
        journal.add(CompiledCase(**named, **options, backward=backward))
        return trial(*args, backward=backward)

    with mock.patch.multiple(module, _compiled=watched_compiled, Trial=watched_trial):
        yield
