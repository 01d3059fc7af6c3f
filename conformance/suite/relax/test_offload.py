"""Relax's host copies of the actor and the reference model, which take turns on the device."""

from __future__ import annotations

import torch

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import layers
from conformance.suite.frameworks.access import RELAX
from conformance.suite.relax.layer import ask
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.requirements import require_accelerator
from conformance.suite.shared.workloads import SMALL

TAGS = ("actor", "ref")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="Relax's switch between actor and reference",
    counterpart="offload/test_state_survives[*",
)
def test_backups_restore_each_model(rank: Rank) -> None:
    """Relax keeps two sets of weights on the host, and restores either with its every bit."""
    require_accelerator(rank)
    layers.require_picked(rank, ask())
    model = LanguageModel(SMALL).bfloat16().to(rank.device)
    create = "relax.utils.training.tensor_backper:TensorBackuper.create"
    backups = RELAX.call(create, source_getter=model.named_parameters, single_tag=None)
    sources = {tag: LanguageModel(SMALL, seed=seed).bfloat16() for seed, tag in enumerate(TAGS)}
    for tag, source in sources.items():
        model.load_state_dict(source.state_dict())
        RELAX.call(backups.backup, tag)
    for tag, source in sources.items():
        expected = dict(source.named_parameters())
        assert_arrived(backups.get(tag).items(), expected, torch.device("cpu"), f"saved {tag}")
        RELAX.call(backups.restore, tag)
        assert_arrived(model.named_parameters(), expected, rank.device, f"restored {tag}")
