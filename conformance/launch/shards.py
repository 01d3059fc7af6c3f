"""Splitting what a run would do into shards that take about as long as each other."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Sequence

from conformance.protocol.checks import CheckId
from conformance.protocol.costs import cost_of, engine_start


def split(checks: Sequence[str], own_features: Sequence[str], count: int) -> list[list[str]]:
    """Give each check, and each of the matrix's own features whole, to one of `count` shards.

    The result depends on the names and the shipped costs alone, so every host finds the same.
    """
    shards: list[list[str]] = [[] for _ in range(count)]
    loads = [(0.0, index) for index in range(count)]
    together: dict[str, list[str]] = {}
    for key in sorted(checks):
        # The checks that share a start of an engine stay together, since that costs the most.
        together.setdefault(engine_start(key) or key, []).append(key)
    costs = {unit: sum(map(cost_of, keys)) for unit, keys in together.items()}
    by_feature: dict[str, list[str]] = {}
    for unit in sorted(together, key=lambda unit: (-costs[unit], unit)):
        by_feature.setdefault(CheckId(unit).feature, []).append(unit)
    # Feature by feature, so that a framework that is absent saves every shard the same time.
    for unit in itertools.chain(*by_feature.values()):
        seconds, index = loads[0]
        shards[index] += together[unit]
        heapq.heapreplace(loads, (seconds + costs[unit], index))
    # Only the target can collect their checks, and nothing says how long they take.
    lightest_first = [index for _, index in sorted(loads)]
    for turn, name in enumerate(sorted(own_features)):
        shards[lightest_first[turn % count]].append(name)
    return shards
