"""Defects in the device's random numbers."""

from __future__ import annotations

from typing import Any

import pytest
import torch

from conformance.sim import api, devices, rng
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault


@fault(caught_by=["device/test_seed_decides_the_numbers*"])
def seeding_keeps_the_offset(patch: pytest.MonkeyPatch) -> None:
    """A new seed does not rewind the generator."""

    def seed(device: int, value: int) -> None:
        generator = rng.default_generator(device)
        offset = generator.get_offset()
        generator.manual_seed(value).set_offset(offset)

    patch.setattr(rng, "seed", seed)


@fault(caught_by=["device/test_restored_state_replays_the_numbers*"])
def restored_state_loses_the_offset(patch: pytest.MonkeyPatch) -> None:
    """Restoring a state brings back its seed, and starts that sequence again."""
    set_state = rng.set_state

    def faulty(device: int, state: torch.Tensor) -> None:
        set_state(device, state)
        rng.default_generator(device).set_offset(0)

    patch.setattr(rng, "set_state", faulty)


@fault(caught_by=["device/test_own_generator_is_independent*"])
def generator_argument_is_ignored(patch: pytest.MonkeyPatch) -> None:
    """Every kernel draws from the default generator."""
    next_seed = rng.next_seed
    patch.setattr(
        rng, "next_seed", lambda _: next_seed(rng.default_generator(devices.index_of(None)))
    )


@fault(caught_by=["device/test_each_device_has_its_own_generator*"])
def seeding_one_device_seeds_all(patch: pytest.MonkeyPatch) -> None:
    """manual_seed acts as manual_seed_all."""
    patch.setattr(api, "manual_seed", api.manual_seed_all)


@fault(
    caught_by=["device/test_sampler_follows_the_probabilities*"], source="pytorch/pytorch#192812"
)
def sampling_noise_can_be_zero(patch: pytest.MonkeyPatch) -> None:
    """The sampler's noise is so coarse that it is sometimes 0, and an impossible token wins."""

    def sample(run: Any, weights: torch.Tensor, *_: Any, generator: Any, **rest: Any) -> Any:
        noise = torch.empty_like(weights).exponential_(generator=generator).round(decimals=3)
        tokens = (weights / noise).argmax(-1, keepdim=True)
        return rest["out"].resize_(tokens.shape).copy_(tokens) if "out" in rest else tokens

    replace_kernel(patch, "multinomial", sample)


@fault(caught_by=["device/test_states_of_all_devices_are_restored*"])
def all_states_go_to_the_current_device(patch: pytest.MonkeyPatch) -> None:
    """set_rng_state_all forgets to name each state's device."""

    def set_all(states: list[torch.Tensor]) -> None:
        for state in states:
            api.set_rng_state(state)

    patch.setattr(api.random, "set_rng_state_all", set_all)
