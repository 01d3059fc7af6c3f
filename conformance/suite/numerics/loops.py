"""GRPO and DPO in miniature, from the mechanisms of the other features."""

from __future__ import annotations

import torch
from torch import nn

from conformance.runtime.rank import Rank
from conformance.suite.model import LanguageModel
from conformance.suite.numerics import decoding, objectives, tasks
from conformance.suite.numerics.decoding import Rollout
from conformance.suite.numerics.tasks import Run
from conformance.suite.numerics.trainer import Trainer
from conformance.suite.offload import moves, sleep
from conformance.suite.offload.transfers import Route
from conformance.suite.weight_sync import side_group, state, transfer
from conformance.suite.weight_sync.side_group import Link


def grpo(rank: Rank, dtype: torch.dtype) -> tuple[Run, list[Rollout]]:
    """On each rank a trainer and an engine take turns. Returns this rank's rollouts too."""
    route = Route(rank, "pageable")
    trainer = Trainer(rank, dtype, tasks.GRPO_RATE)
    engine = LanguageModel(tasks.CONFIG, seed=1).place(rank.device, dtype)
    sleeper = sleep.prepare(route, engine, [], level=2)
    rollouts = []
    rank.seed(rank.index)
    with side_group.join(rank, range(rank.world_size)) as link:
        for step in range(tasks.GRPO_STEPS):
            sync(link, trainer.model, engine)
            moves.offload_module(route, trainer.model)
            moves.offload_optimizer(route, trainer.optimizer)

            prompts = rank.put(tasks.prompts(step, rank.index))
            rollout = decoding.generate(engine, prompts, tasks.RESPONSE)
            tokens = rollout.tokens.cpu()
            rollouts.append(Rollout(tokens=tokens, logprobs=rollout.logprobs.cpu()))
            sleeper.sleep()

            moves.reload_module(route, trainer.model)
            moves.reload_optimizer(route, trainer.optimizer)
            logprobs, rewards = trainer.score(tokens), rank.put(tasks.rewards(tokens))
            trainer.learn(objectives.grpo(logprobs, rollout.logprobs, rewards), logprobs)
            sleeper.wake()
    return trainer.run(), rollouts


def sync(link: Link, model: nn.Module, engine: nn.Module) -> None:
    """Every engine gets the first trainer's weights."""
    if link.sends:
        transfer.send(link, state.export(model))
    state.load(engine, state.export(model) if link.sends else transfer.receive(link))


def dpo(rank: Rank, dtype: torch.dtype) -> Run:
    trainer, tokens = Trainer(rank, dtype, tasks.DPO_RATE), tasks.preferences()
    with torch.no_grad():
        frozen = trainer.score(tokens)
    for _ in range(tasks.DPO_STEPS):
        logprobs = trainer.score(tokens)
        trainer.learn(objectives.dpo(logprobs, frozen), logprobs)
    return trainer.run()
