"""What the checks sweep over, and which of it a backend need not offer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pytest
import torch

from conformance.suite.collective.calls import POINT_TO_POINT

GROUP_WIDE = (
    *("broadcast", "all_gather", "all_gather_into_tensor", "gather", "scatter"),
    *("all_to_all", "all_to_all_single"),
    *("all_reduce", "reduce", "reduce_scatter", "reduce_scatter_tensor"),
)
COLLECTIVES = (*GROUP_WIDE, *POINT_TO_POINT)

# Not every collective library has gather, and training uses reduce_scatter's tensor form.
OPTIONAL = ("gather", "reduce_scatter")

FLOAT8 = torch.float8_e4m3fn


def optional(*values: object) -> Any:
    return pytest.param(*values, marks=pytest.mark.optional)


def each_collective(names: Iterable[str] = COLLECTIVES) -> pytest.MarkDecorator:
    cases = [optional(name) if name in OPTIONAL else name for name in names]
    return pytest.mark.parametrize("collective", cases)
