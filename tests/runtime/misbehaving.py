"""Checks that go wrong on purpose, for the pool's tests."""

import ctypes
import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.runtime.check import Spoiled, Unavailable, Unsupported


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


def stops_the_kernels(rank):
    """Waits and copies go on working."""
    torch.Tensor.__matmul__ = lambda left, right: torch.zeros_like(left)
    ACTS["raise"]()


def leaves_a_message_unread(rank):
    if rank.index == 0:
        dist.isend(torch.ones(1), 1)
    else:
        ACTS["raise"]()


def leaves_a_group(rank):
    dist.new_group()
    ACTS["raise"]()


def tells_its_variables(rank):
    names = ("RANK", "LOCAL_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE")
    rank.record("variables", " ".join(os.environ[name] for name in names))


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
    "say-no": raising(Unsupported("a request for pinned memory got pageable memory")),
    "lack-a-member": lambda: torch.cpu.memory_allocated,
    "open-too-much": raising(OSError(errno.EMFILE, os.strerror(errno.EMFILE))),
    "fill-the-disk": lambda: Path("/dev/full").write_text("x"),
    "lack": raising(Unavailable("this stack lacks torch.future")),
}


def spoils_its_process(rank):
    raise Spoiled("the capture failed")


def kills_the_card(rank, flag):
    """Every later process finds the device dead too."""
    Path(flag).touch()
    ACTS["segfault"]()


def floods_its_log(rank, size):
    print("first words")
    os.ftruncate(2, size)
    print("last words")
    ACTS["raise"]()


def names_the_backend(rank):
    rank.record("named", str(rank.plan.backend))


def asks_for_the_backend(rank):
    rank.join_group("own")


def long_loop(rank, then):
    for step in range(1, 9):
        rank.reach(f"step {step}")
        time.sleep(0.15)
    if then == "os-exit":
        os._exit(0)
    while then == "chatter":
        print("still waiting", flush=True)
        time.sleep(0.05)
