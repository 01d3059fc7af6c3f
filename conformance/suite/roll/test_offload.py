"""ROLL's offload of a module's parameters into one flat host buffer."""

from __future__ import annotations

import dataclasses

import pytest
import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import offloads
from conformance.suite.frameworks.access import ROLL
from conformance.suite.shared import offload_oracles, workloads
from conformance.suite.shared.model import Config, LanguageModel
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.requirements import require_accelerator

COUNTERPART = "offload/*mechanism=flat_host*"


@check(
    level="must",
    ranks=1,
    group=False,
    guards="ROLL's colocated trainers",
    counterpart=COUNTERPART,
    revision=2,
)
@offloads.every_oracle
def test_module_is_offloaded(rank: Rank, oracle: str) -> None:
    """Parameters that ROLL offloads and reloads keep their bits and ties, train as if they had
    stayed, and free their device memory."""

    def build(config: Config) -> Subject:
        return _subject(rank, LanguageModel(config))

    offloads.assert_meets(rank, oracle, build)


@check(
    level="should",
    ranks=1,
    group=False,
    guards="fp32 routers and norms in ROLL",
    counterpart=COUNTERPART,
)
@pytest.mark.parametrize("norm", [torch.bfloat16, torch.float32])
def test_offload_keeps_each_dtype(rank: Rank, norm: torch.dtype) -> None:
    """Every parameter of a bf16 model comes back from ROLL's offload in its own dtype."""
    require_accelerator(rank)
    model = LanguageModel(workloads.SMALL).bfloat16()
    model.norm.to(norm)
    offload_oracles.assert_survives(rank, _subject(rank, model))


def _subject(rank: Rank, model: LanguageModel) -> Subject:
    model.to(rank.device)
    subject = offloads.trainer(
        rank,
        model,
        workloads.adamw(model),
        lambda: ROLL.call("roll.utils.offload_states:offload_module", model),
        lambda: ROLL.call("roll.utils.offload_states:reload_module", model, device=rank.device),
    )
    return dataclasses.replace(
        subject, tensors=lambda: dict(model.named_parameters(remove_duplicate=False))
    )
