"""Seeding, saving and restoring the device's random numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest
import torch
import torch.nn.functional as F

from conformance.oracles.assertions import assert_close, assert_exact, assert_on, assert_true
from conformance.oracles.tolerances.device import SAMPLING_DEVIATIONS
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared.requirements import require_accelerator

COUNT = 256
SAMPLES = 8192
DRAWS: dict[str, Callable[[torch.device], torch.Tensor]] = {
    "rand": lambda device: torch.rand(COUNT, device=device),
    "randn": lambda device: torch.randn(COUNT, device=device),
    "exponential": lambda device: torch.empty(COUNT, device=device).exponential_(),
    "dropout": lambda device: F.dropout(torch.ones(COUNT, device=device), 0.5),
    "multinomial": lambda device: torch.multinomial(torch.ones(COUNT, 16, device=device), 1),
}


@check(
    level="must",
    ranks=1,
    group=False,
    guards="repeatable runs, and rollouts that differ",
    revision=2,
)
@pytest.mark.parametrize("draw", DRAWS)
def test_seed_decides_the_numbers(rank: Rank, draw: str) -> None:
    """The same seed gives the same numbers. The next draw and another seed give others."""
    torch.manual_seed(1)
    first, following = _draw(rank, draw), _draw(rank, draw)
    torch.manual_seed(2)
    other = _draw(rank, draw)
    torch.manual_seed(1)
    assert_exact(_draw(rank, draw), first, "a draw with the same seed")
    assert_true(not torch.equal(following, first), "two draws in a row are the same")
    assert_true(not torch.equal(other, first), "seeds 1 and 2 give the same numbers")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="resuming, and switching to rollout and back",
    revision=2,
)
@pytest.mark.parametrize("draw", DRAWS)
def test_restored_state_replays_the_numbers(rank: Rank, draw: str) -> None:
    """A state saved in mid-sequence brings back what came next, even after another seed."""
    rank.seed(1)
    _draw(rank, draw)
    state = _owner(rank).get_rng_state()
    expected = _draw(rank, draw)
    rank.seed(2)
    _draw(rank, draw)
    _owner(rank).set_rng_state(state)
    assert_exact(_draw(rank, draw), expected, "the draw after restoring")


@check(level="must", ranks=1, group=False, guards="an engine's per-request seeds", revision=2)
def test_own_generator_is_independent(rank: Rank) -> None:
    """A generator object repeats its own numbers, and does not advance the default one."""

    def private() -> torch.Tensor:
        generator = torch.Generator(device=rank.device).manual_seed(7)
        return torch.empty(COUNT, device=rank.device).exponential_(generator=generator).cpu()

    rank.seed(1)
    expected, first = _draw(rank, "rand"), private()
    rank.seed(1)
    assert_exact(private(), first, "a second generator with the same seed")
    assert_exact(_draw(rank, "rand"), expected, "the default generator's next draw")


@check(level="must", ranks=1, devices=2, group=False, guards="a seed for each rank", revision=2)
def test_each_device_has_its_own_generator(rank: Rank) -> None:
    """Seeding one device, and drawing on it, leaves another's sequence as it was."""
    require_accelerator(rank)
    second = rank.devices[1]
    rank.seed(1)
    expected = _draw(rank, "rand")
    rank.api.manual_seed_all(1)
    with rank.api.device(second.index):
        rank.api.manual_seed(2)
        other = DRAWS["rand"](second).cpu()
    assert_exact(_draw(rank, "rand"), expected, f"the draw on {rank.device}")
    assert_true(not torch.equal(other, expected), f"manual_seed did not reach {second}")


@check(level="must", ranks=1, group=False, guards="sampling tokens from the policy", revision=2)
def test_sampler_follows_the_probabilities(rank: Rank) -> None:
    """multinomial draws each token about as often as it should, and an impossible one never."""
    chances = torch.tensor([0, 0.5, 0, 0.25, 0.125, 0, 0.125, 0])
    rank.seed(1)
    tokens = torch.multinomial(rank.put(chances.repeat(SAMPLES, 1)), 1)
    counts = (tokens.cpu() == torch.arange(len(chances))).sum(0)
    deviation = (SAMPLES * chances * (1 - chances)).sqrt()
    assert_close(counts, SAMPLES * chances, SAMPLING_DEVIATIONS * deviation, "draws of each token")


def _owner(rank: Rank) -> Any:
    return torch if rank.device.type == "cpu" else rank.api


def _draw(rank: Rank, name: str) -> torch.Tensor:
    numbers = DRAWS[name](rank.device)
    assert_on(numbers, rank.device, name)
    return numbers.cpu()
