"""Drop a gloo group whose thread still holds a tensor. Before torch 2.8 that alone would hang."""

import faulthandler
import os

import torch
import torch.distributed as dist

from conformance.runtime.group_release import release_groups_safely

faulthandler.dump_traceback_later(120, exit=True)
os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
release_groups_safely()
dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
for _ in range(10):
    group = dist.new_group([0])
    for _ in range(20):
        dist.all_gather([torch.empty(1 << 20)], torch.ones(1 << 20), group, async_op=True)
    dist.destroy_process_group(group)
    del group
dist.destroy_process_group()
