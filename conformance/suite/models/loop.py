"""An RL loop on two ranks, each with a shard of the trainer and an engine of its own."""

from __future__ import annotations

import io
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import assert_same_bits, assert_true
from conformance.runtime.rank import Rank
from conformance.suite.models import experience, origin, settings, stepping
from conformance.suite.models.building import Weights, build
from conformance.suite.models.experience import ARCHITECTURE, Experience, outcome_of
from conformance.suite.models.host import on_the_host
from conformance.suite.models.oracle import Oracle
from conformance.suite.models.passes import gradients_of
from conformance.suite.shared import buckets, offloading, side_group
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.side_group import Mailbox

# Low enough that the policy never settles on one response, which would leave no gradient.
RATE = 2.0**-11
# The weights fill four of these.
BUCKET_BYTES = 256 << 10
# How often a pass that was not finite is tried again, to find the call.
TRIES = 200


class Loop:
    """The state of one rank between steps."""

    def __init__(self, rank: Rank, mesh: Any, oracle: Oracle, *, is_compiled: bool) -> None:
        self._rank, self._mesh, self._oracle, self._is_compiled = rank, mesh, oracle, is_compiled
        self._mailbox = Mailbox(rank.store, "sampled steps")
        self._engine = build(ARCHITECTURE, torch.bfloat16).to(rank.device).eval()
        self._model, self._optimizer = self._new_trainer()
        # The largest share of a bound that a sampled step has used.
        self.share = 0.0
        rank.seed(rank.index)

    def step(self, number: int, *, is_sampled: bool, resumes: bool) -> None:
        """Take step `number`, from 1. A sampled step is held to the host."""
        # Read first, so that the step also shows what the checkpoint and the offload have kept.
        before = stepping.state_of(self._model, self._optimizer, number - 1) if is_sampled else None
        if resumes:
            self._resume()
        self._sync_weights()
        batch = self._generate_while_offloaded(number)

        logprobs = _learn(self._model, batch)
        gradients = gradients_of(self._model) if before else {}
        norm = stepping.clip(self._model)
        on_host, found = batch.on_host(), logprobs.detach().cpu()
        self._assert_finite(batch, on_host.of_responses(found), norm)
        if len(own := on_host.of_responses(found)):
            sampled = outcome_of(on_host.of_responses(on_host.rollout), {})
            self._oracle.assert_agree(outcome_of(own, {}), sampled, "the trainer and the engine")
        self._optimizer.step()

        if before:
            self._hold_to_the_host(before.weights, on_host, own, gradients)
            stepping.assert_stepped(self._model, before, gradients, norm)
        self._optimizer.zero_grad()

    def _new_trainer(self) -> tuple[Any, torch.optim.Optimizer]:
        model = build(ARCHITECTURE, torch.float32).to(self._rank.device).train()
        if self._is_compiled:
            settings.compile_blocks(self._rank, model)
        return settings.shard(model, self._mesh), stepping.new_optimizer(model, RATE)

    def _resume(self) -> None:
        """Save this rank's shards, as verl does, and load them into a new trainer."""
        saved = io.BytesIO()
        torch.save([self._model.state_dict(), self._optimizer.state_dict()], saved)
        self._model, self._optimizer = self._new_trainer()
        weights, moments = torch.load(io.BytesIO(saved.getvalue()), weights_only=False)
        self._model.load_state_dict(weights)
        self._optimizer.load_state_dict(moments)

    @torch.no_grad()
    def _sync_weights(self) -> None:
        """Give each engine the first rank's weights, over a new communicator."""
        whole = [(x, y.full_tensor().bfloat16()) for x, y in self._model.named_parameters()]
        with side_group.join(self._rank, bucket_bytes=BUCKET_BYTES) as link:
            if link.sends:
                side_group.send(link, whole)
            buckets.load(self._engine, whole if link.sends else side_group.receive(link))
        # Every rank has gathered the same weights.
        loaded, due = (
            torch.cat([weight.flatten() for _, weight in each]).cpu()
            for each in (self._engine.named_parameters(), whole)
        )
        assert_true(due.isfinite().all(), "the trainer's weights are not finite")
        assert_same_bits(loaded, due, "the engine's weights after the sync")

    def _generate_while_offloaded(self, number: int) -> Experience:
        route, index = Route(self._rank, "pageable"), self._rank.index
        offloading.offload_module(route, self._model)
        offloading.offload_optimizer(route, self._optimizer)
        # The ranks have other lengths in each step.
        batch = experience.generate(self._engine, number + 3 * index, seed=2 * number + index)
        offloading.reload_module(route, self._model)
        offloading.reload_optimizer(route, self._optimizer)
        return batch

    def _assert_finite(self, batch: Experience, logprobs: Tensor, norm: Tensor) -> None:
        if norm.isfinite() and logprobs.isfinite().all():
            return

        def is_finite() -> bool:
            # The engine has the trainer's weights, and needs no other rank.
            self._engine.zero_grad()
            _learn(self._engine, batch)
            return all(x.isfinite().all() for x in gradients_of(self._engine).values())

        what = "gradients" if logprobs.isfinite().all() else "log-probabilities"
        call = origin.find(self._rank, is_finite, TRIES)
        # The gradients are summed over the ranks, so the call may be another rank's.
        self._mailbox.post(f"call/{self._rank.index}", call)
        calls = (self._mailbox.take(f"call/{x}") for x in range(self._rank.world_size))
        raise AssertionError(f"the {what} are not finite{origin.describe(*calls)}")

    def _hold_to_the_host(
        self, weights: Weights, batch: Experience, logprobs: Tensor, gradients: Weights
    ) -> None:
        self._mailbox.post(str(self._rank.index), (batch, logprobs))
        parts = [self._mailbox.take(str(index)) for index in range(self._rank.world_size)]
        exact, control = (
            on_the_host(experience.replay, weights, [each for each, _ in parts], dtype)
            for dtype in (torch.float32, torch.bfloat16)
        )
        found = outcome_of(torch.cat([each for _, each in parts]), gradients)
        self.share = max(self.share, self._oracle.judge_other_work(found, exact, control))


def _learn(model: Any, batch: Experience) -> Tensor:
    """Run both passes, and return the log-probabilities."""
    logprobs = experience.logprobs_of(model, batch)
    experience.grpo_loss(logprobs, batch).backward()
    return logprobs
