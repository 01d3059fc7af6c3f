"""The bounds admit honest kernels with room to spare, and reject small defects."""

import dataclasses

import pytest
import torch
from attention_kernels import Tiled, honest_kernels

from conformance.oracles.attention import reference
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.suite.attention_mask import cases, sweeps
from conformance.suite.attention_mask.problems import Problem, Visibility, each_problem

pytestmark = pytest.mark.usefixtures("one_thread")


def shares_of_bound(results, exact, bounds):
    assert results.keys() == exact.keys()
    return {
        name: float(((results[name] - exact[name]).abs() / bounds[name]).max()) for name in exact
    }


@each_problem([*cases.SHORT, *cases.LONG, *cases.BIASED, *cases.EMPTY_ROWS, *cases.EXTREME_SCALES])
def test_honest_kernels_use_half_of_the_bound_at_most(problem):
    assert_honest_kernels_use(0.5, problem)


def assert_honest_kernels_use(most, problem):
    inputs = problem.inputs()
    expected = reference(inputs, problem.scoring)
    for name, kernel in honest_kernels(problem.dtype).items():
        shares = shares_of_bound(kernel(problem, inputs), *expected)
        assert all(share <= most for share in shares.values()), (name, shares, problem.id)


@pytest.mark.parametrize("sweep", ["models", "extremes", "layouts"])
def test_honest_kernels_have_room_on_generated_problems(sweep):
    for dtype in TRAINING_DTYPES:
        for problem in sweeps.problems(sweep, dtype, full_size=False):
            assert_honest_kernels_use(0.6, problem)


@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_extreme_rows_are_past_the_range_of_exp(dtype):
    problem = Problem(pattern="full", length=192, dtype=dtype, values="extreme")
    inputs = problem.inputs()
    sums = (inputs.query.double() @ inputs.key.double().mT * problem.softmax_scale).logsumexp(-1)
    assert sums.min() < -104
    assert sums.max() > 89
    assert sums.abs().min() < 20


def misreading(problem, change):
    """The problem as a kernel sees it that gets `change(visible)` for its mask."""

    class Misread(Visibility):
        def visible(self):
            return change(super().visible())

    class Misunderstood(Problem):
        visibility = Misread(**vars(problem.visibility))

    return Misunderstood(**vars(problem))


def late(visible):
    """Only the last quarter of the rows, where one key among many matters least."""
    return (torch.arange(visible.shape[1]) >= visible.shape[1] * 3 // 4)[:, None]


DEFECTS = {
    "sees the next key": lambda p: misreading(p, lambda v: v | (v.roll(1, -1) & late(v))),
    "misses its own key": lambda p: misreading(p, lambda v: v & ~(~v.roll(-1, -1) & late(v))),
    "scale is a tenth too large": lambda p: dataclasses.replace(p, scale=p.softmax_scale * 1.1),
}


@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
@pytest.mark.parametrize(("pattern", "length"), [("causal", 17), ("causal", 257), ("chunk", 2177)])
@pytest.mark.parametrize("defect", DEFECTS)
def test_small_defects_break_every_bound(defect, pattern, length, dtype):
    problem = Problem(pattern=pattern, length=length, dtype=dtype, backward=True, heads=1)
    inputs = problem.inputs()
    results = Tiled()(DEFECTS[defect](problem), inputs)
    shares = shares_of_bound(results, *reference(inputs, problem.scoring))
    assert min(shares.values()) > 1, shares


@each_problem(problem for problem in cases.LONG if problem.visibility.queries == 1)
def test_decoding_without_the_last_of_thousands_of_keys_breaks_the_bound(problem):
    inputs = problem.inputs()
    short = misreading(problem, lambda visible: visible & (torch.arange(problem.length) < 4096))
    assert (
        shares_of_bound(Tiled()(short, inputs), *reference(inputs, problem.scoring))["output"] > 2
    )


@pytest.mark.parametrize("pattern", ["left_padded", "packed", "chunk"])
def test_reference_agrees_with_autograd_over_single_rows(pattern):
    problem = Problem(
        pattern=pattern, length=7, dtype=torch.float64, backward=True, group=2, dim=4, biased=True
    )
    inputs, bias, visible = problem.inputs(), problem.bias(), problem.visibility.visible()
    leaves = [one.clone().requires_grad_() for one in (inputs.query, inputs.key, inputs.value)]
    query, key, value = leaves
    output = torch.zeros_like(query)
    for sample, row in visible.any(-1).nonzero().tolist():
        for head in range(4):
            keys = visible[sample, row]
            scores = key[sample, head // 2, keys] @ query[sample, head, row] / 2
            weights = (scores + bias[sample, head, row, keys]).exp()
            output[sample, head, row] = weights @ value[sample, head // 2, keys] / weights.sum()
    expected = [output, *torch.autograd.grad(output, leaves, inputs.upstream)]
    torch.testing.assert_close(list(reference(inputs, problem.scoring)[0].values()), expected)
