"""The first oracle: results agree with float64 arithmetic."""

from __future__ import annotations

import functools
from collections.abc import Sequence

import torch

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.assertions import assert_close, assert_true
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.attention_mask.reference import reference
from conformance.suite.attention_mask.trials import run, try_each


def assert_match_reference(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    inputs = problem.inputs()
    # Not before some adapter has answered: it is most of a case's cost.
    expected = functools.cache(lambda: reference(problem, inputs))
    unseeing = ~problem.visibility.visible().any(-1)[:, None, :, None]

    def trial(adapter: Adapter) -> None:
        results = run(rank, adapter, problem, inputs)
        exact, bounds = expected()
        # A row that sees nothing holds zeros in some kernels and a mean in others. Either does no
        # harm, but the next layer would spread a NaN to real tokens.
        ignored = results["output"].masked_select(unseeing)
        assert_true(
            ignored.isfinite().all(),
            f"output of rows that see no key: {int((~ignored.isfinite()).sum())} of "
            f"{ignored.numel()} elements are NaN or infinite, required none",
        )
        if problem.empty_rows:
            held = "other numbers" if ignored.any() else "zeros"
            rank.record(f"{adapter.name} empty rows, {problem.mask} mask", held)
        results["output"] = torch.where(unseeing, 0, results["output"])
        for name, result in results.items():
            assert_close(result, exact[name], bounds[name], name)

    try_each(rank, adapters, trial)


def assert_keeps_nan(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    inputs = problem.inputs()
    inputs.query[:, :, 1] = torch.nan
    scores = rank.put(inputs.query) @ rank.put(inputs.key).mT
    if scores.softmax(-1).cpu().isfinite().all():
        raise Unavailable("this device's arithmetic saturates instead of keeping NaN")

    def trial(adapter: Adapter) -> None:
        finite = run(rank, adapter, problem, inputs)["output"][:, :, 1].isfinite().all(-1)
        assert_true(
            not finite.any(),
            f"{int(finite.sum())} of {finite.numel()} NaN queries gave finite rows, required none",
        )

    try_each(rank, adapters, trial)
