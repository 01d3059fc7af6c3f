"""What an exception in a rank means: a wrong answer, a refusal, a defect, or a check not run."""

from __future__ import annotations

import contextlib
import traceback
from collections.abc import Callable

import torch

from conformance.features import FRAMEWORKS
from conformance.oracles.host_kernels import ReplacedKernel
from conformance.protocol.results import Cause, clip
from conformance.runtime.check import DeviceStopped, Spoiled, Unavailable, Unsupported, is_judgement
from conformance.runtime.messages import Reply
from conformance.runtime.rank import Rank

MESSAGE_LIMIT = 12_000
TRACEBACK_LIMIT = 12_000
# The share of a card, outside this process's allocator, from which another job must be on it.
FOREIGN_SHARE = 0.25


def attempt(rank: Rank, action: Callable[[], None], *, optional: bool = False) -> Reply | None:
    """Run `action`, and describe what it raised. With `optional`, an exception is a refusal.

    The words of an error decide nothing: a driver's queue may give none.
    """
    try:
        action()
    except BaseException as error:  # A sys.exit(0) in vendor code is no pass.
        cause, message = _explain(rank, error, optional)
        return Reply(
            cause=cause,
            message=clip(message, MESSAGE_LIMIT),
            traceback=clip(traceback.format_exc(), TRACEBACK_LIMIT),
            spoiled=isinstance(error, Spoiled),
        )
    return None


def is_out_of_memory(error: BaseException) -> bool:
    # Not every vendor raises torch's own class.
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)


def _explain(rank: Rank, error: BaseException, optional: bool) -> tuple[Cause, str]:
    if isinstance(error, Unavailable):
        return error.cause, str(error)
    if isinstance(error, ReplacedKernel) or isinstance(error.__cause__, ReplacedKernel):
        return Cause.HARNESS_ERROR, str(error)
    if isinstance(error, AssertionError) and _raised_by_us(error, optional):
        # A bare `assert` has no message.
        line = traceback.extract_tb(error.__traceback__)[-1].line
        return Cause.WRONG_ANSWER, str(error) or line or ""
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, DeviceStopped):
        return Cause.EXCEPTION, message
    # torch's FSDP2 and the frameworks ask `torch.DEVICE` for members themselves.
    if isinstance(error, AttributeError) and rank.module and error.obj is rank.module:
        return Cause.MISSING_MEMBER, f"torch.{rank.plan.device} lacks the member {error.name}"
    if lack := _lack_of_a_framework(error):
        return Cause.UNAVAILABLE, lack
    # torch 2.5 has FSDP2 for CUDA alone, and says so only at the first forward pass.
    if isinstance(error, RuntimeError) and "FSDP requires CUDA" in message:
        return Cause.UNAVAILABLE, str(error)
    if is_out_of_memory(error) and (foreign := _foreign_bytes(rank)):
        holder = f"another job, or a library, holds {foreign >> 20} MiB of the card"
        return Cause.MEMORY_HELD, f"{holder}: {message}"
    # torch's CheckpointException is no Exception, and neither are `sys.exit` and `pytest.fail`.
    is_error = isinstance(error, Exception) or type(error).__module__.startswith("torch.")
    refused = isinstance(error, Unsupported) or (optional and is_error)
    return Cause.REFUSED if refused else Cause.EXCEPTION, message


def _raised_by_us(error: BaseException, optional: bool) -> bool:
    """torch and vendors assert too, and that is an exception, not a judgement of an answer."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    if optional:
        return is_judgement(error)
    return not frame.f_globals.get("__name__", "").startswith(("torch", "conformance.sim"))


def _lack_of_a_framework(error: BaseException) -> str | None:
    """A framework may import a package at any time, also in a coroutine or a generator."""
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return None
    frames = traceback.walk_tb(error.__traceback__)
    callers = {frame.f_globals.get("__name__", "").partition(".")[0] for frame, _ in frames}
    for package in FRAMEWORKS.values():
        if package.module in callers:
            return f"{package.distribution} needs {error.name} here, which is not installed"
    return None


def _foreign_bytes(rank: Rank) -> int:
    with contextlib.suppress(Exception):
        free, total = rank.api.mem_get_info()
        foreign = int(total - free - rank.api.memory_reserved())
        return foreign if foreign > FOREIGN_SHARE * total else 0
    return 0
