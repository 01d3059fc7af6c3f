"""A vendor's package whose collectives all hang or all raise, as BROKEN_COLLECTIVES says."""

from __future__ import annotations

import os
import time
import traceback
from collections.abc import Callable
from typing import Any

import torch

HOW = os.environ["BROKEN_COLLECTIVES"]
# With the harness's own sum broken too, the ranks never start, and the run ends at once.
SPARED = "verify_sum"
_OPERATORS = [x for x in torch._C._dispatch_get_all_op_names() if x.startswith("c10d::")]
# Here the calls of DDP and FSDP arrive too.
_library = torch.library.Library("c10d", "IMPL")


def _broken(name: str) -> Callable[..., Any]:
    def call(keys: torch.DispatchKeySet, *arguments: Any) -> Any:
        if any(frame.f_code.co_name == SPARED for frame, _ in traceback.walk_stack(None)):
            below = keys.remove(torch._C.DispatchKey.BackendSelect)
            return getattr(torch.ops.c10d, name).default.redispatch(below, *arguments)
        if HOW == "hang":
            time.sleep(86_400)
        raise RuntimeError("the collective library failed with code 5")

    return call


for _name in (each.removeprefix("c10d::") for each in _OPERATORS if HOW != "work"):
    if _name != "check_for_nan":
        _library.impl(_name, _broken(_name), "BackendSelect", with_keyset=True)
