"""torch.compile, with the backend that the stack takes by default."""

from __future__ import annotations

import itertools
from typing import Any

import pytest
import torch

from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.operators.mode_formulas import FORMULAS, Trial, evaluate, sizes
from conformance.suite.shared.input_sweep import sweep
from conformance.suite.shared.modes import compiled
from conformance.suite.shared.recording import recorder

# Compiling takes seconds for each case, so the others are for the full tier.
_STANDARD = {
    ("reductions", "dynamic", torch.float32, True),
    ("reductions", "static", torch.bfloat16, False),
    ("logprobs", "dynamic", torch.bfloat16, True),
    ("policy_loss", "dynamic", torch.float32, True),
    ("norms", "static", torch.bfloat16, True),
    ("norms", "dynamic", torch.float16, False),
    ("rotary", "static", torch.bfloat16, True),
    ("activations", "dynamic", torch.bfloat16, False),
    ("projection", "static", torch.float16, True),
    ("routing", "static", torch.float32, True),
    ("returns", "dynamic", torch.float32, False),
}


def _cases() -> list[Any]:
    """Besides those, each formula in both directions with both kinds of shape."""
    covered = {(formula, shapes, backward): dtype for formula, shapes, dtype, backward in _STANDARD}
    dtypes = itertools.cycle(TRAINING_DTYPES)
    cases = []
    for key in itertools.product(FORMULAS, ("static", "dynamic"), (False, True)):
        formula, shapes, backward = key
        marks = () if key in covered else pytest.mark.full
        dtype = covered.get(key, next(dtypes))
        cases.append(pytest.param(formula, shapes, dtype, backward, marks=marks))
    return cases


@check(
    level="should", revision=2, ranks=1, group=False, guards="compiled losses, norms and engines"
)
@pytest.mark.optional
@pytest.mark.parametrize(("formula", "shapes", "dtype", "backward"), _cases())
def test_compiled_formula(
    rank: Rank, formula: str, shapes: str, dtype: torch.dtype, backward: bool
) -> None:
    """A compiled function and its gradients agree with float64, also when it is called again
    with other values, or with other sizes if its shapes are dynamic."""
    dynamic = shapes == "dynamic"
    torch.compiler.reset()
    function = compiled(rank, FORMULAS[formula].function, dynamic=dynamic, fullgraph=True)
    first, *others = sizes(rank, formula)

    def make(seed: int, rows: int, width: int) -> Trial:
        trial = {"rows": rows, "width": width, "dtype": dtype, "seed": seed, "backward": backward}
        recorder().compiled_call(formula=formula, dynamic=dynamic, **trial)
        return Trial(formula, rows, width, dtype, seed, backward=backward)

    every = [first, *(others if dynamic else ()), first]
    trials = (make(seed, *size) for seed, size in enumerate(every))

    def judge(trial: Trial) -> None:
        trial.judge(rank, evaluate(function, *trial.put(rank)))

    # Outside the sweep, so that a stack with no compiler is asked only once.
    opening = next(trials)
    sweep(rank, [opening], judge)
    sweep(rank, trials, judge)
