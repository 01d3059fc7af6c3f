"""What the checks sweep over, and which of it a backend need not offer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pytest
import torch

from conformance.suite.collective.exchanges import COLLECTIVES

POINT_TO_POINT = ("send_recv", "batch_isend_irecv")
GROUP_WIDE = tuple(name for name in COLLECTIVES if name not in POINT_TO_POINT)

# Not every collective library has gather, and training uses reduce_scatter's tensor form.
OPTIONAL = ("gather", "reduce_scatter")

FLOAT8 = torch.float8_e4m3fn


def should(*values: object) -> Any:
    return pytest.param(*values, marks=pytest.mark.should)


def optional(*values: object) -> Any:
    return pytest.param(*values, marks=pytest.mark.optional)


def each_collective(names: Iterable[str] = COLLECTIVES) -> pytest.MarkDecorator:
    cases = [optional(name) if name in OPTIONAL else name for name in names]
    return pytest.mark.parametrize("collective", cases)
