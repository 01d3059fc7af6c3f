"""Takes the place of the whole suite, in a copy of the package."""

from __future__ import annotations

import pytest
import workload

from conformance.runtime.check import check
from conformance.runtime.rank import Rank


@check(level="must", ranks=workload.WORLD_SIZE, guards="nothing")
@pytest.mark.parametrize("number", range(workload.CHECKS))
def test_all_reduce(rank: Rank, number: int) -> None:
    """Every rank ends with the sum."""
    workload.all_reduce(rank.index, number)
