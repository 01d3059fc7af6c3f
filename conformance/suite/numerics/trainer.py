"""A data-parallel trainer with fp32 master weights."""

from __future__ import annotations

import torch
import torch.distributed as dist

from conformance.runtime.rank import Rank
from conformance.suite.assertions import assert_on
from conformance.suite.model import LanguageModel
from conformance.suite.numerics import decoding, scoring, tasks
from conformance.suite.numerics.tasks import Run, Step
from conformance.suite.offload.master import MasterAdam, gradients_of


class Trainer:
    def __init__(self, rank: Rank, dtype: torch.dtype, rate: float) -> None:
        self.rank = rank
        self.model = LanguageModel(tasks.CONFIG).to(dtype)
        self.start = torch.cat([each.detach().flatten() for each in self.model.parameters()])
        self.model.place(rank.device)
        self.optimizer = MasterAdam(self.model.parameters(), rate)
        self.steps: list[Step] = []

    def score(self, tokens: torch.Tensor) -> torch.Tensor:
        """The log-probabilities of the responses, from one packed row."""
        scores = scoring.packed(self.rank, self.model, list(tokens))
        assert_on(scores, self.rank.device, "the trainer's log-probabilities")
        return decoding.responses(scores, len(tokens), tasks.RESPONSE)

    def learn(self, loss: torch.Tensor, logprobs: torch.Tensor) -> None:
        loss.backward()
        gradients = gradients_of(self.model.parameters())
        flat = torch.cat([gradient.float().flatten() for gradient in gradients.values()])
        if self.rank.world_size > 1:
            average(flat)
        pieces = zip(gradients, flat.split([each.numel() for each in gradients]), strict=True)
        self.optimizer.apply({weight: piece.view_as(weight) for weight, piece in pieces})
        clear(self.optimizer)
        seen = logprobs.detach().cpu()
        self.steps.append(Step(logprobs=seen, loss=loss.item(), gradient_norm=flat.norm().item()))

    def run(self) -> Run:
        masters = [state["master"].cpu().flatten() for state in self.optimizer.state.values()]
        return Run(steps=self.steps, update=torch.cat(masters) - self.start)


def average(gradients: torch.Tensor) -> None:
    dist.all_reduce(gradients)
    gradients /= dist.get_world_size()


def clear(optimizer: torch.optim.Optimizer) -> None:
    optimizer.zero_grad()
