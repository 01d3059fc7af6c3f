"""Checks that go wrong on purpose, for the pool's tests."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.runtime.check import Unavailable


def sums(rank):
    total = torch.tensor([rank.index + 1])
    dist.all_reduce(total)
    rank.record("total", total.item())
    rank.record("pid", os.getpid())


def one_rank(rank, does):
    """Rank 1 misbehaves while rank 0 waits for it."""
    print(f"hello from rank {rank.index}")
    if rank.index == 1:
        ACTS[does]()
    dist.barrier()


def every_rank(rank, does):
    ACTS[does]()


def refuses_here_and_is_wrong_there(rank):
    ACTS["wrong" if rank.index else "refuse"]()


def leaves_a_collective_half_done(rank):
    if rank.index == 0:
        dist.all_reduce(torch.ones(1), async_op=True)
    ACTS["wrong"]()


def breaks_the_device_in_a_refusals_words(rank):
    rank.module.synchronize = raising(RuntimeError("device-side assert triggered"))
    raise RuntimeError("kernel launch failed; see the log: core type not supported")


def starts_a_child(rank):
    rank.record("pid", subprocess.Popen(["sleep", "600"]).pid)


def sleeping_forever():
    time.sleep(600)


def raising(error):
    def act():
        raise error

    return act


ACTS = {
    "hang": sleeping_forever,
    "hang-with-the-gil": lambda: ctypes.PyDLL(None).pause() + ctypes.PyDLL(None).pause(),
    "stop": lambda: os.kill(os.getpid(), signal.SIGSTOP),
    "segfault": lambda: ctypes.string_at(0),
    "os-exit": lambda: os._exit(0),
    "sys-exit": lambda: sys.exit(0),
    "raise": raising(KeyError("only here")),
    "wrong": raising(AssertionError("expected 1, actual 2: not supported by the facts")),
    "refuse": raising(RuntimeError("Cannot use ReduceOp.BAND with HCCL")),
    "fill-the-disk": lambda: Path("/dev/full").write_text("x"),
    "lack": raising(Unavailable("this stack lacks torch.future")),
}
