"""LoRA: merged into the base, sent alone, and one for each of several tenants."""

from __future__ import annotations

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_arrived, assert_close, assert_equal
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.oracles.tolerances import weight_sync as tolerances
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, lora_reference, model_versions, side_group
from conformance.suite.shared.lora_reference import Tensors
from conformance.suite.shared.model_versions import assert_output
from conformance.suite.shared.side_group import Link
from conformance.suite.weight_sync import lora

BASE = 1
# An adapter spans at least three of these, so that both buffers are reused while it arrives.
ADAPTER_BUCKET_BYTES = 4 << 10


@check(level="must", ranks=2, guards="LoRA training with an engine that has no adapters")
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_merged_lora_reaches_the_receiver(rank: Rank, dtype: torch.dtype) -> None:
    """A plain receiver gets base plus scaled adapter under the base's names, and its logits."""
    link = side_group.over_default_group(rank)
    base = model_versions.weights(BASE, dtype)
    model = model_versions.on_device(rank, BASE if link.sends else model_versions.STALE, dtype)
    if link.sends:
        lora.select(lora.wrap(model), ["policy"] * 3)
    for step in (1, 2):
        factors = lora_reference.adapter(base, seed=step)
        exact = lora_reference.merge(base, factors)
        if link.sends:
            _train(rank, model, "policy", factors)
            side_group.send(link, lora.export_merged(model, "policy"))
        else:
            buckets.load(model, side_group.receive(link))
            magnitudes = lora_reference.deltas({name: each.abs() for name, each in factors.items()})
            held = model.state_dict()
            for name, magnitude in magnitudes.items():
                bound = tolerances.merged(exact[name], magnitude, dtype)
                assert_close(held[name], exact[name], bound, f"merged {name}")
        reference = model_versions.reference_logits(exact)
        assert_output(
            model_versions.logits(rank, model), reference, rank.device, f"step {step} logits"
        )


@check(
    level="must",
    ranks=1,
    group=False,
    guards="the frozen base, which is also the reference policy",
    revision=2,
)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_merging_leaves_the_base_untouched(rank: Rank, dtype: torch.dtype) -> None:
    """After several merged exports, the trainer's base has the bits that it began with."""
    base = model_versions.weights(BASE, dtype)
    model = lora.wrap(model_versions.on_device(rank, BASE, dtype))
    for step in range(3):
        _train(rank, model, "policy", lora_reference.adapter(base, seed=step))
        names = [name for name, _ in lora.export_merged(model, "policy")]
        assert_equal(sorted(names), sorted(base), "names of the merged weights")
    _assert_base(rank, model, base)


@check(level="must", ranks=2, guards="LoRA training that syncs its base once")
def test_adapter_alone_updates_the_receiver(rank: Rank) -> None:
    """After one sync of the base, each new adapter alone gives the receiver the new logits."""
    link, model, base = _share_base(rank)
    for step in (1, 2):
        factors = lora_reference.adapter(base, seed=step)
        _sync_adapter(link, model, "policy", factors)
        _assert_serves(rank, model, base, {"policy": factors})


@check(level="must", ranks=2, guards="several LoRA jobs on one engine")
def test_tenants_share_one_base(rank: Rank) -> None:
    """Rows of one batch get their own tenants' adapters, and updating one leaves the others."""
    link, model, base = _share_base(rank)
    adapters: dict[str | None, Tensors] = {None: {}}
    for seed, (tenant, width) in enumerate((("ann", 8), ("bo", 16), ("cy", 8), ("ann", 8))):
        adapters[tenant] = lora_reference.adapter(base, seed=seed, width=width)
        _sync_adapter(link, model, tenant, adapters[tenant])
    _assert_serves(rank, model, base, adapters)


def _train(rank: Rank, model: nn.Module, tenant: str, factors: Tensors) -> None:
    """Stands for an optimizer step, with a result that the receiver can work out too."""
    for name, layer in lora.layers(model).items():
        a, b, scale = (rank.put(factors[f"{name}/{field}"]) for field in ("a", "b", "scale"))
        layer.adapters[tenant] = lora.Factors(a=a, b=b, scale=scale)


def _share_base(rank: Rank) -> tuple[Link, nn.Module, Tensors]:
    link = side_group.over_default_group(rank)
    model = lora.wrap(model_versions.on_device(rank, BASE if link.sends else model_versions.STALE))
    side_group.sync_model(link, model)
    narrow = side_group.over_default_group(rank, bucket_bytes=ADAPTER_BUCKET_BYTES)
    return narrow, model, model_versions.weights(BASE)


def _sync_adapter(link: Link, model: nn.Module, tenant: str, factors: Tensors) -> None:
    if link.sends:
        _train(link.rank, model, tenant, factors)
        side_group.send(link, lora.export_adapter(model, tenant))
    else:
        lora.install(model, tenant, side_group.receive(link))


def _assert_base(rank: Rank, model: nn.Module, base: Tensors) -> None:
    held = model.state_dict().items()
    assert_arrived(held, lora_reference.wrapped_names(base), rank.device, "the base's")


def _assert_serves(
    rank: Rank, model: nn.Module, base: Tensors, adapters: dict[str | None, Tensors]
) -> None:
    _assert_base(rank, model, base)
    lora.select(model, list(adapters))
    logits = model_versions.logits(rank, model, len(adapters))
    for row, (tenant, factors) in enumerate(adapters.items()):
        if tenant is not None:
            assert_arrived(lora.export_adapter(model, tenant), factors, rank.device, f"{tenant}'s")
        reference = model_versions.reference_logits(
            lora_reference.merge(base, factors), len(adapters)
        )
        assert_output(logits[row], reference[row], rank.device, f"logits of {tenant or 'the base'}")
