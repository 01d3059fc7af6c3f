"""The problems share few shapes, and those keep the edges."""

import dataclasses
import typing

import pytest
import torch
from attention_kernels import host_rank

from conformance.sim.plans import with_plans
from conformance.suite.attention_mask import cases, sweeps
from conformance.suite.attention_mask.adapters import sdpa
from conformance.suite.attention_mask.attempts import place
from conformance.suite.attention_mask.problems import PATTERNS, TILE, Problem, Values
from conformance.suite.attention_mask.test_sdpa_backends import SETS

pytestmark = pytest.mark.usefixtures("one_thread")

HALVES = (torch.bfloat16, torch.float16)
SWEEPS = ("models", "lengths", "extremes", "layouts")
USUAL = Problem(pattern="causal", length=17, dtype=torch.bfloat16)


def generated(sweep, dtypes=HALVES, **options):
    return [x for dtype in dtypes for x in sweeps.problems(sweep, dtype, full_size=True, **options)]


def plans_of(problems):
    """Lay each problem's tensors out as the checks do, and compute nothing."""
    plans, rank = set(), host_rank()
    attend = with_plans(lambda query, *_, **__: query[0, 0, 0, 0] + 0, plans.add)
    for problem in problems:
        seen, layouts = problem.visibility, problem.layouts
        sizes = {
            "query": (problem.heads * problem.group, seen.queries, problem.dim),
            "key": (problem.heads, seen.keys, problem.dim),
            "value": (problem.heads, seen.keys, problem.value_dim or problem.dim),
        }
        leaves = [
            place(rank, torch.empty(seen.batch, *size, dtype=problem.dtype), layouts[name])
            for name, size in sizes.items()
        ]
        leaves[0].requires_grad_(problem.backward)
        output = attend(*leaves, **sdpa.arguments(problem, rank.device))
        if problem.backward:
            output.backward()
    return plans


@pytest.mark.parametrize(
    ("change", "count"),
    [
        ({"pattern": "left_padded", "mask": "lowest", "scale": 0.2}, 1),
        ({"shape": "expanded"}, 2),
        ({"dtype": torch.float32}, 1),
        ({"dtype": torch.float16}, 2),
        ({"length": 18}, 2),
        ({"value_layout": "transposed"}, 2),
        ({"mask": "flag"}, 2),
        ({"backward": True}, 3),
    ],
    ids=str,
)
def test_what_needs_another_plan(change, count):
    assert len(plans_of([USUAL, dataclasses.replace(USUAL, **change)])) == count


def test_the_standard_tier_needs_at_most_200_plans():
    named = [x for _, problems in SETS.values() for x in problems if x.dtype in HALVES]
    # The check for leaks has calls with and without gradients.
    trained = [dataclasses.replace(x, backward=True) for x in cases.LEAKS]
    swept = [x for sweep in SWEEPS for x in generated(sweep)]
    assert 150 < len(plans_of([*named, *trained, *swept])) <= 200


@pytest.mark.parametrize("sweep", SWEEPS)
def test_a_sweep_keeps_every_value_of_every_factor_in_half_precision(sweep):
    def values(problems):
        pairs = {pair for x in problems for pair in vars(x).items() if pair[0] != "length"}
        return pairs | {x.length % TILE for x in problems}

    shared, every = generated(sweep), generated(sweep, every_shape=True)
    assert values(shared) == values(every)


@pytest.mark.parametrize("dtype", HALVES, ids=str)
def test_each_half_dtype_keeps_the_edges(dtype):
    short = [x for x in cases.SHORT if x.dtype is dtype]
    assert {x.length for x in short} >= {1, 3, 16, 63, 64, 65, 127, 128, 129, 257}
    assert {x.pattern for x in short} == PATTERNS.keys() - {"overhang"}
    extremes = generated("extremes", [dtype])
    assert any(x.length % TILE == 64 and x.mask != "flag" and x.backward for x in extremes)
    assert {x.values for x in generated("models", [dtype])} >= {*typing.get_args(Values)} - {
        "extreme"
    }
