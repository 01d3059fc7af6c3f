import pytest
import torch
from sim_support import same

from conformance.sim import timeline

WAITS = {
    "device": lambda stream, event: torch.sim.synchronize(),
    "accelerator": lambda stream, event: torch.accelerator.synchronize(),
    "stream": lambda stream, event: stream.synchronize(),
    "event": lambda stream, event: event.synchronize(),
    "poll event": lambda stream, event: list(iter(event.query, True)),
    "poll stream": lambda stream, event: list(iter(stream.query, True)),
}
DEVICE_WAITS = {
    "wait_stream": lambda stream, event: torch.sim.current_stream().wait_stream(stream),
    "wait_event": lambda stream, event: torch.sim.current_stream().wait_event(event),
    "event.wait": lambda stream, event: event.wait(),
}


@pytest.mark.parametrize("wait", WAITS)
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.int64, torch.bool, torch.float8_e5m2])
def test_a_download_arrives_only_with_a_wait(wait, dtype):
    expected = torch.arange(8).to(dtype)
    host = expected.to("sim").to("cpu", non_blocking=True)
    stream, event = torch.sim.current_stream(), torch.sim.Event()
    event.record()
    assert not event.query()
    assert not stream.query()
    assert (host.float() != expected.float()).all()
    WAITS[wait](stream, event)
    assert event.query()
    same(host.float(), expected.float())


@pytest.mark.parametrize("wait", [*WAITS, *DEVICE_WAITS])
def test_a_side_streams_result_needs_a_wait(wait):
    side = torch.sim.Stream()
    with torch.sim.stream(side):
        assert torch.sim.current_stream() == side != torch.sim.default_stream()
        result = torch.ones(4, device="sim") * 2
        event = side.record_event()
    assert (result + 1).isnan().all()
    assert result.cpu().isnan().all()
    (WAITS | DEVICE_WAITS)[wait](side, event)
    result.record_stream(torch.sim.current_stream())
    assert (result + 1).tolist() == [3] * 4


def test_a_side_stream_must_wait_for_the_default_one():
    tensor = torch.ones(4, device="sim")
    with torch.Stream("sim") as side:
        assert tensor.sum().isnan()
        side.wait_stream(torch.sim.default_stream())
        assert tensor.sum() == 4


def test_an_event_covers_only_earlier_work():
    with torch.sim.stream(torch.sim.Stream()):
        early, event = torch.ones(2, device="sim"), torch.Event()
        event.record()
        late = torch.ones(2, device="sim")
    event.synchronize()
    assert early.sum() == 2
    assert late.sum().isnan()


def test_streams_may_write_different_columns():
    matrix = torch.zeros(3, 2, device="sim")
    torch.sim.synchronize()
    with torch.sim.stream(torch.sim.Stream()):
        matrix[:, 1] = 5
    assert matrix[:, 0].tolist() == [0, 0, 0]


def test_a_round_trip_through_one_pinned_buffer_needs_no_wait():
    pinned = torch.ones(4).pin_memory()
    first = pinned.to("sim", non_blocking=True)
    pinned.copy_(first * 2, non_blocking=True)
    second = pinned.to("sim", non_blocking=True)
    assert (first.tolist(), second.tolist()) == ([1] * 4, [2] * 4)


@pytest.mark.parametrize("pinned", [False, True])
def test_only_pinned_memory_is_read_after_an_upload_returns(pinned):
    host = torch.ones(4, pin_memory=pinned)
    device = host.to("sim", non_blocking=True)
    host.zero_()
    assert device.tolist() == [0 if pinned else 1] * 4


def test_copies_between_devices_are_ordered():
    assert ((torch.ones(2, device="sim:1") * 2).to("sim:2") + 1).tolist() == [3, 3]


def test_backward_follows_forward_across_streams():
    weight, side = torch.ones(3, device="sim", requires_grad=True), torch.sim.Stream()
    hidden = weight * 2
    side.wait_stream(torch.sim.current_stream())
    with torch.sim.stream(side):
        hidden = hidden.square()
    torch.sim.current_stream().wait_stream(side)
    hidden.sum().backward()
    assert weight.grad.tolist() == [8] * 3


def test_events_time_completed_work():
    start, end = (torch.sim.Event(enable_timing=True) for _ in range(2))
    start.record()
    torch.ones(4, device="sim")
    end.record(torch.accelerator.current_stream())
    end.synchronize()
    assert 0 < start.elapsed_time(end) < 60_000


def test_a_replaced_wait_takes_effect(monkeypatch):
    monkeypatch.setattr(timeline, "wait", lambda queue, mark: None)
    tensor = torch.ones(2, device="sim")
    with torch.Stream("sim") as side:
        side.wait_stream(torch.sim.default_stream())
        assert tensor.sum().isnan()


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("use", [torch.neg, torch.clone, lambda t: t.to("cpu", non_blocking=True)])
def test_overwriting_what_another_stream_still_reads_spoils_its_result(use, ordered):
    buffer, side = torch.ones(4, device="sim"), torch.sim.Stream()
    torch.sim.synchronize()
    with torch.sim.stream(side):
        result = use(buffer)
    if ordered:
        torch.sim.current_stream().wait_stream(side)
    buffer.zero_()
    torch.sim.synchronize()
    assert result.abs().eq(1).tolist() == [ordered] * 4
