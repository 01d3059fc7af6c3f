"""Signs that an operator ran on the host: a warning, torch's fallback, or a missing kernel.

Vendors write their warning straight to file descriptor 2, and only once. A rank's descriptor 2 is
its log, so the whole log is read: an earlier check may have drawn the warning.
"""

from __future__ import annotations

import contextlib
import functools
import re
import secrets
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path

import torch

UNNAMED = "an unnamed operator"

_LOG = Path("/proc/self/fd/2")
_REPORT = re.compile(
    r"(fall|falling) back to run on the CPU|fallback from \w+ to CPU", re.IGNORECASE
)
# Without the overload, and without the underscore of the in-place form.
_NAME = re.compile(r"operator '(?:\w+::)?(\w*[^\W_])")


def parse(log: str) -> set[str]:
    lines = filter(_REPORT.search, log.splitlines())
    return {name[1] if (name := _NAME.search(line)) else UNNAMED for line in lines}


def reported() -> set[str]:
    """Every operator that this process has been told ran on the host."""
    return parse(_log())


def concerning(names: Iterable[str], before: set[str]) -> str:
    """The reports that are new since `before`, and older ones about these operators."""
    now = reported()
    return ", ".join(sorted((now - before) | now.intersection(names)))


@functools.cache
def warnings_arrive() -> bool:
    """Say whether a warning from Python and one from C++ both reach the log."""
    canary = f"rl-conformance tests that warnings are shown ({secrets.token_hex(4)})"
    warnings.warn(canary, stacklevel=1)
    # Through torch.ops, a warning of C++ goes to its own logger and not to Python.
    start, ones = len(_log()), torch.ones(2)
    torch.ops.aten.add.out(ones, ones, out=torch.ones(3))
    log = _log()
    return canary in log and "was resized" in log[start:]


def has_kernel(names: tuple[str, ...], device: torch.device) -> bool:
    """Say whether the dispatcher's table has a kernel of this device for any form of these."""
    key = torch._C._dispatch_key_for_device(device.type)
    packets = [getattr(torch.ops.aten, form, None) for x in names for form in (x, f"{x}_")]
    return any(
        torch._C._dispatch_has_kernel_for_dispatch_key(getattr(packet, overload).name(), key)
        for packet in filter(None, packets)
        for overload in packet.overloads()
        if torch._C._dispatch_has_kernel(getattr(packet, overload).name())
    )


def takes_torchs_fallback(action: Callable[[], object]) -> bool:
    """Run `action`, and say whether torch's CPU fallback fetched its operands, warning or not."""
    with contextlib.ExitStack() as scope:
        profile = None
        # The other signs remain where the profiler does not start.
        with contextlib.suppress(Exception):
            profile = scope.enter_context(torch.autograd.profiler.profile())
        action()
    # These are the raw events, which take far less time than torch's summary of them.
    events = profile.kineto_results.events() if profile and profile.kineto_results else ()
    return any(event.name() == "aten::_to_cpu" for event in events)


def _log() -> str:
    return _LOG.read_text(errors="replace") if _LOG.is_file() else ""
