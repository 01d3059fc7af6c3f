"""Every rank runs this file, in step with the others."""

import pickle
import time
from datetime import timedelta
from multiprocessing.reduction import ForkingPickler

import pytest
import torch
import torch.distributed as dist
import torch.distributed._functional_collectives as functional
from sim_support import (
    RANK,
    STRICT,
    TIMEOUT,
    WORLD,
    default_only,
    join_world,
    same,
    store,
    strict_only,
)
from torch.multiprocessing import reductions

OP = dist.ReduceOp
RANKS = range(WORLD)
NEXT, PREVIOUS = (RANK + 1) % WORLD, (RANK - 1) % WORLD
DTYPES = [torch.float32, torch.bfloat16, torch.int16, torch.int64, torch.float8_e4m3fn, torch.bool]


def setup_module():
    dist.init_process_group("simccl", store=store("first"), rank=RANK, world_size=WORLD)
    torch.sim.set_device(RANK)
    dist.barrier()
    names = [None] * WORLD
    dist.all_gather_object(names, {"rank": RANK})
    assert names == [{"rank": rank} for rank in RANKS]
    with pytest.raises(RuntimeError, match="No backend type associated with device type cpu"):
        dist.all_reduce(torch.ones(1))
    dist.destroy_process_group()
    join_world()


def values(rank, numel=8, dtype=torch.float32):
    return ((torch.arange(numel) + rank) % (3 + rank)).to(dtype)


def side_group(name, timeout=TIMEOUT):
    return dist.Backend._plugins["SIMCCL"].creator_fn(store(name), RANK, WORLD, timeout)


@pytest.mark.parametrize("numel", [0, 8])
@pytest.mark.parametrize("dtype", DTYPES)
def test_transport(dtype, numel):
    def check(found, expected):
        same(torch.cat([part.cpu().float() for part in found]), torch.cat(expected).float())

    everyone = [values(rank, numel, dtype) for rank in RANKS]
    mine, places = everyone[RANK].to("sim"), [everyone[0].to("sim") for _ in RANKS]
    dist.all_gather(places, mine)
    check(places, everyone)
    joined = mine.new_empty(WORLD, numel)
    dist.all_gather_into_tensor(joined, mine)
    check(joined, everyone)
    dist.scatter(mine, places[::-1] if RANK == 1 else None, src=1)
    check([mine], [everyone[-1 - RANK]])
    dist.gather(mine, places if RANK == 2 else None, dst=2)
    check(places, everyone[::-1] if RANK == 2 else everyone)
    dist.all_to_all(places, [everyone[RANK].to("sim")] * WORLD)
    check(places, everyone)
    dist.broadcast(mine, src=3)
    check([mine], [everyone[0]])


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32])
@pytest.mark.parametrize(
    ("op", "reference"),
    [
        (OP.SUM, torch.sum),
        (OP.AVG, torch.mean),
        (OP.PRODUCT, torch.prod),
        (OP.MIN, torch.amin),
        (OP.MAX, torch.amax),
        (dist._make_nccl_premul_sum(0.5), lambda parts, dim: parts.sum(dim) / 2),
    ],
)
def test_reductions(op, reference, dtype):
    expected = reference(torch.stack([values(rank, dtype=dtype) for rank in RANKS]), 0)
    mine = values(RANK, dtype=dtype).to("sim")
    share, listed, rooted = mine.new_empty(2), mine.new_empty(2), mine.clone()
    dist.reduce_scatter_tensor(share, mine, op)
    dist.reduce_scatter(listed, list(mine.chunk(WORLD)), op)
    dist.reduce(rooted, 1, op)
    dist.all_reduce(mine, op)
    same(mine, expected)
    same(share, expected.chunk(WORLD)[RANK])
    same(listed, expected.chunk(WORLD)[RANK])
    same(rooted, expected if RANK == 1 else values(RANK, dtype=dtype))


def test_true_is_stored_as_one_and_int64_is_exact():
    flags = torch.ones(2, dtype=torch.bool, device="sim")
    large = torch.tensor(2**60 + 1, device="sim")
    dist.all_reduce(flags)
    dist.all_reduce(large)
    assert (flags.view(torch.uint8).tolist(), large.item()) == ([1, 1], 2**62 + 4)


def test_a_tensor_larger_than_the_socket_buffers():
    tensor = torch.arange((4 << 20) + 1, dtype=torch.int32, device="sim")
    dist.all_reduce(tensor)
    assert torch.equal(tensor.cpu(), torch.arange((4 << 20) + 1, dtype=torch.int32) * WORLD)


def test_uneven_all_to_all():
    sent = torch.full((sum(RANKS), 2), RANK, device="sim")
    received = sent.new_empty(RANK * WORLD, 2)
    dist.all_to_all_single(received, sent, [RANK] * WORLD, list(RANKS))
    assert received[:, 1].tolist() == [rank for rank in RANKS for _ in range(RANK)]


def test_coalesced_and_functional_forms():
    mine = torch.tensor([RANK], device="sim")
    first, second = mine.new_empty(WORLD), mine.new_empty(WORLD)
    with dist._coalescing_manager():
        dist.all_gather_into_tensor(first, mine)
        dist.all_gather_into_tensor(second, -mine)
    assert first.tolist() == (-second).tolist() == list(RANKS)
    assert functional.all_reduce(mine.float(), "avg", dist.group.WORLD).tolist() == [1.5]


