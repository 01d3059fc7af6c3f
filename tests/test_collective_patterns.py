"""The collective checks' inputs can tell right from wrong, and are fair to any backend."""

import itertools

import pytest
import torch

from conformance.oracles.collectives import rounding_bound
from conformance.oracles.inputs import TRAINING_DTYPES, generator, normal
from conformance.suite.collective import patterns
from conformance.suite.shared import exact_network

DTYPES = [*TRAINING_DTYPES, torch.int32, torch.int64, torch.int8, torch.uint8]
HOPS = {"SUM": torch.add, "PRODUCT": torch.mul, "MIN": torch.minimum, "MAX": torch.maximum}


def inputs_and_result(numel, dtype, op, ranks):
    pairs = [
        patterns.reduction(numel, dtype, op, index=index, ranks=ranks, seed=0)
        for index in range(ranks)
    ]
    return [mine for mine, _ in pairs], pairs[0][1]


def fold(rows, hop, seed):
    """Combine random pairs, as any ring or tree might, rounding to the dtype at each hop."""
    rows, source = list(rows), generator(seed)
    while len(rows) > 1:
        rows = [rows[index] for index in torch.randperm(len(rows), generator=source)]
        rows.append(hop(rows.pop(), rows.pop()))
    return rows[0]


@pytest.mark.parametrize("ranks", [1, 2, 3, 4, 16])
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_any_order_of_hops_gives_the_reference(dtype, ranks):
    for op, hop in HOPS.items():
        rows, result = inputs_and_result(257, dtype, op, ranks)
        for seed in range(3):
            assert torch.equal(fold(rows, hop, seed), result), op


@pytest.mark.parametrize("ranks", [2, 3, 16])
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_no_subset_of_terms_can_round_or_overflow(dtype, ranks):
    rows = patterns.terms(patterns.PERIOD, dtype, "SUM", ranks=ranks, seed=0)
    largest = rows.abs().max().item() * ranks
    if dtype.is_floating_point:
        assert largest / patterns.FLOAT_STEP <= 2 / torch.finfo(dtype).eps
    else:
        assert largest <= torch.iinfo(dtype).max


@pytest.mark.parametrize("ranks", [2, 16])
@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_average_is_exact_whether_divided_first_or_last(dtype, ranks):
    rows, mean = inputs_and_result(257, dtype, "AVG", ranks)
    assert torch.equal(fold(rows, torch.add, 0) / ranks, mean)
    assert torch.equal(fold([row * (1 / ranks) for row in rows], torch.add, 0), mean)


def test_integer_average_needs_no_rounding():
    rows, mean = inputs_and_result(257, torch.int64, "AVG", 2)
    assert torch.equal(mean * 2, rows[0] + rows[1])


@pytest.mark.parametrize("numel", [1, 7, 1029])
@pytest.mark.parametrize("ranks", [2, 4, 8, 16])
def test_a_sum_differs_from_every_input(ranks, numel):
    rows, total = inputs_and_result(numel, torch.bfloat16, "SUM", ranks)
    assert not any(torch.equal(row, total) for row in rows)


@pytest.mark.parametrize("op", [*HOPS, "AVG"])
def test_every_rank_affects_the_result(op):
    rows, result = inputs_and_result(1029, torch.bfloat16, op, 16)
    for missing in range(16):
        rest = fold(rows[:missing] + rows[missing + 1 :], HOPS.get(op, torch.add), 0)
        assert not torch.equal(rest / 16 if op == "AVG" else rest, result)


@pytest.mark.parametrize(
    ("dtype", "narrower"),
    [(torch.int64, torch.float64), (torch.int32, torch.float32), (torch.float32, torch.float16)],
)
def test_a_detour_through_a_narrower_dtype_changes_the_sum(dtype, narrower):
    _, total = inputs_and_result(257, dtype, "SUM", 2)
    assert not torch.equal(total.to(narrower).to(dtype), total)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.bool], ids=str)
def test_messages_differ_by_source_destination_and_seed(dtype):
    keys = list(itertools.product(range(16), range(16), range(2)))
    messages = [patterns.message(64, dtype, src=a, dst=b, seed=seed) for a, b, seed in keys]
    assert len({tuple(each.view(torch.uint8).tolist()) for each in messages}) == len(keys)


@pytest.mark.parametrize("shift", [1, 7, 1029, 4096, 65_535, 65_536, 262_147, 2**20])
def test_a_shifted_long_input_is_wrong_almost_everywhere(shift):
    numel = shift + 2 * patterns.PERIOD
    message = patterns.message(numel, torch.int32, src=0, dst=0, seed=0)
    term, _ = patterns.reduction(numel, torch.bfloat16, "SUM", index=0, ranks=16, seed=0)
    for values in (message, term):
        assert len(values) == numel
        assert (values[shift:] != values[:-shift]).float().mean() > 0.9


@pytest.mark.parametrize("ranks", [2, 16])
@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_sum_bound_allows_rounding_at_each_hop(dtype, ranks):
    rows = normal(ranks, 4096, seed=0, dtype=dtype)
    error = (fold(rows, torch.add, 0).double() - rows.double().sum(0)).abs()
    assert error.any()
    assert (error <= rounding_bound(rows, "SUM")).all()


def test_network_gradients_are_exact_in_bf16_and_differ_by_rank():
    model = exact_network.build(0).bfloat16()
    gradients = []
    for index in range(16):
        inputs, slopes = exact_network.batch(index, 0)
        found = torch.autograd.grad(model(inputs.bfloat16()), model.parameters(), slopes.bfloat16())
        gradients.append(torch.cat([each.flatten() for each in found]).float())
    expected = torch.cat(
        [each.flatten() for each in exact_network.mean_gradients(16, [0]).values()]
    )
    assert torch.equal(torch.stack(gradients).mean(0), expected)
    assert len(torch.stack(gradients).unique(dim=0)) == 16
