"""GRPO and DPO in miniature on the device, with offload and weight sync."""

from __future__ import annotations

import torch
import torch.distributed as dist
from torch import nn
from torch.nn import functional

from conformance.oracles.assertions import assert_on
from conformance.runtime.rank import Rank
from conformance.suite.numerics import inference, tasks
from conformance.suite.numerics.inference import Rollout
from conformance.suite.numerics.tasks import Run, Step
from conformance.suite.shared import buckets, offloading, side_group, storage_resize
from conformance.suite.shared.master_adam import MasterAdam, gradients_of
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.side_group import Link


def _advantages(rewards: torch.Tensor) -> torch.Tensor:
    groups = rewards.view(-1, tasks.GROUP)
    spread = groups.std(1, keepdim=True) + tasks.SPREAD_FLOOR
    return ((groups - groups.mean(1, keepdim=True)) / spread).flatten()


def _grpo_loss(
    logprobs: torch.Tensor, rollout: torch.Tensor, rewards: torch.Tensor
) -> torch.Tensor:
    """The ratio is taken against the engine's log-probabilities, so their errors reach it."""
    ratio, gain = (logprobs - rollout).exp(), _advantages(rewards)[:, None]
    clipped = ratio.clamp(1 - tasks.CLIP, 1 + tasks.CLIP)
    return -torch.minimum(ratio * gain, clipped * gain).mean()


def _dpo_loss(logprobs: torch.Tensor, frozen: torch.Tensor) -> torch.Tensor:
    chosen, rejected = (logprobs - frozen).sum(1).chunk(2)
    return -functional.logsigmoid(tasks.BETA * (chosen - rejected)).mean()


class Trainer:
    """A data-parallel trainer with fp32 master weights, which records its steps."""

    def __init__(self, rank: Rank, dtype: torch.dtype, rate: float) -> None:
        self.rank = rank
        self.model = LanguageModel(tasks.CONFIG).to(dtype)
        self.start = torch.cat([each.detach().flatten() for each in self.model.parameters()])
        self.model.place(rank.device)
        self.optimizer = MasterAdam(self.model.parameters(), rate)
        self.steps: list[Step] = []

    def score(self, tokens: torch.Tensor) -> torch.Tensor:
        """The log-probabilities of the responses, from one packed row."""
        scores = inference.packed(self.rank, self.model, list(tokens))
        assert_on(scores, self.rank.device, "the trainer's log-probabilities")
        return inference.responses(scores, len(tokens), tasks.RESPONSE)

    def learn(self, loss: torch.Tensor, logprobs: torch.Tensor) -> None:
        loss.backward()
        gradients = gradients_of(self.model.parameters())
        flat = torch.cat([gradient.float().flatten() for gradient in gradients.values()])
        if self.rank.world_size > 1:
            dist.all_reduce(flat)
            flat /= dist.get_world_size()
        pieces = zip(gradients, flat.split([each.numel() for each in gradients]), strict=True)
        self.optimizer.apply({weight: piece.view_as(weight) for weight, piece in pieces})
        self.optimizer.zero_grad()
        seen = logprobs.detach().cpu()
        self.steps.append(Step(logprobs=seen, loss=loss.item(), gradient_norm=flat.norm().item()))

    def run(self) -> Run:
        masters = [state["master"].cpu().flatten() for state in self.optimizer.state.values()]
        return Run(steps=self.steps, update=torch.cat(masters) - self.start)


def grpo(rank: Rank, dtype: torch.dtype) -> tuple[Run, list[Rollout]]:
    """Run GRPO, and return this rank's rollouts too. A trainer and an engine take turns."""
    route = Route(rank, "pageable")
    trainer = Trainer(rank, dtype, tasks.GRPO_RATE)
    engine = LanguageModel(tasks.CONFIG, seed=1).place(rank.device, dtype)
    sleeper = storage_resize.make_sleeper(route, engine, [], level=2)
    rollouts = []
    rank.seed(rank.index)
    with side_group.join(rank, range(rank.world_size)) as link:
        for step in range(tasks.GRPO_STEPS):
            _sync(link, trainer.model, engine)
            offloading.offload_module(route, trainer.model)
            offloading.offload_optimizer(route, trainer.optimizer)

            prompts = rank.put(tasks.prompts(step, rank.index))
            rollout = inference.generate(engine, prompts, tasks.RESPONSE)
            tokens = rollout.tokens.cpu()
            rollouts.append(Rollout(tokens=tokens, logprobs=rollout.logprobs.cpu()))
            sleeper.sleep()

            offloading.reload_module(route, trainer.model)
            offloading.reload_optimizer(route, trainer.optimizer)
            logprobs, rewards = trainer.score(tokens), rank.put(tasks.rewards(tokens))
            trainer.learn(_grpo_loss(logprobs, rollout.logprobs, rewards), logprobs)
            sleeper.wake()
    return trainer.run(), rollouts


def _sync(link: Link, model: nn.Module, engine: nn.Module) -> None:
    """Every engine gets the first trainer's weights."""
    if link.sends:
        side_group.send(link, model.state_dict().items())
    buckets.load(engine, model.state_dict().items() if link.sends else side_group.receive(link))


def dpo(rank: Rank, dtype: torch.dtype) -> Run:
    """Run DPO on fixed pairs."""
    trainer, tokens = Trainer(rank, dtype, tasks.DPO_RATE), tasks.preferences()
    with torch.no_grad():
        frozen = trainer.score(tokens)
    for _ in range(tasks.DPO_STEPS):
        logprobs = trainer.score(tokens)
        trainer.learn(_dpo_loss(logprobs, frozen), logprobs)
    return trainer.run()
