"""Copies between the host and devices, with CUDA's rules for when each one blocks.

Below `copy`, device tensors are seen through their host aliases.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch

from conformance.sim import hazards, kernels, memory, native, timeline
from conformance.sim.timeline import Queue


@dataclass(frozen=True, eq=False)
class _Transfer:
    """A non-blocking copy that still has a claim on pinned memory."""

    pinned: torch.Tensor
    writes_host: bool
    queue: Queue
    tick: int
    finish: Callable[[], object]


_in_flight: dict[int, list[_Transfer]] = {}


def copy(source: torch.Tensor, target: torch.Tensor, non_blocking: bool = False) -> torch.Tensor:
    if source.is_cpu:
        queue = timeline.current(target.get_device())
        host_to_device(source, native.host(target), queue, non_blocking)
    elif target.is_cpu:
        queue = timeline.current(source.get_device())
        device_to_host(native.host(source), target, queue, non_blocking)
    else:
        reader, writer = (timeline.current(tensor.get_device()) for tensor in (source, target))
        if writer.capture:
            writer.capture.save([native.host(target)])
            writer.capture.record("copy", copy, (source, target), {}, [])
        device_to_device(native.host(source), native.host(target), reader, writer)
    return target


def move(source: torch.Tensor, target: torch.Tensor) -> None:
    """The data movement of every copy."""
    kernels.run_kernel(torch.ops.aten.copy_.default, (target, source), {})


def host_to_device(
    source: torch.Tensor, target: torch.Tensor, queue: Queue, non_blocking: bool
) -> None:
    if not non_blocking:
        timeline.synchronize_stream(queue)
    for earlier in _claims_on(source):
        if earlier.writes_host and queue.follows(earlier.queue, earlier.tick):
            _finish(earlier)
    move(source, target)
    tick = timeline.issue(queue)
    hazards.note_write(target, queue, tick)
    if not non_blocking:
        timeline.deliver(queue, tick)
    elif memory.is_pinned(source):
        pinned, sent = source.data, _bytes(source).clone()

        def read_late() -> None:
            if not torch.equal(_bytes(pinned), sent):
                move(pinned, target)

        _begin(_Transfer(pinned, False, queue, tick, read_late))


def device_to_host(
    source: torch.Tensor, target: torch.Tensor, queue: Queue, non_blocking: bool
) -> None:
    # A copy to pageable memory blocks whatever was asked.
    if not (non_blocking and memory.is_pinned(target)):
        timeline.synchronize_stream(queue)
        move(hazards.read(source, queue), target)
        return
    for earlier in _claims_on(target):
        _finish(earlier)
    pinned = target.data
    move(hazards.read(source, queue), pinned)
    arriving = pinned.clone()
    pinned.copy_(hazards.spoiled(arriving))
    tick = timeline.issue(queue)
    hazards.note_read(source, queue, tick, [hazards.result_in(arriving)])
    _begin(_Transfer(pinned, True, queue, tick, lambda: pinned.copy_(arriving)))


def device_to_device(
    source: torch.Tensor, target: torch.Tensor, reader: Queue, writer: Queue
) -> None:
    # Between two devices, torch makes both current streams wait for each other.
    if reader is not writer:
        timeline.wait(writer, timeline.record(reader))
    move(hazards.read(source, writer), target)
    tick = timeline.issue(writer)
    hazards.note_read(source, writer, tick, [hazards.note_write(target, writer, tick)])
    if reader is not writer:
        timeline.wait(reader, timeline.record(writer))


def _bytes(tensor: torch.Tensor) -> torch.Tensor:
    dense = tensor.resolve_conj().resolve_neg().contiguous()
    return dense.as_strided((dense.numel(),), (1,)).view(torch.uint8)


def _claims_on(tensor: torch.Tensor) -> list[_Transfer]:
    with timeline.lock:
        return [
            transfer
            for transfer in _in_flight.get(tensor.untyped_storage()._cdata, ())
            if hazards.overlap(hazards.region_of(transfer.pinned), hazards.region_of(tensor))
        ]


def _begin(transfer: _Transfer) -> None:
    with timeline.lock:
        _in_flight.setdefault(transfer.pinned.untyped_storage()._cdata, []).append(transfer)
        timeline.defer(transfer.queue, transfer.tick, lambda: _finish(transfer))


def _finish(transfer: _Transfer) -> None:
    storage = transfer.pinned.untyped_storage()
    with timeline.lock, torch.inference_mode():
        claims = _in_flight.get(storage._cdata, [])
        if transfer not in claims:
            return
        claims.remove(transfer)
        if not claims:
            del _in_flight[storage._cdata]
        # The caller may have shrunk the storage meanwhile.
        if hazards.region_of(transfer.pinned).bounds()[1] <= storage.nbytes():
            transfer.finish()
