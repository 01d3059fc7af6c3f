"""Defects that show only in repetition: leaks, and kernels that are wrong now and then."""

from __future__ import annotations

import contextlib
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.oracles.assertions import assert_true
from conformance.oracles.inputs import integers, normal
from conformance.oracles.tolerances import models as tolerances
from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.models import origin, settings
from conformance.suite.models.architectures import PADDING, VOCABULARY
from conformance.suite.models.building import build
from conformance.suite.models.experience import ARCHITECTURE, LENGTHS
from conformance.suite.models.fused import use_installed_kernels
from conformance.suite.models.loop import Loop
from conformance.suite.models.oracle import Task, oracle_for
from conformance.suite.shared import growth, memory
from conformance.suite.shared.meshes import mesh_of

# The figures are read after each fifth of the loop, which has every batch's lengths equally often.
STRETCHES = 5
STEPS = {"eager": 6 * STRETCHES * len(LENGTHS), "compiled": 2 * STRETCHES * len(LENGTHS)}
# A model has two layers, so most kernels run at least twice as often.
REPEATS, FEWER_REPEATS = 1000, 40


@check(level="must", ranks=2, guards="a run that lasts")
@pytest.mark.parametrize("mode", ["eager", pytest.param("compiled", marks=pytest.mark.should)])
@memory.young_only()
def test_endurance(rank: Rank, mode: str) -> None:
    """Over many steps of GRPO with FSDP2, offload, a resume and a new communicator for each weight
    sync, every step is finite, sampled steps match the host's, and nothing leaks."""
    use_installed_kernels(rank)
    task, steps, readings = Task(ARCHITECTURE, "padded"), STEPS[mode], {}
    resumed = steps // 2
    sampled = {2, steps // 4, resumed, steps - 2, steps - 1}
    with oracle_for(task) as oracle, mesh_of(rank, rank.world_size) as mesh:
        torch.compiler.reset()
        with probing("torch.compile") if mode == "compiled" else contextlib.nullcontext():
            loop = Loop(rank, mesh, oracle, is_compiled=mode == "compiled")
            rank.reach("step 1")
            loop.step(1, is_sampled=True, resumes=False)
        for number in range(2, steps + 1):
            rank.reach(f"step {number}")
            loop.step(number, is_sampled=number in sampled, resumes=number == resumed)
            if number % (steps // STRETCHES) == 0:
                readings[number] = growth.read_levels(rank)
    rank.record("share-of-bound", f"{loop.share:.2f}")
    rank.reach("the end")
    growth.assert_level(rank, readings)


@check(level="must", ranks=1, group=False, guards="kernels that race, or read stale memory")
@pytest.mark.parametrize(
    ("architecture", "attention"),
    [
        ("qwen3", "causal"),
        ("qwen3", "masked"),
        ("qwen3_5", "causal"),
        pytest.param("qwen3", "flash", marks=pytest.mark.should),
    ],
)
def test_repeated_pass(rank: Rank, architecture: str, attention: str) -> None:
    """The logits and every gradient of the same batch stay near their first answer, which the
    device compares by itself."""
    use_installed_kernels(rank)
    model = build(architecture, torch.bfloat16).to(rank.device)
    if attention == "flash":
        settings.use_flash_attention(model)
    # On hardware, several tiles of keys add to each query's gradient.
    rows, length = (4, 520) if rank.full_size else (2, 24)
    mask = torch.ones(rows, length, dtype=torch.int64)
    if attention != "causal":
        mask[0, : length // 3] = 0
    ids = rank.put(integers(rows, length, low=0, high=PADDING, seed=0))
    slopes, mask = rank.put(normal(rows, length, VOCABULARY, seed=0)), rank.put(mask)

    def both_passes() -> dict[str, Tensor]:
        model.zero_grad()
        logits = model(input_ids=ids, attention_mask=mask, use_cache=False).logits * mask[..., None]
        (logits * slopes).sum().backward()
        gradients = {f"gradient of {x}": y.grad for x, y in model.named_parameters()}
        return {"logits": logits.detach(), **gradients}

    first = _FirstAnswer(rank, both_passes())
    repeats = REPEATS if rank.full_size else FEWER_REPEATS
    for number in range(1, repeats + 1):
        rank.reach(f"repeat {number}")
        if not first.is_near(results := both_passes()):
            found = {name: each.cpu() for name, each in results.items()}
            call = origin.find(rank, lambda: first.is_near(both_passes()), 2 * repeats)
            first.fail(found, origin.describe(call))


class _FirstAnswer:
    """The results of the first pass, and their bounds, on the host and on the device."""

    def __init__(self, rank: Rank, results: dict[str, Tensor]) -> None:
        self._results = {name: each.cpu() for name, each in results.items()}
        values = self._results.values()
        bounds = _joined([torch.full_like(x, tolerances.repeated(x.nan_to_num())) for x in values])
        self._values, self._bounds = rank.put(_joined(values)), rank.put(bounds)
        # The comparison runs on the device under test, so it is tested too.
        for error in (torch.nan, 2 * float(bounds[-1]) + 1):
            wrong = _joined(values)
            wrong[-1] += error
            assert_true(
                not self.is_near({"": rank.put(wrong)}),
                "the device's own comparison misses a wrong element",
            )

    def is_near(self, results: dict[str, Tensor]) -> bool:
        return bool(((_joined(results.values()) - self._values).abs() <= self._bounds).all())

    def fail(self, results: dict[str, Tensor], call: str) -> None:
        for name, first in self._results.items():
            error = (results[name].float() - first.float()).abs().max()
            bound = tolerances.repeated(first)
            assert_true(
                error <= bound,
                f"{name}: off its first answer by {error:.3g}, allowed {bound:.3g}{call}",
            )
        raise AssertionError("the device's own comparison fails results that are right")


def _joined(tensors: Any) -> Tensor:
    return torch.cat([each.flatten() for each in tensors])
