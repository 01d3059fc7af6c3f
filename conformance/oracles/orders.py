"""Judging a sort or a selection, in which ties may be broken in any way that torch allows."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, assert_answer, assert_none_wrong
from conformance.oracles.expectation import Expectation, exactly
from conformance.oracles.spec import NoAnswer


class OrderExpectation(Expectation):
    """The values are exact, and each index leads to its value, once."""

    def _answer(self, place: int) -> Answer:
        if not self._may_break_ties or place >= self.outputs:
            return super()._answer(place)
        given = self.sample.given
        if given.get("sorted") is False:
            raise NoAnswer("the results may come in any order")
        steps = given["self"].double().sort(given["dim"]).values.diff(dim=given["dim"])
        if place == self.outputs - 1 and not (steps > 0).all():
            return Answer(self.expected[place], torch.tensor(math.inf))
        return super()._answer(place)

    @property
    def _may_break_ties(self) -> bool:
        """torch promises the first of equal extremes, and their order in a stable sort."""
        given = self.sample.given
        sorts = given.keys() & {"descending", "k"}
        return bool(sorts and not given.get("stable") and given["self"].dim())

    def _judge_values(self, results: dict[int, Tensor]) -> None:
        if self.sample.upstream is not None and _has_ties(self.sample.arguments["self"]):
            raise NoAnswer("of equal values, either may get the gradient")
        if not self._may_break_ties:
            super()._judge_values(results)
            return
        given, last = self.sample.given, self.outputs - 1
        source, dim, indices, right = (
            given["self"],
            given["dim"],
            results[last],
            self.expected[last],
        )
        outside = (indices < 0) | (indices >= source.shape[dim])
        assert_none_wrong(outside, indices, right, "the indices")
        chosen, expected = source.gather(dim, indices), source.gather(dim, right)
        if last:
            assert_answer(results[0], exactly(chosen), "the values, by their indices")
        if given.get("sorted") is False:
            chosen, expected = chosen.sort(dim).values, expected.sort(dim).values
        assert_answer(chosen, exactly(expected), "the values that the indices lead to")
        uses = torch.zeros(source.shape, dtype=torch.int64)
        uses.scatter_add_(dim, indices, torch.ones_like(indices))
        assert_none_wrong(uses.gather(dim, indices) > 1, indices, right, "an index repeats")
        super()._judge_values({place: x for place, x in results.items() if place > last})


def _has_ties(values: Tensor) -> bool:
    return len(values.unique()) < values.numel()
