"""The parts of the offload oracles that need no accelerator."""

import itertools

import pytest
import torch
from numerics_kernels import lone_rank, narrow_sums, reordered, run_with, tf32

from conformance.oracles.tolerances.offload import RERUN
from conformance.runtime.check import Unavailable
from conformance.suite.shared import growth, offload_oracles, workloads
from conformance.suite.shared.master_adam import MasterAdam
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.offloading import Route

ONES = {"weight": torch.ones(4)}
NEARLY = {"weight": torch.ones(4) + 1e-6}


@pytest.fixture
def rank(tmp_path):
    return lone_rank(tmp_path)


def trainer(rank, dtype):
    model = LanguageModel(workloads.SMALL).to(dtype)
    return workloads.moved(Route(rank, "pageable"), model, MasterAdam(model.parameters()))


@pytest.mark.parametrize(
    "oracle",
    [
        offload_oracles.assert_survives,
        offload_oracles.assert_memory_falls,
        lambda rank, subject: offload_oracles.assert_training_continues(rank, lambda: subject),
    ],
)
def test_no_oracle_passes_on_the_host(rank, oracle):
    with pytest.raises(Unavailable, match="not a device of its own"):
        oracle(rank, trainer(rank, torch.float32))


def test_the_leak_oracle_does_not_pass_on_the_host(rank):
    with pytest.raises(Unavailable, match="the host is not a device"):
        growth.assert_steady(rank, trainer(rank, torch.float32).cycle, "offloads")


def test_a_last_bit_counts_where_controls_agree(rank):
    with pytest.raises(AssertionError, match="with offload, weight"):
        offload_oracles.assert_as_control(rank, NEARLY, ONES, lambda: ONES, torch.float32)


def test_controls_that_agree_only_at_first_allow_a_tolerance(rank):
    reruns = itertools.cycle([ONES, ONES, NEARLY]).__next__
    offload_oracles.assert_as_control(rank, NEARLY, ONES, reruns, torch.float32)
    assert "within tolerance" in rank.properties["compared"]
    with pytest.raises(AssertionError, match="of its norm"):
        offload_oracles.assert_as_control(
            rank, {"weight": torch.zeros(4)}, ONES, reruns, torch.float32
        )


@pytest.mark.parametrize(
    ("kernel", "dtype"), [(tf32, torch.float32), (narrow_sums, torch.bfloat16)]
)
def test_other_roundings_use_half_the_tolerance_at_most(rank, monkeypatch, kernel, dtype):
    runs = []
    for each in (reordered, kernel):
        run_with(
            each, lambda: runs.append(offload_oracles.train(trainer(rank, dtype), offload=False))
        )
    monkeypatch.setitem(RERUN, dtype, RERUN[dtype] / 2)
    offload_oracles.assert_within_tolerance(runs[0][0], runs[1][0], dtype)


def test_ties_and_views_may_move_but_not_part_or_merge():
    def layout(whole):
        return {"whole": whole, "tied": whole, "tail": whole[4:], "other": torch.zeros(8)}

    shared, flat = offload_oracles.sharing(layout(torch.zeros(8))), torch.zeros(32)
    offload_oracles.assert_sharing({**layout(flat[8:16]), "other": flat[16:24]}, shared)
    for name, wrong in (("tied", torch.zeros(8)), ("tail", flat[3:7]), ("other", flat[7:15])):
        with pytest.raises(AssertionError, match=f"offset between .*{name}"):
            offload_oracles.assert_sharing({**layout(flat[:8]), name: wrong}, shared)
