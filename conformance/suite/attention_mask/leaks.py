"""The second oracle, which needs no tolerance: what a query cannot see cannot change it."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from conformance.runtime.rank import Rank
from conformance.suite.assertions import assert_close, assert_exact, assert_true
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.problems import Inputs, Problem
from conformance.suite.attention_mask.reference import reference
from conformance.suite.attention_mask.trials import run, try_each
from conformance.suite.tolerances.attention import NEGLIGIBLE

# Finite, since an honest kernel multiplies a hidden value by zero and 0 * NaN is NaN. Scores of
# poisoned keys reach a few hundred: enough to beat a weak mask, far too little to beat -10000.
KEY_POISON = -64
VALUE_POISON = 1000
# A kernel with atomic sums can repeat itself once or twice by chance.
CONTROL_RUNS = 8


@dataclass(frozen=True, kw_only=True)
class Poisoning:
    what: str
    inputs: Inputs
    # Broadcasts to the output. True where nothing that changed can be seen.
    shielded: torch.Tensor


def assert_no_leak(rank: Rank, adapters: Sequence[Adapter], problem: Problem) -> None:
    inputs = problem.inputs()
    visible = problem.visibility.visible()
    poisonings = (poison_values(inputs, visible), poison_keys(inputs, visible))
    probe, hidden = _probe(visible)
    # Any dense tensor of the output's shape will do for the gradient of the probe rows.
    probed = dataclasses.replace(inputs, upstream=inputs.query.flip(-1) * probe[:, None, :, None])

    def trial(adapter: Adapter) -> None:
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
                exact, bounds = reference(problem, inputs)
                expected = torch.where(poisoning.shielded, exact["output"], 0)
                assert_close(after, expected, bounds["output"], what)

        results = run(rank, adapter, problem, probed)
        for name in ("key gradient", "value gradient"):
            leaked = torch.where(hidden[:, None, :, None], results[name], 0)
            assert_close(leaked, torch.zeros_like(leaked), NEGLIGIBLE, f"hidden {name}")

    try_each(rank, adapters, trial)


def poison_values(inputs: Inputs, visible: torch.Tensor) -> Poisoning:
    """Channels of the value never mix, so each can poison what is hidden from another row."""
    rows = torch.linspace(0, visible.shape[1] - 1, inputs.value.shape[-1]).round().long()
    poisoned = ~visible[:, rows].mT
    value = inputs.value.masked_fill(poisoned[:, None], VALUE_POISON)
    shielded = _shielded(visible, poisoned)
    return Poisoning(
        what="values", inputs=dataclasses.replace(inputs, value=value), shielded=shielded
    )


def poison_keys(inputs: Inputs, visible: torch.Tensor) -> Poisoning:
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
