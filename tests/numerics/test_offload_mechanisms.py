"""The suite's own ways of offloading, with the host standing for the device."""

from unittest import mock

import pytest
import torch
from numerics_kernels import lone_rank

from conformance.oracles.assertions import assert_same_bits
from conformance.suite.offload import activations, subjects
from conformance.suite.shared import offload_oracles as oracles
from conformance.suite.shared import offloading, storage_resize, workloads
from conformance.suite.shared.master_adam import MasterAdam, gradients_of
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.offloading import Route

pytestmark = pytest.mark.usefixtures("one_thread")


@pytest.fixture
def route(tmp_path):
    return Route(lone_rank(tmp_path), "pageable")


@pytest.mark.parametrize("mechanism", subjects.MECHANISMS)
def test_a_cycle_changes_no_bit_no_tie_and_no_later_step(route, mechanism):
    control, subject = (subjects.MECHANISMS[mechanism](route, workloads.SMALL) for _ in range(2))
    expected, actual = (oracles.train(x, offload=x is subject)[0] for x in (control, subject))
    oracles.assert_restored(actual, expected, route.rank.device)
    oracles.assert_sharing(subject.tensors(), oracles.sharing(control.tensors()))


@pytest.mark.parametrize("mechanism", ["storage_resize", "sleep", "deep_sleep"])
def test_resizing_frees_every_weight_and_buffer(route, mechanism):
    subject = subjects.MECHANISMS[mechanism](route, workloads.SMALL)
    subject.offload()
    assert [name for name, x in subject.tensors().items() if x.untyped_storage().nbytes()] == []


def test_what_was_dropped_comes_back_as_zeros(route, monkeypatch):
    gradients = torch.ones(64)
    # New memory may hold anything: here, the old values.
    monkeypatch.setattr(torch.UntypedStorage, "resize_", lambda storage, nbytes: storage)
    storage_resize.offload(route, [], [gradients])
    storage_resize.reload(route, [], [gradients])
    assert not gradients.any()


def test_all_of_an_optimizers_state_moves_and_keeps_its_dtype(route):
    model = LanguageModel(workloads.SMALL).bfloat16()
    optimizer = MasterAdam(model.parameters())
    workloads.backward(route.rank, model, 0)
    optimizer.apply(gradients_of(model.parameters()))
    offloading.reload_optimizer(Route(mock.Mock(device="meta"), "pageable"), optimizer)
    for state in optimizer.state.values():
        assert state.pop("step") == 1
        assert {name: (x.is_meta, x.dtype) for name, x in state.items()} == dict.fromkeys(
            ("master", "exp_avg", "exp_avg_sq"), (True, torch.float32)
        )


def test_a_non_blocking_offload_waits_for_its_copies():
    rank, module = mock.Mock(), mock.Mock()
    offloading.offload_module(Route(rank, "non_blocking"), module)
    module.to.assert_called_once_with("cpu", non_blocking=True)
    rank.api.current_stream().synchronize.assert_called_once_with()


def test_a_parked_view_keeps_its_offset_and_strides(route):
    view = torch.arange(60.0).view(6, 10)[2:, 3:8].t()
    fetched = activations.fetch(route, activations.park(route, view, None))
    assert_same_bits(fetched, view)
    assert fetched.stride() == view.stride()


def test_a_copy_on_a_side_stream_follows_its_producer_and_holds_its_source():
    calls = mock.MagicMock()
    route = Route(calls.rank, "non_blocking")
    activations.copy_on_side_stream(route, calls.target, calls.source, calls.side)
    assert [name for name, *_ in calls.mock_calls if not name.startswith("rank")] == [
        "side.wait_stream",
        "target.copy_",
        "source.record_stream",
        "side.record_event",
    ]
