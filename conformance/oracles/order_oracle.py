"""Judging a sort or a selection, in which ties may be broken in any way that torch allows."""

from __future__ import annotations

import torch
from torch import Tensor

from conformance.oracles.assertions import assert_none_wrong
from conformance.oracles.oracles import Oracle, assert_values


class OrderOracle(Oracle):
    """The values are exact, and each index leads to its value, once."""

    def judge(self, results: list[Tensor], what: str) -> None:
        call, source = self.call, self.arguments["self"]
        # torch promises the first of equal extremes, and their order in a stable sort.
        if (
            call.name not in ("sort", "argsort", "topk")
            or call.argument("stable")
            or not source.dim()
        ):
            for place, (actual, expected) in enumerate(zip(results, self.expected, strict=True)):
                assert_values(actual, expected.to(actual.dtype), f"{what}: {self.name_of(place)}")
            return
        dim, found, right = call.argument("dim"), results[-1], self.expected[-1]
        outside = (found < 0) | (found >= source.shape[dim])
        assert_none_wrong(outside, found, right, f"{what}: the indices")
        chosen, expected = source.gather(dim, found), source.gather(dim, right)
        if len(results) == 2:
            assert_values(results[0], chosen, f"{what}: the values, by their indices")
        if call.argument("sorted") is False:
            chosen, expected = chosen.sort(dim).values, expected.sort(dim).values
        assert_values(chosen, expected, f"{what}: the values that the indices lead to")
        uses = torch.zeros(source.shape, dtype=torch.int64).scatter_add_(
            dim, found, torch.ones_like(found)
        )
        assert_none_wrong(uses.gather(dim, found) > 1, found, right, f"{what}: an index repeats")
