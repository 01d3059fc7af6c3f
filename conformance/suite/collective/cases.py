"""What the checks sweep over, and which of it is only *should*."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

import pytest
import torch

from conformance.runtime.check import Unsupported
from conformance.suite.collective.exchanges import COLLECTIVES

POINT_TO_POINT = ("send_recv", "batch_isend_irecv")
GROUP_WIDE = tuple(name for name in COLLECTIVES if name not in POINT_TO_POINT)

# Not every collective library has gather, and training uses reduce_scatter's tensor form.
OPTIONAL = ("gather", "reduce_scatter")

FLOAT8 = torch.float8_e4m3fn


def should(*values: object) -> Any:
    return pytest.param(*values, marks=pytest.mark.should)


def each_collective(names: Iterable[str] = COLLECTIVES) -> pytest.MarkDecorator:
    cases = [should(name) if name in OPTIONAL else name for name in names]
    return pytest.mark.parametrize("collective", cases)


@contextlib.contextmanager
def refused_with(wording: str, capability: str) -> Iterator[None]:
    """Recognise a refusal whose wording would, from any other call, point to a defect."""
    try:
        yield
    except RuntimeError as error:
        if wording in str(error):
            raise Unsupported(f"no {capability}: {error}") from error
        raise
