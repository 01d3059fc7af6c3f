"""Defects in packing weights into buckets, moving the buckets and loading from them."""

import dataclasses
import functools
from collections.abc import Iterable, Iterator

import pytest
import torch
from torch import Tensor, nn

from conformance.sim import copies
from conformance.sim.faults.registry import fault
from conformance.sim.timeline import Queue
from conformance.suite.weight_sync import buckets, disk, state, transfer
from conformance.suite.weight_sync.buckets import Bucket, Manifest, Weight
from conformance.suite.weight_sync.side_group import Link

SLOW_CONSUMER = "weight-sync/test_double_buffering_survives_a_slow_side[*slow=consumer]"
SLOW_PRODUCER = "weight-sync/test_double_buffering_survives_a_slow_side[*slow=producer]"
SMALL_BUCKETS = "weight-sync/test_sync_replaces_weights_in_place[*bucket_bytes=8192]"
ONE_BUCKET = "weight-sync/test_sync_replaces_weights_in_place[*bucket_bytes=1048576]"


def _carrying(kind: str) -> list[str]:
    return [f"weight-sync/test_buckets_carry_every_bit[*kind={kind}]"]


@fault(
    caught_by=_carrying("odd-offsets"),
    source="verl-project/verl#7318",
    symptom="exception",
    message="must be divisible by",
)
def bucket_offsets_are_not_aligned(patch: pytest.MonkeyPatch) -> None:
    """Tensors lie end to end, so a wide dtype can start at an odd byte."""
    patch.setattr(buckets, "align", lambda offset, dtype: offset)


