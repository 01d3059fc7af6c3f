"""The memory that an engine can give up in sleep. It stands for a device's allocator.

Sleep really frees the storage, and wake fills it with NaN unless it was kept. Only the figure
of free memory is simulated: it counts these storages, in all processes.
"""

from __future__ import annotations

import contextlib
import os
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from cpu_engines import LEDGER
from cpu_engines.faults import Fault

TOTAL_BYTES = 64 << 30
STRANDED_BYTES = 240 * 10**6


@dataclass
class Block:
    """One storage that was made in a region."""

    storage: weakref.ref[torch.UntypedStorage]
    size: int
    shape: torch.Size
    dtype: torch.dtype
    copy: torch.Tensor | None = None


_blocks: dict[str, list[Block]] = {}
_stranded: list[torch.Tensor] = []


class _Collector(TorchDispatchMode):
    def __init__(self, blocks: list[Block]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._blocks = blocks

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if func._schema.name in ("aten::empty", "aten::zeros") and not result.is_meta:
            storage = result.untyped_storage()
            block = Block(weakref.ref(storage), storage.nbytes(), result.shape, result.dtype)
            self._blocks.append(block)
        return result


@contextlib.contextmanager
def region(tag: str) -> Iterator[None]:
    """Put the tensors that the body allocates under a tag."""
    with _Collector(_blocks.setdefault(tag, [])):
        yield
    _publish()


def release(tag: str, *, keep: bool) -> None:
    is_embedded = "WORLD_SIZE" in os.environ
    if is_embedded and Fault.EMBEDDED_SLEEP_FREES_NOTHING.is_on:
        return
    if tag == "weights" and Fault.SLEEP_KEEPS_THE_WEIGHTS.is_on:
        return
    for block, storage in _live(tag):
        block.copy = torch.empty(0, dtype=torch.uint8).set_(storage).clone() if keep else None
        storage.resize_(0)
    _publish()


def restore(tag: str) -> None:
    if tag == "kv_cache" and Fault.SLEEP_STRANDS_MEMORY.is_on:
        with region("stranded"):
            _stranded.append(torch.empty(STRANDED_BYTES, dtype=torch.uint8))
    for block, storage in _live(tag):
        if storage.nbytes() < block.size:
            storage.resize_(block.size)
            data = torch.empty(0, dtype=torch.uint8).set_(storage)
            data[:] = 255 if block.copy is None else block.copy
            block.copy = None
        if tag == "weights" and len(block.shape) == 3 and Fault.WAKE_TRANSPOSES_EXPERTS.is_on:
            experts = torch.empty(0, dtype=block.dtype).set_(storage).view(block.shape)
            experts.copy_(experts.mT.reshape(block.shape))
    _publish()


def mem_get_info() -> tuple[int, int]:
    """Return the free and the total bytes, as `torch.cuda.mem_get_info` does."""
    running = [path for path in LEDGER.glob("*") if _is_running(path.name)]
    return TOTAL_BYTES - sum(path.stat().st_size for path in running), TOTAL_BYTES


def _is_running(pid: str) -> bool:
    try:
        # A process that has ended keeps its folder until it is reaped, but not its command line.
        return bool(Path("/proc", pid, "cmdline").read_bytes())
    except OSError:
        return False


def _live(tag: str) -> Iterator[tuple[Block, torch.UntypedStorage]]:
    for block in _blocks.get(tag, ()):
        if (storage := block.storage()) is not None and storage.resizable():
            yield block, storage


def _publish() -> None:
    """Make this process's file as long as what it holds. The file is sparse."""
    LEDGER.mkdir(exist_ok=True)
    with (LEDGER / str(os.getpid())).open("ab") as file:
        file.truncate(sum(storage.nbytes() for tag in _blocks for _, storage in _live(tag)))
