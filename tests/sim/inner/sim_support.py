"""What the inner cases share."""

import functools
import os
from datetime import timedelta

import pytest
import torch
import torch.distributed as dist

STRICT = os.environ.get("SIM_PROFILE") == "strict"
RANK = int(os.environ.get("RANK", "0"))
WORLD = int(os.environ.get("WORLD_SIZE", "1"))
TIMEOUT = timedelta(seconds=30)

strict_only = pytest.mark.skipif(not STRICT, reason="describes the strict profile")
default_only = pytest.mark.skipif(STRICT, reason="the strict profile refuses this")


def same(found, expected):
    torch.testing.assert_close(found.cpu(), expected, rtol=0, atol=0)


def store(name, size=WORLD):
    return dist.FileStore(f"{os.environ['SCRATCH']}/{name}", size)


@functools.cache
def join_world():
    torch.sim.set_device(RANK)
    dist.init_process_group(
        "cpu:gloo,sim:simccl", store=store("world"), rank=RANK, world_size=WORLD, timeout=TIMEOUT
    )


def small_model(seed=0):
    torch.manual_seed(seed)
    nn = torch.nn
    return nn.Sequential(nn.Linear(8, 18), nn.LayerNorm(18), nn.GELU(), nn.Linear(18, 5))
