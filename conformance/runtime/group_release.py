"""Avoids a deadlock of torch before 2.8, when the last reference to a gloo group goes.

The group's destructor holds the GIL while it waits for gloo's threads, and one of those may need
the GIL to free a tensor (https://github.com/pytorch/pytorch/pull/154976). The backend's own Python
object releases the GIL, so that object is made to go last.
"""

from __future__ import annotations

import contextlib
import functools
import weakref
from typing import Any

import torch
import torch.distributed as dist


def release_groups_safely() -> None:
    """Call it once in a process that will destroy groups."""
    if torch.__version__ >= "2.8":
        return
    destroy = dist.destroy_process_group

    @functools.wraps(destroy)
    def destroy_safely(*args: Any, **kwargs: Any) -> None:
        _hold_backends()
        destroy(*args, **kwargs)

    dist.destroy_process_group = destroy_safely


def _hold_backends() -> None:
    for group in dist.distributed_c10d._world.pg_map:
        # It raises for a group that serves only a device.
        with contextlib.suppress(RuntimeError):
            weakref.finalize(group, id, group._get_backend(torch.device("cpu"))).atexit = False