@fault(caught_by=_carrying("odd-offsets"))
def byte_copies_drop_their_tail(patch: pytest.MonkeyPatch) -> None:
    """The device copies bytes in words of four, and forgets what is left over."""
    copy = copies.device_to_device

    def in_words(source: Tensor, target: Tensor, reader: Queue, writer: Queue) -> None:
        if source.dtype == target.dtype == torch.uint8 and source.dim() == 1:
            source, target = (each[: len(each) // 4 * 4] for each in (source, target))
        copy(source, target, reader, writer)

    patch.setattr(copies, "device_to_device", in_words)


@fault(
    caught_by=_carrying("strided"),
    source="verl-project/verl@c47d54e83",
    symptom="exception",
    message="view size is not compatible",
)
def packer_flattens_by_view(patch: pytest.MonkeyPatch) -> None:
    """The packer takes every weight to be contiguous."""
    patch.setattr(buckets, "as_bytes", lambda tensor: tensor.view(-1).view(torch.uint8))


@fault(caught_by=_carrying("strided"))
def transposes_travel_in_storage_order(patch: pytest.MonkeyPatch) -> None:
    """A transposed weight is sent as it lies in memory, under its logical shape."""
    as_bytes = buckets.as_bytes

    def raw(tensor: Tensor) -> Tensor:
        dense = tensor.dim() > 1 and tensor.mT.is_contiguous()
        return as_bytes(tensor.mT if dense else tensor)

    patch.setattr(buckets, "as_bytes", raw)


@fault(caught_by=_carrying("scalars"), symptom="exception", message=r"dim\(\) cannot be 0")
def packer_takes_bytes_before_flattening(patch: pytest.MonkeyPatch) -> None:
    """The packer asks for a byte view of a tensor that has no dimension."""
    patch.setattr(buckets, "as_bytes", lambda each: each.contiguous().view(torch.uint8).view(-1))


@fault(caught_by=_carrying("special-values"))
def packer_copies_by_adding_zero(patch: pytest.MonkeyPatch) -> None:
    """Weights pass through arithmetic, which loses the sign of zero and the bits of a NaN."""
    as_bytes = buckets.as_bytes
    patch.setattr(buckets, "as_bytes", lambda tensor: as_bytes(torch.zeros_like(tensor) + tensor))


@fault(caught_by=_carrying("empty"))
def empty_weights_are_dropped(patch: pytest.MonkeyPatch) -> None:
    """A tensor without elements is cut into no piece, so its name never arrives."""
    spans = buckets.spans
    patch.setattr(buckets, "spans", lambda total, size: spans(total, size) if total else [])


@fault(caught_by=_carrying("tied"))
def tied_weights_are_sent_once(patch: pytest.MonkeyPatch) -> None:
    """Of the names that share a storage, only one is sent."""
    pack = buckets.pack

    def distinct(weights: Iterable[Weight], buffers: Iterator[Tensor]) -> Iterator[Bucket]:
        by_storage = {weight[1].untyped_storage().data_ptr(): weight for weight in weights}
        return pack(by_storage.values(), buffers)

    patch.setattr(buckets, "pack", distinct)


@fault(
    caught_by=_carrying("over-bucket-size"),
    source="verl-project/verl#5952",
    symptom="exception",
    message="must match the size",
)
def oversize_weights_are_not_split(patch: pytest.MonkeyPatch) -> None:
    """A weight larger than the bucket is packed whole."""
    patch.setattr(buckets, "spans", lambda total, size: [(0, total)])


@fault(caught_by=[SMALL_BUCKETS], source="sgl-project/sglang#14178")
def only_the_first_piece_is_loaded(patch: pytest.MonkeyPatch) -> None:
    """A weight that spans buckets is handed on as soon as its first piece is there."""

    def hasty(arrivals: Iterable[Bucket]) -> Iterator[Weight]:
        for buffer, manifest in arrivals:
            for piece in (each for each in manifest.pieces if each.start == 0):
                whole = buffer.new_zeros(piece.total)
                whole[: piece.length] = buffer[piece.offset : piece.offset + piece.length]
                yield piece.name, buckets.from_bytes(whole, piece)

    patch.setattr(buckets, "unpack", hasty)


@fault(
    caught_by=[*_carrying("around-bucket-size"), "weight-sync/test_adapter_alone_updates*"],
    source="verl-project/verl@12daa7855",
)
def views_outlive_their_bucket(patch: pytest.MonkeyPatch) -> None:
    """The receiver keeps views into a buffer that later buckets overwrite."""
    patch.setattr(buckets, "keep", list)


@fault(caught_by=[SLOW_CONSUMER])
def receiver_has_one_buffer(patch: pytest.MonkeyPatch) -> None:
    """The next bucket arrives in the buffer that is still being read."""
    allocate = transfer.allocate
    patch.setattr(
        transfer, "allocate", lambda link: allocate(link) if link.sends else allocate(link)[:1] * 2
    )


@fault(caught_by=[SLOW_PRODUCER])
def bucket_is_read_before_it_arrives(patch: pytest.MonkeyPatch) -> None:
    """The receiver takes a bucket's manifest as proof that its bytes are there."""
    finish = transfer.finish
    patch.setattr(transfer, "finish", lambda link, work: finish(link, work) if link.sends else None)


@fault(caught_by=["weight-sync/test_double_buffering_waits_for_queued_reads*"])
def buffers_are_swapped_without_synchronizing(patch: pytest.MonkeyPatch) -> None:
    """A swap waits for the broadcast alone, not for other streams that still read the buffer."""
    patch.setattr(transfer, "finish", lambda link, work: work and work.wait())


@fault(
    caught_by=_carrying("many-buckets"), source="modelscope/twinkle@3d5d60c9", symptom="timed-out"
)
def last_manifest_is_lost(patch: pytest.MonkeyPatch) -> None:
    """The message that ends a sync never reaches the receiver."""
    announce = transfer.announce

    def lossy(link: Link, manifest: Manifest) -> None:
        if not manifest.last:
            announce(link, manifest)

    patch.setattr(transfer, "announce", lossy)


@fault(caught_by=["weight-sync/test_large_bucket_arrives_whole*"])
def bucket_offsets_overflow(patch: pytest.MonkeyPatch) -> None:
    """Offsets travel in too narrow an integer, and wrap in a large bucket."""
    announce = transfer.announce

    def wrapping(link: Link, manifest: Manifest) -> None:
        pieces = [dataclasses.replace(each, offset=each.offset % 2**20) for each in manifest.pieces]
        announce(link, dataclasses.replace(manifest, pieces=tuple(pieces)))

    patch.setattr(transfer, "announce", wrapping)


@fault(
    caught_by=[ONE_BUCKET, "weight-sync/test_receiver_logits_equal_the_trainers[*dtype=bfloat16]"],
    source="verl-project/verl@a1f6e7197",
)
def buffers_are_not_synced(patch: pytest.MonkeyPatch) -> None:
    """Only parameters are sent, so a buffer that training changes stays stale."""
    patch.setattr(state, "export", lambda model: model.named_parameters())


@fault(caught_by=[ONE_BUCKET])
def loading_rebinds_weights(patch: pytest.MonkeyPatch) -> None:
    """Loading puts new tensors in place of the old, which unties shared weights."""

    def rebind(model: nn.Module, weights: Iterable[Weight]) -> None:
        model.load_state_dict(dict(buckets.keep(weights)), assign=True)

    patch.setattr(state, "load", rebind)


@fault(caught_by=["weight-sync/test_master_weights_are_cast_on_arrival[*dtype=float16]"])
def every_cast_goes_through_bf16(patch: pytest.MonkeyPatch) -> None:
    """Master weights are cast to bf16 whatever the engine's dtype."""
    patch.setattr(state, "assign", lambda target, value: target.copy_(value.bfloat16()))


@fault(caught_by=["weight-sync/test_checkpoint_updates_the_receiver[*via_host=True]"])
def checkpoint_is_cached_by_path(patch: pytest.MonkeyPatch) -> None:
    """The receiver reads a path once, and so serves the first version for ever."""
    patch.setattr(disk, "fetch", functools.cache(disk.fetch))


@fault(caught_by=["weight-sync/test_checkpoint_keeps_every_bit[*via_host=False]"])
def checkpoint_loads_onto_the_trainers_device(patch: pytest.MonkeyPatch) -> None:
    """Loading obeys the device index in the file."""
    patch.setattr(disk, "fetch", lambda path, device, via_host: list(torch.load(path).items()))
