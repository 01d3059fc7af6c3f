"""Judging random draws: each is within the range, and their mean and variance are right."""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, WrongValue, assert_answer
from conformance.oracles.tolerances.device import SAMPLING_DEVIATIONS
from conformance.oracles.tolerances.operators import relative

# With fewer draws, or fewer of a rare event, a mean is too far from normally distributed to judge.
MIN_DRAWS, MIN_EVENTS = 512, 50


@dataclass(frozen=True)
class Distribution:
    """The least and the greatest value that is ever drawn, and the moments of the draws."""

    low: float
    high: float
    mean: float
    deviation: float
    kurtosis: float = 3.25

    def range_of(self, like: Tensor, dtype: torch.dtype) -> Answer:
        reach = (self.high - self.low) / 2 + _slack(dtype) * max(abs(self.low), abs(self.high))
        middle = torch.full(like.shape, (self.low + self.high) / 2, dtype=torch.float64)
        return Answer(middle, middle.new_tensor(reach))

    def verify(self, draws: Tensor) -> None:
        what, slack = f"the draw, from {self.low:g} to {self.high:g}", _slack(draws.dtype)
        assert_answer(draws, self.range_of(draws, draws.dtype), what)
        # So narrow a draw is mostly rounding.
        tiny = torch.finfo(draws.dtype).tiny if slack else 0
        if self.deviation >= 8 * slack * abs(self.mean) + 16 * tiny:
            draws, variance = draws.double(), self.deviation**2
            _assert_mean(draws, self.mean, self.deviation, slack, "the draw")
            squares, scatter = (draws - self.mean).square(), math.sqrt(self.kurtosis - 1) * variance
            _assert_mean(squares, variance, scatter, slack, "the draw, squared")


def assert_share(events: Tensor, chance: float, what: str) -> None:
    """Fail unless the events, which are true or false, happen with that chance."""
    if events.numel() * chance * (1 - chance) >= MIN_EVENTS or chance in (0, 1):
        _assert_mean(events.double(), chance, math.sqrt(chance * (1 - chance)), 0.0, what)


def _slack(dtype: torch.dtype) -> float:
    return relative(dtype) if dtype.is_floating_point else 0.0


def _assert_mean(draws: Tensor, mean: float, deviation: float, slack: float, what: str) -> None:
    if (count := draws.numel()) >= MIN_DRAWS:
        bound = (SAMPLING_DEVIATIONS + 1) * deviation / count**0.5 + slack * (abs(mean) + deviation)
        actual, what = float(draws.mean()), f"{what}: the mean of {count}"
        if not abs(actual - mean) <= bound:
            message = f"{what} is {actual:.4g}, required {mean:.4g} within {bound:.3g}"
            raise WrongValue(message, what=what, expected=mean, actual=actual, bound=bound)
