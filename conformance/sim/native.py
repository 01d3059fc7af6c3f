"""Loads the native part and gives its functions Python signatures."""

import ctypes
import os
from collections.abc import Callable
from pathlib import Path

import torch

from conformance.sim import build, settings

SETTINGS = settings.read(os.environ)

_path = str(build.library(torch.__version__, Path(torch.__file__).parent))
torch.utils.rename_privateuse1_backend("sim")
# The schemas in csrc/runtime.cpp pass any Python object under this name.
torch._C._register_opaque_type("SimObject")
# PyDLL keeps the GIL, which suits calls that take nanoseconds.
_library = ctypes.PyDLL(_path)
_library.sim_start(len(SETTINGS.visible), ctypes.c_int64(SETTINGS.capacity), SETTINGS.strict)
# A future's callbacks may wait for other threads, so this call must release the GIL.
_fulfil = ctypes.CDLL(_path).sim_fulfil

current_device: Callable[[], int] = _library.sim_current_device
current_stream: Callable[[int], int] = _library.sim_current_stream
release_cache: Callable[[int], object] = _library.sim_release_cache
reset_peaks: Callable[[int], object] = _library.sim_reset_peaks

# These are described in csrc/tensors.h. `_op` skips a Python frame on the hottest path.
host: Callable[[torch.Tensor], torch.Tensor] = torch.ops.sim.host.default._op
adopt: Callable[[torch.Tensor, int, bool], torch.Tensor] = torch.ops.sim.adopt.default._op
follow: Callable[[torch.Tensor, torch.Tensor], None] = torch.ops.sim.follow.default._op
relocate: Callable[[torch.Tensor, torch.Tensor], None] = torch.ops.sim.relocate.default._op
reallocate: Callable[[torch.Tensor, int], None] = torch.ops.sim.reallocate.default._op


def read_ledger(device: int) -> list[int]:
    ledger = (ctypes.c_int64 * 6)()
    _library.sim_read_ledger(device, ledger)
    return list(ledger)


def withhold(device: int, nbytes: int) -> None:
    _library.sim_withhold(device, ctypes.c_int64(nbytes))


def fulfil(promise: int, error: BaseException | None) -> None:
    """Complete the future behind `promise`, which must not be used again."""
    _fulfil(ctypes.c_void_p(promise), None if error is None else str(error).encode())
