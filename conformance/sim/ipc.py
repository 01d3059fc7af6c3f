"""Device tensors shared between processes, through `torch.multiprocessing.reductions`.

Exported memory moves into a memfd, which no file names and which dies with its last user. Each
export has a ticket: a byte past the end of the data, which the importer sets when it lets go.
"""

import itertools
import os
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.reduction import ForkingPickler
from typing import Any

import torch
from torch.multiprocessing import reductions

from conformance.sim import devices, native, timeline


@dataclass(frozen=True)
class Handle:
    pid: int
    descriptor: int
    inode: int
    nbytes: int
    ticket: int


@dataclass(frozen=True)
class _Mapping:
    descriptor: int
    tickets: "itertools.count[int]" = field(default_factory=itertools.count)


# Exported memory outlives its tensor until the importer is done, as CUDA's does.
_lent: dict[Handle, tuple[torch.UntypedStorage, torch.UntypedStorage]] = {}
_reduce_host_tensor: Callable[[torch.Tensor], Any] = reductions.reduce_tensor


def install() -> None:
    reductions.reduce_tensor = reduce_tensor
    for kind in (torch.Tensor, torch.nn.Parameter):
        ForkingPickler.register(kind, reduce_tensor)


def reduce_tensor(tensor: torch.Tensor) -> Any:
    """The arguments are laid out as CUDA's are, up to the handle: the seventh is the device."""
    if tensor.device.type != "sim" or (tensor.requires_grad and not tensor.is_leaf):
        return _reduce_host_tensor(tensor)
    layout = (tensor.shape, tensor.stride(), tensor.storage_offset())
    memory = (torch.UntypedStorage, tensor.dtype, tensor.get_device(), export_memory(tensor))
    return rebuild_tensor, (type(tensor), *layout, *memory, tensor.requires_grad)


def rebuild_tensor(
    kind: type[torch.Tensor],
    shape: torch.Size,
    strides: tuple[int, ...],
    offset: int,
    storage_kind: type,
    dtype: torch.dtype,
    device: int,
    handle: Handle,
    requires_grad: bool,
) -> torch.Tensor:
    index = devices.index_of(device)
    alias = torch.empty(0, dtype=dtype, device="cpu")
    alias.set_(import_memory(handle), offset, shape, strides)
    tensor = native.adopt(alias, index, False)
    if kind is torch.nn.Parameter:
        return torch.nn.Parameter(tensor, requires_grad)
    return tensor.requires_grad_(requires_grad)


def export_memory(tensor: torch.Tensor) -> Handle:
    _require_support()
    collect()
    # CUDA sends an event with the handle, so the importer sees the work issued so far.
    timeline.synchronize_stream(timeline.current(tensor.get_device()))
    storage = native.host(tensor).untyped_storage()
    nbytes = storage.nbytes()
    mapping = vars(storage).get("sim_mapping")
    if mapping is None:
        mapping = vars(storage)["sim_mapping"] = _Mapping(os.memfd_create("sim-ipc"))
        weakref.finalize(storage, os.close, mapping.descriptor)
        os.ftruncate(mapping.descriptor, nbytes)
        shared = _map(mapping.descriptor, nbytes).copy_(storage)
        native.relocate(tensor, torch.empty(0, dtype=torch.uint8, device="cpu").set_(shared))
    inode = os.fstat(mapping.descriptor).st_ino
    handle = Handle(os.getpid(), mapping.descriptor, inode, nbytes, next(mapping.tickets))
    _lent[handle] = (tensor.untyped_storage(), storage)
    return handle


def import_memory(handle: Handle) -> torch.UntypedStorage:
    """A host storage on the exporter's memory."""
    _require_support()
    path = f"/proc/{handle.pid}/fd/{handle.descriptor}"
    try:
        # The number may have been given to another file since.
        if os.stat(path).st_ino != handle.inode:  # noqa: PTH116
            raise FileNotFoundError(path)
        descriptor = os.open(path, os.O_RDWR)
    except OSError as error:
        raise RuntimeError(
            f"sim error: invalid IPC handle: process {handle.pid} no longer holds this memory"
        ) from error
    storage = _map(descriptor, handle.nbytes)
    weakref.finalize(storage, _return_ticket, descriptor, handle)
    return storage


def collect() -> None:
    """Let go of exported memory that its importer has released."""
    for handle in list(_lent):
        if os.pread(handle.descriptor, 1, handle.nbytes + handle.ticket) == b"\1":
            del _lent[handle]


def _require_support() -> None:
    if native.SETTINGS.strict:
        raise RuntimeError("sim error: sharing device memory between processes is not supported")


def _map(descriptor: int, nbytes: int) -> torch.UntypedStorage:
    path = f"/proc/self/fd/{descriptor}"
    return torch.from_file(path, True, nbytes, dtype=torch.uint8, device="cpu").untyped_storage()


def _return_ticket(descriptor: int, handle: Handle) -> None:
    os.pwrite(descriptor, b"\1", handle.nbytes + handle.ticket)
    os.close(descriptor)
