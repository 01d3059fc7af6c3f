"""Whole models: after a sync, the receiver is the trainer."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import (
    assert_arrived,
    assert_close,
    assert_equal,
    assert_exact,
    assert_true,
)
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.oracles.tolerances import weight_sync as tolerances
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import model_versions, side_group
from conformance.suite.shared.model import LanguageModel, next_token_loss
from conformance.suite.shared.model_versions import assert_output


@check(level="must", ranks=2, guards="on-policy rollouts")
@pytest.mark.parametrize("bucket_bytes", [8 << 10, 1 << 20])
def test_sync_replaces_weights_in_place(rank: Rank, bucket_bytes: int) -> None:
    """Each sync overwrites every parameter and buffer where it lies, and tied weights stay tied."""
    link = side_group.over_default_group(rank, bucket_bytes=bucket_bytes)
    model = model_versions.on_device(rank, model_versions.STALE)
    addresses = _addresses(model)
    for version in (1, 2):
        if link.sends:
            model.load_state_dict(model_versions.weights(version))
        side_group.sync_model(link, model)
        held = model.state_dict().items()
        assert_arrived(held, model_versions.weights(version), rank.device, f"version {version}")
        assert_equal(_addresses(model), addresses, "addresses of the weights")


@check(level="must", ranks=2, guards="the policy ratio of the first step after a sync", revision=2)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_receiver_logits_equal_the_trainers(rank: Rank, dtype: torch.dtype) -> None:
    """After a training step and a sync, the receiver computes the trainer's logits.

    Exactly, if a control model that was loaded from the host does so twice.
    """
    link = side_group.over_default_group(rank)
    model = model_versions.on_device(rank, 1 if link.sends else model_versions.STALE, dtype)
    # Also fills whatever a stack caches about a weight at its first use.
    before = model_versions.logits(rank, model)
    if link.sends:
        _train(rank, model)
        after = model_versions.logits(rank, model).cpu()
        assert_true(not torch.equal(before.cpu(), after), "the step left the logits unchanged")
        values = {name: tensor.cpu() for name, tensor in model.state_dict().items()}
        link.mailbox.post("trainer", (values, after))
    rank.meet("trained")
    side_group.sync_model(link, model)
    if link.sends:
        return

    values, trainers = link.mailbox.take("trainer")
    actual = model_versions.logits(rank, model)
    assert_output(actual, model_versions.reference_logits(values), rank.device, "receiver's logits")
    control = model_versions.on_host(model_versions.STALE, dtype)
    control.load_state_dict(values)
    control.place(rank.device)
    repeats = all(
        torch.equal(model_versions.logits(rank, control).cpu(), trainers) for _ in range(2)
    )
    rank.record("two devices give the same logits", repeats)
    if repeats:
        assert_exact(actual, trainers, "receiver's logits against the trainer's")
    else:
        assert_output(actual, trainers, rank.device, "receiver's logits against the trainer's")


@check(level="must", ranks=2, guards="fp32 master weights feeding a half-precision engine")
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_master_weights_are_cast_on_arrival(rank: Rank, dtype: torch.dtype) -> None:
    """A half-precision receiver keeps its dtype and takes fp32 weights to its last place."""
    link = side_group.over_default_group(rank)
    if link.sends:
        side_group.sync_model(link, model_versions.on_device(rank, 1, torch.float32))
        return
    model = model_versions.on_device(rank, model_versions.STALE, dtype)
    side_group.sync_model(link, model)
    for name, master in model_versions.weights(1, torch.float32).items():
        actual = model.state_dict()[name]
        assert_equal(actual.dtype, dtype, f"dtype of {name}")
        assert_close(actual, master, tolerances.cast(master.double(), dtype), name)


def _addresses(model: LanguageModel) -> dict[str, int]:
    return {name: tensor.data_ptr() for name, tensor in model.state_dict().items()}


def _train(rank: Rank, model: LanguageModel) -> None:
    next_token_loss(model, rank.put(model_versions.prompts())).backward()
    with torch.no_grad():
        for weight in model.parameters():
            if weight.grad is not None:
                weight.sub_(weight.grad, alpha=0.1)
        # As a router's bias, which is balanced outside the optimizer.
        model.logit_bias.add_(1)
