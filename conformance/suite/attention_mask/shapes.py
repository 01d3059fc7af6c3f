"""Putting many problems to few shapes, since cuDNN takes half a second to plan each new one.

A plan depends on the dtype, the sizes and the strides. It does not depend on the values, on the
scale, or on what a mask holds. cuDNN does not take fp32, so those problems stay as they are.
"""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Callable, Hashable, Iterable, Sequence

import torch

from conformance.suite.attention_mask.problems import TILE, Problem

# The fields that a problem takes from another to get its shape.
_SHAPING = (
    *("dtype", "length", "backward", "heads", "group", "dim", "value_dim"),
    *("layout", "key_layout", "value_layout", "upstream_layout"),
)
# torch's kernel for the CPU adds up the gradients of a group's heads in half precision. In a larger
# group that takes most of the bound, and on some values more, so no problem is moved to one.
_LARGEST_GROUP = 8


def covering(
    problems: Iterable[Problem], also: Callable[[Problem], Iterable[Hashable]] = lambda _: ()
) -> list[Problem]:
    """Choose few of the problems in half precision, which together have every trait of a shape.

    `also` names further traits, such as two that must meet.
    """
    unmet = {
        x: {*_traits(x), *also(x)}
        for x in problems
        if x.dtype.itemsize == 2 and not (x.backward and x.group > _LARGEST_GROUP)
    }
    chosen = []

    def worth(problem: Problem) -> tuple[int, ...]:
        # Of equals, the one that is most like training.
        is_usual = problem.dtype is torch.bfloat16
        return len(unmet[problem]), is_usual, problem.backward, kind(problem)[1] == "all"

    while any(unmet.values()):
        chosen.append(best := max(unmet, key=worth))
        unmet = {each: traits - unmet[best] for each, traits in unmet.items()}
    return chosen


def within(shapes: Sequence[Problem], problems: Iterable[Problem]) -> list[Problem]:
    """Give each problem in half precision one of these shapes, in turn.

    A problem whose kind of mask fits none of them is left out.
    """
    uses = collections.Counter(shapes)

    def moved(problem: Problem) -> Problem | None:
        if problem.dtype.itemsize != 2 or problem in shapes:
            return problem
        for shape in sorted(shapes, key=lambda x: (x.dtype is not problem.dtype, uses[x])):
            # A pattern with pads or documents needs three tokens.
            if shape.length >= min(problem.length, 3):
                found = dataclasses.replace(problem, **{x: getattr(shape, x) for x in _SHAPING})
                if kind(found) == kind(shape):
                    uses[shape] += 1
                    return found
        return None

    return list(dict.fromkeys(filter(None, map(moved, problems))))


def kind(problem: Problem) -> tuple[int, str, str]:
    """Return what the pattern and the mask add to a shape: samples, queries and the mask's form."""
    seen = problem.visibility
    queries = "all" if seen.queries == seen.keys else "more" if seen.queries > seen.keys else "some"
    mask: str = "bhqk" if problem.biased else problem.shape
    if problem.mask == "flag":
        mask = "no mask" if problem.pattern in ("full", "decode") else "causal flag"
    return seen.batch, "one" if seen.queries == 1 else queries, mask


def _traits(problem: Problem) -> list[Hashable]:
    # Kernels choose their path by what is left of a tile, and by the octave.
    tiles, remainder = divmod(problem.length, TILE)
    samples, queries, mask = kind(problem)
    fields = [(name, getattr(problem, name)) for name in _SHAPING if name != "length"]
    return [
        # With a single query, most layouts and masks are alike, so it does not stand for them.
        *(() if queries == "one" else (*fields, mask)),
        ("remainder", remainder),
        ("octave", tiles.bit_length()),
        (samples, queries, problem.mask == "flag"),
    ]
