"""Defects in streams, events and waits."""

from __future__ import annotations

import contextlib
import signal
import threading
from typing import Any

import pytest
import torch

from conformance.sim import api, copies, timeline
from conformance.sim.faults.registry import fault

WAIT = "device/test_wait_covers_a_side_stream[world=1-wait={}]"
TIMING = "device/test_events_measure_milliseconds*"


@fault(
    caught_by=[
        WAIT.format("synchronize"),
        "weight-sync/test_double_buffering_waits_for_queued_reads*",
        "weight-sync/test_update_waits_for_a_readers_kernels*",
    ]
)
def synchronize_skips_side_streams(patch: pytest.MonkeyPatch) -> None:
    """A wait for the device covers only the default stream."""
    patch.setattr(timeline, "pending_queues", lambda device: [timeline.queue_of(device, 0)])


@fault(
    caught_by=[
        WAIT.format("stream.wait_stream"),
        WAIT.format("stream.wait_event"),
        "offload/test_activation_offload_keeps_gradients[*float32-transfer=non_blocking]",
    ]
)
def streams_never_wait_for_each_other(patch: pytest.MonkeyPatch) -> None:
    """wait_event and wait_stream order nothing."""
    patch.setattr(timeline, "wait", lambda queue, mark: None)


@fault(caught_by=[WAIT.format("event.query")])
def event_is_done_once_recorded(patch: pytest.MonkeyPatch) -> None:
    """An event's query says whether it was recorded, not whether the work before it is over."""
    patch.setattr(timeline, "query_stream", lambda queue: queue.completed == queue.issued)
    patch.setattr(timeline, "query_event", lambda mark: True)


@fault(
    caught_by=["device/test_synchronize_covers_the_device_it_names*"],
    source="vllm-project/vllm#39548",
)
def synchronize_ignores_its_device(patch: pytest.MonkeyPatch) -> None:
    """synchronize waits for the calling thread's device, whichever it is given."""
    synchronize = api.synchronize
    patch.setattr(api, "synchronize", lambda device=None: synchronize())


@fault(
    caught_by=[
        "device/test_blocking_copy_follows_the_current_stream*",
        "offload/test_offload_follows_pending_work[*stream=side-transfer=pageable*",
    ],
    source="flagos-ai/Torch-FL#62",
)
def blocking_copy_uses_the_default_stream(patch: pytest.MonkeyPatch) -> None:
    """A copy to the host does not wait for the side stream that it was issued on."""
    copy = copies.device_to_host

    def faulty(source: Any, target: Any, queue: timeline.Queue, non_blocking: bool) -> None:
        copy(source, target, timeline.queue_of(queue.device, 0), non_blocking)

    patch.setattr(copies, "device_to_host", faulty)


@fault(caught_by=["device/test_stream_context_selects_and_restores*"])
def stream_context_does_nothing(patch: pytest.MonkeyPatch) -> None:
    """Work inside a stream's context stays on the default stream."""
    patch.setattr(api, "stream", lambda stream: contextlib.nullcontext())


@fault(caught_by=[TIMING], source="pytorch/pytorch#196395")
def short_intervals_come_out_reversed(patch: pytest.MonkeyPatch) -> None:
    """Events that are close together get their time stamps in the wrong order."""
    elapsed = timeline.elapsed_time

    def faulty(start: timeline.Mark, end: timeline.Mark) -> float:
        milliseconds = elapsed(start, end)
        return -milliseconds if milliseconds < 25 else milliseconds

    patch.setattr(timeline, "elapsed_time", faulty)


@fault(caught_by=[TIMING], symptom="timed-out", source="pytorch/pytorch#196395")
def timing_a_finished_event_hangs(patch: pytest.MonkeyPatch) -> None:
    """elapsed_time waits for a signal that the wait for the end event has already taken."""
    patch.setattr(timeline, "elapsed_time", lambda start, end: threading.Event().wait())


@fault(
    caught_by=["device/test_event_records_on_a_generic_stream*"],
    symptom="crashed",
    source="pytorch/pytorch#173792",
)
def event_crashes_on_a_generic_stream(patch: pytest.MonkeyPatch) -> None:
    """An event takes any stream object for the vendor's own, and reads past its end."""

    class Event(torch.Event):
        def record(self, stream: torch.Stream | None = None) -> None:
            if stream is not None and not isinstance(stream, api.Stream):
                signal.raise_signal(signal.SIGSEGV)
            super().record(stream or api.current_stream())

    patch.setattr(api, "Event", lambda **options: Event("sim", **options))
