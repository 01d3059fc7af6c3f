"""The members of the device layer, and how a matrix entry names one. The host reads this too."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass
from typing import Any

_NAME = r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*"
_ALLOCATOR = "the checks of device memory in device, offload and weight-sync do not run"
_PEAKS = "the checks of peak memory in device and offload do not run"
_STREAMS = (
    "the checks of streams and races in device, collective, offload and weight-sync do not run"
)
_GRAPHS = "the checks of graphs in operators do not run"
_RANDOM = "the checks of the random state in device do not run"


@dataclass(frozen=True, kw_only=True)
class Member:
    """A function or a class that is called as its namesake in `torch.cuda` is."""

    # What a stack loses without it.
    cost: str
    # Its name in `torch.accelerator`.
    generic: str | None = None
    # A Supported stack may lack it.
    optional: bool = False
    # The framework that calls an optional one, and its path in the module if that is longer.
    caller: str | None = None
    path: str | None = None


def _called_by(caller: str, purpose: str, path: str | None = None) -> Member:
    return Member(optional=True, caller=caller, path=path, cost=f"{caller} cannot {purpose}")


MEMBERS = {
    "device_count": Member(generic="device_count", cost="only one device is used"),
    "is_available": Member(generic="is_available", cost="the check of device names does not run"),
    "get_device_name": Member(cost="the row names no model, and the check of names does not run"),
    "get_device_properties": Member(cost="the checks of names, masks and NUMA do not run"),
    "set_device": Member(
        generic="set_device_index", cost="the checks of device selection do not run"
    ),
    "current_device": Member(
        generic="current_device_index", cost="the checks of device selection do not run"
    ),
    "device": Member(generic="device_index", cost="the checks on a second device do not run"),
    "synchronize": Member(
        generic="synchronize", cost="checks that wait for the device do not run, in any feature"
    ),
    "Stream": Member(cost=_STREAMS),
    "Event": Member(cost=_STREAMS),
    "stream": Member(cost=_STREAMS),
    "current_stream": Member(generic="current_stream", cost=_STREAMS),
    "memory_allocated": Member(generic="memory_allocated", cost=_ALLOCATOR),
    "memory_reserved": Member(generic="memory_reserved", cost=_ALLOCATOR),
    "empty_cache": Member(generic="empty_cache", cost=_ALLOCATOR),
    "max_memory_allocated": Member(generic="max_memory_allocated", cost=_PEAKS),
    "max_memory_reserved": Member(generic="max_memory_reserved", cost=_PEAKS),
    "reset_peak_memory_stats": Member(generic="reset_peak_memory_stats", cost=_PEAKS),
    "mem_get_info": Member(
        generic="get_memory_info", cost="the check of the driver's free memory does not run"
    ),
    "manual_seed": Member(cost="the check of each device's generator does not run"),
    "manual_seed_all": Member(cost="the check of each device's generator does not run"),
    "get_rng_state": Member(cost=_RANDOM),
    "set_rng_state": Member(cost=_RANDOM),
    "ipc_collect": Member(cost="none, if exported memory is freed without it"),
    "Graph": Member(optional=True, generic="Graph", cost=_GRAPHS),
    "graph": Member(optional=True, cost=_GRAPHS),
    "compile": Member(optional=True, cost="the checks of compiled code do not run"),
    "init": _called_by("ROLL", "start its inference workers"),
    "reset_max_memory_allocated": _called_by("ROLL", "offload"),
    "reset_max_memory_cached": _called_by("ROLL", "offload"),
    "get_rng_state_all": _called_by("ROLL", "resume", "random.get_rng_state_all"),
    "set_rng_state_all": _called_by("ROLL", "resume", "random.set_rng_state_all"),
    "set_allocator_settings": _called_by("ROLL", "start vLLM", "memory._set_allocator_settings"),
    "reset_accumulated_memory_stats": _called_by("verl", "reset its memory figures"),
    "set_per_process_memory_fraction": _called_by("verl", "limit a process's memory"),
}


def lack_of(name: str) -> str:
    """The message of a check that needs this member."""
    return f"this stack lacks the member {name}"


def parse_member(text: str) -> tuple[str, dict[str, Any]]:
    """Split `module:name(key=value)` into the path and the keyword arguments. Nothing is run."""
    problem = ValueError(
        f"found {text!r}, required 'package.module:name', or with literal keyword arguments "
        "as in 'torch_acme:sync(wait=True)'"
    )
    match = re.fullmatch(rf"(?P<path>{_NAME}:{_NAME})(?P<call>\(.*\))?", text)
    if match is None:
        raise problem
    try:
        call = ast.parse(f"f{match['call'] or '()'}", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name) or call.args:
            raise problem
        keywords = {each.arg or "": ast.literal_eval(each.value) for each in call.keywords}
    except (SyntaxError, ValueError, TypeError):
        raise problem from None
    if "" in keywords:
        raise problem
    return match["path"], keywords
