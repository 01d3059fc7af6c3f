"""Splitting what a run would do into shards that take about as long as each other."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Sequence

from conformance.protocol.checks import CheckId
from conformance.protocol.costs import cost_of


def split(checks: Sequence[str], own_features: Sequence[str], count: int) -> list[list[str]]:
    """Give each check, and each of the matrix's own features whole, to one of `count` shards.

    The result depends on the names and the shipped costs alone, so every host finds the same.
    """
    shards: list[list[str]] = [[] for _ in range(count)]
    loads = [(0.0, index) for index in range(count)]
    by_feature: dict[str, list[str]] = {}
    for key in sorted(checks, key=lambda key: (-cost_of(key), key)):
        by_feature.setdefault(CheckId(key).feature, []).append(key)
    # Feature by feature, so that a framework that is absent saves every shard the same time.
    for key in itertools.chain(*by_feature.values()):
        seconds, index = loads[0]
        shards[index].append(key)
        heapq.heapreplace(loads, (seconds + cost_of(key), index))
    # Only the target can collect their checks, and nothing says how long they take.
    lightest_first = [index for _, index in sorted(loads)]
    for turn, name in enumerate(sorted(own_features)):
        shards[lightest_first[turn % count]].append(name)
    return shards
