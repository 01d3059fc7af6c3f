"""The same computations in float64 on the host, with no cache, packing, ranks or offload."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import torch

from conformance.suite.numerics import tasks
from conformance.suite.numerics.tasks import Run, Step
from conformance.suite.shared.master_adam import BETAS, EPSILON
from conformance.suite.shared.model import Config, LanguageModel

# Takes the model and the step's number, and gives the loss and the log-probabilities to keep.
Objective = Callable[[LanguageModel, int], tuple[torch.Tensor, torch.Tensor]]


def model(config: Config, dtype: torch.dtype) -> LanguageModel:
    """With the weights as `dtype` rounds them."""
    return LanguageModel(config).to(dtype).double()


def log_softmax(logits: torch.Tensor) -> torch.Tensor:
    shifted = logits.double() - logits.detach().double().amax(-1, keepdim=True)
    return shifted - shifted.exp().sum(-1, keepdim=True).log()


def logprobs(policy: LanguageModel, tokens: torch.Tensor) -> torch.Tensor:
    """Of each row's tokens after its first."""
    return log_softmax(policy(tokens[:, :-1])).gather(2, tokens[:, 1:, None])[..., 0]


def grpo(dtype: torch.dtype, sampled: Sequence[torch.Tensor]) -> Run:
    """Samplers differ, so this replays the device's tokens: all ranks' rows, for each step."""

    def objective(policy: LanguageModel, step: int) -> tuple[torch.Tensor, torch.Tensor]:
        scores = logprobs(policy, sampled[step])[:, -tasks.RESPONSE :]
        rewards = tasks.rewards(sampled[step]).double().split(tasks.GROUP)
        gains = [(group - group.mean()) / (group.std() + tasks.SPREAD_FLOOR) for group in rewards]
        # On policy the ratio is 1, and its gradient is that of the log-probability.
        return -(torch.cat(gains)[:, None] * scores).mean(), scores

    return _train(model(tasks.CONFIG, dtype), objective, len(sampled), tasks.GRPO_RATE)


def dpo(dtype: torch.dtype) -> Run:
    tokens = tasks.preferences()
    frozen = logprobs(model(tasks.CONFIG, dtype), tokens)[:, -tasks.RESPONSE :].detach()

    def objective(policy: LanguageModel, _step: int) -> tuple[torch.Tensor, torch.Tensor]:
        scores = logprobs(policy, tokens)[:, -tasks.RESPONSE :]
        gains = tasks.BETA * (scores - frozen).sum(1)
        return (gains[tasks.PAIRS :] - gains[: tasks.PAIRS]).exp().log1p().mean(), scores

    return _train(model(tasks.CONFIG, dtype), objective, tasks.DPO_STEPS, tasks.DPO_RATE)


def _train(policy: LanguageModel, objective: Objective, count: int, rate: float) -> Run:
    weights = list(policy.parameters())
    start = torch.nn.utils.parameters_to_vector(weights).detach()
    update, mean, square = (torch.zeros_like(start) for _ in range(3))
    steps = []
    for step in range(1, count + 1):
        loss, scores = objective(policy, step - 1)
        gradient = torch.cat([each.flatten() for each in torch.autograd.grad(loss, weights)])
        norm = gradient.norm().item()
        steps.append(Step(logprobs=scores.detach(), loss=loss.item(), gradient_norm=norm))
        mean = BETAS[0] * mean + (1 - BETAS[0]) * gradient
        square = BETAS[1] * square + (1 - BETAS[1]) * gradient**2
        scale = (square / (1 - BETAS[1] ** step)).sqrt() + EPSILON
        update = update - rate * mean / (1 - BETAS[0] ** step) / scale
        torch.nn.utils.vector_to_parameters(start + update, weights)
    return Run(steps=steps, update=update)
