"""One of the suite's formulas, compiled and called."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import FunctionType

import torch

from conformance.oracles.assertions import Answer
from conformance.oracles.tolerances.modes import formula_bound
from conformance.reproduce.cases import smaller_sizes
from conformance.reproduce.operands import Layout, Operand
from conformance.reproduce.script import without_annotations
from conformance.reproduce.source import Source
from conformance.suite.operators.mode_formulas import FORMULAS, Trial

# The formulas take widths that are a multiple of it.
WIDTH = 64


@dataclass(frozen=True, kw_only=True)
class CompiledCase:
    formula: str
    rows: int
    width: int
    dtype: torch.dtype
    seed: int
    backward: bool
    dynamic: bool

    @property
    def summary(self) -> str:
        return f"the compiled formula {self.formula} of {self.rows} x {self.width} in {self.dtype}"

    def smaller(self) -> Iterator[CompiledCase]:
        # A compiler takes a size of 1 for a constant.
        yield from (replace(self, rows=x) for x in smaller_sizes(self.rows) if x > 1)
        yield from (replace(self, width=x * WIDTH) for x in smaller_sizes(self.width // WIDTH))
        if self.backward:
            yield replace(self, backward=False)
        if self.dynamic:
            yield replace(self, dynamic=False)

    def write(self, source: Source) -> None:
        formula, size = FORMULAS[self.formula], (self.rows, self.width)
        trial = Trial(self.formula, *size, self.dtype, self.seed, backward=self.backward)
        assert isinstance(formula.function, FunctionType)
        source.code.definitions += _with_helpers(formula.function).values()
        if any(re.search(r"\bF\.", each) for each in source.code.definitions):
            source.code.modules["F"] = "torch.nn.functional"

        names = list(inspect.signature(formula.function).parameters)
        trained = {}
        for place, (name, values) in enumerate(zip(names, trial.operands, strict=True)):
            text = source.operand(Operand(values, Layout()), name)
            if self.backward and values.is_floating_point():
                trained[f"gradient of operand {place}"] = name
                text += ".requires_grad_()"
            source.add(f"{name} = {text}")
        options = f"dynamic={self.dynamic}, fullgraph=True"
        if source.rank.plan.device == "cpu" and not source.rank.full_size:
            options += ', backend="aot_eager"'
        source.add(
            "torch.compiler.reset()",
            f"compiled = {source.member('compile')}({formula.function.__name__}, {options})",
            f"results = compiled({', '.join(names)})",
        )
        if trained:
            upstream = (source.operand(Operand(x, Layout()), "upstream") for x in trial.upstream)
            source.add(f"upstream = [{', '.join(upstream)}]")
            inputs = f"list(results.values()), [{', '.join(trained.values())}], upstream"
            source.add(f"gradients = torch.autograd.grad({inputs})")
        source.synchronize()
        for what, exact in trial.exact.items():
            at = [*trained].index(what) if what in trained else None
            bound = formula_bound(exact, self.dtype, formula.roundings, products=formula.products)
            actual = f"results[{what!r}]" if at is None else f"gradients[{at}]"
            source.expect(what, actual, Answer(exact, bound))


def _with_helpers(function: FunctionType) -> dict[str, str]:
    """By name, the source of the function and of those of its module that it calls."""
    found = {function.__name__: without_annotations(inspect.getsource(function).rstrip())}
    for name in function.__code__.co_names:
        helper = function.__globals__.get(name)
        if isinstance(helper, FunctionType) and helper.__module__ == function.__module__:
            found |= _with_helpers(helper)
    return found
