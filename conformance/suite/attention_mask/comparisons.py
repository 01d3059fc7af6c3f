"""Judging attention: against float64 on the host, and by changing what a query cannot see."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from conformance.oracles.assertions import assert_close, assert_exact, assert_true
from conformance.oracles.attention import Inputs, reference
from conformance.oracles.tolerances.attention import NEGLIGIBLE
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.attempts import run, try_each
from conformance.suite.attention_mask.problems import Problem

# Finite, since an honest kernel multiplies a hidden value by zero and 0 * NaN is NaN. Scores of
# poisoned keys reach a few hundred: enough to beat a weak mask, far too little to beat -10000.
KEY_POISON = -64
VALUE_POISON = 1000
# A kernel with atomic sums can repeat itself once or twice by chance.
CONTROL_RUNS = 8


def assert_match_reference(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    """Fail unless each adapter's results are within their bounds of float64."""
    inputs = problem.inputs()
    # Not before some adapter has answered: it is most of a case's cost.
    expected = functools.cache(lambda: reference(inputs, problem.scoring))
    unseeing = ~problem.visibility.visible().any(-1)[:, None, :, None]

    def judge(adapter: Adapter) -> None:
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

    try_each(rank, adapters, judge)


def assert_keeps_nan(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    """Fail if an adapter turns a NaN query into ordinary numbers."""
    inputs = problem.inputs()
    inputs.query[:, :, 1] = torch.nan
    scores = rank.put(inputs.query) @ rank.put(inputs.key).mT
    if scores.softmax(-1).cpu().isfinite().all():
        raise Unavailable("this device's arithmetic saturates instead of keeping NaN")

    def judge(adapter: Adapter) -> None:
        finite = run(rank, adapter, problem, inputs)["output"][:, :, 1].isfinite().all(-1)
        assert_true(
            not finite.any(),
            f"{int(finite.sum())} of {finite.numel()} NaN queries gave finite rows, required none",
        )

    try_each(rank, adapters, judge)


@dataclass(frozen=True, kw_only=True)
class Poisoning:
    """Inputs in which hidden keys or values have been changed."""

    what: str
    inputs: Inputs
    # Broadcasts to the output. True where nothing that changed can be seen.
    shielded: torch.Tensor


def assert_no_leak(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    """Fail if a hidden key or value changes the output or gets a gradient."""
    inputs = problem.inputs()
    visible = problem.visibility.visible()
    poisonings = (poison_values(inputs, visible), poison_keys(inputs, visible))
    probe, hidden = _probe(visible)
    # Any dense tensor of the output's shape will do for the gradient of the probe rows.
    probed = dataclasses.replace(inputs, upstream=inputs.query.flip(-1) * probe[:, None, :, None])

    def judge(adapter: Adapter) -> None:
        def output(given: Inputs) -> torch.Tensor:
            return run(rank, adapter, problem, given)["output"]

        clean = output(inputs)
        for poisoning in poisonings:
            what = f"output after changing hidden {poisoning.what}"
            before = torch.where(poisoning.shielded, clean, 0)
            after = torch.where(poisoning.shielded, output(poisoning.inputs), 0)
            assert_true(before.isfinite().all(), "output holds NaN or infinity, required numbers")
            assert_true(before.any(), "output is all zeros, required a mix of the values")
            controls = (output(inputs) for _ in range(CONTROL_RUNS))
            if torch.equal(after, before) or all(torch.equal(one, clean) for one in controls):
                assert_exact(after, before, what)
            else:
                rank.record(f"{adapter.name} repeats exactly", False)
                exact, bounds = reference(inputs, problem.scoring)
                expected = torch.where(poisoning.shielded, exact["output"], 0)
                assert_close(after, expected, bounds["output"], what)

        results = run(rank, adapter, problem, probed)
        for name in ("key gradient", "value gradient"):
            leaked = torch.where(hidden[:, None, :, None], results[name], 0)
            assert_close(leaked, torch.zeros_like(leaked), NEGLIGIBLE, f"hidden {name}")

    try_each(rank, adapters, judge)


def poison_values(inputs: Inputs, visible: torch.Tensor) -> Poisoning:
    """Change hidden values. Channels never mix, so each one does so for another row."""
    rows = torch.linspace(0, visible.shape[1] - 1, inputs.value.shape[-1]).round().long()
    poisoned = ~visible[:, rows].mT
    value = inputs.value.masked_fill(poisoned[:, None], VALUE_POISON)
    shielded = _shielded(visible, poisoned)
    return Poisoning(
        what="values", inputs=dataclasses.replace(inputs, value=value), shielded=shielded
    )


def poison_keys(inputs: Inputs, visible: torch.Tensor) -> Poisoning:
    """Change the keys that are hidden from each sample's middle query."""
    poisoned = _probe(visible)[1][:, :, None]
    key = torch.where(poisoned[:, None], inputs.key * KEY_POISON, inputs.key)
    shielded = _shielded(visible, poisoned)
    return Poisoning(what="keys", inputs=dataclasses.replace(inputs, key=key), shielded=shielded)


def _probe(visible: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Mark the middle one of each sample's real queries, and the keys that are hidden from it."""
    real = visible.any(-1)
    probe = real & (real.cumsum(-1) == (real.sum(-1, keepdim=True) + 1) // 2)
    return probe, ~visible[probe]


def _shielded(visible: torch.Tensor, poisoned: torch.Tensor) -> torch.Tensor:
    """`poisoned` is (batch, keys, channels)."""
    return ((visible.float() @ poisoned.float() == 0) & visible.any(-1, keepdim=True))[:, None]
