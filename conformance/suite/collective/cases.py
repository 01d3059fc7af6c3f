"""What the checks sweep over, and which of it a backend need not offer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pytest
import torch

from conformance.suite.collective.calls import POINT_TO_POINT
from conformance.suite.collective.sampling import Kind

GROUP_WIDE = (
    *("broadcast", "all_gather", "all_gather_into_tensor", "gather", "scatter"),
    *("all_to_all", "all_to_all_single"),
    *("all_reduce", "reduce", "reduce_scatter", "reduce_scatter_tensor"),
)
COLLECTIVES = (*GROUP_WIDE, *POINT_TO_POINT)

# Not every collective library has gather, and training uses reduce_scatter's tensor form.
OPTIONAL = ("gather", "reduce_scatter")

# Frameworks reduce-scatter only gradients.
GRADIENT_OPS = ("SUM", "AVG")

FLOAT8 = torch.float8_e4m3fn


def optional(*values: object) -> Any:
    return pytest.param(*values, marks=pytest.mark.optional)


def by_use(*values: object) -> Any:
    """Return a case, which is *should* if it has fp16. No framework trains in that by default."""
    return pytest.param(*values, marks=[pytest.mark.should] if torch.float16 in values else [])


def swept(kind: Kind) -> Any:
    """Return a sweep's case. It is *must* only where a framework makes such a call."""
    if kind.optional:
        return optional(kind)
    if kind.collective == "reduce_scatter_tensor" and kind.op not in GRADIENT_OPS:
        return pytest.param(kind, marks=pytest.mark.should)
    # On one rank FSDP2 copies its gradients, and frameworks average only a few numbers.
    return pytest.param(kind, marks=[pytest.mark.should(world=1)] if kind.op == "AVG" else [])


def each_collective(names: Iterable[str] = COLLECTIVES) -> pytest.MarkDecorator:
    cases = [optional(name) if name in OPTIONAL else name for name in names]
    return pytest.mark.parametrize("collective", cases)
