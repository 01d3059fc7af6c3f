"""Generated calls of every collective: by size, and with all their settings sampled together."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence

import pytest
import torch

from conformance.runtime.check import Unavailable, check, probing
from conformance.runtime.rank import Rank
from conformance.suite.collective import calls, sampling, sequences
from conformance.suite.collective.calls import PlannedCall
from conformance.suite.collective.cases import optional, swept
from conformance.suite.collective.sampling import KINDS, RARE_KINDS, Kind
from conformance.suite.shared import memory, races

BULK = [kind for kind in KINDS if kind.bulk]
GROUP_WIDE = [kind for kind in KINDS if kind.collective not in calls.POINT_TO_POINT]
MESSAGES = Kind("send_recv", sampling.COMMON)
# The tensors of the largest size that the host holds for each rank, where it stands in for the
# device: the simulator and gloo stage what they send, and widen what they add.
HOST_COPIES = {"moved": 4, "reduced": 10}


def each_kind(kinds: Iterable[Kind]) -> pytest.MarkDecorator:
    return pytest.mark.parametrize("call", [swept(x) for x in kinds])


def assert_right(wrong: list[str]) -> None:
    """Fail with the first wrong answer. Called last, so that no rank is left waiting."""
    if wrong:
        raise AssertionError(wrong[0])


def verify(rank: Rank, sequence: Sequence[PlannedCall], groups: str = "whole") -> None:
    with sequences.joined(rank, groups) as team:
        wrong = sequences.in_order(rank, team, sequence)
    assert_right(wrong)


def by_octave(rank: Rank, kind: Kind, *, dense: int, top: int) -> list[PlannedCall]:
    """Return calls of every octave, until all of a call's blocks hold 2**top elements."""
    top -= kind.blocks(rank.world_size).bit_length() - 1
    return sampling.in_turn(kind, sampling.octave_sizes(dense, top))


@check(level="must", ranks=2, guards="norms, biases, counters and short sequences", revision=2)
@each_kind([*KINDS, *RARE_KINDS])
def test_every_small_size(rank: Rank, call: Kind) -> None:
    """A collective is right at every size from 1 to 260 elements, in each of its dtypes."""
    if rank.full_size or call.bulk:
        sizes = sampling.SMALL
        verify(rank, [call.call(size, size, dtype) for dtype in call.dtypes for size in sizes])
    else:
        verify(rank, sampling.in_turn(call, [*sampling.SMALL[:8], *sampling.SMALL[8::7]]))


@check(level="should", ranks=2, guards="a rank whose shard or batch is empty")
@each_kind(kind for kind in KINDS if kind.bulk or kind.op == "AVG")
@pytest.mark.optional
def test_empty_among_others(rank: Rank, call: Kind) -> None:
    """In each dtype, a call of no elements writes nothing and leaves the next ones right."""
    sizes = (0, 5, 0, 0, 300)
    verify(rank, [call.call(size, size, dtype) for dtype in call.dtypes for size in sizes])


@check(level="must", ranks=2, guards="whichever algorithm a message's size selects", revision=2)
@each_kind([*KINDS, *RARE_KINDS])
def test_every_octave(rank: Rank, call: Kind) -> None:
    """A collective is right on and beside each power of two, up to 2**28 elements for the five
    that carry most of training's bytes."""
    if rank.full_size:
        dense, top = (22, 28) if call.bulk or call.op == "AVG" else (20, 24)
    else:
        dense, top = (16, 24) if call.bulk else (13, 18)
    verify(rank, by_octave(rank, call, dense=dense, top=top))


@check(level="must", ranks=(1, "all"), guards="one-device runs, and jobs on a whole machine")
@each_kind(GROUP_WIDE)
def test_sizes_at_other_worlds(rank: Rank, call: Kind) -> None:
    """With one rank and with all, a collective is right at small sizes and in every octave."""
    if rank.full_size:
        small, dense, top = sampling.SMALL, 20, 26 if call.bulk or call.op == "AVG" else 22
    else:
        small, dense = sampling.SMALL[:9], 9
        top = 20 if rank.world_size == 1 or call.bulk else 14
    verify(rank, sampling.in_turn(call, small) + by_octave(rank, call, dense=dense, top=top))


@check(level="must", ranks=2, guards="the parameters, shards and activations of real models")
@each_kind(BULK)
def test_model_sizes(rank: Rank, call: Kind) -> None:
    """A collective is right at sizes that Qwen, Llama and DeepSeek models send."""
    largest, total = (1 << 27, 1 << 29) if rank.full_size else (1 << 19, 1 << 22)
    floats = dataclasses.replace(call, dtypes=sampling.COMMON)
    verify(rank, sampling.in_turn(floats, sampling.model_sizes(largest, total)))


