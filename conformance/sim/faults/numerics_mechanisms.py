"""Defects of the code that scores, decodes and trains."""

from __future__ import annotations

from typing import Any

import pytest
import torch
import torch.distributed as dist

from conformance.sim.faults.registry import fault
from conformance.suite.numerics import decoding, loops, objectives, scoring, trainer, vocabulary
from conformance.suite.offload import moves

# In bf16, whose bounds are the widest.
GRPO = "numerics/test_grpo_learns_as_on_the_host[*=bfloat16]"
DPO = "numerics/test_dpo_learns_as_on_the_host[*=bfloat16]"


@fault(caught_by=["numerics/test_cached_decoding_matches_full_forward[*=bfloat16-*]"])
def cache_position_is_off_by_one(patch: pytest.MonkeyPatch) -> None:
    """Each decoded token is placed one position too late."""
    right = decoding.positions
    patch.setattr(decoding, "positions", lambda cache, new: right(cache, new) + (cache.length > 0))


@fault(
    caught_by=["numerics/test_packed_matches_separate[*=bfloat16]", GRPO],
    source="huggingface/transformers#46634",
)
def packed_sequences_see_each_other(patch: pytest.MonkeyPatch) -> None:
    """A packed row is taken for one sequence."""
    patch.setattr(scoring, "segments", torch.zeros_like)


@fault(caught_by=["numerics/test_batched_matches_alone[*=bfloat16]"])
def positions_count_the_padding(patch: pytest.MonkeyPatch) -> None:
    """A left-padded sequence does not start at position 0."""
    patch.setattr(scoring, "padded_positions", lambda real: torch.ones_like(real).cumsum(1) - 1)


@fault(caught_by=["numerics/test_logprobs_at_a_large_vocabulary[*=bfloat16-form=log_softmax]"])
def logits_are_not_widened(patch: pytest.MonkeyPatch) -> None:
    """Log-probabilities are taken in the model's dtype where fp32 is meant."""
    patch.setattr(vocabulary, "widen", lambda logits: logits)


@fault(caught_by=[GRPO])
def rollout_weights_are_one_step_stale(patch: pytest.MonkeyPatch) -> None:
    """Each sync delivers the weights of the step before."""
    sync, versions = loops.sync, []

    def late(link: Any, model: torch.nn.Module, engine: torch.nn.Module) -> None:
        sync(link, model, engine)
        versions.append({name: each.clone() for name, each in engine.state_dict().items()})
        engine.load_state_dict(versions[-2:][0])

    patch.setattr(loops, "sync", late)


@fault(caught_by=[GRPO], source="pytorch/pytorch#162338")
def gradients_are_summed_over_ranks(patch: pytest.MonkeyPatch) -> None:
    """Gradients are not divided by the world size, which Adam all but hides."""
    patch.setattr(trainer, "average", dist.all_reduce)


@fault(caught_by=[GRPO])
def gradients_stay_on_their_rank(patch: pytest.MonkeyPatch) -> None:
    """Each trainer learns from its own rollouts only, and the reward still rises."""
    patch.setattr(trainer, "average", lambda gradients: None)


@fault(caught_by=[GRPO])
def offload_forgets_the_momentum(patch: pytest.MonkeyPatch) -> None:
    """Adam's first moment comes back from the host as zeros."""
    reload = moves.reload_optimizer

    def forget(route: Any, optimizer: torch.optim.Optimizer) -> None:
        reload(route, optimizer)
        for state in optimizer.state.values():
            state["exp_avg"].zero_()

    patch.setattr(moves, "reload_optimizer", forget)


@fault(caught_by=[GRPO])
def sampler_ignores_the_policy(patch: pytest.MonkeyPatch) -> None:
    """Tokens are drawn uniformly. All log-probabilities are right, and the reward stays flat."""
    draw = vocabulary.draw
    patch.setattr(vocabulary, "draw", lambda probabilities: draw(torch.ones_like(probabilities)))


@fault(caught_by=[DPO])
def gradients_pile_up_across_steps(patch: pytest.MonkeyPatch) -> None:
    """Gradients are not cleared after a step."""
    patch.setattr(trainer, "clear", lambda optimizer: None)


@fault(caught_by=[DPO])
def frozen_policy_follows_the_trainer(patch: pytest.MonkeyPatch) -> None:
    """DPO's reference model shares its weights with the policy."""
    dpo = objectives.dpo
    patch.setattr(objectives, "dpo", lambda logprobs, frozen: dpo(logprobs, logprobs.detach()))
