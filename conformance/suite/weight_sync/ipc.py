"""Device memory shared between processes, by the calls that verl and vLLM make."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch.multiprocessing import reductions

from conformance.runtime.check import Unsupported
from conformance.runtime.rank import Rank

# A function that rebuilds the tensor, and its arguments.
Handle = tuple[Callable[..., torch.Tensor], tuple[Any, ...]]

DEVICE_ARGUMENT = 6


def export(tensor: torch.Tensor) -> Handle:
    # Looked up here, since vendors replace the function when they are imported.
    rebuild, arguments = reductions.reduce_tensor(tensor)
    if rebuild is reductions.rebuild_tensor:
        # torch's answer for a device that it does not know. Pickling it would copy the data.
        raise Unsupported(f"reduce_tensor gives no handle for {tensor.device.type} memory")
    return rebuild, arguments


def localize(handle: Handle, index: int) -> Handle:
    """The exporter's index means another card, or none, under another visible-devices list."""
    rebuild, arguments = handle
    return rebuild, (*arguments[:DEVICE_ARGUMENT], index, *arguments[DEVICE_ARGUMENT + 1 :])


def attach(handle: Handle) -> torch.Tensor:
    """Each handle is opened once."""
    rebuild, arguments = handle
    return rebuild(*arguments)


def collect(rank: Rank) -> None:
    """Exported memory outlives its tensor until this finds that the importer has let go."""
    rank.synchronize()
    if rank.api.has("ipc_collect"):
        rank.api.ipc_collect()