@default_only
def test_strided_tensors_and_bitwise_reductions():
    matrix = torch.full((3, 2), 1 << RANK, device="sim")
    dist.all_reduce(matrix[:, 1], OP.BOR)
    assert matrix.tolist() == [[1 << RANK, 15]] * 3
    dist.broadcast(matrix[1:, 0], src=0)
    assert matrix.tolist() == [[1 << RANK, 15], [1, 15], [1, 15]]


def test_an_asynchronous_result_needs_its_wait():
    tensor = torch.ones(2, device="sim")
    dist.all_reduce(tensor, async_op=True)
    work = dist.all_reduce(tensor, async_op=True)
    assert tensor.cpu().isnan().all()
    work.wait()
    assert tensor.tolist() == [16, 16]
    assert dist.all_reduce(tensor, async_op=True).get_future().wait()[0].tolist() == [64, 64]
    dist.all_reduce(tensor, async_op=True)
    torch.sim.synchronize()
    assert tensor.tolist() == [256, 256]


def test_messages_report_completion():
    inbox = torch.empty(8, device="sim")
    receiving = dist.irecv(inbox, PREVIOUS)
    assert not receiving.is_completed()
    dist.barrier()
    sending = dist.isend(values(RANK).to("sim"), NEXT)
    while not (sending.is_completed() and receiving.is_completed()):
        time.sleep(0.001)
    same(inbox, values(PREVIOUS))
    batch = [dist.P2POp(dist.irecv, inbox, NEXT), dist.P2POp(dist.isend, inbox + 0, PREVIOUS)]
    for work in dist.batch_isend_irecv(batch):
        work.wait()
    same(inbox, values(RANK))


def test_a_subgroup_of_three_works_unless_strict():
    group, tensor = dist.new_group([1, 2, 3]), torch.tensor([RANK], device="sim")
    if RANK and STRICT:
        with pytest.raises(RuntimeError, match="not supported with world size 3"):
            dist.all_reduce(tensor, group=group)
    elif RANK:
        dist.all_reduce(tensor, group=group)
        assert tensor.item() == 6
    dist.destroy_process_group(group)


def test_a_side_group_is_made_again_on_the_same_store():
    shared, create = store("side"), dist.Backend._plugins["SIMCCL"].creator_fn
    for _ in range(2):
        group, tensor = create(shared, RANK, WORLD, TIMEOUT), torch.ones(1, device="sim")
        group.allreduce([tensor]).wait()
        assert tensor.item() == WORLD
        group.shutdown()
    with pytest.raises(RuntimeError, match="not supported"):
        group.allreduce([torch.ones(1)])


def test_abort_wakes_a_waiter():
    group = side_group("abort")
    work = group.recv([torch.ones(1, device="sim")], PREVIOUS, 0)
    group.abort()
    with pytest.raises(RuntimeError, match=r"shut down|closed the connection"):
        work.wait()


def test_mismatched_calls_raise_on_every_rank():
    with pytest.raises(RuntimeError, match="simccl: all_reduce failed"):
        side_group("mismatch").allreduce([torch.ones(1 + RANK, device="sim")]).wait()


def test_a_missing_peer_times_out():
    group = side_group("timeout")
    group.set_timeout(timedelta(milliseconds=20))
    if RANK == 0:
        with pytest.raises(RuntimeError, match="timed out"):
            group.barrier().wait()
    dist.barrier()


@strict_only
def test_strict_refusals():
    with pytest.raises(RuntimeError, match="must be contiguous"):
        dist.broadcast(torch.ones(2, 2, device="sim").t(), 0)
    with pytest.raises(RuntimeError, match="BOR is not supported"):
        dist.all_reduce(torch.ones(2, dtype=torch.int32, device="sim"), OP.BOR)
    with pytest.raises(RuntimeError, match="Duplicate GPU detected"):
        dist.broadcast(torch.ones(2, device="sim:0"), 0)
    with pytest.raises(RuntimeError, match="not supported"):
        reductions.reduce_tensor(torch.ones(2, device="sim"))


def test_reduction_order_varies_only_when_strict():
    sums = set()
    for _ in RANKS:
        tensor = torch.tensor([256 if RANK == 0 else 1], dtype=torch.bfloat16, device="sim")
        dist.all_reduce(tensor)
        sums.add(tensor.item())
    assert len(sums) > 1 if STRICT else sums == {260}


@default_only
def test_shared_memory_is_written_both_ways_and_released():
    before = torch.sim.memory_allocated()
    mine = torch.full((1024,), RANK, device="sim")
    handles = [None] * WORLD
    dist.all_gather_object(handles, pickle.dumps(reductions.reduce_tensor(mine[1::2])))
    rebuild, args = pickle.loads(handles[NEXT])
    assert args[6] == NEXT
    theirs = rebuild(*args[:6], RANK, *args[7:])
    theirs += 10
    assert theirs.device.index == RANK
    dist.barrier()
    assert mine[:2].tolist() == [RANK, RANK + 10]
    mine.neg_()
    del mine
    dist.barrier()
    assert theirs[0] == -NEXT - 10
    assert torch.sim.memory_allocated() == before + 8192
    dist.barrier()
    del theirs
    dist.barrier()
    torch.sim.ipc_collect()
    assert torch.sim.memory_allocated() == before
    with pytest.raises(RuntimeError, match="invalid IPC handle"):
        dist.barrier(), rebuild(*args)


@default_only
@pytest.mark.parametrize("numel", [0, 3])
def test_multiprocessing_pickles_device_and_host_tensors(numel):
    for device in ("sim", "cpu"):
        parameter = torch.nn.Parameter(torch.ones(numel, device=device))
        copy = pickle.loads(ForkingPickler.dumps(parameter))
        assert isinstance(copy, torch.nn.Parameter)
        assert torch.equal(copy, parameter)
