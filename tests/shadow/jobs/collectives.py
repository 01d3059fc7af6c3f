"""Use every collective, in the ways that could mislead or block an observer."""

import os
import sys
import tempfile

import torch
import torch.distributed as dist
import torch.distributed._functional_collectives as functional
from torch import multiprocessing, nn


def averaging_hook(_, bucket):
    """It changes the result on the backend's thread."""
    future = dist.all_reduce(bucket.buffer(), async_op=True).get_future()
    return future.then(lambda done: done.value()[0].div_(2))


def main(rank, folder):
    kind, other = os.environ["CONFORMANCE_DEVICE"], 1 - rank
    getattr(torch, kind).set_device(rank)
    store = dist.FileStore(f"{folder}/store", 2)
    dist.init_process_group(os.environ["CONFORMANCE_BACKEND"], store=store, rank=rank, world_size=2)
    torch.manual_seed(rank)

    def new(*shape):
        return torch.randn(shape).to(kind)

    dist.all_reduce(new(1 << 19).bfloat16())
    dist.all_reduce(new(7), dist.ReduceOp.MAX)
    dist.reduce(new(7), 1)
    dist.broadcast(new(3, 5), 1)
    dist.all_gather([new(5), new(5)], new(5))
    dist.all_gather_into_tensor(new(10), new(5))
    dist.reduce_scatter_tensor(new(5), new(10))
    dist.all_to_all_single(
        new(2 + 3 * rank, 2), new(3 + rank, 2), [1 + rank, 1 + 2 * rank], [1, 2 + rank]
    )
    dist.gather(new(4), [new(4), new(4)] if rank else None, 1)
    dist.scatter(new(4), None if rank else [new(4), new(4)], 0)
    dist.all_gather_object([None, None], {"rank": rank})
    (functional.all_reduce(new(9), "sum", dist.group.WORLD) + 1).cpu()
    messages = [dist.P2POp(dist.irecv, new(6), other), dist.P2POp(dist.isend, new(6), other)]
    for work in dist.batch_isend_irecv(messages):
        work.wait()

    # Rank 1 joins only after rank 0 has gone on, and rank 0 writes beside the result meanwhile.
    buffer = new(2, 64)
    if rank:
        store.wait(["gone on"])
    work = dist.all_reduce(buffer[0], async_op=True)
    buffer[1].mul_(2)
    store.set("gone on", "yes")
    work.wait()

    for hook in (None, averaging_hook):
        model = nn.parallel.DistributedDataParallel(nn.Linear(8, 8).to(kind))
        if hook:
            model.register_comm_hook(None, hook)
        model(new(4, 8)).square().sum().backward()
        model.module.weight.grad.sum().item()
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as shared:
        multiprocessing.start_processes(main, (shared,), 2, start_method=sys.argv[1])
