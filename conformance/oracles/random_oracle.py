"""Judging a random operator: every element is one that it can draw, and the mean is right."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from conformance.oracles.assertions import WrongValue, assert_none_wrong
from conformance.oracles.oracles import Oracle, assert_values
from conformance.oracles.tolerances import operators as tolerances
from conformance.oracles.tolerances.device import SAMPLING_DEVIATIONS

# With fewer, a mean is too far from normally distributed to judge.
FEWEST_DRAWS = 512


class RandomOracle(Oracle):
    """The host's own draw gives only the shape, and an example for the message."""

    def judge(self, results: list[Tensor], what: str) -> None:
        call, found, example = self.call, results[0], self.expected[0]
        what, wide = f"{what}: the draw", results[0].double()
        if call.name == "randperm":
            assert_values(found.sort().values, example.sort().values.to(found.dtype), what)
        elif call.name == "multinomial":
            outside = (found < 0) | (found >= self.arguments["self"].shape[-1])
            assert_none_wrong(outside, found, example, what)
            assert_none_wrong(self.arguments["self"].gather(-1, found) <= 0, found, example, what)
        elif call.name == "dropout":
            self._judge_dropout(wide, what)
        else:
            low, high, mean, deviation = self._distribution()
            slack = tolerances.relative(found.dtype) if found.is_floating_point() else 0.0
            reach = slack * max(abs(low), abs(high))
            is_possible = (wide >= low - reach) & (wide <= high + reach)
            if call.name == "bernoulli":
                is_possible = (wide == 0) | (wide == 1)
            assert_none_wrong(~is_possible, found, example, f"{what}, from {low:g} to {high:g}")
            _assert_mean(wide, mean, deviation, slack, what)
            # How far the squares scatter follows from the kurtosis: up to 10, or else up to 3.
            scatter = (3 if call.name in ("exponential", "bernoulli") else 1.5) * deviation**2
            _assert_mean((wide - mean).square(), deviation**2, scatter, slack, f"{what}, squared")

    def _distribution(self) -> tuple[float, float, float, float]:
        """The least and the greatest value that is ever drawn, the mean and the deviation."""
        name, argument = self.call.name, self.call.argument
        if name in ("normal", "randn"):
            mean, deviation = argument("mean") or 0.0, argument("std") or 1.0
            return mean - 9 * deviation, mean + 9 * deviation, mean, deviation
        if name == "exponential":
            mean = 1 / argument("lambd")
            return 0.0, 45 * mean, mean, mean
        if name == "bernoulli":
            share = argument("p")
            return 0.0, 1.0, share, math.sqrt(share * (1 - share))
        if name == "randint":
            low, high = argument("low") or 0, argument("high")
            return low, high - 1, (low + high - 1) / 2, math.sqrt(((high - low) ** 2 - 1) / 12)
        low, high = (argument("from"), argument("to")) if name == "uniform" else (0.0, 1.0)
        return low, high, (low + high) / 2, (high - low) / math.sqrt(12)

    def _judge_dropout(self, found: Tensor, what: str) -> None:
        share = self.call.argument("p") * self.call.argument("train")
        kept = self.arguments["input"].double() / (1 - share)
        info, slack = torch.finfo(self.dtypes[0]), tolerances.relative(self.dtypes[0])
        is_kept = (found - kept).abs() <= slack * kept.abs() + info.tiny
        assert_none_wrong(~(is_kept | (found == 0)), found, kept, what)
        dropped = (found == 0)[kept.abs() > info.tiny].double()
        _assert_mean(dropped, share, math.sqrt(share * (1 - share)), 0.0, f"{what}'s zeros")


def _assert_mean(draws: Tensor, mean: float, deviation: float, slack: float, what: str) -> None:
    if (count := draws.numel()) >= FEWEST_DRAWS:
        bound = (SAMPLING_DEVIATIONS + 1) * deviation / count**0.5 + slack * (abs(mean) + deviation)
        found = float(draws.mean())
        message = (
            f"{what}: the mean of {count} is {found:.4g}, required {mean:.4g} within {bound:.3g}"
        )
        if not abs(found - mean) <= bound:
            raise WrongValue(message, what=f"{what}: the mean of {count}")
