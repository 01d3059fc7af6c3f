"""Whole training runs in miniature. They replace comparing reward curves by eye."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_true
from conformance.oracles.tolerances import numerics as tolerances
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.numerics import oracles, reference, tasks, training
from conformance.suite.numerics.inference import Rollout
from conformance.suite.shared.side_group import Mailbox

either_dtype = pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])


@check(level="must", ranks=2, guards="RL training as a whole", revision=2)
@either_dtype
def test_grpo_learns_as_on_the_host(rank: Rank, dtype: torch.dtype) -> None:
    """A GRPO loop that generates, scores, trains, offloads and syncs raises its reward, keeps its
    rollouts on policy, and tracks a float64 host run over the same tokens."""
    run, rollouts = training.grpo(rank, dtype)
    sampled = _of_all_ranks(rank, rollouts)
    for number, (step, rollout) in enumerate(zip(run.steps, rollouts, strict=True)):
        what = f"step {number}, engine against trainer"
        oracles.assert_logprobs(rollout.logprobs, step.logprobs, tolerances.LOGPROB[dtype], what)
    rows = len(rollouts[0].tokens)
    own = slice(rank.index * rows, (rank.index + 1) * rows)
    oracles.assert_tracks(run, reference.grpo(dtype, sampled), dtype, own)

    rewards = [float(tasks.rewards(tokens).mean()) for tokens in sampled]
    rank.record("rewards", " ".join(f"{reward:.2f}" for reward in rewards))
    assert_true(
        rewards[-1] - rewards[0] >= tolerances.REWARD_GAIN,
        f"the reward went from {rewards[0]:.2f} to {rewards[-1]:.2f}, "
        f"and must gain {tolerances.REWARD_GAIN}",
    )


@check(level="must", ranks=1, group=False, guards="preference training", revision=2)
@either_dtype
def test_dpo_learns_as_on_the_host(rank: Rank, dtype: torch.dtype) -> None:
    """DPO steps lower their loss, and track a float64 host run."""
    run, exact = training.dpo(rank, dtype), reference.dpo(dtype)
    oracles.assert_tracks(run, exact, dtype)
    losses, expected = (torch.tensor([step.loss for step in each.steps]) for each in (run, exact))
    assert_close(losses, expected, tolerances.DPO_LOSS[dtype], "losses against the host")
    rank.record("losses", " ".join(f"{loss:.3f}" for loss in losses))
    assert_true(
        losses[0] - losses[-1] >= tolerances.DPO_LOSS_DROP,
        f"the loss went from {losses[0]:.3f} to {losses[-1]:.3f}, "
        f"and must drop by {tolerances.DPO_LOSS_DROP}",
    )


def _of_all_ranks(rank: Rank, rollouts: list[Rollout]) -> list[torch.Tensor]:
    """Each step's tokens, exchanged without the backend."""
    mailbox = Mailbox(rank.store, "sampled")
    mailbox.post(str(rank.index), torch.stack([each.tokens for each in rollouts]))
    return list(torch.cat([mailbox.take(str(index)) for index in range(rank.world_size)], 1))
