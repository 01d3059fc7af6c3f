"""torch.use_deterministic_algorithms, which makes a stack take other kernels."""

from __future__ import annotations

from collections.abc import Callable

import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_same_bits
from conformance.oracles.attention import reference
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask.adapters import sdpa
from conformance.suite.attention_mask.attempts import run
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.operators.mode_formulas import FORMULAS, Results, Trial, evaluate, sizes
from conformance.suite.shared.input_sweep import sweep
from conformance.suite.shared.modes import deterministic_mode
from conformance.suite.shared.recording import recorded_as

# A kernel with atomic sums can repeat itself once or twice by chance.
REPEATS = 3


@check(level="should", revision=2, ranks=1, group=False, guards="runs that can be reproduced")
@recorded_as("kernels")
@pytest.mark.optional
@pytest.mark.parametrize("formula", FORMULAS)
def test_deterministic_formula(rank: Rank, formula: str) -> None:
    """In deterministic mode a function and its gradients agree with float64, and every bit of
    them repeats."""

    def judge(trial: Trial) -> None:
        with deterministic_mode():
            results = _repeated(lambda: evaluate(trial.formula.function, *trial.put(rank)))
        trial.judge(rank, results)

    many, wide, _ = sizes(rank, formula)
    calls = zip((many, many, wide), TRAINING_DTYPES, strict=True)
    sweep(rank, (Trial(formula, *size, dtype, 0, backward=True) for size, dtype in calls), judge)


@check(level="should", revision=2, ranks=1, group=False, guards="runs that can be reproduced")
@recorded_as("kernels")
@pytest.mark.optional
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_deterministic_attention(rank: Rank, dtype: torch.dtype) -> None:
    """In deterministic mode SDPA and its gradients agree with float64, and every bit of them
    repeats."""

    def judge(problem: Problem) -> None:
        inputs = problem.inputs()
        with deterministic_mode():
            results = _repeated(lambda: run(rank, sdpa.DEFAULT, problem, inputs))
        exact, bounds = reference(inputs, problem.scoring)
        for name, result in results.items():
            assert_close(result, exact[name], bounds[name], name)

    # Several tiles of keys add to each query's gradient.
    length = 650 if rank.full_size else 70
    problems = [
        Problem(pattern="causal", length=length, dtype=dtype, backward=True, mask="flag", group=2),
        Problem(pattern="packed", length=length, dtype=dtype, backward=True, dim=128),
    ]
    sweep(rank, problems, judge, lambda problem: problem.id)


def _repeated(compute: Callable[[], Results]) -> Results:
    """Return the results, and fail unless further calls give the same bits."""
    first = compute()
    for _ in range(REPEATS):
        for name, result in compute().items():
            assert_same_bits(result, first[name], f"{name} of a repeated call")
    return first