@check(level="should", ranks=2, guards="whole embeddings, and flat buffers of a whole model")
@pytest.mark.parametrize(
    "bits", [16, *(pytest.param(bits, marks=pytest.mark.full) for bits in (31, 32, 33))]
)
@each_kind([*BULK, MESSAGES])
def test_past_a_counters_range(rank: Rank, call: Kind, bits: int) -> None:
    """A bf16 tensor of just over 2**bits bytes is right to its end, though a narrow count of its
    bytes or of its elements overflows."""
    nbytes = 1 << bits
    if nbytes <= memory.block_bytes(rank):
        enough = True
    elif rank.plan.hardware:
        if rank.api.has("empty_cache"):
            rank.api.empty_cache()
        # Input and output, and room for the backend.
        enough = (memory.free_bytes(rank) or 0) >= 3 * nbytes
    else:
        copies = HOST_COPIES["reduced" if call.op else "moved"] * rank.world_size
        free = memory.free_bytes(rank)
        enough = memory.host_available() >= copies * nbytes and (
            free is None or free > 2.1 * nbytes
        )
    if not rank.all_agree(enough):
        raise Unavailable(
            f"too little memory is known to be free for tensors of {nbytes >> 30} GiB"
        )
    numel = nbytes // torch.bfloat16.itemsize // call.blocks(rank.world_size) + 1029
    verify(rank, [call.call(numel, 0, torch.bfloat16)])


@check(
    level="should", ranks=(1, 2, "all"), guards="a training step's mix of collectives", revision=2
)
@pytest.mark.parametrize("form", ["c10d", *map(optional, calls.FORMS)])
def test_sampled_calls(rank: Rank, form: str) -> None:
    """Calls are right in a shuffled order, with several pending, where every two choices of
    collective, dtype, values, size, group, stream, waiting and alignment meet."""
    streams = rank.device.type != "cpu" and all(map(rank.api.has, ("Stream", "stream")))
    rank.record("streams", "default and side" if streams else "default only")
    wrong = []
    for seed in range(3 if rank.full_size else 1):
        sample = sampling.mixed(form, rank.world_size, streams=streams, seed=seed)
        for groups, sequence in sample.items():
            with sequences.joined(rank, groups) as team:
                wrong += sequences.overlapped(rank, team, sequence)
    assert_right(wrong)


@check(level="should", ranks=2, guards="weight sync and prefetching on streams of their own")
@pytest.mark.parametrize(
    ("stream", "reader"), [("side", "side"), ("default", "side"), ("side", "default")]
)
def test_order_across_streams(rank: Rank, stream: str, reader: str) -> None:
    """A collective follows the pending work of the stream that calls it, and wait() holds back
    the stream that waits."""
    wrong = []
    with races.delay(rank) as delay, sequences.joined(rank, "whole") as team:
        for call in (kind.call(65_537, 0) for kind in (*BULK, MESSAGES)):
            sequence = [dataclasses.replace(call, async_op=True, stream=stream, reader=reader)]
            # Connects and loads the kernels, either of which may wait for the whole device.
            wrong += sequences.in_order(rank, team, sequence)
            wrong += sequences.overlapped(rank, team, sequence, delay.queue)
    assert_right(wrong)


@check(level="should", ranks=(2, "all"), guards="pipeline parallelism and ring attention")
@pytest.mark.parametrize("order", calls.ORDERS)
def test_batch_in_any_order(rank: Rank, order: str) -> None:
    """A batch of three sends (s) and three receives (r) completes in whatever order every rank
    lists them, also where its messages are too large to be buffered."""
    kind = Kind("batch_isend_irecv", sampling.COMMON)
    sizes = (1, 1029, 65_537, *([(1 << 22) + 3] if rank.full_size else []))
    verify(rank, [dataclasses.replace(call, order=order) for call in sampling.in_turn(kind, sizes)])


@check(level="should", ranks=4, guards="compiled pipeline stages and context parallelism")
@pytest.mark.parametrize("groups", ["whole", "halves"])
def test_functional_messages(rank: Rank, groups: str) -> None:
    """A functional send reaches the peer that its global rank names, in a subgroup too."""
    sequence = [
        dataclasses.replace(call, form="functional", async_op=True)
        for call in sampling.in_turn(MESSAGES, (1, 1029, 65_537))
    ]
    with probing("functional send"):
        verify(rank, sequence)
    if groups != "whole":
        verify(rank, sequence, groups)
