"""Giving the engine new weights, in the ways that the frameworks send them."""

from __future__ import annotations

import dataclasses

import pytest

from conformance.oracles.tolerances.rollout import UPDATE_SHARE
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.rollout import gap
from conformance.suite.rollout.comparison import assert_agrees
from conformance.suite.rollout.drivers.driver import Way
from conformance.suite.rollout.prompts import requests
from conformance.suite.rollout.session import engine_check, using_engine
from conformance.suite.rollout.starts import Option, on
from conformance.suite.rollout.trainer import score, trainer_of

GUARDS = "on-policy rollouts"
_HOW = {"buckets": "in buckets", "collective": "over a collective", "disk": "from disk"}


@engine_check(level="must", guards=GUARDS)
@on("dense", "moe", "parallel")
def test_update_in_buckets(rank: Rank, engine: str, start: str) -> None:
    """After each of two updates through IPC, the engine answers as the new model."""
    _update_twice(rank, engine, start, "buckets")


@engine_check(level="must", guards="rollouts on devices of their own", devices=2)
@on("dense")
def test_update_over_a_collective(rank: Rank, engine: str, start: str) -> None:
    """The engine answers as the new model after each of two broadcasts from another device."""
    if rank.plan.backend is None:
        raise Unavailable("the entry names no backend")
    _update_twice(rank, engine, start, "collective")


@engine_check(level="should", guards="asynchronous jobs that pass checkpoints")
@on("dense", "moe")
def test_update_from_disk(rank: Rank, engine: str, start: str) -> None:
    """The engine answers as the new model after each of two updates from a folder."""
    _update_twice(rank, engine, start, "disk")


def _update_twice(rank: Rank, engine: str, start: str, way: Way) -> None:
    with using_engine(rank, engine, start) as running:
        asked = requests(rank, running.weights)
        running.generate(asked)
        for which in ("an update", "a second update"):
            running.update(rank, running.next_version(), way)
            assert_agrees(rank, running, running.generate(asked), f"after {which} {_HOW[way]}")


@engine_check(level="must", guards=GUARDS)
@on("named")
def test_update_changes_the_answers(rank: Rank, engine: str, start: str) -> None:
    """After an update the engine answers as the new model, and after another as the old."""
    with using_engine(rank, engine, start) as running:
        old = running.weights
        new, asked = old.changed(rank.scratch / "updated", UPDATE_SHARE), requests(rank, old)
        running.generate(asked)
        running.update(rank, new, "buckets")
        samples = running.generate(asked)
        fresh, stale = (
            score(trainer_of(each, rank.device, running.dtype), samples) for each in (new, old)
        )
        if not gap.excesses(fresh, stale, running.dtype):
            raise Unavailable("the update changes this model's answers too little to be seen")
        assert_agrees(rank, running, samples, "after an update")
        running.update(rank, old, "buckets")
        assert_agrees(rank, running, running.generate(asked), "after a second update")
        # The check's folder goes away.
        running.earlier = None


@engine_check(level="should", guards="LoRA training with a merged adapter")
@on("dense")
def test_merged_adapter(rank: Rank, engine: str, start: str) -> None:
    """The engine answers as the base with a LoRA adapter, once it has their merged weights."""
    with using_engine(rank, engine, start) as running:
        asked = requests(rank, running.weights)
        running.generate(asked)
        running.update(rank, running.family.adapter(running.weights, 0).merged, "buckets")
        assert_agrees(rank, running, running.generate(asked), "with a merged LoRA adapter")


@engine_check(level="should", guards="LoRA training, and Twinkle's tenants")
@pytest.mark.parametrize("tenants", [1, 3])
@on("embedded")
def test_attached_adapters(rank: Rank, engine: str, start: str, tenants: int) -> None:
    """In one batch each request follows its own adapter or none, also after the adapters change."""
    with using_engine(rank, engine, start) as running:
        running.require(rank, Option.LORA)
        names = [f"tenant-{index}" for index in range(tenants)]
        owners = [*names, *([None] if tenants > 1 else [])]
        asked = requests(rank, running.weights, [0.45, 0.02, 0.05])
        batch = [dataclasses.replace(each, adapter=owner) for each in asked for owner in owners]
        for step in range(2):
            if Option.SLEEP not in running.refused:
                running.sleep(rank, 1)
                running.wake(rank)
            adapters = [running.family.adapter(running.weights, step + x) for x in range(tenants)]
            for name, adapter in zip(names, adapters, strict=True):
                running.call("attach", name, adapter.folder)
            running.call("clear_cache")
            samples = running.generate(batch)
            for index, owner in enumerate(owners):
                weights = adapters[index].merged if owner else running.weights
                adapter_text = f"{'a replaced' if step else 'an attached'} LoRA adapter"
                when = f"with {adapter_text if owner else 'no LoRA adapter'}, of {tenants} loaded"
                assert_agrees(rank, running, samples[index :: len(owners)], when, weights)
