"""Operators that sort, select, search or count."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.domains import positive
from conformance.oracles.operands import Arguments, operands_in
from conformance.oracles.spec import PRODUCT_COST, Family, OperatorSpec, along_dim, records

EXACT, ORDER = Family.EXACT, Family.ORDER


def fewer_chosen(old: Arguments, new: Arguments) -> dict[str, Any]:
    shape = new["self"].shape
    return {"k": min(new["k"], shape[new["dim"]])} if shape else {}


def histogram(self: Tensor, bins: int, min: float, max: float) -> Tensor:
    """Count. The host has no kernel for integers."""
    return torch.histc(self.double(), bins, min, max).to(self.dtype)


def within_the_bins(values: Tensor, given: Arguments) -> Tensor:
    within: Tensor = values.remainder(given["max"] - given["min"] + 1) + given["min"]
    return within


def near_an_edge(given: Arguments, expected: Tensor, tolerance: float) -> float:
    """Allow any counts of numbers that are not whole, since a rounding may decide their bin."""
    return math.inf if (given["self"].double() % 1).any() else 0.0


def weighted_counts(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow for rounding where `bincount` adds weights up."""
    if given["weights"] is None:
        return 0.0
    return tolerance * torch.bincount(given["self"], given["weights"].abs(), given["minlength"])


def requested(given: Arguments) -> Sequence[bool]:
    """Say which results were asked for. For the others, a kernel may give anything or None."""
    return [True, given["return_inverse"], given["return_counts"]]


_counting = functools.partial(records, family=EXACT, differentiable=False)

OPERATORS = [
    *records("sort max min", ORDER, takes_masks=True, mixes=along_dim),
    *_counting("argsort argmax argmin", family=ORDER, takes_masks=True, mixes=along_dim),
    OperatorSpec("topk", ORDER, takes_masks=True, mixes=along_dim, repair=fewer_chosen),
    *_counting("searchsorted", domains={"sorted_sequence": lambda values, _: values.sort().values}),
    *_counting("bucketize", domains={"boundaries": lambda values, _: values.sort().values}),
    *_counting(
        "isin",
        whole_numbers=True,
        cost=lambda given: math.prod(x.numel for x in operands_in(dict(given))) * PRODUCT_COST,
    ),
    *_counting(
        "_unique2 unique_consecutive unique_dim",
        whole_numbers=True,
        defined=requested,
        by_name=False,
    ),
    *_counting(
        "bincount",
        domains={"self": positive},
        whole_numbers=True,
        large_integers=False,
        margin=weighted_counts,
    ),
    # Half precision cannot hold a count.
    *_counting(
        "histc",
        optional=True,
        reference=histogram,
        domains={"self": within_the_bins},
        whole_numbers=True,
        margin=near_an_edge,
        unfit_dtypes=[torch.bfloat16, torch.float16],
    ),
]
