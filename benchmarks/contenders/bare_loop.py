"""The floor: two spawned ranks and a loop, with no isolation and no report."""

from __future__ import annotations

import multiprocessing
import sys
import tempfile


def loop(rank: int, folder: str) -> None:
    import torch.distributed as dist
    import workload

    store = dist.FileStore(f"{folder}/store", workload.WORLD_SIZE)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=workload.WORLD_SIZE)
    for number in range(workload.CHECKS):
        workload.all_reduce(rank, number)
    dist.destroy_process_group()


if __name__ == "__main__":
    context = multiprocessing.get_context("spawn")
    # A store that an earlier run left behind would give these ranks dead addresses.
    with tempfile.TemporaryDirectory() as folder:
        ranks = [context.Process(target=loop, args=(rank, folder)) for rank in range(2)]
        for process in ranks:
            process.start()
        for process in ranks:
            process.join()
    sys.exit(any(process.exitcode for process in ranks))
